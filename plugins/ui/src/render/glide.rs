//! In large cells, heads and tails glide. The round knows nothing of it: a move is made at once,
//! and its first frame already shows the turn.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};
use ecsnake_core::host::FRAME;
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Alarm, Canvas, RoundTrip};

use crate::board::cells::draw_changed_cells;
use crate::board::slide::Slide;
use crate::shown::round::ShownRound;
use crate::theme::skin::Skin;
use crate::widgets::paint::Painter;

/// The frames of a move. The last shows the snake in its cells.
const FRAMES: u32 = 3;
/// The part of a move's time that passes before that last frame.
const ARRIVAL: f32 = 0.45;
/// On a slower link the frames between would come in a bunch, and hold the next move up.
const SLOWEST_ROUND_TRIP: Duration = Duration::from_millis(80);

#[derive(Default)]
pub(super) struct Glide {
    /// The last tick that was drawn, and each snake's head and tail then.
    tick: u64,
    ends: Vec<[Position; 2]>,
    /// What is on its way, and since when.
    slides: Vec<Slide>,
    began: Duration,
}

impl Glide {
    /// Starts the slides of a new move.
    fn follow(&mut self, round: &ShownRound, now: Duration) {
        let ends = round.snakes.iter().map(|snake| [snake.head, snake.tail]);
        let ends_before = std::mem::replace(&mut self.ends, ends.collect());
        let tick_before = std::mem::replace(&mut self.tick, round.tick);
        if round.tick == tick_before {
            return;
        }

        self.slides.clear();
        self.began = now;
        if round.tick != tick_before + 1 {
            return;
        }
        for (snake, [head, tail]) in round.snakes.iter().zip(ends_before) {
            // A shorter snake has no body for its two ends to slide over.
            if snake.length > 2 {
                self.slides.extend(Slide::between(tail, snake.tail));
                self.slides.extend(Slide::between(head, snake.head));
            }
        }
    }
}

/// It draws over the board, and asks for the frames between moves.
pub(super) fn draw_glide(
    mut glide: Local<Glide>,
    round: Res<ShownRound>,
    skin: Res<Skin>,
    round_trip: Res<RoundTrip>,
    time: Res<Time<Real>>,
    mut canvas: ResMut<Canvas>,
    mut alarm: ResMut<Alarm>,
) {
    let Some(layout) = round.layout.filter(|layout| layout.scale.has_sprites()) else {
        return;
    };
    let stale_cells: Vec<_> = glide
        .slides
        .iter()
        .flat_map(|slide| slide.cells())
        .collect();
    glide.follow(&round, time.elapsed());

    let between_frames = round.move_time.mul_f32(ARRIVAL) / (FRAMES - 1);
    let elapsed = time.elapsed() - glide.began;
    let frame = (1..FRAMES).find(|&frame| elapsed < between_frames * frame);
    let is_wanted = skin.animates
        && round.state == GameState::Running
        && between_frames >= FRAME
        && round_trip.0.is_none_or(|time| time <= SLOWEST_ROUND_TRIP);

    Painter::new(&mut canvas, *skin).in_skin(round.skin, |paint| {
        draw_changed_cells(
            &round.figures,
            paint,
            &layout,
            round.spec.size,
            &stale_cells,
        );

        let Some(frame) = frame.filter(|_| is_wanted && !glide.slides.is_empty()) else {
            return glide.slides.clear();
        };
        let left = (FRAMES - frame) as f32 / FRAMES as f32;
        for slide in &glide.slides {
            slide.draw(&round.figures, paint, &layout, left);
        }
        alarm.within(between_frames * frame - elapsed);
    });
}
