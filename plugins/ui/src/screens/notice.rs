//! A message that waits to be read.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{self, printable, state};
use ecsnake_core::prelude::*;
use ecsnake_storage::Notices;
use ecsnake_terminal::Style;

use crate::menu::Intent;
use crate::paint::Painter;
use crate::stack::{Go, Screen, go};

/// The notices that have been on screen, to be repeated once the terminal is restored.
#[derive(Resource, Default)]
pub struct Told(pub Vec<String>);

pub(crate) struct Notice {
    title: &'static str,
    messages: Vec<String>,
}

impl Notice {
    pub fn new(title: &'static str, message: impl ToString) -> Self {
        Self { title, messages: vec![message.to_string()] }
    }
}

/// Shows storage's notices, but never over a moving snake.
pub(crate) fn tell(world: &mut World) {
    if state(world) != GameState::Running && !world.resource::<Notices>().0.is_empty() {
        let messages = std::mem::take(&mut world.resource_mut::<Notices>().0);
        world.get_resource_or_init::<Told>().0.extend(messages.iter().cloned());
        go(world, Go::open(Notice { title: "Please note", messages }));
    }
}

impl Screen for Notice {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match Intent::of(world, key) {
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
        let columns = paint.screen().width.min(76);
        let text =
            self.messages.iter().map(|message| printable(message)).collect::<Vec<_>>().join("\n\n");
        let options = textwrap::Options::new((columns - 4).max(1) as usize)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(&text, options);
        let mut inside =
            paint.dialog(paint.screen().centred(columns, lines.len() as i32 + 5), self.title);
        paint.centre(inside.take_bottom(1), "Press Enter", paint.skin.faint());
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
