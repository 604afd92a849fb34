//! A registered bot: a name, and a way to make a pilot for each round.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::Registry;
use super::entry::{Entry, Kind, SpecError};
use super::option::RuleOption;
use crate::player::controller::Source;
use crate::player::pilot::Pilot;
use crate::player::slow::{PendingMove, SlowPilot};
use crate::player::view::View;
use crate::random::Stream;
use crate::round::Round;

type Factory = Arc<dyn Fn(&View, Stream) -> Result<Source, String> + Send + Sync>;

/// A computer player.
#[derive(Clone)]
#[must_use]
pub struct Bot {
    pub(super) entry: Entry,
    pub(super) stand_in: bool,
    pub(super) is_scheme: bool,
    pub(super) options: Vec<RuleOption>,
    pub(super) factory: Factory,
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
        let source = move |view: &View, stream| {
            let pilot = Box::new(factory(view, stream)?);
            Ok(Source::Pilot(pilot))
        };
        Self::of(Entry::new(id, title, help), Arc::new(source))
    }

    /// The same, for a [`SlowPilot`].
    pub fn slow<P: SlowPilot>(
        id: &str,
        title: &str,
        help: &str,
        factory: impl Fn(&View, Stream) -> Result<P, String> + Send + Sync + 'static,
    ) -> Self {
        let source = move |view: &View, stream| {
            let pilot = Box::new(factory(view, stream)?);
            Ok(Source::Slow(Box::new(PendingMove::new(pilot))))
        };
        Self::of(Entry::new(id, title, help), Arc::new(source))
    }

    fn of(entry: Entry, factory: Factory) -> Self {
        Self {
            entry,
            stand_in: false,
            is_scheme: false,
            options: Vec::new(),
            factory,
        }
    }

    /// Accepts `--option NAME=VALUE` in rounds that seat it. Unlike a rule's, it is in the spec
    /// only if it was given, and gives way to a rule's of the same name.
    pub fn option(mut self, option: RuleOption) -> Self {
        self.options.push(option);
        self
    }

    /// Makes this the bot that takes over a person's snake at a key press, so it must cope with
    /// starting in mid-round. The last such bot registered is used.
    pub fn stand_in(self) -> Self {
        Self {
            stand_in: true,
            ..self
        }
    }

    /// Makes its id a scheme, such as `http`, so that each address that the user types with that
    /// scheme is a bot. The factory finds the address among the spec's players.
    pub fn at_addresses(self) -> Self {
        Self {
            is_scheme: true,
            ..self
        }
    }

    pub(crate) fn source_for(&self, world: &World, seat: usize) -> Result<Source, SpecError> {
        let id = &self.entry.id;
        let seed = world.resource::<Round>().spec().seed;
        let stream = Stream::new(seed, &format!("bot {id} {seat}"));

        let registry = world.resource::<Registry>();
        View::of(world, seat, |view| (self.factory)(view, stream))
            .map_err(|reason| registry.refusal(Kind::Bot, id, &reason))
    }
}
