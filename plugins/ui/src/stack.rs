//! The stack of screens.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::Key;
use ecsnake_terminal::Alarm;

use crate::paint::Painter;
use crate::render::Repaint;
use crate::screens::{farewell, notice};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Stack>()
        .add_systems(Update, (update_top, notice::tell).chain().in_set(ScreenSystems));
}

/// Screens react here to what the frame's ticks did.
#[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct ScreenSystems;

pub(crate) trait Screen: Send + Sync + 'static {
    fn key(&mut self, world: &mut World, key: Key) -> Go;

    fn draw(&self, world: &World, paint: &mut Painter);

    /// Called on the top screen once a frame.
    fn update(&mut self, _world: &mut World) -> Go {
        Go::Stay
    }

    /// Whether the screen below shows round it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it wants even the quit key for itself.
    fn takes_every_key(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str) {}

    /// What a screen that shows the round has to say on its bottom line.
    fn status(&self, _world: &World) -> String {
        String::new()
    }
}

/// Where to go next.
pub(crate) enum Go {
    Stay,
    Back,
    /// On top of this screen.
    Open(Box<dyn Screen>),
    /// In place of all screens.
    Only(Box<dyn Screen>),
    Quit,
}

impl Go {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn only(screen: impl Screen) -> Self {
        Self::Only(Box::new(screen))
    }
}

#[derive(Resource, Default)]
pub(crate) struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn top(&self) -> Option<&dyn Screen> {
        self.0.last().map(AsRef::as_ref)
    }

    /// Draws the top screen, over the nearest full one if it is an overlay.
    pub fn draw(&self, world: &World, paint: &mut Painter) {
        let page = self.0.iter().rfind(|screen| !screen.is_overlay());
        let overlay = self.0.last().filter(|screen| screen.is_overlay());
        page.into_iter().chain(overlay).for_each(|screen| screen.draw(world, paint));
    }
}

/// Lends the top screen the world, and then goes where it says.
pub(crate) fn with_top(world: &mut World, act: impl FnOnce(&mut dyn Screen, &mut World) -> Go) {
    let Some(mut top) = world.resource_mut::<Stack>().0.pop() else { return };
    let next = act(top.as_mut(), world);
    world.resource_mut::<Stack>().0.push(top);
    go(world, next);
}

pub(crate) fn go(world: &mut World, next: Go) {
    let stack = &mut world.resource_mut::<Stack>().into_inner().0;
    match next {
        Go::Stay => return,
        Go::Back => drop(stack.pop()),
        Go::Open(screen) => stack.push(screen),
        Go::Only(screen) => *stack = vec![screen],
        Go::Quit => {
            let next = farewell::quit(world);
            go(world, next);
        }
    }
    Repaint::request(world);
}

fn update_top(world: &mut World) {
    with_top(world, |screen, world| screen.update(world));
}

/// Asks for the next frame of an animation.
pub(crate) fn animate(world: &mut World) {
    world.resource_mut::<Alarm>().within(2 * ecsnake_core::host::FRAME);
    Repaint::request(world);
}
