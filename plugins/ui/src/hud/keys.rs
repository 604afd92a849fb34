//! The keys that a round takes, in words.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, Hand, Registry, a_person_steers, snakes};
use ecsnake_core::prelude::*;

use crate::shown::shown_world;
use crate::theme::skin::Skin;
use crate::widgets::menu::{cap, cap_of};

/// Each key and a word for what it does, short enough for the panel.
pub(crate) fn keys_in_force(world: &World) -> Vec<(String, String)> {
    let (shown, bindings) = (shown_world(world), world.resource::<Bindings>());
    let (round, key) = (shown.resource::<Round>(), |action| cap_of(world, action));
    let (mut keys, humans) = (Vec::new(), round.spec().humans());
    if round.is_replay() {
        let skin = Skin::of(world);
        keys.push((skin.pick("← →", "Left/Right").to_owned(), say!("does-seek")));
        keys.push((skin.pick("↑ ↓", "Up/Down").to_owned(), say!("does-step")));
    } else if round.outcome().is_some() {
        return keys;
    }
    if a_person_steers(shown) {
        use Action::{Down, Left, Right, SecondDown, SecondLeft, SecondRight, SecondUp, Up};
        for (number, actions) in (1..).zip([
            [Up, Left, Down, Right],
            [SecondUp, SecondLeft, SecondDown, SecondRight],
        ]) {
            let meaning = if humans > 1 {
                say!("does-steer-player", number)
            } else {
                say!("does-steer")
            };
            keys.push((steering(bindings, actions), meaning));
        }
        for (action, hand) in round.actions().iter().flat_map(|it| {
            [(it, Hand::First), (it, Hand::Second)]
                .into_iter()
                .take(humans)
        }) {
            let first = bindings
                .keys_of(action, hand, round.actions())
                .first()
                .copied();
            keys.push((
                first.map_or("-".to_owned(), cap),
                action_title(world, action, hand),
            ));
        }
    } else {
        keys.push((
            format!("{} {}", key(Action::Faster), key(Action::Slower)),
            say!("does-speed"),
        ));
    }
    keys.push((key(Action::Pause), say!("does-pause")));
    let first_person = snakes(shown)
        .zip(&round.spec().players)
        .find(|(_, player)| **player == Player::Human);
    if !round.is_replay() && first_person.is_some_and(|((snake, _), _)| snake.is_alive()) {
        keys.push((
            key(Action::Handover),
            say!(if a_person_steers(shown) {
                "does-lend"
            } else {
                "does-take-back"
            }),
        ));
    }
    keys.push((
        cap(Key::Esc),
        say!(if round.is_replay() {
            "does-back"
        } else {
            "does-menu"
        }),
    ));
    keys.push(("?".to_owned(), say!("does-help")));
    keys.push((key(Action::Quit), say!("does-quit")));
    keys
}

pub(crate) fn action_title(world: &World, action: &RuleAction, hand: Hand) -> String {
    let title = world
        .resource::<Registry>()
        .phrase(&format!("action-{}", action.id()), action.title());
    if hand == Hand::First {
        title
    } else {
        say!("second-players", action = title)
    }
}

fn steering(bindings: &Bindings, actions: [Action; 4]) -> String {
    match actions.map(|action| bindings.keys(action).first().copied()) {
        [
            Some(Key::Up),
            Some(Key::Left),
            Some(Key::Down),
            Some(Key::Right),
        ] => say!("key-arrows"),
        keys => keys.into_iter().flatten().map(cap).collect(),
    }
}
