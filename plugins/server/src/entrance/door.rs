//! The limits on those who have not logged in yet.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::limits::{Limits, WRONG_CODES};
use crate::rate::{Source, SourceBuckets};
use crate::refusal::Refusal;
use crate::support::lock;

pub(crate) struct Door {
    limits: Limits,
    /// One for each connection that has no game yet.
    logins: Mutex<Vec<Source>>,
    connections: Mutex<SourceBuckets>,
    guesses: Mutex<SourceBuckets>,
}

/// A connection's place among those that have no game yet, until it is dropped.
pub(crate) struct LoginSlot {
    door: Arc<Door>,
    source: Source,
}

impl Door {
    pub fn new(limits: Limits, now: Instant) -> Arc<Self> {
        Arc::new(Self {
            limits,
            logins: Mutex::default(),
            connections: Mutex::new(SourceBuckets::new(limits.connections(), now)),
            guesses: Mutex::new(SourceBuckets::new(WRONG_CODES, now)),
        })
    }

    pub fn enter(self: &Arc<Self>, source: Source, now: Instant) -> Result<LoginSlot, Refusal> {
        let mut logins = lock(&self.logins);
        let from_there = logins.iter().filter(|&&other| other == source).count();
        if from_there >= self.limits.logins_per_address {
            return Err(Refusal::TooManyConnections);
        }
        if logins.len() >= self.limits.logins {
            return Err(Refusal::TooManyLogins);
        }
        if !lock(&self.connections).of(source, now).take(1.0, now) {
            return Err(Refusal::TooManyConnections);
        }

        logins.push(source);
        Ok(LoginSlot {
            door: self.clone(),
            source,
        })
    }

    /// Whether a guess is right, or else how long this address must wait to make one.
    ///
    /// The wait comes before the check. So neither hanging up early nor guessing on several
    /// connections at once learns anything sooner.
    pub fn guess(
        &self,
        source: Source,
        now: Instant,
        is_right: impl FnOnce() -> bool,
    ) -> Result<bool, Duration> {
        let mut guesses = lock(&self.guesses);
        let allowance = guesses.of(source, now);
        let wait = allowance.wait_for(1.0, now);
        if !wait.is_zero() {
            return Err(wait);
        }

        let is_right = is_right();
        if !is_right {
            allowance.spend(1.0, now);
        }
        Ok(is_right)
    }
}

impl Drop for LoginSlot {
    fn drop(&mut self) {
        let mut logins = lock(&self.door.logins);
        if let Some(index) = logins.iter().position(|&other| other == self.source) {
            logins.swap_remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn source(number: u8) -> Source {
        IpAddr::from([192, 0, 2, number]).into()
    }

    #[test]
    fn logins_are_limited_from_one_address_and_in_all() {
        let now = Instant::now();
        let limits = Limits {
            logins: 3,
            logins_per_address: 2,
            ..Limits::default()
        };
        let door = Door::new(limits, now);
        let refusal = |number| door.enter(source(number), now).err();

        let mut slots = vec![door.enter(source(1), now), door.enter(source(1), now)];
        assert_eq!(refusal(1), Some(Refusal::TooManyConnections));
        slots.push(door.enter(source(2), now));
        assert_eq!(refusal(3), Some(Refusal::TooManyLogins));

        slots.clear();
        assert_eq!(refusal(1), None);
    }

    #[test]
    fn an_address_cannot_connect_without_pause() {
        let now = Instant::now();
        let door = Door::new(Limits::default(), now);

        let let_in = (0..100).filter(|_| door.enter(source(1), now).is_ok());
        assert_eq!(let_in.count(), 64);
        assert!(door.enter(source(2), now).is_ok());
        assert!(door.enter(source(1), now + Duration::from_secs(1)).is_ok());
    }

    #[test]
    fn after_three_wrong_codes_an_address_gets_one_guess_in_ten_seconds() {
        let now = Instant::now();
        let door = Door::new(Limits::default(), now);
        for _ in 0..3 {
            assert_eq!(door.guess(source(1), now, || true), Ok(true));
            assert_eq!(door.guess(source(1), now, || false), Ok(false));
        }

        let wait = Duration::from_secs(10);
        assert_eq!(door.guess(source(1), now, || true), Err(wait));
        assert_eq!(door.guess(source(2), now, || true), Ok(true));
        assert_eq!(door.guess(source(1), now + wait, || true), Ok(true));
    }
}
