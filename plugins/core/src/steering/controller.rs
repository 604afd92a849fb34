//! Where a snake's turns and actions come from, and the record of them.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::pilot::Pilot;
use super::slow::PendingMove;
use super::timeline::{Playback, Timeline};
use super::view::View;
use crate::geometry::Direction;
use crate::keys::action::KeyPhase;
use crate::round::Round;
use crate::snake::Snake;
use crate::snake::answer::{Answer, AnswerLog};

/// Enough for a fast U-turn and one more, but too few for mashed keys to play on.
const MOST_QUEUED: usize = 3;

/// Who is asked for a snake's moves.
pub(crate) enum Source {
    /// Whatever is queued: a person's keys, or a program's calls.
    Queue,
    Pilot(Box<dyn Pilot>),
    Slow(Box<PendingMove>),
    /// The game that this one follows has made the choice.
    Given(Choice),
    Nobody,
}

/// What a person's key asks of their snake.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Control {
    /// A turn.
    Turn(Direction),
    /// The [action](crate::prelude::RuleAction) of this id.
    Action(&'static str, KeyPhase),
}

/// What a player chose for this tick.
#[derive(Component, Clone, Default)]
pub(crate) struct Choice {
    pub turn: Option<Direction>,
    /// One for each action of the round.
    pub actions: Vec<Option<KeyPhase>>,
    pub answer: Option<Answer>,
}

#[derive(Component)]
#[require(Choice)]
pub(crate) struct Controller {
    pub source: Source,
    pub turns: Channel<Direction>,
    /// One for each action of the round.
    pub actions: Vec<Channel<KeyPhase>>,
    /// How a slow pilot has answered. Under a script, they are the recording's.
    pub answers: AnswerLog,
}

/// One kind of input: the turns, or the key of one action.
pub(crate) struct Channel<T> {
    pub queue: VecDeque<T>,
    /// A recording that overrules the source.
    pub script: Option<Playback<T>>,
    /// What was chosen, if the round keeps that.
    pub log: Timeline<T>,
}

impl<T> Default for Channel<T> {
    fn default() -> Self {
        Self {
            queue: VecDeque::new(),
            script: None,
            log: Timeline::default(),
        }
    }
}

impl Controller {
    pub fn new(source: Source, round: &Round) -> Self {
        Self {
            source,
            turns: Channel::default(),
            actions: round.actions().iter().map(|_| Channel::default()).collect(),
            answers: AnswerLog::default(),
        }
    }

    pub fn queue(&mut self, snake: &Snake, control: Control) {
        match control {
            Control::Turn(direction) => self.queue_turn(snake, direction),
            Control::Action(id, phase) => self.queue_action(snake, id, phase),
        }
    }

    /// Queues a turn, unless it repeats or reverses the one before it.
    fn queue_turn(&mut self, snake: &Snake, direction: Direction) {
        let queue = &mut self.turns.queue;
        let is_useful = match queue.back() {
            Some(&last) => direction != last && direction != last.opposite(),
            None => direction != snake.heading() && snake.can_turn(direction),
        };
        if is_useful && queue.len() < MOST_QUEUED {
            queue.push_back(direction);
        }
    }

    pub fn queue_action(&mut self, snake: &Snake, action: &str, phase: KeyPhase) {
        let buttons = &snake.input.buttons;
        let Some(index) = buttons.iter().position(|button| button.id == action) else {
            return;
        };
        let queue = &mut self.actions[index].queue;
        let is_held = match queue.back() {
            Some(&last) => last == KeyPhase::Press,
            None => buttons[index].is_held,
        };
        let is_useful = match phase {
            // A release gets in however long the queue is, or the key would stick.
            KeyPhase::Release => is_held,
            KeyPhase::Tap | KeyPhase::Press => !is_held && queue.len() < MOST_QUEUED,
        };
        if is_useful {
            queue.push_back(phase);
        }
    }

