//! The last few hundred moves of a replay, so that stepping back need not play it from the start.
//!
//! A world cannot be copied or run backwards. So a second game follows the one on screen, `DEPTH`
//! moves behind. At the first step back it catches up, and a picture is kept of each of its moves.
//!
//! ```text
//!            follower                      shown game
//! playing       *------------------------------*
//! stepped back  |#|#|#|#|#| pictures |#|#|#|#|**
//! ```

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Animations, Changes, run_draw, run_toward, take_changes};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Canvas, Cell};

use crate::frame::SLICE;
use crate::hud::scene::Scene;
use crate::round::{draw_cells, draw_round};
use crate::shown::{ReplayWorld, shown_world};
use crate::widgets::paint::{Painter, with_painter};

/// How many moves back can be shown at once.
pub(super) const DEPTH: u64 = 400;

pub(super) struct History {
    follower: Game,
    /// Of each move in turn, up to the follower's.
    pictures: VecDeque<Picture>,
    /// The columns and rows that those were drawn for.
    window: (i32, i32),
    last_tick: u64,
}

/// The screen after one move.
pub(super) struct Picture {
    tick: u64,
    /// The time until the next move.
    pub step: Duration,
    /// A row that the move did not change is shared with the picture before.
    rows: Vec<Arc<[Cell]>>,
}

impl Picture {
    pub fn draw(&self, paint: &mut Painter) {
        for (y, row) in self.rows.iter().enumerate() {
            paint.canvas.set_row(y, row);
        }
    }
}

impl History {
    pub fn new(world: &World, recording: &Recording) -> Result<Self, Refusal> {
        let mut follower = Game::beside(world);
        follower.world_mut().insert_resource(Animations(false));
        follower.replay(recording)?;

        Ok(Self {
            follower,
            pictures: VecDeque::new(),
            window: (0, 0),
            last_tick: recording.ticks,
        })
    }

    pub fn rewind(&mut self, recording: &Recording) -> Result<(), Refusal> {
        self.pictures.clear();
        self.follower.replay(recording)
    }

    /// The earliest move that it can show without being rewound.
    pub fn first_tick(&self) -> u64 {
        match self.pictures.front() {
            Some(picture) => picture.tick,
            None => self.follower.round().tick(),
        }
    }

    pub fn picture(&self, tick: u64) -> Option<&Picture> {
        let index = tick.checked_sub(self.first_tick())?;
        self.pictures.get(index.try_into().ok()?)
    }

    /// Drops the pictures if the window is no longer their size.
    pub fn fit(&mut self, canvas: &Canvas) {
        let window = (canvas.columns(), canvas.rows());
        if window != self.window {
            self.window = window;
            self.pictures.clear();
        }
    }

    /// Spends up to one slice of time on getting within reach of this move. Returns whether it is.
    pub fn follow(&mut self, tick: u64) -> bool {
        let target = tick.saturating_sub(DEPTH);
        if self.follower.round().tick() >= target {
            return true;
        }
        self.pictures.clear();
        run_toward(self.follower.world_mut(), target, SLICE)
    }

    /// Spends up to one slice of time on the pictures up to this move. Returns whether it has them.
    pub fn draw_up_to(&mut self, world: &mut World, tick: u64) -> bool {
        if !self.follow(tick) {
            return false;
        }

        let began = Instant::now();
        let mut canvas_has_last_move = false;
        while self.picture(tick).is_none() {
            if began.elapsed() > SLICE {
                return false;
            }
            if !self.pictures.is_empty() {
                self.follower.step();
            }

            self.draw_follower(world, canvas_has_last_move);
            canvas_has_last_move = true;

            let picture = self.take_picture(world.resource());
            self.pictures.push_back(picture);
            if self.pictures.len() as u64 > DEPTH + 1 {
                self.pictures.pop_front();
            }
        }
        true
    }

    /// Draws on the canvas, which the caller must have repainted before the terminal sees it.
    fn draw_follower(&mut self, world: &mut World, canvas_has_last_move: bool) {
        let tick = self.follower.round().tick();
        let status = say!("replay-paused", tick, end = self.last_tick);
        let mut changes = Changes::default();
        run_draw(self.follower.world_mut());
        take_changes(self.follower.world_mut(), &mut changes);

        self.swap_with_shown_game(world);
        match changes.cells() {
            Some(cells) if canvas_has_last_move => draw_changed_cells(world, cells, &status),
            _ => draw_whole_round(world, &status),
        }
        self.swap_with_shown_game(world);
    }

    fn take_picture(&self, canvas: &Canvas) -> Picture {
        let tick = self.follower.round().tick();
        let step = self.follower.world().resource::<Tempo>().step();

        let row = |y: usize| match self.pictures.back() {
            Some(last) if *last.rows[y] == *canvas.row(y) => last.rows[y].clone(),
            _ => canvas.row(y).into(),
        };
        let rows = (0..canvas.rows() as usize).map(row).collect();
        Picture { tick, step, rows }
    }

    fn swap_with_shown_game(&mut self, world: &mut World) {
        let mut shown = world.resource_mut::<ReplayWorld>();
        std::mem::swap(&mut self.follower, &mut shown.0);
    }
}

fn draw_whole_round(world: &mut World, status: &str) {
    let scene = Scene::of(world);
    world.insert_resource(scene);
    with_painter(world, |world, paint| {
        paint.canvas.clear();
        draw_round(world, paint, status);
    });
}

fn draw_changed_cells(world: &mut World, changed: &[Position], status: &str) {
    let mut cells = changed.to_vec();
    world.resource_scope(|world, mut scene: Mut<Scene>| {
        if scene.layout.is_some() {
            scene.trail.follow(shown_world(world), &mut cells);
        }
    });
    with_painter(world, |world, paint| {
        draw_cells(world, paint, &cells, status);
    });
}
