//! The stack of screens.

use bevy_ecs::prelude::*;

use crate::navigation::screen::Screen;
use crate::widgets::paint::Painter;

#[derive(Resource, Default)]
pub(crate) struct Stack(pub Vec<Box<dyn Screen>>);

impl Stack {
    pub fn top(&self) -> Option<&dyn Screen> {
        self.0.last().map(AsRef::as_ref)
    }

    /// Draws the top screen, over the nearest full one if it is an overlay.
    pub fn draw(&self, world: &World, paint: &mut Painter) {
        let page = self.0.iter().rfind(|screen| !screen.is_overlay());
        let overlay = self.0.last().filter(|screen| screen.is_overlay());
        page.into_iter()
            .chain(overlay)
            .for_each(|screen| screen.draw(world, paint));
    }
}
