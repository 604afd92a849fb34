//! The one menu component that every screen uses.

use ecsnake_core::host::{Bindings, physical};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Style, fit, width};

use super::clicks::Clickable;
use super::paint::Painter;
use super::rect::Rect;

/// The columns left of the labels, for the cursor.
const MARGIN_COLUMNS: i32 = 3;
/// A long value leaves this many columns to its label, or half of a narrow row.
const LABEL_COLUMNS: i32 = 15;
/// An arrow beside a value, and a space either side.
const ARROW_COLUMNS: i32 = 3;
/// It chooses the row under the cursor, where Enter may start a whole form.
const SPACE: Key = Key::Char(' ');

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
    pub fn of(bindings: &Bindings, key: Key) -> Option<Self> {
        Some(match physical(key) {
            Key::Up => Self::Go(Direction::Up),
            Key::Down => Self::Go(Direction::Down),
            Key::Left => Self::Go(Direction::Left),
            Key::Right => Self::Go(Direction::Right),
            Key::Enter | Key::Char(' ') => Self::Confirm,
            Key::Esc => Self::Back,
            _ => {
                let (_, direction) = bindings.action(key)?.turn()?;
                Self::Go(direction)
            }
        })
    }
}

/// The choice `steps` along from `current`, going round the ends.
pub(crate) fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, steps: i32) -> T {
    if choices.is_empty() {
        return current.clone();
    }
    let index = match choices.iter().position(|choice| choice == current) {
        Some(index) => (index as i32 + steps).rem_euclid(choices.len() as i32),
        None => 0,
    };
    choices[index as usize].clone()
}

/// One row of a [`Menu`].
#[must_use]
pub struct MenuItem<A> {
    /// A heading has none.
    action: Option<A>,
    label: String,
    value: String,
    /// The cap of a key that chooses it from any row.
    shortcut: Option<String>,
    /// Whether Left and Right change the value.
    is_adjustable: bool,
    /// Whether choosing it starts a round, though it has such a value.
    plays: bool,
    is_highlighted: bool,
}

impl<A> MenuItem<A> {
    /// A row that stands for `action`.
    pub fn new(action: A, label: impl ToString) -> Self {
        Self {
            action: Some(action),
            ..Self::heading(label)
        }
    }

    /// A title for the rows below it. The cursor passes over it.
    pub fn heading(label: impl ToString) -> Self {
        Self {
            action: None,
            label: label.to_string(),
            value: String::new(),
            shortcut: None,
            is_adjustable: false,
            plays: false,
            is_highlighted: false,
        }
    }

    /// With a value on its right.
    pub fn showing(mut self, value: impl ToString) -> Self {
        self.value = value.to_string();
        self
    }

    /// With the cap of its own key on its right, unless the player has no keys.
    pub fn shortcut(mut self, cap: String) -> Self {
        self.shortcut = Some(cap);
        self
    }

    /// With a value that Left and Right change.
    pub fn adjusting(mut self, value: impl ToString) -> Self {
        self.is_adjustable = true;
        self.showing(value)
    }

    /// For a row that has such a value, but is there to be played: one click on its label chooses it.
    pub fn playable(mut self) -> Self {
        self.plays = true;
        self
    }

    /// With "on" or "off" as the value that Left and Right change. A row that is on stands out.
    pub fn switch(mut self, is_on: bool) -> Self {
        self.is_highlighted = is_on;
        self.adjusting(if is_on { say!("on") } else { say!("off") })
    }

    fn value_within(&self, columns: i32) -> String {
        fit(&self.value, (columns - LABEL_COLUMNS).max(columns / 2))
    }

