//! The stack of screens.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use bevy_ecs::prelude::*;

use super::go::{AnyScreen, Flags, Go};

#[derive(Resource, Default)]
pub(crate) struct Stack {
    /// The top one last.
    pub screens: Vec<Box<dyn AnyScreen>>,
}

/// Where systems and commands have asked to go, in order.
#[derive(Resource, Default)]
pub(crate) struct PendingNavigation(pub VecDeque<Go>);

/// Present if the host has a screen of its own at the bottom of the stack, under the main menu.
#[derive(Resource)]
pub(crate) struct HasRootScreen;

impl Stack {
    pub fn top(&self) -> Option<usize> {
        self.screens.len().checked_sub(1)
    }

    pub fn top_flags(&self) -> Flags {
        let top = self.screens.last();
        top.map(|screen| screen.flags()).unwrap_or_default()
    }

    /// The screens to draw, in order: the highest full one, and the top one if that is a box.
    pub fn visible(&self) -> Vec<usize> {
        let mut screens = self.screens.iter();
        let page = screens.rposition(|screen| !screen.flags().is_overlay);

        let mut visible = Vec::from_iter(page);
        if self.top() != page {
            visible.extend(self.top());
        }
        visible
    }
}

/// Takes a screen off the stack for as long as it has the world.
pub(crate) fn with_screen<T>(
    world: &mut World,
    index: usize,
    act: impl FnOnce(&mut dyn AnyScreen, &mut World) -> T,
) -> T {
    let mut screen = world.resource_mut::<Stack>().screens.remove(index);
    // After a panic the screen must be on the stack, to be told that the game is closing.
    let result = catch_unwind(AssertUnwindSafe(|| act(screen.as_mut(), world)));
    world.resource_mut::<Stack>().screens.insert(index, screen);

    result.unwrap_or_else(|panic| resume_unwind(panic))
}

/// The same for the top screen, if there is one.
pub(crate) fn with_top<T: Default>(
    world: &mut World,
    act: impl FnOnce(&mut dyn AnyScreen, &mut World) -> T,
) -> T {
    match world.resource::<Stack>().top() {
        Some(top) => with_screen(world, top, act),
        None => T::default(),
    }
}

/// The bottom line of the top screen, if that shows a round.
pub(crate) fn top_round_status(world: &mut World) -> Option<String> {
    with_top(world, |screen, world| screen.round_status(world))
}
