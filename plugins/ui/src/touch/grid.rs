//! Chooses how many characters a touch screen is divided into.
//!
//! A phone has room for about 40 columns of text that can be tapped, and a board may need many more.
//! So menus and boxes are drawn in the window's own grid, and a round in one that its board fills.

use bevy_ecs::prelude::*;
use ecsnake_terminal::Canvas;

use super::controls::is_round_in_front;
use crate::board::layout::Layout;
use crate::frame::{measure_window, repaint};
use crate::render::Render;
use crate::shown::round::ShownRound;

/// Only drawing shows whether a screen has a box. So if the grid was wrong, it draws again.
pub(super) fn fit_grid(world: &mut World) {
    let mut grid = world.resource::<Canvas>().window();
    if is_round_in_front(world) {
        let round = world.resource::<ShownRound>();
        grid = Layout::grid_to_fill(round.spec.size, grid, round.skin);
    }

    if world.resource_mut::<Canvas>().ask_for_grid(grid) {
        world
            .run_system_cached(measure_window)
            .expect("its parameters always exist");
        repaint(world);
        world.run_schedule(Render);
    }
}
