//! A box for typing one line.

use ecsnake_core::prelude::*;
use ecsnake_storage::Name;
use ecsnake_terminal::{Style, width};

use crate::navigation::{go::Go, screen::Screen};
use crate::widgets::capitalised;
use crate::widgets::key_names::cap;
use crate::widgets::paint::Painter;

/// A box for typing one line. On Enter, the screen that opened it gets the text as its
/// [`answer`](Screen::answer).
#[must_use]
pub struct Prompt {
    title: String,
    text: String,
    most_chars: usize,
    /// The old text starts selected, so that typing replaces it.
    is_selected: bool,
    refusal: Option<String>,
    /// What to show for the text.
    mask: fn(&str) -> String,
}

impl Prompt {
    /// With a title, the text so far, and the most characters that it takes.
    pub fn new(title: impl Into<String>, text: impl Into<String>, most_chars: usize) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            most_chars,
            is_selected: true,
            refusal: None,
            mask: str::to_owned,
        }
    }

    /// Shows what `mask` makes of the text, to hide a password.
    pub fn masked(mut self, mask: fn(&str) -> String) -> Self {
        self.mask = mask;
        self
    }

    pub(crate) fn for_name(name: &Name) -> Self {
        Self::new(say!("your-name"), name.as_str(), Name::MOST_CHARS)
    }

    fn delete_selection(&mut self) {
        if self.is_selected {
            self.text.clear();
            self.is_selected = false;
        }
    }
}

/// Where a text is too long, its end is what matters.
fn end_that_fits(text: &str, columns: i32) -> &str {
    let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
    ends.find(|end| width(end) <= columns).unwrap_or("")
}

impl Screen<()> for Prompt {
    fn key(&mut self, _: &mut (), key: Key) -> Go {
        self.refusal = None;
        match key {
            Key::Esc => return Go::Back,
            Key::Enter => return Go::Answer(self.text.clone()),
            Key::Backspace => {
                self.delete_selection();
                self.text.pop();
            }
            Key::Char(typed) => self.paste(&typed.to_string()),
            _ => self.is_selected = false,
        }
        Go::Stay
    }

    fn paste(&mut self, text: &str) {
        self.delete_selection();

        let room = self.most_chars.saturating_sub(self.text.chars().count());
        let is_text =
            |letter: &char| !letter.is_control() && *letter != char::REPLACEMENT_CHARACTER;
        self.text.extend(text.chars().filter(is_text).take(room));
    }

    fn answer_refused(&mut self, reason: String) {
        self.refusal = Some(capitalised(&reason));
    }

    fn keys(&self, _: &()) -> Vec<(String, String)> {
        vec![
            (cap(Key::Enter), say!("prompt-accepts")),
            (cap(Key::Esc), say!("prompt-cancels")),
        ]
    }

    fn draw(&self, _: &(), paint: &mut Painter) {
        let area = paint.screen().centred(paint.wider(56), 8);
        let mut inside = paint.dialog(area, &self.title);
        let field = inside.take_top(3).centred(inside.width, 1);
        match &self.refusal {
            Some(reason) => paint.paragraph(inside, reason, paint.role(Role::Danger).bold()),
            None => paint.centre(inside.take_bottom(1), &say!("prompt-footer"), paint.faint()),
        }

        let text = (self.mask)(&self.text);
        let shown = end_that_fits(&text, field.width - 1);
        if self.is_selected && !shown.is_empty() {
            paint.centre(field, shown, Style::PLAIN.reversed().bold());
        } else {
            paint.centre(field, &format!("{shown}_"), Style::PLAIN.bold());
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    /// What is done with the text is for the screen below to say.
    fn open_to_guests(&self) -> bool {
        true
    }
}
