//! The table that `sim` prints, kept as running totals so that memory stays flat.

use std::io::{self, Write};
use std::{collections::BTreeMap, time::Instant};

use ecsnake_core::host::printable;

use super::lines::{AnswerTimes, GameResult, Verdict};

pub(super) struct Summary {
    began: Instant,
    games: u64,
    timeouts: u64,
    moves: u128,
    moves_squared: u128,
    seats: Vec<SeatTotals>,
}

#[derive(Default)]
struct SeatTotals {
    bot: String,
    wins: u64,
    draws: u64,
    answers: Option<AnswerTimes>,
    score: u64,
    length: u64,
    deaths: BTreeMap<String, u64>,
}

impl Summary {
    pub fn new() -> Self {
        Self {
            began: Instant::now(),
            games: 0,
            timeouts: 0,
            moves: 0,
            moves_squared: 0,
            seats: Vec::new(),
        }
    }

    pub fn add(&mut self, result: &GameResult) {
        self.games += 1;
        self.timeouts += u64::from(result.outcome == Verdict::Timeout);
        self.moves += u128::from(result.moves);
        self.moves_squared += u128::from(result.moves).pow(2);
        self.seats
            .resize_with(result.snakes.len(), SeatTotals::default);
        let count = self.seats.len();
        for (seat, snake) in result.snakes.iter().enumerate() {
            let totals = &mut self.seats[(seat + count - result.rotation) % count];
            totals.bot.clone_from(&snake.bot);
            totals.draws += u64::from(result.winner.is_none() && snake.lasted);
            if let Some(more) = snake.answers {
                let sum = totals.answers.get_or_insert_default();
                (sum.given, sum.missed) = (sum.given + more.given, sum.missed + more.missed);
                (sum.total_ms, sum.slowest_ms) = (
                    sum.total_ms + more.total_ms,
                    sum.slowest_ms.max(more.slowest_ms),
                );
            }
            totals.wins += u64::from(result.winner == Some(seat));
            totals.score += u64::from(snake.score);
            totals.length += snake.length as u64;
            if let Some(cause) = &snake.cause {
                *totals.deaths.entry(cause.clone()).or_default() += 1;
            }
        }
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let games = self.games as f64;
        let mean = self.moves as f64 / games;
        let variance = (self.moves_squared as f64 - games * mean * mean).max(0.0) / (games - 1.0);
        let error = if self.games > 1 {
            format!(" +/- {:.1} (standard error)", (variance / games).sqrt())
        } else {
            String::new()
        };
        writeln!(out, "Games           {}", self.games)?;
        writeln!(out, "Timeouts        {}", self.timeouts)?;
        writeln!(out, "Mean moves      {mean:.1}{error}")?;
        writeln!(
            out,
            "Moves a second  {:.0}\n",
            self.moves as f64 / self.began.elapsed().as_secs_f64()
        )?;
        let names: Vec<_> = self.seats.iter().map(|seat| printable(&seat.bot)).collect();
        let width = names
            .iter()
            .map(|name| name.chars().count())
            .fold(12, usize::max);
        let rows = || names.iter().zip(&self.seats);
        writeln!(
            out,
            "{:width$}     Wins  Mean score  Mean length  Causes of death",
            "Bot"
        )?;
        for (name, seat) in rows() {
            let deaths: Vec<_> = seat
                .deaths
                .iter()
                .map(|(cause, count)| format!("{cause} {count}"))
                .collect();
            let deaths = if deaths.is_empty() {
                "none".to_owned()
            } else {
                deaths.join(", ")
            };
            let (score, length) = (seat.score as f64 / games, seat.length as f64 / games);
            writeln!(
                out,
                "{name:width$} {:>8} {score:>11.1} {length:>12.1}  {deaths}",
                seat.wins
            )?;
        }
        if self.seats.len() > 1 {
            writeln!(
                out,
                "\n{:width$}     Wins   Losses    Draws  Share of wins (95% interval)",
                "Bot"
            )?;
            for (name, &SeatTotals { wins, draws, .. }) in rows() {
                let (losses, share) = (self.games - wins - draws, 100.0 * wins as f64 / games);
                let [low, high] = wilson_interval(wins as f64, games).map(|bound| 100.0 * bound);
                writeln!(
                    out,
                    "{name:width$} {wins:>8} {losses:>8} {draws:>8}  {share:.1}% ({low:.1} to {high:.1})"
                )?;
            }
        }
        let slow: Vec<_> = rows()
            .filter_map(|(name, seat)| Some((name, seat.answers?)))
            .collect();
        if !slow.is_empty() {
            writeln!(
                out,
                "\n{:width$}  Answers   Missed  Mean ms  Slowest ms",
                "Bot"
            )?;
        }
        slow.into_iter().try_for_each(
            |(
                name,
                AnswerTimes {
                    given,
                    missed,
                    total_ms,
                    slowest_ms,
                },
            )| {
                let mean = total_ms / given.max(1) as f64;
                writeln!(
                    out,
                    "{name:width$} {given:>8} {missed:>8} {mean:>8.1} {slowest_ms:>11.1}"
                )
            },
        )
    }
}

/// Unlike the usual one, this interval holds near no wins and near all.
fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[test]
fn the_interval_is_wilsons() {
    assert_eq!(
        wilson_interval(8.0, 10.0).map(|bound| (bound * 1000.0).round()),
        [490.0, 943.0]
    );
}
