//! What keys do to a round.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;

use super::bindings::{Action, Bindings, Hand};
use super::clock::Speed;
use super::keys::Key;
use super::state::{GameState, set_state, state};
use crate::facts::Announcement;
use crate::geometry::Direction;
use crate::registry::Registry;
use crate::round::{Round, headless::run_until, spec::Player};
use crate::snake::Snake;
use crate::tick::input::Controller;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>()
        .insert_resource(KeyRouter(press))
        .add_systems(OnExit(GameState::Paused), forget_queued_turns);
}

/// Where the test kit sends keys: to [`press`], unless a user interface wants them first.
#[derive(Resource, Clone, Copy)]
pub struct KeyRouter(pub fn(&mut World, Key));

/// Does what a key means to the round: steer, pause, step, hand over or change speed.
pub fn press(world: &mut World, key: Key) {
    use GameState::{Paused, Ready, Running};
    let Some(action) = world.resource::<Bindings>().action(key) else { return };
    match (action, state(world)) {
        (Action::Pause, Running) => set_state(world, Paused),
        (Action::Pause, Paused) => set_state(world, Running),
        (Action::Step, Paused) => {
            let mut round = world.resource_mut::<Round>();
            round.assisted = true;
            let next = round.tick() + 1;
            run_until(world, next);
        }
        (Action::Handover, Ready | Running | Paused) => hand_over(world),
        (Action::Faster | Action::Slower, Running | Paused) if !a_person_steers(world) => {
            world.resource_mut::<Speed>().shift(if action == Action::Faster { 1 } else { -1 });
        }
        (_, Ready | Running | Paused) => {
            let Some((hand, direction)) = action.turn() else { return };
            let people = people(world);
            let snake = if hand == Hand::First { people.first() } else { people.last() };
            if let Some(&snake) = snake {
                steer(world, snake, direction);
            }
        }
        _ => {}
    }
}

/// Lets the round go on: at once if nobody has to steer, otherwise at the first direction key.
pub fn begin(world: &mut World) {
    if a_person_steers(world) {
        world.insert_resource(Speed::default());
        set_state(world, GameState::Ready);
    } else {
        set_state(world, GameState::Running);
    }
}

/// Whether a living snake is taking its turns from the keyboard.
pub fn a_person_steers(world: &World) -> bool {
    world
        .get_resource::<Round>()
        .is_some_and(|round| round.snakes().iter().any(|&snake| takes_keys(world, snake)))
}

pub(crate) fn steer(world: &mut World, entity: Entity, direction: Direction) {
    if !takes_keys(world, entity) {
        return;
    }
    let mut parts = world.entity_mut(entity);
    let Ok((snake, mut controller)) = parts.get_components_mut::<(&Snake, &mut Controller)>()
    else {
        return;
    };
    controller.queue_turn(snake, direction);
    let allowed = snake.can_turn(direction);
    if state(world) == GameState::Ready {
        if allowed {
            set_state(world, GameState::Running);
        } else {
            world.write_message(Announcement(
                "A snake cannot reverse: pick another direction".to_owned(),
            ));
        }
    }
}

fn takes_keys(world: &World, snake: Entity) -> bool {
    let by_hand =
        |controller: &Controller| controller.pilot.is_none() && controller.script.is_none();
    world.get::<Controller>(snake).is_some_and(by_hand)
        && world.get::<Snake>(snake).is_some_and(Snake::is_alive)
}

/// The snakes that belong to people, in seat order.
fn people(world: &World) -> Vec<Entity> {
    let round = world.resource::<Round>();
    let seats = round.snakes().iter().zip(&round.spec().players);
    seats.filter(|(_, player)| **player == Player::Human).map(|(&snake, _)| snake).collect()
}

fn hand_over(world: &mut World) {
    let Some(&entity) = people(world).first() else { return };
    let Some(snake) = world.get::<Snake>(entity).filter(|snake| snake.is_alive()) else { return };
    let Some(bot) = world.resource::<Registry>().stand_in() else { return };
    let (pilot, hint) = if takes_keys(world, entity) {
        match bot.pilot_for(world, snake.seat().index()) {
            Ok(pilot) => {
                (Some(pilot), "A bot has your snake, so this round will not rank".to_owned())
            }
            Err(refusal) => (None, refusal.to_string()),
        }
    } else {
        (None, "The snake is yours again: steer to go on".to_owned())
    };
    let Some(mut controller) = world.get_mut::<Controller>(entity).filter(|it| it.script.is_none())
    else {
        return;
    };
    let assisted = pilot.is_some();
    controller.pilot = pilot;
    controller.queue.clear();
    world.resource_mut::<Round>().assisted |= assisted;
    world.write_message(Announcement(hint));
    world.insert_resource(Speed::default());
    if state(world) != GameState::Paused {
        begin(world);
    }
}

fn forget_queued_turns(mut controllers: Query<&mut Controller>) {
    for mut controller in &mut controllers {
        controller.queue.clear();
    }
}
