//! The picture of a round: the board, the panel beside it and the line below.

mod board;
pub(crate) mod hint;
pub(crate) mod layout;
mod panel;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Scores, table_name};
use ecsnake_terminal::{Canvas, Style};

use crate::paint::{Painter, Rect};
use crate::skin::Skin;
pub(crate) use board::half_block;
pub(crate) use ecsnake_core::host::snakes;
use layout::Layout;
pub(crate) use panel::seat_name;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Scene>().add_plugins(hint::plugin);
}

/// Present while the round on the board is a replay.
#[derive(Resource)]
pub(crate) struct Watching;

/// What stays the same from one repaint to the next.
#[derive(Resource, Default)]
pub(crate) struct Scene {
    /// Unless there is no round, or no room for it.
    pub layout: Option<Layout>,
    /// The top score of the round's table.
    pub best: Option<u32>,
}

impl Scene {
    pub fn of(world: &World) -> Self {
        let Some(round) = world.get_resource::<Round>() else { return Self::default() };
        let canvas = world.resource::<Canvas>();
        let screen = Rect { x: 0, y: 0, width: canvas.columns(), height: canvas.rows() };
        let table = table_name(world.resource::<Registry>(), round.spec());
        Self {
            layout: Layout::fit(round.spec().size, screen, Skin::of(world)),
            best: world.resource::<Scores>().entries(&table).first().map(|entry| entry.score),
        }
    }
}

/// Where snakes died on the tick that ended the round.
pub(crate) fn crashes(world: &World) -> impl Iterator<Item = Position> {
    let round = world.resource::<Round>();
    let last = round.outcome().map(|_| round.tick());
    let deaths =
        last.into_iter().flat_map(|_| snakes(world)).filter_map(|(snake, _)| snake.death());
    deaths.filter(move |death| Some(death.tick) == last).map(|death| death.at)
}

pub(crate) fn draw(world: &World, paint: &mut Painter, status: &str) {
    let Some(round) = world.get_resource::<Round>() else { return };
    let Some(layout) = world.resource::<Scene>().layout else {
        let (size, screen) = (round.spec().size, paint.screen());
        let (columns, rows) = Layout::least_window(size, paint.skin);
        let text = format!(
            "Window too small: need {columns}x{rows} for a {size} board, have {}x{}. Enlarge it, or press Esc",
            screen.width, screen.height
        );
        paint.fragile = Some(screen);
        return paint.paragraph(screen.centred(screen.width, 5), &text, Style::PLAIN.bold());
    };
    paint.fragile = layout.panel;
    board::draw_all(world, paint, &layout);
    panel::draw(world, paint, &layout, status);
}

pub(crate) fn draw_changes(world: &World, paint: &mut Painter, cells: &[Position], status: &str) {
    if let Some(layout) = world.resource::<Scene>().layout {
        cells.iter().for_each(|&cell| board::draw_cell(world, paint, &layout, cell));
        panel::draw(world, paint, &layout, status);
    }
}
