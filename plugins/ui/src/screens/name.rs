//! A box for typing the player's name.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::Key;
use ecsnake_storage::{Name, Settings, rename_last_result};
use ecsnake_terminal::{Style, width};

use crate::paint::Painter;
use crate::preferences;
use crate::stack::{Go, Screen};

pub(crate) struct NameEntry {
    text: String,
    /// The old name starts selected, so that typing replaces it.
    selected: bool,
    renames_last_result: bool,
}

impl NameEntry {
    pub fn new(world: &World) -> Self {
        Self {
            text: world.resource::<Settings>().name.to_string(),
            selected: true,
            renames_last_result: false,
        }
    }

    pub fn for_last_result(world: &World) -> Self {
        Self { renames_last_result: true, ..Self::new(world) }
    }
}

impl Screen for NameEntry {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match (key, self.text.parse::<Name>()) {
            (Key::Esc, _) => return Go::Back,
            (Key::Enter, Ok(name)) => {
                if self.renames_last_result {
                    rename_last_result(world, &name);
                }
                preferences::change(world, |settings| settings.name = name);
                preferences::save(world);
                return Go::Back;
            }
            (Key::Backspace, _) if self.selected => self.paste(""),
            (Key::Backspace, _) => drop(self.text.pop()),
            (Key::Char(typed), _) => self.paste(&typed.to_string()),
            _ => self.selected = false,
        }
        Go::Stay
    }

    fn paste(&mut self, text: &str) {
        if std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        let room = Name::MOST_CHARS.saturating_sub(self.text.chars().count());
        self.text.extend(
            text.chars()
                .filter(|&c| !c.is_control() && c != char::REPLACEMENT_CHARACTER)
                .take(room),
        );
    }

    fn draw(&self, _: &World, paint: &mut Painter) {
        let mut inside = paint.dialog(paint.screen().centred(40, 7), "Your name");
        let help = if self.text.trim().is_empty() {
            "Type a name   Esc cancels"
        } else {
            "Enter saves   Esc cancels"
        };
        paint.centre(inside.take_bottom(1), help, paint.skin.faint());
        let field = inside.centred(inside.width, 1);
        // Where the text is too long, its end is what matters.
        let mut tails = self.text.char_indices().map(|(start, _)| &self.text[start..]);
        let shown = tails.find(|tail| width(tail) < field.width).unwrap_or("");
        let (text, style) = match self.selected {
            true => (shown.to_owned(), Style::PLAIN.reversed()),
            false => (format!("{shown}_"), Style::PLAIN),
        };
        paint.centre(field, &text, style.bold());
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_every_key(&self) -> bool {
        true
    }
}