    /// A click chooses a row. If it has a value to change, a click on that changes it, and one on
    /// its label only chooses it once the cursor is there.
    fn take_clicks(&self, paint: &mut Painter, mut row: Rect, rows_down: Option<i32>) {
        let Some(rows_down) = rows_down else {
            return;
        };
        let part = |area, key| Clickable {
            area,
            rows_down,
            key,
        };
        if !self.is_adjustable {
            return paint.clickables.push(part(row, Some(Key::Enter)));
        }

        let has_cursor = rows_down == 0;
        let is_chosen = has_cursor || self.plays;
        let value = self.value_within(row.width - MARGIN_COLUMNS);
        let label = row.take_left(row.width - width(&value) - 2 * ARROW_COLUMNS);
        let left_arrow = row.take_left(ARROW_COLUMNS);
        paint.clickables.extend([
            part(label, is_chosen.then_some(SPACE)),
            part(left_arrow, has_cursor.then_some(Key::Left)),
            part(row, Some(Key::Right)),
        ]);
    }

    fn draw(&self, paint: &mut Painter, mut row: Rect, margin: &str, has_cursor: bool) {
        if self.action.is_none() {
            paint.left(row.take_left(MARGIN_COLUMNS - 1), margin, Style::PLAIN);
            paint.left(row, &self.label, paint.accent());
            return;
        }

        let cursor_style = paint.accent().reversed();
        let highlight = paint.role(Role::Prize).bold();
        let [label_style, value_style] = if has_cursor {
            [cursor_style; 2]
        } else if self.is_highlighted {
            [highlight; 2]
        } else {
            [Style::PLAIN, paint.faint()]
        };

        paint.fill(row, label_style);
        paint.left(row.take_left(MARGIN_COLUMNS), margin, label_style);

        let value = match &self.shortcut {
            Some(cap) if !paint.skin.is_touch => cap.clone(),
            _ => self.value_within(row.width),
        };
        let value = if self.is_adjustable && has_cursor {
            format!("{} {value} {} ", paint.pick('◂', '<'), paint.pick('▸', '>'))
        } else if value.is_empty() {
            value
        } else {
            format!("{value}   ")
        };
        paint.pair(row, (&self.label, label_style), (&value, value_style));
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
    selected: usize,
}

impl Menu {
    /// With the cursor on this row.
    pub fn at(selected: usize) -> Self {
        Self { selected }
    }

