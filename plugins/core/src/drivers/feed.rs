//! One round on several screens, by lockstep.
//!
//! One game leads: it has the bots, and takes everyone's [`Control`]s. Each of the others follows:
//! it plays the same spec with no clock, and is fed the [`TickInput`] of each tick. To its rules,
//! that is a replay which is still being recorded.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;

use super::local_seats::LocalSeats;
use super::step::{finish_round_if_over, step};
use crate::registry::entry::SpecError;
use crate::round::purpose::Purpose;
use crate::round::state::GameState;
use crate::round::{Round, snakes};
use crate::setup::start::start_round;
use crate::spec::RoundSpec;
use crate::spec::seat::Seat;
use crate::steering::controller::{Choice, Control, Source, player_mut};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Menu), |world: &mut World| {
        world.remove_resource::<Followed>();
    });
}

/// What every seat chose on one tick.
pub struct TickInput(Vec<Choice>);

impl TickInput {
    /// That of the tick which has just run.
    pub fn of_last_tick(world: &World) -> Self {
        let choices = snakes(world).map(|(snake, _)| {
            let buttons = snake.input.buttons.iter();
            Choice {
                turn: snake.wish(),
                actions: buttons.map(|button| button.phase).collect(),
                answer: None,
            }
        });
        Self(choices.collect())
    }
}

/// Present while the round follows another game. Its clock is off, and keys only ask.
#[derive(Resource, Default)]
pub struct Followed {
    /// Who is in each seat, or `None` where the spec says so itself, as it does of a bot.
    pub names: Vec<Option<String>>,
    /// What the keys have asked for, to be taken to the game that leads.
    pub controls: Vec<Control>,
}

/// Replaces any round with one that follows another game. The spec is that game's round's.
pub fn follow_round(world: &mut World, spec: RoundSpec) -> Result<(), SpecError> {
    start_round(world, spec, Purpose::Following)?;
    world.insert_resource(Followed::default());
    world.insert_resource(LocalSeats::default());
    Ok(())
}

/// Says who is in each seat of a round that follows. That may change as it goes.
pub fn seat_followers(world: &mut World, own_seat: Option<Seat>, names: Vec<Option<String>>) {
    world.insert_resource(LocalSeats(Vec::from_iter(own_seat)));
    world.resource_mut::<Followed>().names = names;
}

/// Runs one tick of a round that follows, with the input that it had in the game that leads.
pub fn feed_tick(world: &mut World, input: &TickInput) {
    let snakes = world.resource::<Round>().snakes().to_vec();
    for (snake, choice) in snakes.into_iter().zip(&input.0) {
        let (_, mut controller) = player_mut(world, snake);
        controller.source = Source::Given(choice.clone());
    }
    step(world);
}

/// Queues a control in the game that leads, just as a key does at home.
pub fn queue_control(world: &mut World, seat: Seat, control: Control) {
    let Some(&entity) = world.resource::<Round>().snakes().get(seat.index()) else {
        return;
    };
    let (snake, mut controller) = player_mut(world, entity);
    if snake.is_alive() && controller.takes_keys() {
        controller.queue(snake, control);
    }
}

/// Ends the round as a timeout, with no further move, unless it has ended. Its replay ends alike.
pub fn stop_round(world: &mut World) {
    let mut round = world.resource_mut::<Round>();
    round.last_tick = Some(round.tick());
    finish_round_if_over(world);
}
