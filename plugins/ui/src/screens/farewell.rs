//! Leaving: everything is saved first, and then a snake waves goodbye.

use std::time::Duration;

use bevy_app::AppExit;
use bevy_ecs::prelude::*;
use ecsnake_core::host::leave_round;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Settings, save_unfinished_round};

use super::title::draw_snake;
use crate::input::now;
use crate::paint::Painter;
use crate::preferences;
use crate::stack::{Go, Screen, animate};

const LENGTH: Duration = Duration::from_millis(600);

struct Farewell {
    since: Duration,
    saved: bool,
}

/// Returns whether a round was saved.
pub(crate) fn save_everything(world: &mut World) -> bool {
    preferences::save(world);
    save_unfinished_round(world)
}

pub(crate) fn quit(world: &mut World) -> Go {
    let saved = save_everything(world);
    leave_round(world);
    Go::only(Farewell { since: now(world), saved })
}

impl Screen for Farewell {
    fn key(&mut self, world: &mut World, _: Key) -> Go {
        world.write_message(AppExit::Success);
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        if now(world) - self.since >= LENGTH || !world.resource::<Settings>().animations {
            world.write_message(AppExit::Success);
        }
        animate(world);
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.screen().centred(60, 5);
        paint.centre(area.take_top(2), "Thanks for playing", paint.skin.accent());
        let progress = (now(world) - self.since).div_duration_f32(LENGTH).min(1.0);
        let lane = area.take_top(2);
        draw_snake(paint, lane, (progress * (lane.width / 2 + 8) as f32) as i32, 8);
        if self.saved {
            paint.centre(
                area,
                "Your round is saved: choose Continue next time",
                paint.skin.faint(),
            );
        }
    }

    fn takes_every_key(&self) -> bool {
        true
    }
}
