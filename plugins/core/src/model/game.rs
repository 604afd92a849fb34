//! Whole rounds on the model, with the engine's own dice and the round's bots.

use std::sync::Arc;

use super::lookahead::{Lookahead, ModelDice};
use crate::geometry::Direction;
use crate::headless::{Game, Refusal};
use crate::random::Stream;
use crate::registry::Registry;
use crate::registry::bot::SeatedBot;
use crate::snake::outcome::Outcome;
use crate::spec::position::StartPosition;
use crate::spec::seat::Seat;
use crate::spec::{Player, RoundSpec};
use crate::steering::known_rules::KnownRules;
use crate::steering::pilot::{Pilot, reseed_pilot};
use crate::steering::view::View;
use crate::tick::spawn::FOOD_STREAM;

/// What the model needs to know of a mode, besides its [`KnownRules`], to play the very round that
/// a seed gives the engine.
#[derive(Clone, Copy)]
pub struct ModeModel {
    /// The name of the stream that food is drawn from.
    pub food_stream: &'static str,
    /// The same for hazards.
    pub hazard_stream: &'static str,
    /// Draws the start from the food's stream, if the mode has a start of its own.
    pub opening: Option<fn(&RoundSpec, &mut Stream) -> StartPosition>,
}

impl ModeModel {
    /// For a mode that changes no rule.
    pub const CORE: Self = Self {
        food_stream: FOOD_STREAM,
        hazard_stream: "",
        opening: None,
    };
}

/// Plays one spec as a [`Game`] does, with any seed. It is small, and many times as fast.
pub struct ModelGame {
    shared: Arc<Shared>,
    round: Lookahead,
    seed: u64,
    /// For each seat that has a bot.
    pilots: Vec<Option<Box<dyn Pilot>>>,
    wishes: [Option<Direction>; Seat::COUNT],
    outcome: Option<Outcome>,
}

/// What is the same for every seed.
struct Shared {
    mode: ModeModel,
    first_rules: Arc<KnownRules>,
    /// As each seat sees it, but for the seed.
    seat_specs: Vec<RoundSpec>,
    bots: Vec<Option<SeatedBot>>,
    registry: Registry,
}

impl ModelGame {
    /// The round that this game has just started. It is for the caller to know that the model has
    /// its rules. A bot that answers later is refused.
    pub fn of(game: &Game, mode: ModeModel) -> Result<Self, Refusal> {
        let registry = game.world().resource::<Registry>();
        let spec = game.round().spec();

        let mut bots = Vec::new();
        let mut seat_specs = Vec::new();
        for (seat, player) in Seat::all().zip(&spec.players) {
            seat_specs.push(game.round().spec_for(seat).clone());
            bots.push(match player {
                Player::Bot(id) => Some(
                    registry
                        .bot(id)
                        .map_err(Refusal::of)?
                        .seated(spec, seat.index()),
                ),
                Player::Human | Player::Rule => None,
            });
        }

        let round = game.view(0, |view| view.lookahead());
        let shared = Shared {
            mode,
            first_rules: round.rules.clone(),
            seat_specs,
            bots,
            registry: registry.clone(),
        };
        let mut model = Self {
            shared: Arc::new(shared),
            round,
            seed: spec.seed,
            pilots: Vec::new(),
            wishes: [None; Seat::COUNT],
            outcome: None,
        };
        model.restart(spec.seed)?;
        Ok(model)
    }

    /// As [`Game::restart`].
    pub fn restart(&mut self, seed: u64) -> Result<(), Refusal> {
        self.seed = seed;
        self.wishes = [None; Seat::COUNT];
        self.outcome = None;
        self.set_dice(seed);
        self.set_board_up();

        self.pilots.clear();
        for bot in &self.shared.bots {
            let pilot = bot.as_ref().map(|bot| self.pilot_of(bot)).transpose()?;
            self.pilots.push(pilot);
        }
        Ok(())
    }

    /// As [`Game::reseed`].
    pub fn reseed(&mut self, seed: u64) {
        self.set_dice(seed);
        for (seat, pilot) in Seat::all().zip(&mut self.pilots) {
            if let Some(pilot) = pilot {
                reseed_pilot(pilot.as_mut(), seat, seed);
            }
        }
    }

    /// As [`Game::steer`].
    pub fn steer(&mut self, seat: usize, direction: Direction) {
        self.wishes[seat] = Some(direction);
    }

    /// As [`Game::step`].
    pub fn step(&mut self) -> bool {
        if self.outcome.is_some() {
            return false;
        }

        let mut wishes = std::mem::take(&mut self.wishes);
        for (seat, pilot) in Seat::all().zip(&mut self.pilots) {
            if let Some(pilot) = pilot
                && self.round.snake(seat).is_alive()
            {
                let spec = &self.shared.seat_specs[seat.index()];
                wishes[seat.index()] =
                    Some(self.round.view_with(seat, spec, |view| pilot.steer(view)));
            }
        }

        self.round
            .step(|snake| wishes[snake.seat.index()].unwrap_or(snake.heading()));
        self.outcome = self.round.outcome();
        self.outcome.is_none()
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// As [`Game::score`].
    pub fn score(&self, seat: usize) -> u32 {
        self.round.snakes[seat].points
    }

    /// As [`Game::view`]. Its spec has the seed that the model was made with.
    pub fn view<R>(&self, seat: usize, look: impl FnOnce(&View) -> R) -> R {
        let spec = &self.shared.seat_specs[seat];
        self.round.view_with(Seat(seat as u8), spec, look)
    }

    /// As [`Game::pilot`].
    pub fn pilot(&self, bot: &str, seat: usize) -> Result<Box<dyn Pilot>, Refusal> {
        let bot = self.shared.registry.bot(bot).map_err(Refusal::of)?;
        self.pilot_of(&bot.seated(&self.round.spec, seat))
    }

    /// An equal game, unless one of its pilots cannot be [copied](Pilot::duplicate).
    pub fn duplicate(&self) -> Option<Self> {
        let mut pilots = Vec::new();
        for pilot in &self.pilots {
            pilots.push(match pilot {
                Some(pilot) => Some(pilot.duplicate()?),
                None => None,
            });
        }
        Some(Self {
            shared: self.shared.clone(),
            round: self.round.clone(),
            pilots,
            ..*self
        })
    }

    fn set_dice(&mut self, seed: u64) {
        self.round.dice = Some(ModelDice {
            food: Stream::new(seed, self.shared.mode.food_stream),
            hazards: Stream::new(seed, self.shared.mode.hazard_stream),
        });
    }

    fn set_board_up(&mut self) {
        let round = &mut self.round;
        round.clear();
        if !Arc::ptr_eq(&round.rules, &self.shared.first_rules) {
            round.rules = self.shared.first_rules.clone();
        }

        let spec = &self.shared.seat_specs[0];
        match (&spec.position, self.shared.mode.opening, &mut round.dice) {
            (Some(position), _, _) => round.open_at(position),
            (None, Some(opening), Some(dice)) => {
                let position = opening(spec, &mut dice.food);
                round.open_at(&position);
            }
            _ => round.open_as_usual(self.seed),
        }
    }

    fn pilot_of(&self, bot: &SeatedBot) -> Result<Box<dyn Pilot>, Refusal> {
        let make = |view: &View| bot.source(view, self.seed, &self.shared.registry);
        let source = self.view(bot.seat, make).map_err(Refusal::of)?;
        Refusal::unless_quick(source, bot.id())
    }
}
