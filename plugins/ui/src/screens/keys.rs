//! The key bindings.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Action, Bindings, Hand, Kind, Registry, physical};
use ecsnake_core::prelude::*;
use strum::VariantArray;

use crate::navigation::{go::Go, screen::Screen};
use crate::preferences::Preferences;
use crate::widgets::capitalised;
use crate::widgets::key_names::{action_title, cap, caps};
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::Painter;

#[derive(Default)]
pub(super) struct KeysScreen {
    menu: Menu,
    /// The action whose new key is the next one pressed.
    waiting: Option<Bindable>,
    refusal: String,
}

#[derive(SystemParam)]
pub(super) struct Data<'w, 's> {
    registry: Res<'w, Registry>,
    preferences: Preferences<'w, 's>,
    two_player_actions: Local<'s, TwoPlayerActions>,
}

/// The ids of the plugins' actions that some round of two people has.
struct TwoPlayerActions(BTreeSet<&'static str>);

/// Only a rule's `prepare` knows whether it takes two, so each is asked, in each mode.
impl FromWorld for TwoPlayerActions {
    fn from_world(world: &mut World) -> Self {
        let registry = world.resource::<Registry>();
        let mut ids = BTreeSet::new();
        for request in two_player_requests(registry) {
            if let Ok(spec) = registry.prepare(request, world.resource())
                && spec.humans() > 1
            {
                ids.extend(registry.actions(&spec).iter().map(RuleAction::id));
            }
        }
        Self(ids)
    }
}

/// Each mode by itself, and with each modifier.
fn two_player_requests(registry: &Registry) -> Vec<RoundSpec> {
    let mut requests = Vec::new();
    for mode in registry.entries(Kind::Mode) {
        let least = registry.players(&mode.id).map_or(1, |count| *count.start());
        let mut plain = RoundSpec::default();
        plain.mode = mode.id.clone();
        plain.players = vec![Player::Human; 2];
        plain.players.resize(least.max(2), Player::Rule);

        for modifier in registry.entries(Kind::Modifier) {
            let mut modified = plain.clone();
            modified.modifiers.insert(modifier.id.clone());
            requests.push(modified);
        }
        requests.push(plain);
    }
    requests
}

#[derive(Clone, Copy, PartialEq)]
enum Bindable {
    Own(Action),
    /// An index into all the plugins' actions.
    Plugin(usize, Hand),
}

impl Bindable {
    fn direction(self) -> Option<Direction> {
        match self {
            Self::Own(action) => action.turn().map(|(_, direction)| direction),
            Self::Plugin(..) => None,
        }
    }

    /// Both hands may have one key for the same turn.
    fn may_share_key_with(self, other: Self) -> bool {
        self == other || (self.direction().is_some() && self.direction() == other.direction())
    }
}

#[derive(Clone, Copy)]
enum Row {
    Bind(Bindable),
    Reset,
}

struct Binding {
    action: Bindable,
    label: String,
    keys: Vec<Key>,
}

impl Data<'_, '_> {
    fn bindings(&self) -> Vec<Binding> {
        let keys = &self.preferences.keys;
        let mut bindings = Vec::new();
        for &action in Action::VARIANTS {
            bindings.push(Binding {
                action: Bindable::Own(action),
                label: say!(&format!("bind-{action}")),
                keys: keys.keys(action).to_vec(),
            });
        }

        for (index, action) in self.registry.actions_with_keys().iter().enumerate() {
            let mut hands = vec![Hand::First];
            if self.two_player_actions.0.contains(action.id()) {
                hands.push(Hand::Second);
            }
            for hand in hands {
                bindings.push(Binding {
                    action: Bindable::Plugin(index, hand),
                    label: action_title(&self.registry, action, hand),
                    keys: keys.keys_of(action, hand, &[]),
                });
            }
        }
        bindings
    }

    fn check_is_free(&self, action: Bindable, key: Key) -> Result<(), String> {
        if matches!(key, Key::F1 | Key::Delete) {
            return Err(say!("key-not-free", key = cap(key)));
        }
        if let Bindable::Own(own) = action
            && let Some(reason) = own.refuses(key)
        {
            return Err(reason);
        }

        for other in self.bindings() {
            if other.keys.contains(&key) && !action.may_share_key_with(other.action) {
                return Err(say!("key-taken", key = cap(key), action = other.label));
            }
        }
        Ok(())
    }

    fn bind(&mut self, action: Bindable, key: Key) -> Result<(), String> {
        self.check_is_free(action, key)?;

        let plugin_actions = self.registry.actions_with_keys();
        self.preferences.change(|settings| match action {
            Bindable::Own(own) => settings.keys.bind(own, [key]),
            Bindable::Plugin(index, hand) => {
                let name = hand.setting(&plugin_actions[index]);
                settings.keys.plugins.insert(name, vec![key]);
            }
        });
        Ok(())
    }
}

impl KeysScreen {
    fn items(&self, data: &Data) -> Vec<MenuItem<Row>> {
        let mut items = Vec::new();
        for binding in data.bindings() {
            let value = if self.waiting == Some(binding.action) {
                say!("press-a-key")
            } else {
                caps(&binding.keys, "  ")
            };
            items.push(MenuItem::new(Row::Bind(binding.action), binding.label).showing(value));
        }
        items.push(MenuItem::new(Row::Reset, say!("reset-keys")));
        items
    }
}

impl Screen<Data<'_, '_>> for KeysScreen {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        self.refusal.clear();
        if let Some(action) = self.waiting.take() {
            if key != Key::Esc
                && let Err(reason) = data.bind(action, physical(key))
            {
                self.refusal = capitalised(&reason);
            }
            return Go::Stay;
        }

        let items = self.items(data);
        match self.menu.handle(&data.preferences.keys, &items, key) {
            MenuEvent::Nothing => {}
            MenuEvent::Back => return Go::Back,
            MenuEvent::Chosen(Row::Bind(action), _) => self.waiting = Some(action),
            MenuEvent::Chosen(Row::Reset, _) => data
                .preferences
                .change(|settings| settings.keys = Bindings::default()),
        }
        Go::Stay
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let mut area = paint.page(&say!("keys"), &say!("keys-footer"));
        if area.height > 4 {
            let style = paint.role(Role::Danger).bold();
            paint.paragraph(area.take_bottom(2), &self.refusal, style);
        }
        self.menu.draw(
            paint,
            area.centred(paint.wider(44), area.height),
            &self.items(data),
        );
    }

    fn takes_text(&self) -> bool {
        self.waiting.is_some()
    }

    fn takes_every_key(&self) -> bool {
        self.waiting.is_some()
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
