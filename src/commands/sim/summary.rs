//! The tables that `sim` prints, kept as running totals so that memory stays flat.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::time::Instant;

use ecsnake_core::host::printable;
use ecsnake_core::prelude::Miss;
use textwrap::core::display_width;

use super::plan::FinishedGame;
use super::result::{AnswerTimes, Verdict};

const MOST_SEEDS_LISTED: usize = 200;
const MOST_SHORT_LIVES: usize = 10;
const LEAST_NAME_COLUMNS: usize = 12;
const COLUMNS: usize = 100;

pub(super) struct Summary {
    began: Instant,
    games: u64,
    timeouts: u64,
    moves: u128,
    moves_squared: u128,
    /// In the order that they were given, whichever seats they took.
    bots: Vec<BotTotals>,
}

#[derive(Default)]
struct BotTotals {
    name: String,
    wins: u64,
    losses: u64,
    draws: u64,
    lost_seeds: Vec<u64>,
    shortest_lives: BTreeSet<Life>,
    answers: Option<AnswerTimes>,
    misses: BTreeMap<Miss, u64>,
    score: u64,
    length: u64,
    deaths: BTreeMap<String, u64>,
}

/// A game that a bot died in. The shortest comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Life {
    moves: u64,
    seed: u64,
    cause: String,
}

impl BotTotals {
    fn add(&mut self, game: &FinishedGame, seat: usize) {
        let result = &game.result;
        let snake = &result.snakes[seat];
        if self.name.is_empty() {
            self.name = printable(snake.name.as_ref().unwrap_or(&snake.bot));
        }
        self.score += u64::from(snake.score);
        self.length += snake.length as u64;
        if let (Some(cause), Some(death)) = (&snake.cause, &snake.death) {
            *self.deaths.entry(cause.clone()).or_default() += 1;
            self.add_life(Life {
                moves: death.turn,
                seed: game.seed,
                cause: cause.clone(),
            });
        }
        if let Some(answers) = snake.answers {
            self.answers.get_or_insert_default().add(answers);
        }
        for (&reason, count) in &snake.misses {
            *self.misses.entry(reason).or_default() += count;
        }

        // With no winner, those that were there for the last move draw.
        let lasted = match &snake.death {
            Some(death) => death.turn == result.moves,
            None => true,
        };
        if result.is_won_by(seat) {
            self.wins += 1;
        } else if result.winner.is_none() && lasted {
            self.draws += 1;
        } else {
            self.losses += 1;
            if self.lost_seeds.len() < MOST_SEEDS_LISTED {
                self.lost_seeds.push(game.seed);
            }
        }
    }

    fn add_life(&mut self, life: Life) {
        self.shortest_lives.insert(life);
        if self.shortest_lives.len() > MOST_SHORT_LIVES {
            self.shortest_lives.pop_last();
        }
    }

    fn causes_of_death(&self) -> String {
        if self.deaths.is_empty() {
            return "none".to_owned();
        }
        let counts = self.deaths.iter();
        let counts: Vec<_> = counts
            .map(|(cause, count)| format!("{cause} {count}"))
            .collect();
        counts.join(", ")
    }

    fn reasons_for_misses(&self) -> String {
        if self.misses.is_empty() {
            return "none".to_owned();
        }
        let mut reasons = Vec::new();
        for (reason, count) in &self.misses {
            reasons.push(format!("{reason} ({count})"));
        }
        reasons.join(", ")
    }

    fn lost_seeds(&self) -> String {
        if self.losses == 0 {
            return "none".to_owned();
        }
        let mut words: Vec<String> = self.lost_seeds.iter().map(u64::to_string).collect();
        let unlisted = self.losses - self.lost_seeds.len() as u64;
        if unlisted > 0 {
            words.push(format!("and {unlisted} more (--json has them all)"));
        }
        words.join(" ")
    }
}

impl Summary {
    pub fn new() -> Self {
        Self {
            began: Instant::now(),
            games: 0,
            timeouts: 0,
            moves: 0,
            moves_squared: 0,
            bots: Vec::new(),
        }
    }

    pub fn add(&mut self, game: &FinishedGame) {
        let result = &game.result;
        self.games += 1;
        self.timeouts += u64::from(result.outcome == Verdict::Timeout);
        self.moves += u128::from(result.moves);
        self.moves_squared += u128::from(result.moves).pow(2);

        let seats = result.snakes.len();
        self.bots.resize_with(seats, BotTotals::default);
        for (index, bot) in self.bots.iter_mut().enumerate() {
            bot.add(game, (index + game.rotation) % seats);
        }
    }

