//! The first step of drawing: find out what is to be shown, and how much of it has changed.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Announcement, until_next_frame};
use ecsnake_core::prelude::*;

use crate::board::layout::Layout;
use crate::frame::{Repaint, Window};
use crate::hud::hint::Hint;
use crate::navigation::stack::{Stack, with_screen};
use crate::play::pause::pause;
use crate::shown::extractor::{Extract, Extractor};
use crate::shown::round::ShownRound;
use crate::shown::{ReplayWorld, shown_state, shown_world, shown_world_mut};
use crate::theme::skin::Skin;
use crate::theme::terrain::Terrains;

/// What this frame is to draw.
#[derive(Resource, Default)]
pub(super) struct DrawPlan {
    pub redraw: Redraw,
    /// The line under the board.
    pub round_status: String,
    /// The places on the stack of the screens that can be seen, from the lowest.
    pub screens: Vec<usize>,
    /// The time until a move or an effect needs a frame.
    pub until_round_changes: Option<Duration>,
}

#[derive(Default, PartialEq)]
pub(super) enum Redraw {
    #[default]
    Nothing,
    /// These cells of the board, with the panel, over what is on the canvas.
    Cells(Vec<Position>),
    Everything,
}

/// Whether screens drew over the round, when they were last drawn. What they covered is not kept,
/// so any change then needs a repaint.
#[derive(Resource, Default)]
pub(super) struct RoundIsCovered(pub bool);

/// It is exclusive because a replay is in a world of its own.
pub(super) fn extract_round(world: &mut World, mut extractor: Local<Extractor>) {
    if world.resource::<Repaint>().0 && !has_room_for_round(world) {
        // A round that cannot be seen must not run.
        pause(world);
    }
    let (screens, round_status) = visible_screens(world);
    let must_repaint = std::mem::take(&mut world.resource_mut::<Repaint>().0);
    let last_copy = world.remove_resource::<ShownRound>();

    let redraw = match round_status {
        Some(_) if must_repaint => copy_shown_round(world, &mut extractor, None),
        Some(_) => copy_shown_round(world, &mut extractor, last_copy),
        None if must_repaint => Redraw::Everything,
        None => Redraw::Nothing,
    };

    // A replay under another screen gets no frames, so its effects would be due for ever.
    let is_on_top = round_status.is_some() && screens.len() == 1;
    let mut until_round_changes = None;
    if is_on_top || !world.contains_resource::<ReplayWorld>() {
        until_round_changes = until_next_frame(shown_world(world));
    }

    *world.resource_mut() = DrawPlan {
        redraw,
        round_status: round_status.unwrap_or_default(),
        screens,
        until_round_changes,
    };
}

/// With the status line of the one that shows the round, which hides any below it.
fn visible_screens(world: &mut World) -> (Vec<usize>, Option<String>) {
    let screens = world.resource::<Stack>().visible();
    if shown_state(world) != GameState::Menu {
        for (place, &index) in screens.iter().enumerate().rev() {
            if let Some(status) = with_screen(world, index, |screen| screen.round_status()) {
                return (screens[place..].to_vec(), Some(status));
            }
        }
    }
    (screens, None)
}

/// A touch screen makes room, by changing its grid.
fn has_room_for_round(world: &World) -> bool {
    if world.resource::<Skin>().is_touch {
        return true;
    }
    let window = world.resource::<Window>().area();
    let board = shown_world(world).get_resource::<Board>();
    board.is_none_or(|board| Layout::fit(board.size(), window, *world.resource()).is_some())
}

/// Inserts the [`ShownRound`], and returns how much must be drawn to get there from the last one.
fn copy_shown_round(
    world: &mut World,
    extractor: &mut Extractor,
    last_copy: Option<ShownRound>,
) -> Redraw {
    let replay = world.get_resource::<ReplayWorld>();
    let extract = match replay.and_then(|replay| replay.past.clone()) {
        // The replay asks for a repaint whenever it goes to another move.
        Some(round) => Extract {
            round,
            changed_cells: last_copy.map(|_| Vec::new()),
        },
        None => {
            let window = *world.resource();
            let spec = shown_world(world).resource::<Round>().spec();
            let terrain = world.resource::<Terrains>().of(spec);
            let skin = world.resource::<Skin>().on(terrain);
            extractor.extract(shown_world_mut(world), last_copy, window, skin)
        }
    };

    let mut announcement = shown_world_mut(world).resource_mut::<Announcement>();
    let news = announcement.0.take();
    let is_still = extract.round.state != GameState::Running && news.is_none();
    world.resource_mut::<Hint>().announcement = news;
    world.insert_resource(extract.round);

    match extract.changed_cells {
        Some(cells) if cells.is_empty() && is_still => Redraw::Nothing,
        Some(cells) if !world.resource::<RoundIsCovered>().0 => Redraw::Cells(cells),
        _ => Redraw::Everything,
    }
}
