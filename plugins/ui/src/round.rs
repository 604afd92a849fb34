//! The picture of a round: the board, the panel beside it and the line below.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Followed, set_state, state};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use crate::board::cells::{draw_board, draw_cell};
use crate::board::layout::Layout;
use crate::board::sight::Sight;
use crate::countdown::Countdown;
use crate::frame::repaint;
use crate::hud::bottom::draw_bottom;
use crate::hud::hint::clear_hint;
use crate::hud::panel::draw_panel;
use crate::hud::scene::Scene;
use crate::shown::{shown_world, shown_world_mut};
use crate::widgets::paint::Painter;

const TOO_SMALL_ROWS: i32 = 5;

/// Draws all of the round on the screen, with `status` in the bottom line unless a hint is there.
pub(crate) fn draw_round(world: &World, paint: &mut Painter, status: &str) {
    let shown = shown_world(world);
    let Some(round) = shown.get_resource::<Round>() else {
        return;
    };
    let scene = world.resource::<Scene>();
    let Some(layout) = &scene.layout else {
        return draw_too_small(paint, round.spec().size);
    };

    paint.fragile = layout.panel;
    let sight = Sight::new(shown, &scene.trail, paint.skin);
    draw_board(&sight, paint, layout);
    draw_hud(world, paint, layout, status);
}

/// Draws only these cells of the board, so that a move costs the same on a board of any size.
pub(crate) fn draw_cells(world: &World, paint: &mut Painter, cells: &[Position], status: &str) {
    let scene = world.resource::<Scene>();
    let Some(layout) = &scene.layout else {
        return;
    };

    let sight = Sight::new(shown_world(world), &scene.trail, paint.skin);
    for &cell in cells {
        draw_cell(&sight, paint, layout, cell);
    }
    draw_hud(world, paint, layout, status);
}

fn draw_hud(world: &World, paint: &mut Painter, layout: &Layout, status: &str) {
    if let Some(area) = layout.panel {
        draw_panel(world, paint, area, layout.scale);
    }
    draw_bottom(world, paint, layout, status);
}

fn draw_too_small(paint: &mut Painter, size: Size) {
    let screen = paint.screen();
    let (columns, rows) = Layout::least_window(size, paint.skin);
    let need = format!("{columns}x{rows}");
    let have = format!("{}x{}", screen.width, screen.height);

    paint.fragile = Some(screen);
    let area = screen.centred(screen.width, TOO_SMALL_ROWS);
    let text = say!("too-small", need, size, have);
    paint.paragraph(area, &text, Style::PLAIN.bold());
}

/// Stops the clock of the round on the screen. A shared round's clock is not this game's to stop.
pub(crate) fn pause(world: &mut World) {
    let is_shared = world.contains_resource::<Followed>();
    let is_running = state(shown_world(world)) == GameState::Running;
    let is_counting_down = world.contains_resource::<Countdown>();
    if !is_shared && (is_running || is_counting_down) {
        clear_hint(world);
        set_state(shown_world_mut(world), GameState::Paused);
    }
    repaint(world);
}
