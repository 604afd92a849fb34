//! The first step of drawing: find out what is to be shown, and how much of it has changed.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Announcement, until_next_frame};
use ecsnake_core::prelude::*;

use crate::board::layout::Layout;
use crate::frame::Repaint;
use crate::frame::Window;
use crate::hud::hint::Hint;
use crate::navigation::stack::{Stack, with_screen};
use crate::play::pause::pause;
use crate::shown::extractor::{Extract, Extractor};
use crate::shown::round::ShownRound;
use crate::shown::{ReplayWorld, shown_state, shown_world, shown_world_mut};

/// What this frame is to draw.
#[derive(Resource, Default)]
pub(super) struct DrawPlan {
    /// The cells of the board, over what is on the canvas. With `None`, all is drawn afresh.
    pub only_cells: Option<Vec<Position>>,
    /// The line under the board, if the round is to be drawn.
    pub round_status: Option<String>,
    /// The places on the stack of the screens to draw, in order.
    pub screens: Vec<usize>,
    /// Whether screens drew over the round, when they were last drawn. What they covered is not
    /// kept, so any change then needs a repaint.
    pub is_round_covered: bool,
    /// The time until a move or an effect needs a frame.
    pub until_round_changes: Option<Duration>,
}

/// It is exclusive because a replay is in a world of its own.
pub(super) fn extract_round(world: &mut World, mut extractor: Local<Extractor>) {
    if world.resource::<Repaint>().0 && !has_room_for_round(world) {
        // A round that cannot be seen must not run.
        pause(world);
    }

    let (mut screens, mut round_status) = visible_screens(world);

    let mut last = world.remove_resource::<ShownRound>();
    let mut only_cells = Some(Vec::new());
    if std::mem::take(&mut world.resource_mut::<Repaint>().0) {
        last = None;
        only_cells = None;
    }

    let mut is_running = false;
    if round_status.is_some() {
        let extract = copy_shown_round(world, &mut extractor, last);
        is_running = extract.round.state == GameState::Running;
        only_cells = extract.changed_cells;
        world.insert_resource(extract.round);
    }

    // A replay under another screen gets no frames, so its effects would be due for ever.
    let is_on_top = round_status.is_some() && screens.len() == 1;
    let gets_frames = is_on_top || !world.contains_resource::<ReplayWorld>();
    let mut until_round_changes = None;
    if gets_frames {
        until_round_changes = until_next_frame(shown_world(world));
    }

    let mut plan = world.resource_mut::<DrawPlan>();
    let is_unchanged = !is_running && only_cells.as_ref().is_some_and(Vec::is_empty);
    if is_unchanged {
        round_status = None;
        screens.clear();
    } else if plan.is_round_covered {
        only_cells = None;
    }
    *plan = DrawPlan {
        only_cells,
        round_status,
        screens,
        is_round_covered: plan.is_round_covered,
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

fn has_room_for_round(world: &World) -> bool {
    let window = world.resource::<Window>().area();
    let board = shown_world(world).get_resource::<Board>();
    board.is_none_or(|board| Layout::fit(board.size(), window, *world.resource()).is_some())
}

fn copy_shown_round(
    world: &mut World,
    extractor: &mut Extractor,
    last: Option<ShownRound>,
) -> Extract {
    if let Some(ReplayWorld {
        past: Some(past), ..
    }) = world.get_resource()
    {
        // The replay asks for a repaint whenever it goes to another move.
        return Extract {
            round: past.clone(),
            changed_cells: last.map(|_| Vec::new()),
        };
    }

    let window = *world.resource();
    let skin = *world.resource();
    let shown = shown_world_mut(world);
    let extract = extractor.extract(shown, last, window, skin);

    let announcement = shown.resource_mut::<Announcement>().0.take();
    world.resource_mut::<Hint>().announcement = announcement;
    extract
}
