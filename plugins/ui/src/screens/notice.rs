//! A message that waits to be read.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{self, printable, state};
use ecsnake_core::prelude::*;
use ecsnake_storage::Notices;
use ecsnake_terminal::{Canvas, Style};
use textwrap::{Options, WordSplitter};

use crate::menu::Intent;
use crate::paint::Painter;
use crate::stack::{Go, Screen, go};

const COLUMNS: i32 = 76;
/// The frame, the prompt, and a blank row either side of the text.
const MARGIN_ROWS: i32 = 5;

/// The notices that have been on screen, to be repeated once the terminal is restored.
#[derive(Resource, Default)]
pub struct Told(pub Vec<String>);

pub(crate) struct Notice {
    title: &'static str,
    messages: Vec<String>,
    /// The lines that have been read and paged past.
    read: usize,
}

impl Notice {
    pub fn new(title: &'static str, message: impl ToString) -> Self {
        Self { title, messages: vec![message.to_string()], read: 0 }
    }

    /// The unread lines that fit this window, and whether more follow.
    fn page(&self, canvas: &Canvas) -> (Vec<String>, bool) {
        let text =
            self.messages.iter().map(|message| printable(message)).collect::<Vec<_>>().join("\n\n");
        let columns = (canvas.columns().min(COLUMNS) - 4).max(1) as usize;
        let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
        let mut lines =
            textwrap::wrap(&text, options).into_iter().skip(self.read).map(String::from);
        let page = lines.by_ref().take((canvas.rows() - MARGIN_ROWS).max(1) as usize).collect();
        (page, lines.next().is_some())
    }
}

/// Shows storage's notices, but never over a moving snake.
pub(crate) fn tell(world: &mut World) {
    if state(world) != GameState::Running && !world.resource::<Notices>().0.is_empty() {
        let messages = std::mem::take(&mut world.resource_mut::<Notices>().0);
        world.get_resource_or_init::<Told>().0.extend(messages.iter().cloned());
        go(world, Go::open(Notice { title: "Please note", messages, read: 0 }));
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
            Some(Intent::Go(_)) => {
                // A player who is eager to start need not answer first.
                go_on(world, key);
                Go::Back
            }
            None => Go::Stay,
        }
    }

    fn draw(&self, _: &World, paint: &mut Painter) {
        let (lines, more) = self.page(paint.canvas);
        let area = paint.screen().centred(COLUMNS, lines.len() as i32 + MARGIN_ROWS);
        let mut inside = paint.dialog(area, self.title);
        let prompt = if more { "Press Enter for more" } else { "Press Enter" };
        paint.centre(inside.take_bottom(1), prompt, paint.skin.faint());
        inside.take_top(1);
        for line in lines {
            paint.left(inside.take_top(1), &line, Style::PLAIN);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn go_on(world: &mut World, key: Key) {
    if state(world) == GameState::Ready && world.resource::<crate::stack::Stack>().depth() == 1 {
        host::press(world, key);
    }
}
