//! Leaving: a snake waves goodbye.

use std::{path::PathBuf, time::Duration};

use bevy_app::AppExit;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Real, Time};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;

use crate::board::cells::draw_snake;
use crate::board::layout::Scale;
use crate::frame::ANIMATION_STEP;
use crate::navigation::screen::{Screen, Visitor};
use crate::navigation::{commands::ScreenCommands, go::Go};
use crate::widgets::paint::Painter;

const DURATION: Duration = Duration::from_millis(600);
const SNAKE_LENGTH: i32 = 8;

pub(crate) struct Farewell {
    since: Duration,
    /// The file that the round is being saved in, if it is.
    save: Option<PathBuf>,
    /// Whether that is on disk yet.
    is_saved: bool,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w, 's> {
    time: Res<'w, Time<Real>>,
    settings: Res<'w, Settings>,
    visitor: Option<Res<'w, Visitor>>,
    exit: MessageWriter<'w, AppExit>,
    commands: Commands<'w, 's>,
}

impl Farewell {
    pub fn new(save: Option<PathBuf>) -> Self {
        Self {
            since: Duration::ZERO,
            save,
            is_saved: false,
        }
    }

    /// From 0 to 1.
    fn progress(&self, data: &Data) -> f32 {
        let elapsed = data.time.elapsed() - self.since;
        elapsed.div_duration_f32(DURATION).min(1.0)
    }
}

impl Screen<Data<'_, '_>> for Farewell {
    fn opened(&mut self, data: &mut Data) -> Go {
        self.since = data.time.elapsed();
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, _: Key) -> Go {
        data.exit.write(AppExit::Success);
        Go::Stay
    }

    fn update(&mut self, data: &mut Data) -> Go {
        self.is_saved = self.save.as_ref().is_some_and(|path| path.is_file());
        if self.progress(data) >= 1.0 || !data.settings.animations {
            data.exit.write(AppExit::Success);
        }
        data.commands.redraw_within(ANIMATION_STEP);
        Go::Stay
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let mut area = paint.screen().centred(60, 5);
        paint.centre(area.take_top(2), &say!("thanks"), paint.accent());

        let lane = area.take_top(2);
        let cells_to_cross = lane.width / 2 + SNAKE_LENGTH;
        let head = (self.progress(data) * cells_to_cross as f32) as i32;
        draw_snake(paint, lane, Scale::Small, 0, head - SNAKE_LENGTH + 1..=head);

        if data.visitor.is_some() && self.save.is_some() {
            paint.centre(area, &say!("round-not-kept"), paint.faint());
        } else if self.is_saved {
            paint.centre(area, &say!("round-saved"), paint.faint());
        }
    }

    fn keys(&self, _: &Data) -> Vec<(String, String)> {
        Vec::new()
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
