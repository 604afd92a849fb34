//! The key bindings.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, Hand, Registry, physical};
use ecsnake_core::prelude::*;
use strum::VariantArray;

use crate::hud::keys::action_title;
use crate::navigation::screen::{Go, Screen};
use crate::preferences::change;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem, cap, capitalised};
use crate::widgets::paint::Painter;

#[derive(Default)]
pub(crate) struct KeysScreen {
    menu: Menu,
    /// The row whose new key is the next one pressed.
    waiting: Option<Row>,
    refusal: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Own(Action),
    /// An index into all the plugins' actions.
    Plugin(usize, Hand),
    Reset,
}

/// Every row that has keys, with its label and those keys.
fn bound(world: &World) -> Vec<(Row, String, Vec<Key>)> {
    let (bindings, all) = (
        world.resource::<Bindings>(),
        world.resource::<Registry>().all_actions(),
    );
    let own = Action::VARIANTS.iter().map(|&it| {
        (
            Row::Own(it),
            say!(&format!("bind-{it}")),
            bindings.keys(it).to_vec(),
        )
    });
    let hands = (0..all.len()).flat_map(|index| [(index, Hand::First), (index, Hand::Second)]);
    let plugins = hands.map(|(index, hand)| {
        (
            Row::Plugin(index, hand),
            action_title(world, &all[index], hand),
            bindings.keys_of(&all[index], hand, &[]),
        )
    });
    own.chain(plugins).collect()
}

impl KeysScreen {
    fn items(&self, world: &World) -> Vec<MenuItem<Row>> {
        let item = |(row, label, keys): (Row, String, Vec<Key>)| match self.waiting == Some(row) {
            true => MenuItem::new(row, label).showing(say!("press-a-key")),
            false => MenuItem::new(row, label)
                .showing(keys.into_iter().map(cap).collect::<Vec<_>>().join("  ")),
        };
        bound(world)
            .into_iter()
            .map(item)
            .chain([MenuItem::new(Row::Reset, say!("reset-keys"))])
            .collect()
    }
}

fn bind(world: &mut World, row: Row, key: Key) -> Result<(), String> {
    let mut bindings = world.resource::<Bindings>().clone();
    let turn = |row| {
        if let Row::Own(action) = row {
            action.turn().map(|turn| turn.1)
        } else {
            None
        }
    };
    // Both hands may share a key for one turn.
    let differs = |other| other != row && (turn(other).is_none() || turn(other) != turn(row));
    match row {
        _ if matches!(key, Key::F1 | Key::Delete) => {
            return Err(say!("key-not-free", key = cap(key)));
        }
        Row::Own(action) => {
            action.refuses(key).map_or(Ok(()), Err)?;
            bindings.bind(action, [key]);
        }
        Row::Plugin(index, hand) => {
            bindings.plugins.insert(
                hand.setting(&world.resource::<Registry>().all_actions()[index]),
                vec![key],
            );
        }
        Row::Reset => {}
    }
    if let Some((_, action, _)) = bound(world)
        .into_iter()
        .find(|it| differs(it.0) && it.2.contains(&key))
    {
        return Err(say!("key-taken", key = cap(key), action));
    }
    change(world, |settings| settings.keys = bindings);
    Ok(())
}

impl Screen for KeysScreen {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.refusal.clear();
        match self.waiting.take() {
            Some(_) if key == Key::Esc => {}
            Some(row) => {
                self.refusal =
                    capitalised(&bind(world, row, physical(key)).err().unwrap_or_default())
            }
            None => match self.menu.handle(world, &self.items(world), key) {
                MenuEvent::Nothing => {}
                MenuEvent::Back => return Go::Back,
                MenuEvent::Chosen(Row::Reset, _) => {
                    change(world, |it| it.keys = Bindings::default())
                }
                MenuEvent::Chosen(row, _) => self.waiting = Some(row),
            },
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.page(&say!("keys"), &say!("keys-footer"));
        if area.height > 4 {
            paint.centre(
                area.take_bottom(2),
                &self.refusal,
                paint.role(Role::Danger).bold(),
            );
        }
        self.menu
            .draw(paint, area.centred(44, area.height), &self.items(world));
    }

    fn takes_text(&self) -> bool {
        self.waiting.is_some()
    }

    fn takes_every_key(&self) -> bool {
        self.waiting.is_some()
    }
}
