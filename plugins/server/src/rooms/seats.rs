//! Who sits where, and who is steering.

use ecsnake_core::prelude::Seat;

use crate::name::GuestName;

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Seats(pub [Sitter; Seat::COUNT]);

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Sitter {
    pub guest: Option<GuestName>,
    pub hands: Hands,
}

/// Who is steering a seat.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub(crate) enum Hands {
    #[default]
    Guest,
    Bot,
    /// A bot, for so many more seconds, while its guest finds the snake.
    HandingOver {
        seconds: u32,
    },
}

impl Seats {
    pub fn seat_of(&self, name: &GuestName) -> Option<Seat> {
        let mut seats = Seat::all().zip(&self.0);
        let (seat, _) = seats.find(|(_, sitter)| sitter.guest.as_ref() == Some(name))?;
        Some(seat)
    }

    pub fn has_guest(&self, seat: usize) -> bool {
        self.0[seat].guest.is_some()
    }

    pub(super) fn keep_only(&mut self, stays: impl Fn(usize, &GuestName) -> bool) {
        for (seat, sitter) in self.0.iter_mut().enumerate() {
            sitter.guest.take_if(|guest| !stays(seat, guest));
        }
    }
}
