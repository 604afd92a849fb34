//! The one menu component that every screen uses.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, physical};
use ecsnake_core::prelude::{Direction, Key};
use ecsnake_terminal::{Style, fit};

use crate::paint::{Painter, Rect};

/// What a key means in a menu.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Intent {
    Go(Direction),
    Confirm,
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
    capitalised(&key.to_string())
}

/// The first key of an action.
pub(crate) fn cap_of(world: &World, action: Action) -> String {
    world.resource::<Bindings>().keys(action).first().copied().map(cap).unwrap_or_default()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

/// The choice `steps` along from `current`, going round the ends.
pub(crate) fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, steps: i32) -> T {
    let index =
        choices.iter().position(|choice| choice == current).map_or(0, |index| index as i32 + steps);
    choices.get(index.rem_euclid(choices.len().max(1) as i32) as usize).unwrap_or(current).clone()
}

pub(crate) struct Item<A> {
    pub action: A,
    label: String,
    value: String,
    /// Whether left and right change the value.
    adjustable: bool,
}

impl<A> Item<A> {
    pub fn new(action: A, label: impl ToString) -> Self {
        Self { action, label: label.to_string(), value: String::new(), adjustable: false }
    }

    pub fn showing(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn adjusting(self, value: impl ToString) -> Self {
        Self { adjustable: true, ..self.showing(value) }
    }
}

/// What the player did in a menu.
pub(crate) enum Choice<A> {
    Nothing,
    Back,
    /// An item was confirmed or adjusted, with -1 for left and otherwise 1.
    Item(A, i32),
}

/// Where the cursor is. A screen builds its items afresh each time, so they are never stale.
#[derive(Default)]
pub(crate) struct Menu {
    pub selected: usize,
}

impl Menu {
    pub fn current<'a, A>(&self, items: &'a [Item<A>]) -> Option<&'a Item<A>> {
        items.get(self.selected).or(items.last())
    }

    pub fn handle<A: Clone>(&mut self, world: &World, items: &[Item<A>], key: Key) -> Choice<A> {
        let count = items.len().max(1);
        self.selected = self.selected.min(count - 1);
        match (Intent::of(world, key), self.current(items)) {
            (Some(Intent::Back), _) => return Choice::Back,
            (Some(Intent::Go(Direction::Up)), _) => {
                self.selected = (self.selected + count - 1) % count
            }
            (Some(Intent::Go(Direction::Down)), _) => self.selected = (self.selected + 1) % count,
            (Some(Intent::Confirm), Some(item)) => return Choice::Item(item.action.clone(), 1),
            (Some(Intent::Go(way)), Some(item)) if item.adjustable => {
                return Choice::Item(
                    item.action.clone(),
                    if way == Direction::Left { -1 } else { 1 },
                );
            }
            _ => {}
        }
        Choice::Nothing
    }

    /// Draws a row an item, scrolled to keep the cursor in view.
    pub fn draw<A>(&self, paint: &mut Painter, mut area: Rect, items: &[Item<A>]) {
        let skin = paint.skin;
        let selected = self.selected.min(items.len().saturating_sub(1));
        let rows = area.height.max(1) as usize;
        let first =
            (selected + 2).saturating_sub(rows).min(items.len().saturating_sub(rows)).min(selected);
        for (index, item) in items.iter().enumerate().skip(first).take(rows) {
            let mut row = area.take_top(1);
            let chosen = index == selected;
            let style = if chosen { skin.accent().reversed() } else { Style::PLAIN };
            paint.fill(row, style);
            let more = (index == first && first > 0)
                || (index + 1 == first + rows && index + 1 < items.len());
            let margin = if chosen {
                skin.pick(" ▸", " >")
            } else if more {
                " …"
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
                (&value, if chosen { style } else { skin.faint() }),
            );
        }
    }
}
