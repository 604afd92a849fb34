//! The one menu component that every screen uses.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, physical};
use ecsnake_core::prelude::{Direction, Key, say};
use ecsnake_terminal::{Style, fit};

use super::paint::Painter;
use super::rect::Rect;

/// What a key means in a menu.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Intent {
    /// An arrow, or a key that steers.
    Go(Direction),
    /// Enter or Space.
    Confirm,
    /// Esc.
    Back,
}

impl Intent {
    /// The arrows, Enter, Space and Esc always work, whatever they are bound to in play.
    pub fn of(world: &World, key: Key) -> Option<Self> {
        Some(match physical(key) {
            Key::Up => Self::Go(Direction::Up),
            Key::Down => Self::Go(Direction::Down),
            Key::Left => Self::Go(Direction::Left),
            Key::Right => Self::Go(Direction::Right),
            Key::Enter | Key::Char(' ') => Self::Confirm,
            Key::Esc => Self::Back,
            _ => Self::Go(action(world, key)?.turn()?.1),
        })
    }
}

pub(crate) fn action(world: &World, key: Key) -> Option<Action> {
    world.resource::<Bindings>().action(key)
}

/// A key as its cap shows it.
pub(crate) fn cap(key: Key) -> String {
    match key {
        Key::Char(typed) if typed != ' ' => typed.to_uppercase().collect(),
        named => say!(&format!("key-{}", named.to_string().to_lowercase())),
    }
}

/// The first key of an action.
pub(crate) fn cap_of(world: &World, action: Action) -> String {
    world
        .resource::<Bindings>()
        .keys(action)
        .first()
        .copied()
        .map(cap)
        .unwrap_or_default()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub(crate) fn on_off(on: bool) -> String {
    say!(if on { "on" } else { "off" })
}

/// The choice `steps` along from `current`, going round the ends.
pub(crate) fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, steps: i32) -> T {
    let index = choices
        .iter()
        .position(|choice| choice == current)
        .map_or(0, |index| index as i32 + steps);
    choices
        .get(index.rem_euclid(choices.len().max(1) as i32) as usize)
        .unwrap_or(current)
        .clone()
}

/// One row of a [`Menu`].
#[must_use]
pub struct MenuItem<A> {
    pub(crate) action: A,
    label: String,
    value: String,
    /// Whether left and right change the value.
    adjustable: bool,
}

impl<A> MenuItem<A> {
    /// A row that stands for `action`.
    pub fn new(action: A, label: impl ToString) -> Self {
        Self {
            action,
            label: label.to_string(),
            value: String::new(),
            adjustable: false,
        }
    }

    /// With a value on its right.
    pub fn showing(self, value: impl ToString) -> Self {
        Self {
            value: value.to_string(),
            ..self
        }
    }

    /// With a value that Left and Right change.
    pub fn adjusting(self, value: impl ToString) -> Self {
        Self {
            adjustable: true,
            ..self.showing(value)
        }
    }
}

/// What the player did in a menu.
#[non_exhaustive]
pub enum MenuEvent<A> {
    /// Nothing, or moved the cursor.
    Nothing,
    /// Pressed Esc.
    Back,
    /// An item was confirmed or adjusted, with -1 for left and otherwise 1.
    Chosen(A, i32),
}

/// Where the cursor is. A screen builds its items afresh each time, so they are never stale.
#[derive(Default)]
pub struct Menu {
    pub(crate) selected: usize,
}

impl Menu {
    /// With the cursor on this row.
    pub fn at(selected: usize) -> Self {
        Self { selected }
    }

    /// What the row under the cursor stands for.
    pub fn current<'a, A>(&self, items: &'a [MenuItem<A>]) -> Option<&'a A> {
        items
            .get(self.selected)
            .or(items.last())
            .map(|item| &item.action)
    }

    /// Does what a key means in a menu.
    pub fn handle<A: Clone>(
        &mut self,
        world: &World,
        items: &[MenuItem<A>],
        key: Key,
    ) -> MenuEvent<A> {
        let count = items.len().max(1);
        self.selected = self.selected.min(count - 1);
        match (Intent::of(world, key), items.get(self.selected)) {
            (Some(Intent::Back), _) => return MenuEvent::Back,
            (Some(Intent::Go(Direction::Up)), _) => {
                self.selected = (self.selected + count - 1) % count
            }
            (Some(Intent::Go(Direction::Down)), _) => self.selected = (self.selected + 1) % count,
            (Some(Intent::Confirm), Some(item)) => {
                return MenuEvent::Chosen(item.action.clone(), 1);
            }
            (Some(Intent::Go(way)), Some(item)) if item.adjustable => {
                return MenuEvent::Chosen(
                    item.action.clone(),
                    if way == Direction::Left { -1 } else { 1 },
                );
            }
            _ => {}
        }
        MenuEvent::Nothing
    }

    /// Draws a row an item, scrolled to keep the cursor in view.
    pub fn draw<A>(&self, paint: &mut Painter, mut area: Rect, items: &[MenuItem<A>]) {
        let skin = paint.skin;
        let selected = self.selected.min(items.len().saturating_sub(1));
        let rows = area.height.max(1) as usize;
        let first = (selected + 2)
            .saturating_sub(rows)
            .min(items.len().saturating_sub(rows))
            .min(selected);
        for (index, item) in items.iter().enumerate().skip(first).take(rows) {
            let mut row = area.take_top(1);
            let chosen = index == selected;
            let style = if chosen {
                paint.accent().reversed()
            } else {
                Style::PLAIN
            };
            paint.fill(row, style);
            let more = (index == first && first > 0)
                || (index + 1 == first + rows && index + 1 < items.len());
            let margin = if chosen {
                skin.pick(" ▸", " >")
            } else if more {
                if index == first {
                    skin.pick(" ↑", " ^")
                } else {
                    skin.pick(" ↓", " v")
                }
            } else {
                ""
            };
            paint.left(row.take_left(3), margin, style);
            let value = fit(&item.value, (row.width - 15).max(row.width / 2));
            let value = match (item.adjustable && chosen, value.is_empty()) {
                (true, _) => format!("{} {value} {} ", skin.pick('◂', '<'), skin.pick('▸', '>')),
                (false, false) => format!("{value}   "),
                (false, true) => value,
            };
            paint.pair(
                row,
                (&item.label, style),
                (&value, if chosen { style } else { paint.faint() }),
            );
        }
    }
}
