//! The last few hundred moves of a replay, so that stepping back need not play it from the start.
//!
//! A world cannot be copied or run backwards. So a second game follows the one on screen, `DEPTH`
//! moves behind. At the first step back it catches up, and what is shown of each move is kept.
//!
//! ```text
//! playing       F------------------------------G     F  the follower
//! stepped back  ##############################FG     G  the game on screen
//!                                                    #  a copy of one move
//! ```

use std::collections::VecDeque;
use std::time::Instant;

use ecsnake_core::host::{Animations, run_draw, run_toward};
use ecsnake_core::prelude::*;

use crate::frame::{SLICE, Window};
use crate::shown::extractor::Extractor;
use crate::shown::round::ShownRound;
use crate::theme::skin::Skin;

/// How many moves back can be shown at once.
pub(super) const DEPTH: u64 = 400;

pub(super) struct History {
    follower: Game,
    extractor: Extractor,
    /// Each move in turn, up to the follower's.
    moves: VecDeque<ShownRound>,
    /// What those were laid out for.
    window: Window,
}

impl History {
    pub fn new(mut follower: Game, recording: &Recording) -> Result<Self, Refusal> {
        follower.world_mut().insert_resource(Animations(false));
        follower.replay(recording)?;

        Ok(Self {
            follower,
            extractor: Extractor::default(),
            moves: VecDeque::new(),
            window: Window::default(),
        })
    }

    pub fn rewind(&mut self, recording: &Recording) -> Result<(), Refusal> {
        self.moves.clear();
        self.follower.replay(recording)
    }

    /// The earliest move that it can show without being rewound.
    pub fn first_tick(&self) -> u64 {
        match self.moves.front() {
            Some(first) => first.tick,
            None => self.follower.round().tick(),
        }
    }

    pub fn get(&self, tick: u64) -> Option<&ShownRound> {
        let index = tick.checked_sub(self.first_tick())?;
        self.moves.get(index.try_into().ok()?)
    }

    /// Drops the moves if the window is no longer their size.
    pub fn fit(&mut self, window: Window) {
        if window != self.window {
            self.window = window;
            self.moves.clear();
        }
    }

    /// Spends up to one slice of time on getting the follower to `DEPTH` moves before this one.
    /// Returns whether it is there.
    pub fn keep_up_with(&mut self, tick: u64) -> bool {
        let target = tick.saturating_sub(DEPTH);
        if self.follower.round().tick() >= target {
            return true;
        }
        self.moves.clear();
        run_toward(self.follower.world_mut(), target, SLICE)
    }

    /// Spends up to one slice of time on copies of the moves up to this one.
    /// Returns it, if it gets there.
    pub fn copy_up_to(&mut self, tick: u64, skin: Skin) -> Option<&ShownRound> {
        if !self.keep_up_with(tick) {
            return None;
        }

        let began = Instant::now();
        while self.get(tick).is_none() && began.elapsed() <= SLICE {
            let last = self.moves.back().cloned();
            if last.is_some() {
                self.follower.step();
            }

            let world = self.follower.world_mut();
            run_draw(world);
            let extract = self.extractor.extract(world, last, self.window, skin);
            self.moves.push_back(extract.round);
            if self.moves.len() as u64 > DEPTH + 1 {
                self.moves.pop_front();
            }
        }
        self.get(tick)
    }
}
