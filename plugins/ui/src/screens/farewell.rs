//! Leaving: a snake waves goodbye.

use std::{path::PathBuf, time::Duration};

use bevy_app::AppExit;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;

use crate::board::cells::draw_snake;
use crate::frame::{animate, now};
use crate::navigation::screen::{Go, Screen};
use crate::widgets::paint::Painter;

const LENGTH: Duration = Duration::from_millis(600);

pub(crate) struct Farewell {
    since: Duration,
    /// The file that the round is being saved in, if it is.
    save: Option<PathBuf>,
    /// Whether that is on disk yet.
    is_saved: bool,
}

impl Farewell {
    pub fn new(since: Duration, save: Option<PathBuf>) -> Self {
        Self {
            since,
            save,
            is_saved: false,
        }
    }
}

impl Screen for Farewell {
    fn key(&mut self, world: &mut World, _: Key) -> Go {
        world.write_message(AppExit::Success);
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        self.is_saved = self.save.as_ref().is_some_and(|path| path.is_file());
        if now(world) - self.since >= LENGTH || !world.resource::<Settings>().animations {
            world.write_message(AppExit::Success);
        }
        animate(world);
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.screen().centred(60, 5);
        paint.centre(area.take_top(2), &say!("thanks"), paint.accent());
        let progress = (now(world) - self.since).div_duration_f32(LENGTH).min(1.0);
        let lane = area.take_top(2);
        draw_snake(
            paint,
            lane,
            0,
            (progress * (lane.width / 2 + 8) as f32) as i32,
            8,
        );
        if self.is_saved {
            paint.centre(area, &say!("round-saved"), paint.faint());
        }
    }

    fn keys(&self, _: &World) -> Vec<(String, String)> {
        Vec::new()
    }

    fn takes_every_key(&self) -> bool {
        true
    }
}
