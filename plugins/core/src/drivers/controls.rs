//! What keys do to a round.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;

use super::clock::{Speed, pilots_are_ready};
use super::feed::{Control, Followed};
use super::step::run_until;
use crate::geometry::Direction;
use crate::keys::action::KeyPhase;
use crate::keys::bindings::{Action, Bindings, Hand};
use crate::keys::key::Key;
use crate::registry::Registry;
use crate::round::Round;
use crate::round::messages::Announcement;
use crate::round::state::GameState::{Paused, Ready, Running};
use crate::round::state::{set_state, state};
use crate::say;
use crate::snake::Snake;
use crate::spec::Player;
use crate::steering::controller::{Controller, Source, player_mut};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>()
        .add_systems(OnEnter(Paused), release_keys);
}

/// Does what a key means to the round: steer, pause, step, hand over or change speed.
pub fn press(world: &mut World, key: Key) {
    let Some(action) = world.resource::<Bindings>().action(key) else {
        return send_action_key(world, key, KeyPhase::Tap);
    };
    if let Some(mut followed) = world.get_resource_mut::<Followed>() {
        if let Some((_, direction)) = action.turn() {
            followed.controls.push(Control::Turn(direction));
        }
        return;
    }

    match (action, state(world)) {
        (Action::Pause, Running) => set_state(world, Paused),
        (Action::Pause, Paused) => {
            forget_queued_turns(world);
            set_state(world, Running);
        }
        (Action::Step, Paused) => step_once(world),
        (Action::Handover, Ready | Running | Paused) => hand_over(world),
        (Action::Faster, Running | Paused) => shift_speed(world, 1),
        (Action::Slower, Running | Paused) => shift_speed(world, -1),
        (_, Ready | Running | Paused) => {
            if let Some((hand, direction)) = action.turn()
                && let Some(snake) = snake_of(world, hand)
            {
                steer(world, snake, direction);
            }
        }
        _ => {}
    }
}

/// Passes a key on to its player's snake, if it is the key of one of the round's actions.
pub fn send_action_key(world: &mut World, key: Key, phase: KeyPhase) {
    let Some(round) = world.get_resource::<Round>() else {
        return;
    };
    let bindings = world.resource::<Bindings>();
    let Some((action, hand)) = bindings.rule_action(key, round.actions()) else {
        return;
    };

    let action = action.id();
    if let Some(mut followed) = world.get_resource_mut::<Followed>() {
        followed.controls.push(Control::Action(action, phase));
    } else if let Some(entity) = snake_of(world, hand)
        && takes_keys(world, entity)
    {
        let (snake, mut controller) = player_mut(world, entity);
        controller.queue_action(snake, action, phase);
    }
}

/// Lets the round go on: at once if nobody has to steer, otherwise at the first direction key.
pub fn begin(world: &mut World) {
    if state(world) == Paused {
        forget_queued_turns(world);
    }
    if a_person_steers(world) {
        world.insert_resource(Speed::default());
        set_state(world, Ready);
    } else {
        set_state(world, Running);
    }
}

/// Whether a living snake is taking its turns from the keyboard.
pub fn a_person_steers(world: &World) -> bool {
    let round = world.get_resource::<Round>();
    let snakes = round.map(Round::snakes).unwrap_or_default();
    snakes.iter().any(|&snake| takes_keys(world, snake))
}

pub(crate) fn steer(world: &mut World, entity: Entity, direction: Direction) {
    if !takes_keys(world, entity) {
        return;
    }
    let (snake, mut controller) = player_mut(world, entity);
    controller.queue_turn(snake, direction);
    let is_allowed = snake.can_turn(direction);

    match state(world) {
        Ready if is_allowed => set_state(world, Running),
        Ready => announce(world, say!("cannot-reverse")),
        _ => {}
    }
}

fn step_once(world: &mut World) {
    if pilots_are_ready(world) {
        let mut round = world.resource_mut::<Round>();
        round.assisted = true;
        let next_tick = round.tick() + 1;
        run_until(world, next_tick);
    }
}

fn shift_speed(world: &mut World, doublings: i32) {
    if !a_person_steers(world) {
        world.resource_mut::<Speed>().shift(doublings);
    }
}

/// Lends the first person's snake to a bot, or takes it back.
fn hand_over(world: &mut World) {
    let Some(entity) = snake_of(world, Hand::First) else {
        return;
    };
    let (snake, controller) = player_mut(world, entity);
    if !snake.is_alive() || controller.is_scripted() {
        return;
    }
    let seat = snake.seat().index();
    let is_lent = !controller.takes_keys();
    let Some(bot) = world.resource::<Registry>().stand_in() else {
        return;
    };

    let (source, hint) = if is_lent {
        (Source::Queue, say!("taken-back"))
    } else {
        match bot.source_for(world, seat) {
            Ok(source) => (source, say!("lent-to-bot")),
            Err(refusal) => (Source::Queue, refusal.to_string()),
        }
    };

    let mut round = world.resource_mut::<Round>();
    round.assisted |= !matches!(source, Source::Queue);
    round.has_slow_pilots |= matches!(source, Source::Slow(_));

    let (snake, mut controller) = player_mut(world, entity);
    controller.source = source;
    controller.turns.queue.clear();
    controller.release_all(snake);

    announce(world, hint);
    world.insert_resource(Speed::default());
    if state(world) != Paused {
        begin(world);
    }
}

/// A lone person steers with either hand.
fn snake_of(world: &World, hand: Hand) -> Option<Entity> {
    let round = world.resource::<Round>();
    let mut people = round
        .snakes()
        .iter()
        .zip(&round.spec().players)
        .filter(|(_, player)| **player == Player::Human)
        .map(|(&snake, _)| snake);
    match hand {
        Hand::First => people.next(),
        Hand::Second => people.next_back(),
    }
}

fn takes_keys(world: &World, snake: Entity) -> bool {
    let is_alive = world.get(snake).is_some_and(Snake::is_alive);
    is_alive && world.get(snake).is_some_and(Controller::takes_keys)
}

fn announce(world: &mut World, hint: String) {
    world.insert_resource(Announcement(Some(hint)));
}

/// Turns that were pressed during a pause are for stepping, and must not play when it ends.
fn forget_queued_turns(world: &mut World) {
    for mut controller in world.query::<&mut Controller>().iter_mut(world) {
        controller.turns.queue.clear();
    }
}

fn release_keys(mut players: Query<(&Snake, &mut Controller)>) {
    for (snake, mut controller) in &mut players {
        controller.release_all(snake);
    }
}
