//! Fits a bot's weights by SPSA (simultaneous perturbation stochastic approximation).
//!
//! Each iteration nudges every weight up or down at random, and also makes the opposite nudges.
//! The two sets of weights play the same seeds, and the weights move toward the set that did
//! better. So an iteration costs the same however many weights there are.
//!
//! ```sh
//! cargo run --release -p ecsnake-ai --example spsa -- autopilot --iterations 1000
//! ```

use std::error::Error;
use std::ops::Range;
use std::process::ExitCode;

use bevy_app::App;
use clap::{Parser, ValueEnum, value_parser};
use ecsnake_ai::tuning::{AutopilotWeights, RivalWeights, Tunable};
use ecsnake_battlesnake::BattlesnakePlugin;
use ecsnake_core::prelude::*;

/// The first iteration's nudge, as a share of each weight's scale.
const NUDGE: f32 = 0.2;
/// The first iteration's step for a result of usual size, as a share of each weight's scale.
const STEP: f32 = 0.01;
/// Nudges and steps shrink as these powers of the iteration's number, which are SPSA's usual ones.
const NUDGE_DECAY: f32 = 0.101;
const STEP_DECAY: f32 = 0.602;
/// Steps begin to shrink only after about this many iterations.
const STEP_DECAY_DELAY: f32 = 100.0;
/// A weight's scale is its starting size, but at least this, so that a weight of 0 can move too.
const MIN_SCALE: f32 = 0.3;

/// The seeds below this are left for measuring a bot.
const FIRST_SEED: u64 = 1_000_000;
/// A fight that lasts this long is a draw.
const MAX_FIGHT_MOVES: u64 = 2000;

/// The ids of the two bots that are compared.
const FIRST: &str = "first";
const SECOND: &str = "second";

/// Fits a bot's weights by SPSA, and prints them as Rust
#[derive(Parser)]
struct Arguments {
    bot: TunedBot,
    /// How many times to move the weights
    #[arg(long, default_value_t = 200)]
    iterations: u32,
    /// The seeds that each iteration plays
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// The fresh seeds on which the result is compared with the starting weights
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u64).range(1..=1_000_000))]
    check_games: u64,
    /// Start from weights that are each moved at random by this many percent
    #[arg(long, default_value_t = 0, value_name = "PERCENT")]
    scramble: u8,
    /// The board [default: 30x30 for the autopilot, 11x11 for the rival]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// A modifier of the games
    #[arg(long, value_name = "ID")]
    with: Option<String>,
}

