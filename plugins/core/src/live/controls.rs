//! What keys do to a round.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;

use crate::geometry::Direction;
use crate::input::action::KeyPhase;
use crate::input::bindings::{Action, Bindings, Hand};
use crate::input::keys::Key;
use crate::lifecycle::step::run_until;
use crate::live::clock::{Speed, pilots_are_ready};
use crate::messages::Announcement;
use crate::player::controller::{Controller, Source};
use crate::registry::Registry;
use crate::round::Round;
use crate::say;
use crate::snake::Snake;
use crate::spec::Player;
use crate::state::{GameState, set_state, state};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>()
        .add_systems(OnExit(GameState::Paused), forget_queued_turns)
        .add_systems(OnEnter(GameState::Paused), let_go_of_keys);
}

/// Does what a key means to the round: steer, pause, step, hand over or change speed.
pub fn press(world: &mut World, key: Key) {
    use GameState::{Paused, Ready, Running};
    let Some(action) = world.resource::<Bindings>().action(key) else {
        return strike(world, key, KeyPhase::Tap);
    };
    match (action, state(world)) {
        (Action::Pause, Running) => set_state(world, Paused),
        (Action::Pause, Paused) => set_state(world, Running),
        (Action::Step, Paused) if pilots_are_ready(world) => {
            let mut round = world.resource_mut::<Round>();
            round.assisted = true;
            let next = round.tick() + 1;
            run_until(world, next);
        }
        (Action::Handover, Ready | Running | Paused) => hand_over(world),
        (Action::Faster | Action::Slower, Running | Paused) if !a_person_steers(world) => {
            world
                .resource_mut::<Speed>()
                .shift(if action == Action::Faster { 1 } else { -1 });
        }
        (_, Ready | Running | Paused) => {
            let Some((hand, direction)) = action.turn() else {
                return;
            };
            if let Some(snake) = snake_of(world, hand) {
                steer(world, snake, direction);
            }
        }
        _ => {}
    }
}

/// Passes a stroke of a key on, if it is the key of one of the round's actions.
pub fn strike(world: &mut World, key: Key, stroke: KeyPhase) {
    let Some(round) = world.get_resource::<Round>() else {
        return;
    };
    let Some((action, hand)) = world
        .resource::<Bindings>()
        .rule_action(key, round.actions())
    else {
        return;
    };
    let (id, snake) = (
        action.id(),
        snake_of(world, hand).filter(|&snake| takes_keys(world, snake)),
    );
    let Some(mut parts) = snake.map(|snake| world.entity_mut(snake)) else {
        return;
    };
    if let Ok((snake, mut controller)) = parts.get_components_mut::<(&Snake, &mut Controller)>() {
        controller.queue_stroke(snake, id, stroke);
    }
}

fn snake_of(world: &World, hand: Hand) -> Option<Entity> {
    let people = people(world);
    if hand == Hand::First {
        people.first()
    } else {
        people.last()
    }
    .copied()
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
            world.insert_resource(Announcement(Some(say!("cannot-reverse"))));
        }
    }
}

fn takes_keys(world: &World, snake: Entity) -> bool {
    world.get(snake).is_some_and(Controller::takes_keys)
        && world.get::<Snake>(snake).is_some_and(Snake::is_alive)
}

/// The snakes that belong to people, in seat order.
fn people(world: &World) -> Vec<Entity> {
    let round = world.resource::<Round>();
    let seats = round.snakes().iter().zip(&round.spec().players);
    seats
        .filter(|(_, player)| **player == Player::Human)
        .map(|(&snake, _)| snake)
        .collect()
}

fn hand_over(world: &mut World) {
    let Some(&entity) = people(world).first() else {
        return;
    };
    let Some(snake) = world.get::<Snake>(entity).filter(|snake| snake.is_alive()) else {
        return;
    };
    let Some(bot) = world.resource::<Registry>().stand_in() else {
        return;
    };
    let (source, hint) =
        match takes_keys(world, entity).then(|| bot.source_for(world, snake.seat().index())) {
            Some(Ok(source)) => (source, say!("lent-to-bot")),
            Some(Err(refusal)) => (Source::Queue, refusal.to_string()),
            None => (Source::Queue, say!("taken-back")),
        };
    let mut parts = world.entity_mut(entity);
    let Ok((snake, mut controller)) = parts.get_components_mut::<(&Snake, &mut Controller)>()
    else {
        return;
    };
    if controller.script.is_some() {
        return;
    }
    controller.source = source;
    controller.queue.clear();
    controller.let_go(snake);
    let (assisted, is_slow) = (
        !controller.takes_keys(),
        controller.consultation().is_some(),
    );
    let mut round = world.resource_mut::<Round>();
    round.assisted |= assisted;
    round.has_slow_pilots |= is_slow;
    world.insert_resource(Announcement(Some(hint)));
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

fn let_go_of_keys(mut players: Query<(&Snake, &mut Controller)>) {
    players
        .iter_mut()
        .for_each(|(snake, mut controller)| controller.let_go(snake));
}
