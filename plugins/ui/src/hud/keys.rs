//! The keys that a round takes, in words.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, Followed, Hand, a_person_steers};
use ecsnake_core::prelude::*;

use crate::shown::shown_world;
use crate::theme::skin::Skin;
use crate::widgets::key_names::{action_title, cap, cap_of};

/// A key, and a word for what it does.
type KeyLine = (String, String);

const FIRST_HAND: [Action; 4] = [Action::Up, Action::Left, Action::Down, Action::Right];
const SECOND_HAND: [Action; 4] = [
    Action::SecondUp,
    Action::SecondLeft,
    Action::SecondDown,
    Action::SecondRight,
];

/// The words are short enough for the panel.
pub(crate) fn keys_in_force(world: &World) -> Vec<KeyLine> {
    let shown = shown_world(world);
    let round = shown.resource::<Round>();

    let mut keys = if shown.contains_resource::<Followed>() {
        shared_round_keys(world)
    } else if round.is_replay() {
        replay_keys(world)
    } else if round.outcome().is_none() {
        live_round_keys(world)
    } else {
        return Vec::new();
    };

    keys.push(("?".to_owned(), say!("does-help")));
    keys.push((cap_of(world.resource(), Action::Quit), say!("does-quit")));
    keys
}

fn live_round_keys(world: &World) -> Vec<KeyLine> {
    let is_steering = a_person_steers(world);
    let mut keys = if is_steering {
        playing_keys(world)
    } else {
        vec![speed_keys(world)]
    };
    keys.push((cap_of(world.resource(), Action::Pause), say!("does-pause")));

    if first_local_snake_lives(world) {
        let meaning = if is_steering {
            say!("does-lend")
        } else {
            say!("does-take-back")
        };
        keys.push((cap_of(world.resource(), Action::Handover), meaning));
    }

    keys.push((cap(Key::Esc), say!("does-menu")));
    keys
}

fn replay_keys(world: &World) -> Vec<KeyLine> {
    let skin = Skin::of(world);
    vec![
        (skin.pick("← →", "Left/Right").to_owned(), say!("does-seek")),
        (skin.pick("↑ ↓", "Up/Down").to_owned(), say!("does-step")),
        speed_keys(world),
        (cap_of(world.resource(), Action::Pause), say!("does-pause")),
        (cap(Key::Esc), say!("does-back")),
    ]
}

/// A round on a server waits for nobody, so it has no pause.
fn shared_round_keys(world: &World) -> Vec<KeyLine> {
    let mut keys = Vec::new();
    if first_local_snake_lives(world) {
        keys = playing_keys(world);
    }
    keys.push((cap(Key::Esc), say!("does-leave")));
    keys
}

fn speed_keys(world: &World) -> KeyLine {
    let faster = cap_of(world.resource(), Action::Faster);
    let slower = cap_of(world.resource(), Action::Slower);
    (format!("{faster} {slower}"), say!("does-speed"))
}

fn first_local_snake_lives(world: &World) -> bool {
    let Some(seat) = world.resource::<LocalSeats>().seats().first() else {
        return false;
    };
    let snake = world.resource::<Round>().snakes()[seat.index()];
    world.get(snake).is_some_and(Snake::is_alive)
}

/// The keys that steer, and those of the round's actions.
fn playing_keys(world: &World) -> Vec<KeyLine> {
    let bindings = world.resource::<Bindings>();
    let actions = world.resource::<Round>().actions();
    let key_of = |action, hand| match bindings.keys_of(action, hand, actions).first() {
        Some(&key) => cap(key),
        None => "-".to_owned(),
    };

    let mut keys = Vec::new();
    if let [first, .., last] = world.resource::<LocalSeats>().seats() {
        // Two people have a hand each, and go by the numbers of their seats.
        let people = [(Hand::First, first), (Hand::Second, last)];
        for (hand, seat) in people {
            let meaning = say!("does-steer-player", number = seat.index() + 1);
            keys.push((steering_keys(bindings, hand), meaning));
        }
        for action in actions {
            for (hand, seat) in people {
                let name = action_title(world.resource(), action, Hand::First);
                let meaning = say!("named-player", number = seat.index() + 1, name);
                keys.push((key_of(action, hand), meaning));
            }
        }
    } else {
        for hand in [Hand::First, Hand::Second] {
            keys.push((steering_keys(bindings, hand), say!("does-steer")));
        }
        for action in actions {
            let meaning = action_title(world.resource(), action, Hand::First);
            keys.push((key_of(action, Hand::First), meaning));
        }
    }
    keys
}

/// Such as `WASD`.
fn steering_keys(bindings: &Bindings, hand: Hand) -> String {
    const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Down, Key::Right];

    let actions = match hand {
        Hand::First => FIRST_HAND,
        Hand::Second => SECOND_HAND,
    };
    let keys = actions.map(|action| bindings.keys(action).first().copied());
    if keys == ARROWS.map(Some) {
        say!("key-arrows")
    } else {
        keys.into_iter().flatten().map(cap).collect()
    }
}
