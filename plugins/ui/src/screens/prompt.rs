//! A box for typing one line.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Name, Settings, rename_last_result};
use ecsnake_terminal::{Style, width};

use crate::navigation::screen::{Go, Place, Screen};
use crate::preferences::{change, save};
use crate::widgets::menu::{cap, capitalised};
use crate::widgets::paint::Painter;

type Accept = Box<dyn FnMut(&mut World, &str) -> Result<Go, String> + Send + Sync>;

/// A box for typing one line.
pub struct Prompt {
    title: String,
    text: String,
    most: usize,
    /// The old text starts selected, so that typing replaces it.
    selected: bool,
    refusal: Option<String>,
    accept: Accept,
}

impl Prompt {
    /// With a title, the text so far and the most characters. On Enter, `accept` says where to go
    /// once the box has closed, or why the text will not do.
    pub fn new(
        title: impl Into<String>,
        text: impl Into<String>,
        most: usize,
        accept: impl FnMut(&mut World, &str) -> Result<Go, String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            most,
            selected: true,
            refusal: None,
            accept: Box::new(accept),
        }
    }

    /// For the player's name, which may go on the last round's score too.
    pub(crate) fn for_name(world: &World, renames_last_result: bool) -> Self {
        let accept = move |world: &mut World, text: &str| {
            let name: Name = text.parse()?;
            if renames_last_result {
                rename_last_result(world, &name);
            }
            change(world, |settings| settings.name = name);
            save(world);
            Ok(Go::Stay)
        };
        Self::new(
            say!("your-name"),
            world.resource::<Settings>().name.as_str(),
            Name::MOST_CHARS,
            accept,
        )
    }
}

impl Screen for Prompt {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.refusal = None;
        match key {
            Key::Esc => return Go::Back,
            Key::Enter => match (self.accept)(world, &self.text) {
                Ok(next) => return Go::to(Place::BackThen(next.into())),
                Err(reason) => self.refusal = Some(capitalised(&reason)),
            },
            Key::Backspace if self.selected => self.paste(""),
            Key::Backspace => drop(self.text.pop()),
            Key::Char(typed) => self.paste(&typed.to_string()),
            _ => self.selected = false,
        }
        Go::Stay
    }

    fn paste(&mut self, text: &str) {
        if std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        let room = self.most.saturating_sub(self.text.chars().count());
        let kept = text
            .chars()
            .filter(|&c| !c.is_control() && c != char::REPLACEMENT_CHARACTER);
        self.text.extend(kept.take(room));
    }

    fn keys(&self, _: &World) -> Vec<(String, String)> {
        vec![
            (cap(Key::Enter), say!("prompt-accepts")),
            (cap(Key::Esc), say!("prompt-cancels")),
        ]
    }

    fn draw(&self, _: &World, paint: &mut Painter) {
        let mut inside = paint.dialog(paint.screen().centred(56, 8), &self.title);
        let field = inside.take_top(3).centred(inside.width, 1);
        match &self.refusal {
            Some(reason) => paint.paragraph(inside, reason, paint.role(Role::Danger).bold()),
            None => paint.centre(inside.take_bottom(1), &say!("prompt-footer"), paint.faint()),
        }
        // Where the text is too long, its end is what matters.
        let mut tails = self
            .text
            .char_indices()
            .map(|(start, _)| &self.text[start..]);
        let shown = tails.find(|tail| width(tail) < field.width).unwrap_or("");
        let (text, style) = match self.selected && !shown.is_empty() {
            true => (shown.to_owned(), Style::PLAIN.reversed()),
            false => (format!("{shown}_"), Style::PLAIN),
        };
        paint.centre(field, &text, style.bold());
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
}
