//! Who gets which seat. A guest keeps theirs, and so their colour, for as long as they stay.

use super::room::RoomState;
use crate::name::GuestName;

impl RoomState {
    /// Before a match. If there are too many guests, those who have waited longest play, unless
    /// their links have stalled.
    pub fn rotate_seats(&mut self) {
        let chosen = self.next_in_line();
        let chosen = &chosen[..chosen.len().min(self.plan.open_seats.len())];
        self.seats.keep_only(|_, guest| chosen.contains(guest));
    }

    /// Frees the seats of those who have gone, and gives them to those who wait. Each gets a seat
    /// with the lowest `standing`, so that nobody comes into a bot's lead, and among those the one
    /// that they had last. Returns whether anything changed.
    pub fn fill_seats(&mut self, standing: impl Fn(usize) -> u32) -> bool {
        let before = self.seats.clone();
        let plan = self.plan.clone();
        let present = [self.names(), self.expected.clone()].concat();
        self.seats
            .keep_only(|seat, guest| plan.open_seats.contains(&seat) && present.contains(guest));

        for name in self.next_in_line() {
            let Some(contact) = self.member_mut(&name).map(|member| member.contact.clone()) else {
                continue;
            };
            let is_free = |&seat: &usize| !self.seats.has_guest(seat);
            let free_seats = plan.open_seats.iter().copied().filter(is_free);
            let best =
                free_seats.min_by_key(|&seat| (standing(seat), contact.last_seat() != Some(seat)));

            if let (None, Some(seat)) = (self.seats.seat_of(&name), best) {
                self.seats.0[seat].guest = Some(name);
                contact.set_last_seat(seat);
            }
        }

        let has_changed = self.seats != before;
        if has_changed {
            self.tell_members();
        }
        has_changed
    }

    /// After a match. The sort is stable, so those who have played go to the back in their order.
    pub fn send_players_to_the_back(&mut self) {
        self.queue
            .sort_by_key(|name| self.seats.seat_of(name).is_some());
    }

    pub fn has_watcher(&self) -> bool {
        self.queue
            .iter()
            .any(|name| self.seats.seat_of(name).is_none() && !self.is_stalled(name))
    }

    fn next_in_line(&self) -> Vec<GuestName> {
        let mut names = self.queue.clone();
        names.sort_by_cached_key(|name| self.is_stalled(name));
        names
    }
}
