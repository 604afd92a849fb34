//! The line that counts games. A progress-bar library would map the C maths library into every
//! run of the game, which costs 0.3 MB of resident memory.

use std::io::Write;
use std::time::{Duration, Instant};

const REDRAW_AFTER: Duration = Duration::from_millis(100);

/// It wipes its line when dropped.
pub(super) struct Countdown<W: Write> {
    out: W,
    games: u64,
    done: u64,
    began: Instant,
    drawn_at: Duration,
    width: usize,
}

impl<W: Write> Countdown<W> {
    pub fn new(games: u64, out: W) -> Self {
        Self {
            out,
            games,
            done: 0,
            began: Instant::now(),
            drawn_at: Duration::ZERO,
            width: 0,
        }
    }

    pub fn count_one(&mut self) {
        self.count_one_at(self.began.elapsed());
    }

    fn count_one_at(&mut self, now: Duration) {
        self.done += 1;
        if now >= self.drawn_at + REDRAW_AFTER {
            self.drawn_at = now;
            let left = now.as_secs_f64() * (self.games - self.done) as f64 / self.done as f64;
            self.draw(&format!(
                "{}/{} games, {left:.0} s left",
                self.done, self.games
            ));
        }
    }

    fn draw(&mut self, line: &str) {
        self.width = self.width.max(line.len());
        // The results matter more than a line that cannot be shown.
        _ = self
            .out
            .write_all(format!("{line:0$}\r", self.width).as_bytes());
    }
}

impl<W: Write> Drop for Countdown<W> {
    fn drop(&mut self) {
        if self.width > 0 {
            self.draw("");
        }
    }
}

#[test]
fn it_estimates_the_time_left_and_wipes_itself() {
    let mut out = Vec::new();
    let mut countdown = Countdown::new(10, &mut out);
    for millis in [10, 4000, 4010] {
        countdown.count_one_at(Duration::from_millis(millis));
    }
    drop(countdown);
    assert_eq!(
        String::from_utf8(out).unwrap(),
        format!("2/10 games, 16 s left\r{:21}\r", "")
    );
}