    /// Prints nothing if no game was finished.
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        if self.games == 0 {
            return Ok(());
        }
        self.print_totals(out)?;
        self.print_means(out)?;
        if self.bots.len() > 1 {
            self.print_wins(out)?;
        }
        if self.bots.iter().any(|bot| bot.answers.is_some()) {
            self.print_answer_times(out)?;
        }
        // A lone bot has nobody to lose to, and in some modes it dies in every game.
        if let [bot] = &self.bots[..] {
            print_shortest_lives(bot, out)?;
        } else if self.bots.iter().any(|bot| bot.losses > 0) {
            self.print_lost_seeds(out)?;
        }
        Ok(())
    }

    fn print_totals(&self, out: &mut impl Write) -> io::Result<()> {
        let games = self.games as f64;
        let mean = self.moves as f64 / games;
        let speed = self.moves as f64 / self.began.elapsed().as_secs_f64();

        writeln!(out, "Games           {}", self.games)?;
        writeln!(out, "Timeouts        {}", self.timeouts)?;
        write!(out, "Mean moves      {mean:.1}")?;
        if self.games > 1 {
            let squared_deviations = (self.moves_squared as f64 - games * mean * mean).max(0.0);
            let variance = squared_deviations / (games - 1.0);
            write!(
                out,
                " +/- {:.1} (standard error)",
                (variance / games).sqrt()
            )?;
        }
        writeln!(out, "\nMoves a second  {speed:.0}")
    }

    fn print_means(&self, out: &mut impl Write) -> io::Result<()> {
        self.print_heading(out, "    Wins  Mean score  Mean length  Causes of death")?;
        for bot in &self.bots {
            let name = self.padded(&bot.name);
            let wins = bot.wins;
            let score = bot.score as f64 / self.games as f64;
            let length = bot.length as f64 / self.games as f64;
            let causes = bot.causes_of_death();
            writeln!(
                out,
                "{name}{wins:>8} {score:>11.1} {length:>12.1}  {causes}"
            )?;
        }
        Ok(())
    }

    fn print_wins(&self, out: &mut impl Write) -> io::Result<()> {
        self.print_heading(
            out,
            "    Wins   Losses    Draws  Share of wins (95% interval)",
        )?;
        for bot in &self.bots {
            let name = self.padded(&bot.name);
            let share = 100.0 * bot.wins as f64 / self.games as f64;
            let interval = wilson_interval(bot.wins as f64, self.games as f64);
            let [low, high] = interval.map(|bound| 100.0 * bound);
            write!(
                out,
                "{name}{:>8} {:>8} {:>8}",
                bot.wins, bot.losses, bot.draws
            )?;
            writeln!(out, "  {share:.1}% ({low:.1} to {high:.1})")?;
        }
        Ok(())
    }

    fn print_answer_times(&self, out: &mut impl Write) -> io::Result<()> {
        self.print_heading(
            out,
            " Answers   Missed  Mean ms  Slowest ms  Reasons for misses",
        )?;
        for bot in &self.bots {
            if let Some(times) = bot.answers {
                let name = self.padded(&bot.name);
                write!(out, "{name}{:>8} {:>8}", times.given, times.missed)?;
                write!(out, " {:>8.1} {:>11.1}", times.mean_ms(), times.slowest_ms)?;
                writeln!(out, "  {}", bot.reasons_for_misses())?;
            }
        }

        let mut reasons = self.bots.iter().flat_map(|bot| bot.misses.keys());
        if reasons.any(|reason| matches!(reason, Miss::Status(_))) {
            writeln!(out, "A move counts only with status 200.")?;
        }
        Ok(())
    }

    fn print_lost_seeds(&self, out: &mut impl Write) -> io::Result<()> {
        self.print_heading(out, "Seeds lost")?;
        for bot in &self.bots {
            let name = self.padded(&bot.name);
            let indent = self.padded("");
            let layout = textwrap::Options::new(COLUMNS)
                .break_words(false)
                .initial_indent(&name)
                .subsequent_indent(&indent);
            writeln!(out, "{}", textwrap::fill(&bot.lost_seeds(), layout))?;
        }
        Ok(())
    }

    fn print_heading(&self, out: &mut impl Write, columns: &str) -> io::Result<()> {
        writeln!(out, "\n{}{columns}", self.padded("Bot"))
    }

    /// The first column of a table, and the space after it.
    fn padded(&self, name: &str) -> String {
        let widths = self.bots.iter().map(|bot| display_width(&bot.name));
        let columns = widths.fold(LEAST_NAME_COLUMNS, usize::max);
        format!("{name}{} ", " ".repeat(columns - display_width(name)))
    }
}

fn print_shortest_lives(bot: &BotTotals, out: &mut impl Write) -> io::Result<()> {
    if !bot.shortest_lives.is_empty() {
        writeln!(out, "\nShortest lives")?;
    }
    for Life { moves, seed, cause } in &bot.shortest_lives {
        writeln!(out, "Seed {seed}: died on turn {moves} ({cause})")?;
    }
    Ok(())
}

/// The Wilson score interval, at 95%. Unlike the usual one, it holds near no wins and near all.
fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    [(centre - spread).max(0.0), (centre + spread).min(1.0)]
}

#[test]
fn the_interval_is_wilsons() {
    let per_mille = wilson_interval(8.0, 10.0).map(|bound| (bound * 1000.0).round());
    assert_eq!(per_mille, [490.0, 943.0]);
}
