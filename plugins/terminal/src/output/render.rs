//! The render system, which writes the cells that changed.

use bevy_ecs::prelude::*;

use super::canvas::Canvas;

/// The commands that wait to go to the terminal, all in one write.
#[derive(Resource, Default)]
pub(crate) struct Output(pub String);

pub(crate) fn write_changes(mut canvas: ResMut<Canvas>, mut output: ResMut<Output>) {
    canvas.write_changes(&mut output.0);
}
