//! The key bindings.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Action, Bindings, Hand, Registry, physical};
use ecsnake_core::prelude::*;
use strum::VariantArray;

use crate::navigation::{go::Go, screen::Screen};
use crate::preferences::Preferences;
use crate::widgets::key_names::{action_title, cap, caps};
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::Painter;
use crate::widgets::text::capitalised;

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

        for (index, action) in self.registry.all_actions().iter().enumerate() {
            for hand in [Hand::First, Hand::Second] {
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

        let plugin_actions = self.registry.all_actions();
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
            paint.centre(area.take_bottom(2), &self.refusal, style);
        }
        self.menu
            .draw(paint, area.centred(44, area.height), &self.items(data));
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
