//! Where a snake's turns and actions come from, and the record of them.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use crate::geometry::Direction;
use crate::input::action::KeyPhase;
use crate::player::pilot::Pilot;
use crate::player::slow::Consultation;
use crate::player::timeline::{Playback, Timeline};
use crate::player::view::View;
use crate::snake::Snake;

/// Enough for a fast U-turn and one more, but too few for mashed keys to play on.
const MOST_QUEUED: usize = 3;

#[derive(Default)]
pub(crate) enum Source {
    /// What is queued: a person's keys, or a program's calls.
    #[default]
    Queue,
    Pilot(Box<dyn Pilot>),
    Slow(Box<Consultation>),
}

#[derive(Component, Default)]
pub(crate) struct Controller {
    pub source: Source,
    pub queue: VecDeque<Direction>,
    /// One for each action of the round.
    pub channels: Vec<Channel>,
    /// Overrules the source. A quick pilot is still asked, so that a resumed bot is as it was.
    pub script: Option<Playback<Direction>>,
    /// The turns made, if the round is being recorded.
    pub log: Option<Timeline<Direction>>,
}

/// The same, for one action.
#[derive(Default)]
pub(crate) struct Channel {
    queue: VecDeque<KeyPhase>,
    pub script: Option<Playback<KeyPhase>>,
    pub log: Timeline<KeyPhase>,
    /// The stroke of this tick.
    pub chosen: Option<KeyPhase>,
}

impl Controller {
    /// Queues a turn, unless it repeats or reverses the one before it.
    pub fn queue_turn(&mut self, snake: &Snake, direction: Direction) {
        let useful = match self.queue.back() {
            Some(&last) => direction != last && direction != last.opposite(),
            None => direction != snake.heading && snake.can_turn(direction),
        };
        if useful && self.queue.len() < MOST_QUEUED {
            self.queue.push_back(direction);
        }
    }

    pub fn queue_stroke(&mut self, snake: &Snake, action: &str, stroke: KeyPhase) {
        let mut pairs = snake.buttons.iter().zip(&mut self.channels);
        let Some((button, Channel { queue, .. })) = pairs.find(|pair| pair.0.id == action) else {
            return;
        };
        let held = queue
            .back()
            .map_or(button.held, |&last| last == KeyPhase::Press);
        // A release always gets in, or the key would stick.
        if if stroke == KeyPhase::Release {
            held
        } else {
            !held && queue.len() < MOST_QUEUED
        } {
            queue.push_back(stroke);
        }
    }

    /// Lets go of every key, since their releases may never be heard of.
    pub fn let_go(&mut self, snake: &Snake) {
        for button in &snake.buttons {
            self.queue_stroke(snake, button.id, KeyPhase::Release);
        }
    }

    pub fn takes_keys(&self) -> bool {
        matches!(self.source, Source::Queue) && self.script.is_none()
    }

    /// The slow pilot, if the next move is its to make.
    pub fn consultation(&mut self) -> Option<&mut Consultation> {
        match &mut self.source {
            Source::Slow(consultation) if self.script.is_none() => Some(consultation),
            _ => None,
        }
    }

    /// The turn asked for on this tick. Unless `any` is wanted, only one that the snake can make.
    #[inline]
    pub fn choose(&mut self, view: &View, tick: u64, any: bool) -> Option<Direction> {
        let mut wish = match &mut self.source {
            Source::Queue => self.queue.pop_front(),
            Source::Pilot(pilot) => Some(pilot.steer(view)),
            Source::Slow(_) => self.consultation().map(|slow| slow.take_answer(view)),
        };
        if let Some(script) = &mut self.script {
            wish = script.at(tick);
        }
        if !self.channels.is_empty() {
            self.choose_strokes(view, tick);
        }
        let me = view.me();
        let turn = wish.filter(|&turn| any || turn != me.heading && me.can_turn(turn))?;
        if let Some(log) = &mut self.log {
            log.push(tick, turn);
        }
        Some(turn)
    }

    fn choose_strokes(&mut self, view: &View, tick: u64) {
        for (channel, button) in self.channels.iter_mut().zip(&view.me().buttons) {
            channel.chosen = match &mut self.source {
                Source::Pilot(pilot) => match (button.held, pilot.holds(view, button.id)) {
                    (false, true) => Some(KeyPhase::Press),
                    (true, false) => Some(KeyPhase::Release),
                    _ => None,
                },
                _ => channel.queue.pop_front(),
            };
            if self.script.is_some() {
                channel.chosen = channel.script.as_mut().and_then(|script| script.at(tick));
            }
            if let (Some(stroke), Some(_)) = (channel.chosen, &self.log) {
                channel.log.push(tick, stroke);
            }
        }
    }
}
