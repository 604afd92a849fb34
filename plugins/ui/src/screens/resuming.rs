//! Plays a saved round up to where it was left, a slice in each frame.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{begin_resuming, finish_resuming, leave_round, run_toward};
use ecsnake_core::prelude::*;
use ecsnake_storage::Save;

use super::notice::Notice;
use crate::frame::{SLICE, redraw_within};
use crate::hud::hint::clear_hint;
use crate::navigation::screen::{Go, Place, Screen};
use crate::widgets::menu::cap;
use crate::widgets::paint::Painter;

pub(crate) struct Resuming(Save);

impl Resuming {
    /// This screen, or a notice of why the save cannot be continued.
    pub fn open(world: &mut World, save: Save) -> Go {
        match without_progress(world, |world| begin_resuming(world, &save.recording)) {
            Ok(()) => Go::open(Self(save)),
            Err(reason) => cannot_continue(reason),
        }
    }
}

/// Undoes what `replay` does to [`Progress`], which counted those moves when they were first made.
fn without_progress<T>(world: &mut World, replay: impl FnOnce(&mut World) -> T) -> T {
    let progress = world.resource::<Progress>().clone();
    let result = catch_unwind(AssertUnwindSafe(|| replay(world)));
    world.insert_resource(progress);
    result.unwrap_or_else(|panic| resume_unwind(panic))
}

pub(crate) fn cannot_continue(reason: impl ToString) -> Go {
    Go::open(Notice::new(
        say!("cannot-continue"),
        [say!("save-is-kept", reason = reason.to_string())],
    ))
}

impl Screen for Resuming {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        if key != Key::Esc {
            return Go::Stay;
        }
        leave_round(world);
        Go::Back
    }

    fn update(&mut self, world: &mut World) -> Go {
        let recording = &self.0.recording;
        if !without_progress(world, |world| run_toward(world, recording.ticks, SLICE)) {
            redraw_within(world, Duration::ZERO);
            return Go::Stay;
        }
        if let Err(reason) = finish_resuming(world, recording) {
            return Go::to(Place::BackThen(cannot_continue(reason).into()));
        }
        clear_hint(world);
        Go::to(Place::Resumed(self.0.clone().into()))
    }

    fn keys(&self, _: &World) -> Vec<(String, String)> {
        vec![(cap(Key::Esc), say!("prompt-cancels"))]
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let percent = 100 * world.resource::<Round>().tick() / self.0.recording.ticks.max(1);
        paint.centre(
            paint.screen().centred(60, 1),
            &say!("resuming", percent),
            paint.accent(),
        );
    }
}
