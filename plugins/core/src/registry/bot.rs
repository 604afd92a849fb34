//! A registered bot: a name, and a way to make a pilot for each round.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::Registry;
use super::entry::{Entry, Kind, SpecError};
use super::option::RuleOption;
use crate::random::Stream;
use crate::round::Round;
use crate::spec::RoundSpec;
use crate::spec::address::Address;
use crate::steering::controller::Source;
use crate::steering::pilot::Pilot;
use crate::steering::slow::{PendingMove, SlowPilot};
use crate::steering::view::View;

type Factory = Arc<dyn Fn(&View, Stream, Option<&Address>) -> Result<Source, String> + Send + Sync>;

/// A computer player.
#[derive(Clone)]
#[must_use]
pub struct Bot {
    pub(super) entry: Entry,
    pub(super) stand_in: bool,
    pub(super) is_opponent: bool,
    pub(super) is_scheme: bool,
    /// Where it is, if it is one bot of a scheme.
    pub(super) address: Option<Address>,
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
        let source = move |view: &View, stream, _: Option<&Address>| {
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
        let source = move |view: &View, stream, _: Option<&Address>| {
            let pilot = Box::new(factory(view, stream)?);
            Ok(Source::Slow(Box::new(PendingMove::new(pilot))))
        };
        Self::of(Entry::new(id, title, help), Arc::new(source))
    }

    /// A slow bot for each address that the user types with this scheme, such as `http`.
    pub fn at_addresses<P: SlowPilot>(
        scheme: &str,
        title: &str,
        help: &str,
        factory: impl Fn(&View, &Address) -> Result<P, String> + Send + Sync + 'static,
    ) -> Self {
        let source = move |view: &View, _, address: Option<&Address>| {
            let address = address.expect("a scheme itself is never seated");
            let pilot = Box::new(factory(view, address)?);
            Ok(Source::Slow(Box::new(PendingMove::new(pilot))))
        };
        Self {
            is_scheme: true,
            ..Self::of(Entry::new(scheme, title, help), Arc::new(source))
        }
    }

    fn of(entry: Entry, factory: Factory) -> Self {
        Self {
            entry,
            stand_in: false,
            is_opponent: false,
            is_scheme: false,
            address: None,
            options: Vec::new(),
            factory,
        }
    }

    /// Accepts `--option NAME=VALUE` in rounds that seat it. Read it from [`View::spec`]. It gives
    /// way to a rule's of the same name.
    pub fn option(mut self, option: RuleOption) -> Self {
        self.options.push(option.for_bot_authors());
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

    /// Offers it to every player who fills a seat in the menus. Other bots are behind More.
    pub fn opponent(self) -> Self {
        Self {
            is_opponent: true,
            ..self
        }
    }

    pub(crate) fn source_for(&self, world: &World, seat: usize) -> Result<Source, SpecError> {
        let spec = world.resource::<Round>().spec();
        let seated = self.seated(spec, seat);
        View::of(world, seat, |view| {
            seated.source(view, spec.seed, world.resource())
        })
    }

    /// It may be asked for advice in another bot's seat.
    pub(crate) fn seated(&self, spec: &RoundSpec, seat: usize) -> SeatedBot {
        SeatedBot {
            bot: self.clone(),
            seat,
            spec: self.spec_in_seat(spec, seat),
            stream_name: format!("bot {} {seat}", self.entry.id),
        }
    }
}

/// A bot in one seat of a spec, which can make its pilot for any seed.
pub(crate) struct SeatedBot {
    bot: Bot,
    pub seat: usize,
    spec: RoundSpec,
    stream_name: String,
}

impl SeatedBot {
    pub fn id(&self) -> &str {
        &self.bot.entry.id
    }

    pub fn source(&self, view: &View, seed: u64, registry: &Registry) -> Result<Source, SpecError> {
        let stream = Stream::new(seed, &self.stream_name);
        let view = view.with_spec(&self.spec);
        let source = (self.bot.factory)(&view, stream, self.bot.address.as_ref());
        source.map_err(|reason| registry.refusal(Kind::Bot, self.id(), &reason))
    }
}
