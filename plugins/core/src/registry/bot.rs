//! A registered bot: a name, and a way to make a pilot for each round.

use bevy_ecs::prelude::*;

use super::{Entry, SpecError};
use crate::pilot::{Pilot, View, by_seat};
use crate::random::Stream;
use crate::round::Round;
use crate::snake::Snake;

type Factory = Box<dyn Fn(&View, Stream) -> Result<Box<dyn Pilot>, String> + Send + Sync>;

/// A computer player.
#[must_use]
pub struct Bot {
    pub(super) entry: Entry,
    pub(super) stand_in: bool,
    factory: Factory,
}

impl Bot {
    /// A bot whose `factory` sees the board as it takes its seat, gets a random stream of its
    /// own, and returns a [`Pilot`] or the reason why it cannot play here.
    pub fn new<P: Pilot>(
        id: &str,
        title: &str,
        help: &str,
        factory: impl Fn(&View, Stream) -> Result<P, String> + Send + Sync + 'static,
    ) -> Self {
        let factory: Factory = Box::new(move |view, stream| Ok(Box::new(factory(view, stream)?)));
        Self { entry: Entry::new(id, title, help), stand_in: false, factory }
    }

    /// Makes this the bot that takes over a person's snake at a key press, so it must cope with
    /// starting in mid-round. The last such bot registered is used.
    pub fn stand_in(self) -> Self {
        Self { stand_in: true, ..self }
    }

    pub(crate) fn pilot_for(
        &self,
        world: &World,
        seat: usize,
    ) -> Result<Box<dyn Pilot>, SpecError> {
        let (round, id) = (world.resource::<Round>(), &self.entry.id);
        let seats = by_seat(round.snakes().iter().filter_map(|&snake| world.get::<Snake>(snake)));
        let me = seats[seat].expect("every seat of a round has a snake");
        let stream = Stream::new(round.spec().seed, &format!("bot {id} {seat}"));
        (self.factory)(&View::new(world.resource(), me, &seats), stream)
            .map_err(|reason| SpecError::Refused(format!("bot {id}: {reason}")))
    }
}
