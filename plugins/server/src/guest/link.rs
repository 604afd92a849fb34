//! Flow control: whether a guest's terminal keeps up with its frames.
//!
//! An SSH client takes a megabyte before it pushes back, which is minutes of a round. So frames
//! carry a ping, which only the terminal itself answers. While one is overdue no frame is drawn,
//! and the first that is drawn afterwards shows the present.

use std::time::Duration;

/// The frames that can wait for the connection.
pub(crate) const QUEUED_FRAMES: usize = 8;

const BETWEEN_PINGS: Duration = Duration::from_millis(300);
/// How much later than usual an answer may be.
const PATIENCE: Duration = Duration::from_millis(700);
/// An answer can be lost, as when a key lands in the middle of it.
const BEFORE_ASKING_AGAIN: Duration = Duration::from_secs(5);
/// A terminal cannot earn more patience than this by being slow.
const LONGEST_ROUND_TRIP: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Link {
    /// When the oldest ping that has no answer was sent.
    waiting_since: Option<Duration>,
    last_ping: Option<Duration>,
    pings: u64,
    answers: u64,
    /// Smoothed. A terminal that has never answered has none, and is not waited for.
    round_trip: Option<Duration>,
}

impl Link {
    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    /// Whether what is sent now should carry a ping.
    pub fn wants_ping(&self, now: Duration) -> bool {
        let gap = match self.waiting_since {
            Some(_) => BEFORE_ASKING_AGAIN,
            None => BETWEEN_PINGS,
        };
        self.last_ping.is_none_or(|last| now >= last + gap)
    }

    pub fn note_ping(&mut self, now: Duration) {
        self.pings += 1;
        self.last_ping = Some(now);
        self.waiting_since.get_or_insert(now);
    }

    /// `answers` is how many the terminal has given in all.
    pub fn note_answers(&mut self, answers: u64, now: Duration) {
        if answers == self.answers {
            return;
        }
        self.answers = answers;

        if let Some(sent) = self.waiting_since.take() {
            let sample = now.saturating_sub(sent).min(LONGEST_ROUND_TRIP);
            let before = self.round_trip.unwrap_or(sample);
            self.round_trip = Some((3 * before + sample) / 4);
        }
    }

    pub fn is_overdue(&self, now: Duration) -> bool {
        match (self.waiting_since, self.round_trip) {
            (Some(sent), Some(usual)) => now > sent + 2 * usual + PATIENCE,
            _ => false,
        }
    }

    /// Whether an answer is still on its way, and would be typed into the guest's shell.
    pub fn expects_answer(&self) -> bool {
        self.round_trip.is_some() && self.answers < self.pings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(millis: u64) -> Duration {
        Duration::from_millis(millis)
    }

    #[test]
    fn a_ping_is_overdue_until_it_is_answered() {
        let mut link = Link::default();
        link.note_ping(ms(0));
        link.note_answers(1, ms(100));
        assert_eq!(link.round_trip(), Some(ms(100)));

        link.note_ping(ms(1000));
        assert!(!link.is_overdue(ms(1900)));
        assert!(link.is_overdue(ms(1901)));
        assert!(!link.wants_ping(ms(5000)));
        assert!(link.wants_ping(ms(6000)));

        link.note_answers(2, ms(60_000));
        assert!(!link.is_overdue(ms(60_000)));
    }

    #[test]
    fn a_terminal_that_never_answers_is_not_waited_for() {
        let mut link = Link::default();
        link.note_ping(ms(0));

        assert!(!link.is_overdue(ms(60_000)));
        assert!(!link.expects_answer());
    }
}
