//! Plays a saved round up to where it was left, a slice in each frame.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{finish_resuming, leave_round, run_toward};
use ecsnake_core::prelude::*;
use ecsnake_storage::Save;

use super::notice::Notice;
use crate::base::frame::{SLICE, redraw_within};
use crate::base::menu::cap;
use crate::base::paint::Painter;
use crate::round::hint::clear_hint;
use crate::screen::{Go, Place, Screen};

pub(crate) struct Resuming(pub Save);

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
        let Self(Save { id, recording }) = self;
        if !run_toward(world, recording.ticks, SLICE) {
            redraw_within(world, Duration::ZERO);
            return Go::Stay;
        }
        if let Err(reason) = finish_resuming(world, recording) {
            return Go::to(Place::BackThen(cannot_continue(reason).into()));
        }
        world.spawn(id.clone());
        clear_hint(world);
        Go::to(Place::Round)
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
