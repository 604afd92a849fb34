//! Which snakes belong to the people in front of this screen.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;

use crate::round::Round;
use crate::round::state::GameState;
use crate::spec::Player;
use crate::spec::seat::Seat;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LocalSeats>()
        .add_systems(OnExit(GameState::Menu), seat_every_person);
}

/// The seats of the people at this keyboard. At home that is every person in the round. On a
/// server it is the guest's own seat, or none while they watch.
///
/// It differs between the screens of one round, so use it to draw, and never in a rule.
#[derive(Resource, Clone, Default, PartialEq, Eq, Debug)]
pub struct LocalSeats(pub(crate) Vec<Seat>);

impl LocalSeats {
    /// Whether this is one of them.
    pub fn contains(&self, seat: Seat) -> bool {
        self.0.contains(&seat)
    }

    /// In seat order.
    pub fn seats(&self) -> &[Seat] {
        &self.0
    }
}

fn seat_every_person(round: Option<Res<Round>>, mut local: ResMut<LocalSeats>) {
    local.0.clear();
    let Some(round) = round else {
        return;
    };

    for (seat, player) in Seat::all().zip(&round.spec().players) {
        if *player == Player::Human {
            local.0.push(seat);
        }
    }
}
