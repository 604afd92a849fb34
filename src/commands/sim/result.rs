//! The line that `sim --json` prints for a game. Scripts rely on these names.

use std::collections::BTreeMap;
use std::time::Duration;

use ecsnake_core::prelude::*;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
#[serde(tag = "event", rename = "result")]
pub(super) struct GameResult {
    seed: u64,
    pub outcome: Verdict,
    pub moves: u64,
    pub winner: Option<usize>,
    pub snakes: Vec<SnakeResult>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Won,
    Died,
    Timeout,
}

#[derive(Serialize)]
pub(super) struct SnakeResult {
    pub bot: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
    pub length: usize,
    pub score: u32,
    pub cause: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub death: Option<DeathResult>,
    /// Only for a bot that answers later.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<AnswerTimes>,
    /// How many answers it missed for each reason.
    #[serde(
        skip_serializing_if = "BTreeMap::is_empty",
        serialize_with = "in_words"
    )]
    pub misses: BTreeMap<Miss, u64>,
}

#[derive(Serialize)]
pub(super) struct DeathResult {
    pub turn: u64,
    killer: Option<usize>,
    head_to_head: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct AnswerTimes {
    pub given: u64,
    pub missed: u64,
    pub total_ms: f64,
    pub slowest_ms: f64,
}

impl GameResult {
    pub fn of(game: &Game) -> Self {
        let round = game.round();
        let outcome = round.outcome().unwrap_or(Outcome::timeout());
        let seats = 0..round.spec().players.len();
        Self {
            seed: last_seed(round.spec()),
            outcome: match outcome.ending {
                Ending::Won | Ending::Filled => Verdict::Won,
                Ending::Died => Verdict::Died,
                _ => Verdict::Timeout,
            },
            moves: round.tick(),
            winner: outcome.winner.map(Seat::index),
            snakes: seats.map(|seat| SnakeResult::of(game, seat)).collect(),
        }
    }

    /// Whether this seat, or its team, has won.
    pub fn is_won_by(&self, seat: usize) -> bool {
        let team = self.snakes[seat].team;
        self.winner.is_some_and(|winner| {
            winner == seat || (team.is_some() && team == self.snakes[winner].team)
        })
    }
}

impl SnakeResult {
    fn of(game: &Game, seat: usize) -> Self {
        let snake = game.snake(seat);
        let spec = game.round().spec();
        let bot = match &spec.players[seat] {
            Player::Bot(id) => id.clone(),
            _ => String::new(),
        };
        Self {
            bot,
            name: spec.name_of(seat).map(str::to_owned),
            team: spec.team_of(snake.seat()),
            length: snake.length(),
            score: game.score(seat),
            cause: snake.death().map(|death| death.cause.to_string()),
            death: snake.death().map(DeathResult::of),
            answers: game.answers(seat).map(AnswerTimes::of),
            misses: game.misses(seat),
        }
    }
}

impl DeathResult {
    fn of(death: Death) -> Self {
        Self {
            turn: death.tick,
            killer: death.killer.map(|killer| killer.seat.index()),
            head_to_head: death.killer.is_some_and(|killer| killer.head_to_head),
        }
    }
}

impl AnswerTimes {
    fn of(answers: Answers) -> Self {
        Self {
            given: answers.given,
            missed: answers.missed,
            total_ms: milliseconds(answers.time),
            slowest_ms: milliseconds(answers.slowest),
        }
    }

    pub fn add(&mut self, more: Self) {
        self.given += more.given;
        self.missed += more.missed;
        self.total_ms += more.total_ms;
        self.slowest_ms = self.slowest_ms.max(more.slowest_ms);
    }

    pub fn mean_ms(&self) -> f64 {
        self.total_ms / (self.given + self.missed).max(1) as f64
    }
}

/// The seed of the round's end, which is all that tells the futures of one position apart.
pub(super) fn last_seed(spec: &RoundSpec) -> u64 {
    spec.reseeds
        .values()
        .next_back()
        .copied()
        .unwrap_or(spec.seed)
}

fn in_words<S: Serializer>(misses: &BTreeMap<Miss, u64>, json: S) -> Result<S::Ok, S::Error> {
    json.collect_map(
        misses
            .iter()
            .map(|(reason, count)| (reason.to_string(), count)),
    )
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
