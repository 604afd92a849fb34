//! What plays an episode: the model where that has the round's rules, and otherwise the engine.

use ecsnake::headless::{self, ModelGame};
use ecsnake::prelude::*;

/// A round that has yet to be given its seed.
pub struct Opening {
    pub spec: RoundSpec,
    model: Option<ModelGame>,
}

impl Opening {
    /// It is tried out in this game, which is left at its start.
    pub fn new(game: &mut Game, spec: RoundSpec) -> Result<Self, Refusal> {
        game.start(spec.clone())?;
        let model = headless::model(game);
        Ok(Self { spec, model })
    }

    pub fn is_modelled(&self) -> bool {
        self.model.is_some()
    }

    pub fn new_model(&self) -> Option<Simulator> {
        let model = self.model.as_ref()?.duplicate()?;
        Some(Simulator::Model(model))
    }
}

/// Each method is [`Game`]'s of the same name.
#[allow(
    clippy::large_enum_variant,
    reason = "the model is the one to keep near"
)]
pub enum Simulator {
    Model(ModelGame),
    Engine(Box<Game>),
}

impl Simulator {
    /// A model must be that of this opening.
    pub fn start(&mut self, opening: &Opening, seed: u64) -> Result<(), Refusal> {
        match self {
            Self::Model(model) => model.restart(seed),
            Self::Engine(game) => {
                let mut spec = opening.spec.clone();
                spec.seed = seed;
                game.start(spec)
            }
        }
    }

    pub fn reseed(&mut self, seed: u64) {
        match self {
            Self::Model(model) => model.reseed(seed),
            Self::Engine(game) => game.reseed(seed),
        }
    }

    pub fn steer(&mut self, seat: usize, direction: Direction) {
        match self {
            Self::Model(model) => model.steer(seat, direction),
            Self::Engine(game) => game.steer(seat, direction),
        }
    }

    pub fn step(&mut self) {
        match self {
            Self::Model(model) => model.step(),
            Self::Engine(game) => game.step(),
        };
    }

    pub fn view<R>(&self, seat: usize, look: impl FnOnce(&View) -> R) -> R {
        match self {
            Self::Model(model) => model.view(seat, look),
            Self::Engine(game) => game.view(seat, look),
        }
    }

    pub fn score(&self, seat: usize) -> u32 {
        match self {
            Self::Model(model) => model.score(seat),
            Self::Engine(game) => game.score(seat),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Model(model) => model.outcome(),
            Self::Engine(game) => game.round().outcome(),
        }
    }

    pub fn pilot(&self, bot: &str, seat: usize) -> Result<Box<dyn Pilot>, Refusal> {
        match self {
            Self::Model(model) => model.pilot(bot, seat),
            Self::Engine(game) => game.pilot(bot, seat),
        }
    }

    /// A Bevy world cannot be copied.
    pub fn duplicate(&self) -> Option<Self> {
        match self {
            Self::Model(model) => model.duplicate().map(Self::Model),
            Self::Engine(_) => None,
        }
    }

    pub fn has_server(&self) -> bool {
        let Self::Engine(game) = self else {
            return false;
        };
        (0..game.round().snakes().len()).any(|seat| game.answers(seat).is_some())
    }
}
