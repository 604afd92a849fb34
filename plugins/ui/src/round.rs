//! The picture of a round: the board, the panel beside it and the line below.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{set_state, state};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use crate::board::cells::{draw_board, draw_cell};
use crate::board::layout::Layout;
use crate::frame::repaint;
use crate::hud::hint::clear_hint;
use crate::hud::panel::draw_panel;
use crate::hud::scene::Scene;
use crate::shown::{shown_world, shown_world_mut};
use crate::widgets::paint::Painter;

pub(crate) fn draw_round(world: &World, paint: &mut Painter, status: &str) {
    let (scene, Some(round)) = (
        world.resource::<Scene>(),
        shown_world(world).get_resource::<Round>(),
    ) else {
        return;
    };
    let Some(layout) = scene.layout else {
        let (size, screen) = (round.spec().size, paint.screen());
        let (columns, rows) = Layout::least_window(size, paint.skin);
        let (need, have) = (
            format!("{columns}x{rows}"),
            format!("{}x{}", screen.width, screen.height),
        );
        paint.fragile = Some(screen);
        return paint.paragraph(
            screen.centred(screen.width, 5),
            &say!("too-small", need, size, have),
            Style::PLAIN.bold(),
        );
    };
    paint.fragile = layout.panel;
    draw_board(shown_world(world), &scene.trail, paint, &layout);
    draw_panel(world, paint, &layout, status);
}

pub(crate) fn draw_cells(world: &World, paint: &mut Painter, cells: &[Position], status: &str) {
    if let Scene {
        layout: Some(layout),
        trail,
        ..
    } = world.resource()
    {
        cells
            .iter()
            .for_each(|&cell| draw_cell(shown_world(world), trail, paint, layout, cell));
        draw_panel(world, paint, layout, status);
    }
}

/// Stops the clock of the round on the screen.
pub(crate) fn pause(world: &mut World) {
    if state(shown_world(world)) == GameState::Running {
        clear_hint(world);
        set_state(shown_world_mut(world), GameState::Paused);
    }
    repaint(world);
}
