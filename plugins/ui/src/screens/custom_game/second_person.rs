//! The second person at the keyboard, whose name is kept in the spec.

use ecsnake_core::prelude::*;

/// Their seat, if there is such a person.
pub(super) fn second_person(spec: &RoundSpec) -> Option<usize> {
    let seats = 0..spec.players.len();
    seats
        .filter(|&seat| spec.players[seat] == Player::Human)
        .nth(1)
}

/// Takes their name off their seat, which may be about to go to somebody else.
pub(super) fn take_second_name(spec: &mut RoundSpec) -> Option<String> {
    let seat = second_person(spec)?;
    let name = spec.seats.get_mut(seat)?.name.take();
    if spec
        .seats
        .iter()
        .all(|setup| *setup == SeatSetup::default())
    {
        spec.seats.clear();
    }
    name
}

pub(super) fn give_second_name(spec: &mut RoundSpec, name: &str) {
    if let Some(seat) = second_person(spec) {
        spec.seats
            .resize_with(spec.players.len(), SeatSetup::default);
        spec.seats[seat].name = Some(name.to_owned());
    }
}
