//! The keys that a round takes, in words.

use ecsnake_core::host::{Action, Bindings, Hand};
use ecsnake_core::prelude::*;
use ecsnake_terminal::fit;

use super::data::HudData;
use crate::shown::round::Origin;
use crate::widgets::key_names::{action_title, cap, cap_of};

/// A key, and a word for what it does.
type KeyLine = (String, String);

/// What is left of the panel's width beside "Arrows".
const NAME_COLUMNS: i32 = 8;

const FIRST_HAND: [Action; 4] = [Action::Up, Action::Left, Action::Down, Action::Right];
const SECOND_HAND: [Action; 4] = [
    Action::SecondUp,
    Action::SecondLeft,
    Action::SecondDown,
    Action::SecondRight,
];

/// The words are short enough for the panel.
pub(crate) fn keys_in_force(data: &HudData) -> Vec<KeyLine> {
    let mut keys = match data.round.origin {
        Origin::Server => shared_round_keys(data),
        Origin::Replay => replay_keys(data),
        Origin::Live if data.round.has_ended => return Vec::new(),
        Origin::Live => live_round_keys(data),
    };

    keys.push(("?".to_owned(), say!("does-help")));
    keys.push((cap_of(&data.bindings, Action::Quit), say!("does-quit")));
    keys
}

fn live_round_keys(data: &HudData) -> Vec<KeyLine> {
    let is_steering = data.round.a_person_steers;
    let mut keys = if is_steering {
        playing_keys(data)
    } else {
        vec![speed_keys(data)]
    };
    keys.push((cap_of(&data.bindings, Action::Pause), say!("does-pause")));

    // The way to take a snake back is never hidden.
    let is_offered = data.round.hud.shows(PanelItem::LendKey) || !is_steering;
    if is_offered && first_local_snake_is_in(data) {
        let meaning = if is_steering {
            say!("does-lend")
        } else {
            say!("does-take-back")
        };
        keys.push((cap_of(&data.bindings, Action::Handover), meaning));
    }

    keys.push((cap(Key::Esc), say!("does-menu")));
    keys
}

fn replay_keys(data: &HudData) -> Vec<KeyLine> {
    let skin = &data.skin;
    vec![
        (skin.pick("← →", "Left/Right").to_owned(), say!("does-seek")),
        (skin.pick("↑ ↓", "Up/Down").to_owned(), say!("does-step")),
        speed_keys(data),
        (cap_of(&data.bindings, Action::Pause), say!("does-pause")),
        (cap(Key::Esc), say!("does-back")),
    ]
}

/// A round on a server waits for nobody, so it has no pause.
fn shared_round_keys(data: &HudData) -> Vec<KeyLine> {
    let mut keys = Vec::new();
    if first_local_snake_is_in(data) {
        keys = playing_keys(data);
    }
    keys.push((cap(Key::Esc), say!("does-leave")));
    keys
}

fn speed_keys(data: &HudData) -> KeyLine {
    let faster = cap_of(&data.bindings, Action::Faster);
    let slower = cap_of(&data.bindings, Action::Slower);
    (format!("{faster} {slower}"), say!("does-speed"))
}

fn first_local_snake_is_in(data: &HudData) -> bool {
    let Some(seat) = data.round.local_seats.seats().first() else {
        return false;
    };
    data.round.snakes[seat.index()].is_alive() || data.round.revives_snakes
}

/// The keys that steer, and those of the round's actions.
fn playing_keys(data: &HudData) -> Vec<KeyLine> {
    let bindings = &data.bindings;
    let actions = &data.round.actions;
    let key_of = |action, hand| match bindings.keys_of(action, hand, actions).first() {
        Some(&key) => cap(key),
        None => "-".to_owned(),
    };

    let mut keys = Vec::new();
    if let [first, .., last] = data.round.local_seats.seats() {
        // Two people have a hand each.
        let name_of = |seat: &Seat| fit(&data.round.name_of(*seat), NAME_COLUMNS);
        let people = [(Hand::First, first), (Hand::Second, last)];
        for (hand, seat) in people {
            keys.push((steering_keys(bindings, hand), name_of(seat)));
        }
        for action in actions {
            for (hand, seat) in people {
                let state = action_title(&data.registry, action, Hand::First);
                let meaning = say!("name-and-state", name = name_of(seat), state);
                keys.push((key_of(action, hand), meaning));
            }
        }
    } else {
        for hand in [Hand::First, Hand::Second] {
            keys.push((steering_keys(bindings, hand), say!("does-steer")));
        }
        for action in actions {
            let meaning = action_title(&data.registry, action, Hand::First);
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
