//! A snake: one entity that owns the order of its segments.

pub(crate) mod answer;
pub(crate) mod body;
pub(crate) mod motion;
pub(crate) mod outcome;
pub(crate) mod resolve;
pub(crate) mod verdict;

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use crate::board::pieces::InRound;
use crate::geometry::{Direction, Position};
use crate::keys::action::{Button, KeyPhase, RuleAction};
use crate::snake::answer::Answer;
use crate::snake::outcome::Death;
use crate::spec::seat::Seat;
use crate::spec::typos::{self, Name};
use motion::{LastMove, Plan};

/// A snake's points.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Score(pub u32);

/// A snake. Read it freely; change it through [`RoundCommands`](crate::prelude::RoundCommands).
#[derive(Component, Debug)]
#[require(Score, InRound, Plan, LastMove)]
pub struct Snake {
    pub(crate) seat: Seat,
    /// Head first, and never empty.
    pub(crate) body: VecDeque<BodyPart>,
    /// The segments that it is still owed.
    pub(crate) growing: u32,
    /// Whether a plugin has let its body overlap something, or come apart.
    pub(crate) tangled: bool,
    pub(crate) course: Course,
    pub(crate) input: SnakeInput,
    pub(crate) moves: u64,
    pub(crate) moves_before_this_life: u64,
    pub(crate) gauges: Vec<(&'static str, u32)>,
    pub(crate) death: Option<Death>,
}

/// A segment's entity, with a copy of its `Position` for bots, which have no `Query`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BodyPart {
    pub segment: Entity,
    pub cell: Position,
}

impl BodyPart {
    /// For the model, which has no entities.
    pub fn without_entity(cell: Position) -> Self {
        Self {
            segment: Entity::PLACEHOLDER,
            cell,
        }
    }
}

/// Where a snake is going, and where it came from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub heading: Direction,
    /// The direction of its last move. A snake that is being held may have turned since.
    pub last_direction: Direction,
    pub next_cell: Position,
}

/// What a snake's player is asking for on this tick.
#[derive(Clone, Debug)]
pub(crate) struct SnakeInput {
    pub wish: Option<Direction>,
    /// One for each action of the round.
    pub buttons: Vec<Button>,
    pub answer: Option<Answer>,
}

impl Snake {
    /// The segments that a snake starts with, or is owed where there is no room.
    pub const START_LENGTH: usize = 3;

    /// With no body yet.
    fn new(seat: Seat, actions: &[RuleAction]) -> Self {
        Self {
            seat,
            body: VecDeque::new(),
            growing: 0,
            tangled: false,
            course: Course {
                heading: Direction::Right,
                last_direction: Direction::Right,
                next_cell: Position::new(0, 0),
            },
            input: SnakeInput {
                wish: None,
                answer: None,
                buttons: actions.iter().map(Button::new).collect(),
            },
            moves: 0,
            moves_before_this_life: 0,
            gauges: Vec::new(),
            death: None,
        }
    }

    /// Not `Clone`, since a copy must never be put back into a world.
    pub(crate) fn copy(&self) -> Self {
        Self {
            body: self.body.clone(),
            input: self.input.clone(),
            gauges: self.gauges.clone(),
            ..*self
        }
    }

    /// Which player this is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The head's cell. A dead snake keeps its last cells, even once it has left the board.
    pub fn head(&self) -> Position {
        self.body[0].cell
    }

    /// The last segment's cell.
    pub fn tail(&self) -> Position {
        self.body[self.body.len() - 1].cell
    }

    /// The cells from head to tail.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Position> + ExactSizeIterator {
        self.body.iter().map(|part| part.cell)
    }

    /// The cell of one segment, counting from the head at 0.
    pub fn cell(&self, index: usize) -> Option<Position> {
        self.body.get(index).map(|part| part.cell)
    }

    /// How many moves it has made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Whether it has moved since the round began, or since it was
    /// [revived](crate::prelude::RoundCommands::revive).
    pub fn has_moved(&self) -> bool {
        self.moves > self.moves_before_this_life
    }

    /// The number of segments, at least 1.
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// The direction of its move on this tick, or between ticks of its last move.
    pub fn heading(&self) -> Direction {
        self.course.heading
    }

    /// The cell that the head enters on this tick, from
    /// [`Aim`](crate::prelude::TickSystems::Aim) on.
    pub fn next_cell(&self) -> Position {
        self.course.next_cell
    }

    /// The segments that it is still owed. It gains one a move.
    pub fn growing(&self) -> u32 {
        self.growing
    }

    /// Whether it is still playing.
    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// How it died, if it has.
    pub fn death(&self) -> Option<Death> {
        self.death
    }

    /// Whether it may move this way next. Only a snake with no neck can reverse.
    pub fn can_turn(&self, direction: Direction) -> bool {
        direction != self.course.last_direction.opposite() || self.length() == 1
    }

    /// The turn that its player asked for on this tick.
    pub fn wish(&self) -> Option<Direction> {
        self.input.wish
    }

    /// How its player answered for its last move, if that is a bot that answers later.
    pub fn last_answer(&self) -> Option<&Answer> {
        self.input.answer.as_ref()
    }

    /// Whether its player pressed this [action](crate::prelude::RuleAction) on this tick.
    pub fn pressed(&self, action: &str) -> bool {
        matches!(self.phase(action), Some(KeyPhase::Tap | KeyPhase::Press))
    }

    /// Whether the action's key is down. Where releases are not reported, it never is.
    pub fn holds(&self, action: &str) -> bool {
        self.button(action).is_some_and(|button| button.is_held)
    }

    /// Whether the action's key came up on this tick.
    pub fn released(&self, action: &str) -> bool {
        self.phase(action) == Some(KeyPhase::Release)
    }

    /// The number that a plugin [gave it](crate::prelude::RoundCommands::set_gauge) under this
    /// label.
    pub fn gauge(&self, label: &str) -> Option<u32> {
        self.gauges()
            .find(|&(known, _)| known == label)
            .map(|(_, value)| value)
    }

    /// Every such label and number.
    pub fn gauges(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.gauges.iter().copied()
    }

    pub(crate) fn set_gauge(&mut self, label: &'static str, value: u32) {
        match self.gauges.iter_mut().find(|(known, _)| *known == label) {
            Some((_, old_value)) => *old_value = value,
            None => self.gauges.push((label, value)),
        }
    }

    fn phase(&self, action: &str) -> Option<KeyPhase> {
        self.button(action)?.phase
    }

    fn button(&self, action: &str) -> Option<&Button> {
        let button = self.input.buttons.iter().find(|button| button.id == action);
        if button.is_none() {
            typos::note_unknown(|| Name::Action(action.to_owned()));
        }
        button
    }
}
