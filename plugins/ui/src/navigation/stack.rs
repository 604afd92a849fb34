//! The stack of screens.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use bevy_ecs::prelude::*;

use super::go::{AnyScreen, Flags, Go, ScreenWithData};

#[derive(Resource, Default)]
pub(crate) struct Stack {
    /// The top one last.
    pub screens: Vec<Box<dyn AnyScreen>>,
    /// Whether the host has a screen of its own at the bottom, under the main menu.
    pub has_root: bool,
}

/// Where systems and commands have asked to go, in order.
#[derive(Resource, Default)]
pub(crate) struct PendingNavigation(pub VecDeque<Go>);

impl Stack {
    pub fn top(&self) -> Option<usize> {
        self.screens.len().checked_sub(1)
    }

    /// A host's root is never closed.
    pub fn close_top(&mut self) {
        if self.screens.len() > usize::from(self.has_root) {
            self.screens.pop();
        }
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

/// Calls a screen with its data. If that says to skip the call, the result is its type's default.
pub(crate) fn with_screen<T: Default>(
    world: &mut World,
    index: usize,
    call: impl FnOnce(&mut dyn ScreenWithData) -> T,
) -> T {
    let mut call = Some(call);
    let mut result = T::default();
    let mut call_once = |screen: &mut dyn ScreenWithData| {
        if let Some(call) = call.take() {
            result = call(screen);
        }
    };

    // It is off the stack while it has the world. After a panic it must be back, to be told that
    // the game is closing.
    let mut screen = world.resource_mut::<Stack>().screens.remove(index);
    let lent = catch_unwind(AssertUnwindSafe(|| screen.lend(world, &mut call_once)));
    world.resource_mut::<Stack>().screens.insert(index, screen);

    lent.unwrap_or_else(|panic| resume_unwind(panic));
    result
}

/// The same for the top screen, if there is one.
pub(crate) fn with_top<T: Default>(
    world: &mut World,
    call: impl FnOnce(&mut dyn ScreenWithData) -> T,
) -> T {
    match world.resource::<Stack>().top() {
        Some(top) => with_screen(world, top, call),
        None => T::default(),
    }
}
