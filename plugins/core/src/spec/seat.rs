//! The players' places.

/// A player's place in the round, counting from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The most snakes in one round.
    pub const COUNT: usize = 8;

    /// The index into [`RoundSpec::players`](crate::prelude::RoundSpec::players).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every seat, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }
}