    /// Lets go of every key, since their releases may never be heard of.
    pub fn release_all(&mut self, snake: &Snake) {
        for button in &snake.input.buttons {
            self.queue_action(snake, button.id, KeyPhase::Release);
        }
    }

    pub fn is_scripted(&self) -> bool {
        self.turns.script.is_some()
    }

    pub fn takes_keys(&self) -> bool {
        matches!(self.source, Source::Queue) && !self.is_scripted()
    }

    /// Whether a bot steers, and sees no way to make progress.
    pub fn is_stuck(&self) -> bool {
        let has_given_up = matches!(&self.source, Source::Pilot(pilot) if pilot.is_stuck());
        has_given_up && !self.is_scripted()
    }

    /// The slow pilot, if the next move is its to make.
    pub fn pending_move(&mut self) -> Option<&mut PendingMove> {
        let is_scripted = self.is_scripted();
        match &mut self.source {
            Source::Slow(pending) if !is_scripted => Some(pending),
            _ => None,
        }
    }

    /// Asks the player about this tick, and records the answer.
    pub fn choose(&mut self, view: &View, round: &Round) -> Choice {
        if let Source::Given(choice) = &mut self.source {
            return std::mem::take(choice);
        }

        let (wish, answer) = self.ask(view, round);
        let turn = wish.and_then(|wish| self.accept_turn(wish, view, round));
        let actions = (0..self.actions.len())
            .map(|index| self.choose_action(index, view, round))
            .collect();
        Choice {
            turn,
            actions,
            answer,
        }
    }

    /// The direction that the player wants, and how a slow pilot came to give it.
    fn ask(&mut self, view: &View, round: &Round) -> (Option<Direction>, Option<Answer>) {
        let tick = round.tick();
        if let Some(script) = &mut self.turns.script {
            // A quick pilot is asked all the same, so that a resumed bot is as it was.
            if let Source::Pilot(pilot) = &mut self.source {
                pilot.steer(view);
            }
            return (script.at(tick), self.answers.at(tick).cloned());
        }

        let (wish, answer) = match &mut self.source {
            Source::Queue => (self.turns.queue.pop_front(), None),
            Source::Pilot(pilot) => (Some(pilot.steer(view)), None),
            Source::Slow(pending) => {
                let (direction, answer) = pending.take_answer(view);
                (Some(direction), Some(answer))
            }
            Source::Given(_) | Source::Nobody => (None, None),
        };
        if round.purpose.keeps_turns() {
            self.answers.push(tick, answer.as_ref());
        }
        (wish, answer)
    }

    fn accept_turn(&mut self, wish: Direction, view: &View, round: &Round) -> Option<Direction> {
        let is_a_turn = wish != view.me().heading() && view.me().can_turn(wish);
        if !is_a_turn && !round.rules.replaces_input {
            return None;
        }
        if round.purpose.keeps_turns() {
            self.turns.log.push(round.tick(), wish);
        }
        Some(wish)
    }

    fn choose_action(&mut self, index: usize, view: &View, round: &Round) -> Option<KeyPhase> {
        let is_scripted = self.is_scripted();
        let button = view.me().input.buttons[index];
        let channel = &mut self.actions[index];

        let mut phase = match &mut self.source {
            Source::Pilot(pilot) => match (button.is_held, pilot.holds(view, button.id)) {
                (false, true) => Some(KeyPhase::Press),
                (true, false) => Some(KeyPhase::Release),
                _ => None,
            },
            _ => channel.queue.pop_front(),
        };
        if is_scripted {
            phase = channel.script.as_mut()?.at(round.tick());
        }

        let phase = phase?;
        if round.purpose.keeps_turns() {
            channel.log.push(round.tick(), phase);
        }
        Some(phase)
    }
}

/// A seated snake, and its controller to change.
pub(crate) fn player_mut(world: &mut World, snake: Entity) -> (&Snake, Mut<'_, Controller>) {
    world
        .entity_mut(snake)
        .into_components_mut::<(&Snake, &mut Controller)>()
        .expect("every seat has a snake and a controller")
}
