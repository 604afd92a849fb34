//! Which games a simulation plays.

use std::path::Path;

use bevy_app::App;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;

use super::from_request::{read_request, spec_of_request};
use super::play_on::{PlayOn, check_only_bots_change};
use super::result::{GameResult, last_seed};
use crate::cli::SimArgs;
use crate::failure::{Failure, tell};
use crate::game::DEFAULT_BOT;
use crate::seats;

const LEAST_DEFAULT_LIMIT: u64 = 100_000;

#[derive(Clone)]
pub(super) struct Plan {
    pub games: u64,
    /// The first game, with the bots in the order that they were given.
    spec: RoundSpec,
    first_seed: u64,
    play_on: Option<PlayOn>,
    /// Whether the seeds are for what follows that turn, in place of what the replay had.
    has_other_futures: bool,
    max_moves: u64,
    rotates: bool,
    records: bool,
}

pub(super) struct FinishedGame {
    /// The seed that plays it again. A mode may have put another in the result.
    pub seed: u64,
    /// By how many seats the bots had moved on.
    pub rotation: usize,
    pub result: GameResult,
    pub recording: Option<Recording>,
}

impl Plan {
    pub fn new(app: &mut App, args: &SimArgs) -> Result<Self, Failure> {
        let Some(file) = &args.from else {
            return Self::of_new_games(app, args);
        };
        check_only_bots_change(&args.round)?;

        let plan = match read_request(file) {
            Some(request) => Self::from_request(app, args, file, &request)?,
            None => Self::from_replay(app, args, file)?,
        };
        let turn = args.turn.unwrap_or(plan.spec.first_tick());
        let has_turn = plan
            .play_on
            .as_ref()
            .is_none_or(|play_on| turn <= play_on.recording.ticks);
        if plan.max_moves <= turn && has_turn {
            return Err(Failure::usage(format!(
                "--max-moves counts from the start of the game, so it must be over {turn}"
            )));
        }
        Ok(plan)
    }

    fn from_request(
        app: &mut App,
        args: &SimArgs,
        file: &Path,
        request: &str,
    ) -> Result<Self, Failure> {
        if args.turn.is_some() {
            return Err(Failure::usage(
                "--turn does not go with a request, which is one turn",
            ));
        }
        let spec = spec_of_request(app, file, request, &args.round)?;
        Self::of(args, spec.size, spec)
    }

    fn from_replay(app: &mut App, args: &SimArgs, file: &Path) -> Result<Self, Failure> {
        let (play_on, spec) = PlayOn::new(app, file, args.turn, &args.round)?;
        let has_other_futures = args.games.is_some() || args.round.seed.is_some();
        let first_seed = if has_other_futures {
            args.round.seed.unwrap_or(0)
        } else {
            last_seed(&spec)
        };
        Ok(Self {
            first_seed,
            has_other_futures,
            play_on: Some(play_on),
            ..Self::of(args, spec.size, spec)?
        })
    }

    fn of_new_games(app: &mut App, args: &SimArgs) -> Result<Self, Failure> {
        let mut warnings = Vec::new();
        let filler = Player::Bot(DEFAULT_BOT.to_owned());
        let spec = args
            .round
            .request(app, RoundSpec::default(), filler, &mut warnings)?;
        if spec.humans() > 0 {
            return Err(Failure::usage(
                "--humans does not go with sim, where only bots play",
            ));
        }

        let first = prepare(app, &spec, spec.seed)?;
        if let Some(games @ 2..) = args.games
            && prepare(app, &spec, spec.seed.wrapping_add(1))?.seed == first.seed
        {
            warnings.push(format!(
                "mode {} sets its own seed, so all {games} games are the same game",
                spec.mode
            ));
        }
        warnings.into_iter().for_each(tell);
        Self::of(args, first.size, spec)
    }

    fn of(args: &SimArgs, size: Size, spec: RoundSpec) -> Result<Self, Failure> {
        Ok(Self {
            games: args.games.unwrap_or(1),
            first_seed: spec.seed,
            max_moves: move_limit(args, size, spec.first_tick())?,
            spec,
            play_on: None,
            has_other_futures: false,
            rotates: args.rotate,
            records: args.record.is_some(),
        })
    }

    fn seed(&self, index: u64) -> u64 {
        self.first_seed.wrapping_add(index)
    }

    pub fn has_seed(&self, seed: u64) -> bool {
        seed.wrapping_sub(self.first_seed) < self.games
    }

    /// It follows the seed and not the index, so that a game is the same when it is played alone.
    fn rotation(&self, index: u64) -> usize {
        if self.rotates {
            (self.seed(index) % self.spec.players.len() as u64) as usize
        } else {
            0
        }
    }

    pub fn start(&self, game: &mut Game, index: u64) -> Result<(), Refusal> {
        game.limit_moves(self.max_moves);
        game.keep_turns(self.records);

        let mut spec = self.spec.clone();
        if let Some(play_on) = &self.play_on {
            if self.has_other_futures {
                spec.reseeds.retain(|&turn, _| turn < play_on.turn);
                spec.reseeds.insert(play_on.turn, self.seed(index));
            }
            return game.play_on(&play_on.recording, play_on.turn, spec);
        }

        let mut entrants = seats::entrants_of(&spec);
        entrants.rotate_right(self.rotation(index));
        seats::seat(&mut spec, entrants);
        spec.seed = self.seed(index);
        game.start(spec)
    }

    pub fn finish(&self, game: &Game, index: u64) -> FinishedGame {
        FinishedGame {
            seed: self.seed(index),
            rotation: self.rotation(index),
            result: GameResult::of(game),
            recording: game.recording(),
        }
    }
}

fn prepare(app: &App, spec: &RoundSpec, seed: u64) -> Result<RoundSpec, Failure> {
    let mut spec = spec.clone();
    spec.seed = seed;
    let registry = app.world().resource::<Registry>();
    Ok(registry.prepare(spec, app.world().resource())?)
}

fn move_limit(args: &SimArgs, size: Size, first_tick: u64) -> Result<u64, Failure> {
    let most = if args.record.is_some() {
        Recording::MOST_TICKS
    } else {
        u64::MAX
    };
    let cells = size.area() as u64;
    match args.max_moves {
        None => Ok((first_tick + LEAST_DEFAULT_LIMIT.max(cells * cells)).min(most)),
        Some(moves) if moves <= most => Ok(moves),
        Some(_) => Err(Failure::usage(format!(
            "with --record, --max-moves is at most {most}, which is all that a replay holds"
        ))),
    }
}
