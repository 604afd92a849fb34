//! A message that waits to be read.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Bindings, printable};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use crate::frame::Window;
use crate::navigation::{go::Go, screen::Screen};
use crate::widgets::clicks::Clickable;
use crate::widgets::menu::Intent;
use crate::widgets::paint::{Painter, wrap};
use crate::widgets::rect::Rect;

const COLUMNS: i32 = 76;
/// The frame, and a space either side of the text.
const MARGIN_COLUMNS: i32 = 4;
/// The frame, the prompt, and a blank row either side of the text.
const MARGIN_ROWS: i32 = 5;

pub(crate) struct Notice {
    title: String,
    text: String,
    /// The lines that have been read and paged past.
    lines_read: usize,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w> {
    bindings: Res<'w, Bindings>,
    window: Res<'w, Window>,
}

/// The unread lines that fit the window.
struct Page {
    lines: Vec<String>,
    is_last: bool,
}

impl Notice {
    pub fn new(title: String, messages: impl IntoIterator<Item = impl ToString>) -> Self {
        let paragraphs: Vec<String> = messages
            .into_iter()
            .map(|message| printable(&message.to_string()))
            .collect();
        Self {
            title,
            text: paragraphs.join("\n\n"),
            lines_read: 0,
        }
    }

    fn page(&self, screen: Rect) -> Page {
        let columns = screen.width.min(COLUMNS) - MARGIN_COLUMNS;
        let rows = (screen.height - MARGIN_ROWS).max(1) as usize;
        let mut unread = wrap(&self.text, columns).into_iter().skip(self.lines_read);

        Page {
            lines: unread.by_ref().take(rows).collect(),
            is_last: unread.next().is_none(),
        }
    }
}

impl Screen<Data<'_>> for Notice {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        let page = self.page(data.window.area());
        match Intent::of(&data.bindings, key) {
            Some(Intent::Confirm | Intent::Go(_)) if !page.is_last => {
                self.lines_read += page.lines.len();
                Go::Stay
            }
            Some(Intent::Confirm | Intent::Back) => Go::Back,
            // A player who is eager to start need not answer first.
            Some(Intent::Go(_)) => Go::BackWithKey(key),
            None => Go::Stay,
        }
    }

    fn draw(&self, _: &Data, paint: &mut Painter) {
        let page = self.page(paint.screen());
        let rows = page.lines.len() as i32 + MARGIN_ROWS;
        let mut inside = paint.dialog(paint.screen().centred(COLUMNS, rows), &self.title);
        paint.allow_selecting();
        paint.clickables.push(Clickable {
            area: paint.screen(),
            rows_down: 0,
            key: Some(Key::Enter),
        });

        let prompt = if page.is_last {
            say!("press-enter")
        } else {
            say!("enter-for-more")
        };
        paint.centre(inside.take_bottom(1), &prompt, paint.faint());

        inside.take_top(1);
        for line in page.lines {
            paint.left(inside.take_top(1), &line, Style::PLAIN);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