impl Arguments {
    fn round(&self, mode: &str, usual_size: Size) -> RoundSpec {
        let mut spec = RoundSpec::default();
        spec.mode = mode.to_owned();
        spec.size = self.size.unwrap_or(usual_size);
        spec.modifiers.extend(self.with.clone());
        spec
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum TunedBot {
    /// For the fewest moves to fill an empty board
    Autopilot,
    /// For the most wins in Battlesnake duels
    Rival,
    /// For the most wins in royale duels
    RivalRoyale,
    /// For the most wins in Battlesnake games of four
    RivalCrowd,
}

/// Plays a round, and returns by how much the [`FIRST`] bot did better than the [`SECOND`].
type Contest = fn(&mut Game, &RoundSpec) -> Result<f32, Refusal>;

struct Fit {
    arguments: Arguments,
    /// The round that is played, but for its players and its seed.
    round: RoundSpec,
    contest: Contest,
    /// What the contest's result counts.
    unit: &'static str,
}

fn main() -> ExitCode {
    if let Err(error) = fit_bot(Arguments::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn fit_bot(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    match arguments.bot {
        TunedBot::Autopilot => {
            let fit = Fit {
                round: arguments.round("classic", Size::new(30, 30)?),
                arguments,
                contest: race,
                unit: "moves saved a game",
            };
            fit.run(AutopilotWeights::default())?;
        }
        TunedBot::Rival => rival_fit(arguments, duel)?.run(RivalWeights::DUEL)?,
        TunedBot::RivalRoyale => {
            let mut fit = rival_fit(arguments, duel)?;
            fit.round.modifiers.insert("royale".to_owned());
            fit.run(RivalWeights::ROYALE)?;
        }
        TunedBot::RivalCrowd => rival_fit(arguments, game_of_four)?.run(RivalWeights::CROWD)?,
    }
    Ok(())
}

fn rival_fit(arguments: Arguments, contest: Contest) -> Result<Fit, SizeError> {
    Ok(Fit {
        round: arguments.round("battlesnake", Size::new(11, 11)?),
        arguments,
        contest,
        unit: "wins less losses a game",
    })
}

impl Fit {
    fn run<W: Tunable>(&self, mut usual: W) -> Result<(), Refusal> {
        let scales: Vec<f32> = usual
            .values_mut()
            .into_iter()
            .map(|value| value.abs().max(MIN_SCALE))
            .collect();
        let mut stream = Stream::new(FIRST_SEED, "spsa");
        let scramble = f32::from(self.arguments.scramble) / 100.0;
        let start = moved(usual, &random_direction(&scales, &mut stream), scramble);

        let mut weights = start;
        let mut next_seed = FIRST_SEED;
        let mut sum_of_squares = 0.0;

        for iteration in 1..=self.arguments.iterations {
            let count = iteration as f32;
            let direction = random_direction(&scales, &mut stream);
            let nudge = NUDGE / count.powf(NUDGE_DECAY);
            let forward = moved(weights, &direction, nudge);
            let backward = moved(weights, &direction, -nudge);

            let seeds = next_seed..next_seed + self.arguments.games;
            next_seed = seeds.end;
            let lead = mean(&self.compare(forward, backward, seeds)?);
            eprintln!("iteration {iteration}: {lead:+.2} {}", self.unit);

            // Dividing by the usual size of a slope lets one step size serve any contest.
            let slope = lead / nudge;
            sum_of_squares += slope * slope;
            let usual_slope = (sum_of_squares / count).sqrt();
            if usual_slope > 0.0 {
                let step = STEP / (1.0 + count / STEP_DECAY_DELAY).powf(STEP_DECAY);
                weights = moved(weights, &direction, step * slope / usual_slope);
            }
        }

        let fresh_seeds = next_seed..next_seed + self.arguments.check_games;
        let leads = self.compare(weights, start, fresh_seeds)?;
        println!("{weights:#.3?}");
        eprintln!(
            "Against the starting weights: {:+.2} ± {:.2} {}",
            mean(&leads),
            standard_error(&leads),
            self.unit
        );
        Ok(())
    }

    /// The first weights' lead over the second, on each seed.
    fn compare<W: Tunable>(
        &self,
        first: W,
        second: W,
        seeds: Range<u64>,
    ) -> Result<Vec<f32>, Refusal> {
        let first = first.bot(FIRST);
        let second = second.bot(SECOND);
        let bots = move |app: &mut App| {
            app.register_bot(first.clone());
            app.register_bot(second.clone());
        };

        let mut game = Game::new((bots, BattlesnakePlugin))?;
        let mut round = self.round.clone();
        let mut leads = Vec::new();
        for seed in seeds {
            round.seed = seed;
            leads.push((self.contest)(&mut game, &round)?);
        }
        Ok(leads)
    }
}

/// Each bot fills the board alone.
fn race(game: &mut Game, round: &RoundSpec) -> Result<f32, Refusal> {
    let mut moves_taken = |bot: &str| {
        game.start(with_bots(round, &[bot]))?;
        game.play_out();
        Ok(game.round().tick() as f32)
    };
    Ok(moves_taken(SECOND)? - moves_taken(FIRST)?)
}

fn duel(game: &mut Game, round: &RoundSpec) -> Result<f32, Refusal> {
    fight(game, round, 1)
}

fn game_of_four(game: &mut Game, round: &RoundSpec) -> Result<f32, Refusal> {
    fight(game, round, 2)
}

/// The bots play each other twice, changing seats.
fn fight(game: &mut Game, round: &RoundSpec, seats_each: usize) -> Result<f32, Refusal> {
    let seatings = [[FIRST, SECOND], [SECOND, FIRST]].map(|pair| pair.repeat(seats_each));
    game.limit_moves(MAX_FIGHT_MOVES);

    let mut results = Vec::new();
    for bots in seatings {
        game.start(with_bots(round, &bots))?;
        game.play_out();

        let winner = game.round().outcome().and_then(|outcome| outcome.winner);
        results.push(match winner {
            Some(seat) if bots[seat.index()] == FIRST => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        });
    }
    Ok(mean(&results))
}

fn with_bots(round: &RoundSpec, bots: &[&str]) -> RoundSpec {
    let mut spec = round.clone();
    spec.players = bots.iter().map(|&id| Player::Bot(id.to_owned())).collect();
    spec
}

/// Each scale, with a random sign.
fn random_direction(scales: &[f32], stream: &mut Stream) -> Vec<f32> {
    scales
        .iter()
        .map(|&scale| if stream.below(2) == 0 { scale } else { -scale })
        .collect()
}

fn moved<W: Tunable>(mut weights: W, direction: &[f32], distance: f32) -> W {
    for (value, change) in weights.values_mut().into_iter().zip(direction) {
        *value += distance * change;
    }
    weights
}

fn mean(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

fn standard_error(samples: &[f32]) -> f32 {
    let centre = mean(samples);
    let squares: Vec<f32> = samples
        .iter()
        .map(|sample| (sample - centre).powi(2))
        .collect();
    (mean(&squares) / samples.len() as f32).sqrt()
}
