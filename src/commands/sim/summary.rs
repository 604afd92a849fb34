//! The table that `sim` prints, kept as running totals so that memory stays flat.

use std::io::{self, Write};
use std::{collections::BTreeMap, time::Instant};

use super::lines::{GameResult, Verdict};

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
        self.seats.resize_with(result.snakes.len(), SeatTotals::default);
        for (seat, (totals, snake)) in self.seats.iter_mut().zip(&result.snakes).enumerate() {
            totals.bot.clone_from(&snake.bot);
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
        writeln!(
            out,
            "{:<12} {:>8} {:>11} {:>12}  Causes of death",
            "Bot", "Wins", "Mean score", "Mean length"
        )?;
        for seat in &self.seats {
            let deaths: Vec<_> =
                seat.deaths.iter().map(|(cause, count)| format!("{cause} {count}")).collect();
            let deaths = if deaths.is_empty() { "none".to_owned() } else { deaths.join(", ") };
            let (score, length) = (seat.score as f64 / games, seat.length as f64 / games);
            writeln!(
                out,
                "{:<12} {:>8} {score:>11.1} {length:>12.1}  {deaths}",
                seat.bot, seat.wins
            )?;
        }
        Ok(())
    }
}