    /// What the row under the cursor stands for.
    pub fn current<'a, A>(&self, items: &'a [MenuItem<A>]) -> Option<&'a A> {
        items[self.cursor(items)?].action.as_ref()
    }

    /// Puts the cursor on the row that stands for `action`, if there is one.
    pub fn select<A: PartialEq>(&mut self, items: &[MenuItem<A>], action: &A) {
        let is_wanted = |item: &MenuItem<A>| item.action.as_ref() == Some(action);
        if let Some(index) = items.iter().position(is_wanted) {
            self.selected = index;
        }
    }

    /// Does what a key means in a menu.
    pub fn handle<A: Clone>(
        &mut self,
        bindings: &Bindings,
        items: &[MenuItem<A>],
        key: Key,
    ) -> MenuEvent<A> {
        let intent = Intent::of(bindings, key);
        if intent == Some(Intent::Back) {
            return MenuEvent::Back;
        }
        let Some(cursor) = self.cursor(items) else {
            return MenuEvent::Nothing;
        };

        let item = &items[cursor];
        let steps = match intent {
            Some(Intent::Go(Direction::Up)) => return self.move_cursor(items, cursor, -1),
            Some(Intent::Go(Direction::Down)) => return self.move_cursor(items, cursor, 1),
            Some(Intent::Go(Direction::Left)) if item.is_adjustable => -1,
            Some(Intent::Go(Direction::Right)) if item.is_adjustable => 1,
            Some(Intent::Confirm) => 1,
            _ => return MenuEvent::Nothing,
        };
        match &item.action {
            Some(action) => MenuEvent::Chosen(action.clone(), steps),
            None => MenuEvent::Nothing,
        }
    }

    /// Draws it at the bottom of a page, and returns the room above.
    pub fn draw_at_bottom<A>(
        &self,
        paint: &mut Painter,
        mut page: Rect,
        items: &[MenuItem<A>],
    ) -> Rect {
        const COLUMNS: i32 = 36;

        let rows = page.take_bottom(paint.menu_rows(items.len()));
        self.draw(
            paint,
            rows.centred(paint.wider(COLUMNS), rows.height),
            items,
        );
        page
    }

    /// Draws a row an item, scrolled to keep the cursor in view. The rows are spaced on a touch
    /// screen, and in a large window if the area has [room](Painter::menu_rows) for that.
    pub fn draw<A>(&self, paint: &mut Painter, mut area: Rect, items: &[MenuItem<A>]) {
        let has_room = area.height >= paint.menu_rows(items.len());
        let may_scroll = paint.skin.is_touch && area.height >= paint.menu_rows(1);
        let is_spaced = paint.spaces_menus() && (has_room || may_scroll);
        let rows_an_item = if is_spaced { 2 } else { 1 };
        if is_spaced {
            area.take_top(1);
        }

        let cursor = self.cursor(items);
        let in_view = (area.height / rows_an_item).max(1) as usize;
        let first = first_in_view(cursor.unwrap_or(0), in_view, items.len());
        let last = first + in_view - 1;
        let rows_down = self.rows_down(items);

        paint.clickables.clear();
        for (index, item) in items.iter().enumerate().skip(first).take(in_view) {
            let has_cursor = Some(index) == cursor;
            let margin = if has_cursor {
                paint.pick(" ▸", " >")
            } else if index == first && first > 0 {
                paint.pick(" ↑", " ^")
            } else if index == last && last + 1 < items.len() {
                paint.pick(" ↓", " v")
            } else {
                ""
            };

            // A click on the blank row below counts too.
            let mut place = area.take_top(rows_an_item);
            item.take_clicks(paint, place, rows_down[index]);
            let row = place.take_top(1);
            item.draw(paint, row, margin, has_cursor);
            if has_cursor && place.height > 0 {
                thicken_bar(paint, row);
            }
        }
    }

    /// For each item, the presses of Down that take the cursor to it. A heading has none.
    fn rows_down<A>(&self, items: &[MenuItem<A>]) -> Vec<Option<i32>> {
        let rows = selectable_rows(items);
        let cursor = self.cursor(items).unwrap_or(0);
        let rows_above = rows.partition_point(|&row| row < cursor) as i32;

        let mut presses = vec![None; items.len()];
        for (count, row) in (-rows_above..).zip(rows) {
            presses[row] = Some(count);
        }
        presses
    }

    /// The selected row or the next that is no heading. If the menu has shrunk, its last.
    fn cursor<A>(&self, items: &[MenuItem<A>]) -> Option<usize> {
        let rows = selectable_rows(items);
        let onward = rows.iter().find(|&&row| row >= self.selected);
        onward.or(rows.last()).copied()
    }

    fn move_cursor<A>(&mut self, items: &[MenuItem<A>], from: usize, steps: i32) -> MenuEvent<A> {
        self.selected = cycle(&selectable_rows(items), &from, steps);
        MenuEvent::Nothing
    }
}

/// The cursor's bar takes half of each blank row beside it.
fn thicken_bar(paint: &mut Painter, row: Rect) {
    for (y, half) in [(row.y - 1, "▄"), (row.y + 1, "▀")] {
        let edge = paint.pick(half, "").repeat(row.width as usize);
        paint.print(row.x, y, &edge, Style::fg(paint.accent().fg));
    }
}

fn selectable_rows<A>(items: &[MenuItem<A>]) -> Vec<usize> {
    let rows = 0..items.len();
    rows.filter(|&row| items[row].action.is_some()).collect()
}

/// Scrolls just far enough to show the row below the cursor.
fn first_in_view(cursor: usize, rows: usize, count: usize) -> usize {
    let to_show_next = (cursor + 2).saturating_sub(rows);
    let furthest = count.saturating_sub(rows);
    to_show_next.min(furthest).min(cursor)
}
