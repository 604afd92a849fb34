//! The key bindings.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, physical};
use ecsnake_core::prelude::*;
use strum::VariantArray;

use crate::menu::{Choice, Item, Menu, cap, capitalised};
use crate::paint::Painter;
use crate::preferences;
use crate::stack::{Go, Screen};

#[derive(Default)]
pub(crate) struct KeysScreen {
    menu: Menu,
    /// The action whose new key is the next one pressed.
    waiting: Option<Action>,
    refusal: String,
}

#[derive(Clone, Copy)]
enum Row {
    Bind(Action),
    Reset,
}

fn label(action: Action) -> String {
    capitalised(&action.to_string().replace("second_", "second player "))
}

impl KeysScreen {
    fn items(&self, world: &World) -> Vec<Item<Row>> {
        let row = |&action: &Action| {
            let keys: Vec<_> =
                world.resource::<Bindings>().keys(action).iter().copied().map(cap).collect();
            let value = if self.waiting == Some(action) {
                "press a key".to_owned()
            } else {
                keys.join("  ")
            };
            Item::new(Row::Bind(action), label(action)).showing(value)
        };
        Action::VARIANTS.iter().map(row).chain([Item::new(Row::Reset, "Reset all keys")]).collect()
    }

    fn bind(&mut self, world: &mut World, action: Action, key: Key) {
        if let Some(reason) = action.refuses(physical(key)) {
            self.refusal = capitalised(reason);
            return;
        }
        let mut bindings = world.resource::<Bindings>().clone();
        bindings.bind(action, [physical(key)]);
        match bindings.clash(action) {
            Some((key, other)) => {
                self.refusal = format!("{} is taken by {}", cap(key), label(other))
            }
            None => preferences::change(world, |settings| settings.keys = bindings),
        }
    }
}

impl Screen for KeysScreen {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.refusal.clear();
        match self.waiting.take() {
            Some(_) if key == Key::Esc => {}
            Some(action) => self.bind(world, action, key),
            None => match self.menu.handle(world, &self.items(world), key) {
                Choice::Nothing => {}
                Choice::Back => return Go::Back,
                Choice::Item(Row::Bind(action), _) => self.waiting = Some(action),
                Choice::Item(Row::Reset, _) => {
                    preferences::change(world, |settings| settings.keys = Bindings::default())
                }
            },
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.page("Keys", "Enter sets a new key   Esc goes back");
        if area.height > 4 {
            paint.centre(area.take_bottom(2), &self.refusal, paint.skin.role(Role::Danger).bold());
        }
        self.menu.draw(paint, area.centred(44, area.height), &self.items(world));
    }

    fn takes_every_key(&self) -> bool {
        self.waiting.is_some()
    }
}
