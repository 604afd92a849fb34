//! Token buckets, which allow a burst and then a steady rate. They read no clock.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// So that a flood from many addresses takes bounded memory.
const MOST_SOURCES: usize = 4096;

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub burst: f64,
    pub per_second: f64,
}

pub(crate) struct Bucket {
    rate: Rate,
    /// Negative when more has been spent than there was.
    tokens: f64,
    counted_at: Instant,
}

impl Bucket {
    pub fn full(rate: Rate, now: Instant) -> Self {
        Self {
            rate,
            tokens: rate.burst,
            counted_at: now,
        }
    }

    /// Spends this much, if it is there.
    pub fn take(&mut self, amount: f64, now: Instant) -> bool {
        let has_enough = self.tokens_at(now) >= amount;
        if has_enough {
            self.spend(amount, now);
        }
        has_enough
    }

    /// Spends this much, whether or not it is there.
    pub fn spend(&mut self, amount: f64, now: Instant) {
        self.tokens = self.tokens_at(now) - amount;
        self.counted_at = now;
    }

    /// The time until it holds this much.
    pub fn wait_for(&self, amount: f64, now: Instant) -> Duration {
        let missing = (amount - self.tokens_at(now)).max(0.0);
        Duration::from_secs_f64(missing / self.rate.per_second)
    }

    fn tokens_at(&self, now: Instant) -> f64 {
        let elapsed = now.saturating_duration_since(self.counted_at);
        let refill = elapsed.as_secs_f64() * self.rate.per_second;
        (self.tokens + refill).min(self.rate.burst)
    }
}

/// What counts as one address. An IPv6 subscriber has a whole /64 to choose from.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Source(IpAddr);

impl From<IpAddr> for Source {
    fn from(address: IpAddr) -> Self {
        match address.to_canonical() {
            IpAddr::V4(address) => Self(address.into()),
            IpAddr::V6(address) => {
                let network = address.to_bits() >> 64 << 64;
                Self(Ipv6Addr::from_bits(network).into())
            }
        }
    }
}

/// A bucket for each source.
pub(crate) struct SourceBuckets {
    rate: Rate,
    buckets: HashMap<Source, Bucket>,
    /// Shared by all the sources for which the table has no room.
    overflow: Bucket,
}

impl SourceBuckets {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self {
            rate,
            buckets: HashMap::new(),
            overflow: Bucket::full(rate, now),
        }
    }

    pub fn of(&mut self, source: Source, now: Instant) -> &mut Bucket {
        let rate = self.rate;
        if self.lacks_room_for(source) {
            // A full bucket is the same as a new one.
            self.buckets
                .retain(|_, bucket| bucket.tokens_at(now) < rate.burst);
        }
        if self.lacks_room_for(source) {
            return &mut self.overflow;
        }

        let bucket = self.buckets.entry(source);
        bucket.or_insert_with(|| Bucket::full(rate, now))
    }

    fn lacks_room_for(&self, source: Source) -> bool {
        self.buckets.len() >= MOST_SOURCES && !self.buckets.contains_key(&source)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    const RATE: Rate = Rate {
        burst: 2.0,
        per_second: 0.5,
    };

    fn source(text: &str) -> Source {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn a_bucket_allows_its_burst_and_then_its_rate() {
        let start = Instant::now();
        let mut bucket = Bucket::full(RATE, start);

        let later = start + Duration::from_secs(1000);
        assert!(bucket.take(2.0, later));
        assert!(!bucket.take(1.0, later));
        assert_eq!(bucket.wait_for(1.0, later), Duration::from_secs(2));
        assert!(bucket.take(1.0, later + Duration::from_secs(2)));
    }

    #[test]
    fn what_is_overspent_must_be_waited_off() {
        let now = Instant::now();
        let mut bucket = Bucket::full(RATE, now);
        bucket.spend(5.0, now);

        assert_eq!(bucket.wait_for(0.0, now), Duration::from_secs(6));
    }

    #[test]
    fn one_subscriber_is_one_source() {
        assert_eq!(source("2001:db8::1"), source("2001:db8::ffff:2"));
        assert_ne!(source("2001:db8::1"), source("2001:db8:0:1::1"));
        assert_eq!(source("::ffff:192.0.2.1"), source("192.0.2.1"));
        assert_ne!(source("::ffff:192.0.2.1"), source("::ffff:192.0.2.2"));
    }

    #[test]
    fn many_sources_take_bounded_memory_and_gain_nothing_by_it() {
        let now = Instant::now();
        let mut buckets = SourceBuckets::new(RATE, now);

        let mut allowed = 0;
        for number in 0..MOST_SOURCES as u32 + 100 {
            let address = IpAddr::from(Ipv4Addr::from_bits(number));
            allowed += usize::from(buckets.of(address.into(), now).take(1.0, now));
        }
        assert_eq!(buckets.buckets.len(), MOST_SOURCES);
        assert_eq!(allowed, MOST_SOURCES + 2);
    }
}
