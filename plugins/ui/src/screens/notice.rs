//! A message that waits to be read.

use bevy_ecs::prelude::*;
use ecsnake_core::host::printable;
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Canvas, Style};

use crate::navigation::screen::{Go, Place, Screen};
use crate::widgets::menu::Intent;
use crate::widgets::paint::{Painter, wrap};

const COLUMNS: i32 = 76;
/// The frame, the prompt, and a blank row either side of the text.
const MARGIN_ROWS: i32 = 5;

pub(crate) struct Notice {
    title: String,
    messages: Vec<String>,
    /// The lines that have been read and paged past.
    read: usize,
}

impl Notice {
    pub fn new(title: String, messages: impl IntoIterator<Item = impl ToString>) -> Self {
        Self {
            title,
            messages: messages
                .into_iter()
                .map(|it| printable(&it.to_string()))
                .collect(),
            read: 0,
        }
    }

    /// The unread lines that fit this window, and whether more follow.
    fn page(&self, canvas: &Canvas) -> (Vec<String>, bool) {
        let lines = wrap(
            &self.messages.join("\n\n"),
            canvas.columns().min(COLUMNS) - 4,
        );
        let mut lines = lines.into_iter().skip(self.read);
        let page = lines
            .by_ref()
            .take((canvas.rows() - MARGIN_ROWS).max(1) as usize)
            .collect();
        (page, lines.next().is_some())
    }
}

impl Screen for Notice {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        let (page, more) = self.page(world.resource());
        match Intent::of(world, key) {
            Some(Intent::Confirm | Intent::Go(_)) if more => {
                self.read += page.len();
                Go::Stay
            }
            Some(Intent::Confirm | Intent::Back) => Go::Back,
            // A player who is eager to start need not answer first.
            Some(Intent::Go(_)) => Go::to(Place::Dismissed(key)),
            None => Go::Stay,
        }
    }

    fn draw(&self, _: &World, paint: &mut Painter) {
        let (lines, more) = self.page(paint.canvas);
        let area = paint
            .screen()
            .centred(COLUMNS, lines.len() as i32 + MARGIN_ROWS);
        let mut inside = paint.dialog(area, &self.title);
        paint.centre(
            inside.take_bottom(1),
            &say!(if more {
                "enter-for-more"
            } else {
                "press-enter"
            }),
            paint.faint(),
        );
        inside.take_top(1);
        for line in lines {
            paint.left(inside.take_top(1), &line, Style::PLAIN);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
