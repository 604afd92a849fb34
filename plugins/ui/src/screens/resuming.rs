//! Plays a saved round up to where it was left, a slice in each frame.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{begin_resuming, finish_resuming, leave_round, run_toward};
use ecsnake_core::prelude::*;
use ecsnake_storage::Save;

use super::notice::Notice;
use super::play::Play;
use crate::frame::{SLICE, redraw_within};
use crate::hud::hint::clear_hint;
use crate::lifecycle::{self, Lead};
use crate::navigation::{go::Go, screen::Screen};
use crate::widgets::key_names::cap;
use crate::widgets::paint::Painter;

pub(super) struct Resuming(pub Save);

impl Resuming {
    /// Gives way to the round, which takes over the save.
    fn play(&self, world: &mut World) -> Go {
        world.spawn(self.0.saved_as());
        // Plugins' `Update` systems may have run before this, and have yet to see the round.
        redraw_within(world, Duration::ZERO);
        Go::back_then(Go::open(Play::default()))
    }
}

/// Undoes what `replay` does to [`Progress`], which counted those moves when they were first made.
fn without_progress<T>(world: &mut World, replay: impl FnOnce(&mut World) -> T) -> T {
    let progress = world.resource::<Progress>().clone();
    let result = catch_unwind(AssertUnwindSafe(|| replay(world)));
    world.insert_resource(progress);
    result.unwrap_or_else(|panic| resume_unwind(panic))
}

fn cannot_continue(reason: impl ToString) -> Go {
    let message = say!("save-is-kept", reason = reason.to_string());
    let notice = Notice::new(say!("cannot-continue"), [message]);
    Go::back_then(Go::open(notice))
}

/// It is exclusive because it runs the round's ticks.
impl Screen<World> for Resuming {
    fn opened(&mut self, world: &mut World) -> Go {
        let save = &self.0;
        if let Some(next_round) = save.next_round.clone() {
            let lead = Lead::after(save.recording.assisted);
            return match lifecycle::start(world, next_round, save.seed_origin, lead) {
                Ok(()) => self.play(world),
                Err(reason) => cannot_continue(reason),
            };
        }

        match without_progress(world, |world| begin_resuming(world, &save.recording)) {
            Ok(()) => Go::Stay,
            Err(reason) => cannot_continue(reason),
        }
    }

    fn update(&mut self, world: &mut World) -> Go {
        let recording = &self.0.recording;
        let is_there = without_progress(world, |world| run_toward(world, recording.ticks, SLICE));
        if !is_there {
            redraw_within(world, Duration::ZERO);
            return Go::Stay;
        }

        if let Err(reason) = finish_resuming(world, recording) {
            return cannot_continue(reason);
        }
        clear_hint(world);
        lifecycle::hand_to_player(world, self.0.seed_origin);
        self.play(world)
    }

    fn key(&mut self, world: &mut World, key: Key) -> Go {
        if key != Key::Esc {
            return Go::Stay;
        }
        leave_round(world);
        Go::Back
    }

    fn keys(&self, _: &World) -> Vec<(String, String)> {
        vec![(cap(Key::Esc), say!("prompt-cancels"))]
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let percent = 100 * world.resource::<Round>().tick() / self.0.recording.ticks.max(1);
        let line = paint.screen().centred(60, 1);
        paint.centre(line, &say!("resuming", percent), paint.accent());
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
