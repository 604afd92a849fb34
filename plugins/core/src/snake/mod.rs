//! A snake: one entity that owns the order of its segments.

pub(crate) mod body;
pub(crate) mod resolve;

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use crate::geometry::{Direction, Position};
use crate::in_round::InRound;
use crate::input::action::{Button, KeyPhase};
use crate::outcome::Death;
use crate::seat::Seat;

/// A snake's points.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Score(pub u32);

/// A snake. Read it freely; change it through [`RoundCommands`](crate::prelude::RoundCommands).
#[derive(Component, Debug)]
#[require(Score, InRound)]
pub struct Snake {
    pub(crate) seat: Seat,
    /// Head first, never empty. Each cell is its segment's `Position`, kept here for bots.
    pub(crate) body: VecDeque<(Entity, Position)>,
    pub(crate) heading: Direction,
    /// The direction of its last move, which a snake that was held may since have turned from.
    pub(crate) moved: Direction,
    pub(crate) moves: u64,
    pub(crate) next: Position,
    pub(crate) plan: Plan,
    /// Whether it was held in the last `Movement`.
    pub(crate) rested: bool,
    pub(crate) extra_moves: u8,
    /// Whether a plugin has let it overlap something, or come apart.
    pub(crate) tangled: bool,
    /// While the game itself takes segments away.
    pub(crate) shedding: bool,
    pub(crate) wish: Option<Direction>,
    pub(crate) buttons: Vec<Button>,
    pub(crate) gauges: Vec<(&'static str, u32)>,
    pub(crate) growing: u32,
    /// The cell that the tail left on this tick, where a new segment can go.
    pub(crate) vacated: Option<Position>,
    pub(crate) death: Option<Death>,
}

impl Snake {
    /// The segments that a snake starts with, or is owed where there is no room.
    pub const START_LENGTH: usize = 3;

    /// With no body yet.
    pub(crate) fn new(seat: Seat) -> Self {
        Self {
            seat,
            body: VecDeque::new(),
            heading: Direction::Right,
            moved: Direction::Right,
            moves: 0,
            next: Position::new(0, 0),
            plan: Plan::Onward,
            rested: false,
            extra_moves: 0,
            tangled: false,
            shedding: false,
            wish: None,
            buttons: Vec::new(),
            gauges: Vec::new(),
            growing: 0,
            vacated: None,
            death: None,
        }
    }

    /// Not `Clone`, since a copy must never be put back into a world.
    pub(crate) fn copy(&self) -> Self {
        Self {
            body: self.body.clone(),
            buttons: self.buttons.clone(),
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
        self.body[0].1
    }

    /// The last segment's cell.
    pub fn tail(&self) -> Position {
        self.body[self.body.len() - 1].1
    }

    /// The cells from head to tail.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Position> + ExactSizeIterator {
        self.body.iter().map(|&(_, cell)| cell)
    }

    /// The cell of one segment, counting from the head at 0.
    pub fn cell(&self, index: usize) -> Option<Position> {
        self.body.get(index).map(|&(_, cell)| cell)
    }

    /// How many moves it has made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The number of segments, at least 1.
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// The direction of its move on this tick, or between ticks of its last move.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The cell that the head enters on this tick, from [`Aim`](crate::prelude::TickSystems::Aim) on.
    pub fn next_cell(&self) -> Position {
        self.next
    }

    /// The segments that it is still owed. It gains one a tick.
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
        direction != self.moved.opposite() || self.body.len() == 1
    }

    /// The turn that its player asked for on this tick.
    pub fn wish(&self) -> Option<Direction> {
        self.wish
    }

    /// Whether its player pressed this [action](crate::prelude::RuleAction) on this tick.
    pub fn pressed(&self, action: &str) -> bool {
        self.button(action)
            .is_some_and(|it| matches!(it.stroke, Some(KeyPhase::Tap | KeyPhase::Press)))
    }

    /// Whether the action's key is down. Where releases are not reported, it never is.
    pub fn holds(&self, action: &str) -> bool {
        self.button(action).is_some_and(|button| button.held)
    }

    /// Whether the action's key came up on this tick.
    pub fn released(&self, action: &str) -> bool {
        self.button(action)
            .is_some_and(|button| button.stroke == Some(KeyPhase::Release))
    }

    /// The number that a plugin [gave it](crate::prelude::RoundCommands::set_gauge) under this label.
    pub fn gauge(&self, label: &str) -> Option<u32> {
        self.gauges()
            .find(|gauge| gauge.0 == label)
            .map(|gauge| gauge.1)
    }

    /// Every such label and number.
    pub fn gauges(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.gauges.iter().copied()
    }

    fn button(&self, action: &str) -> Option<&Button> {
        self.buttons.iter().find(|button| button.id == action)
    }
}

/// What a snake does in the next `Movement`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Plan {
    Onward,
    Still,
    JumpTo(Position),
}

/// A snake about to be put on the board.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub cells: Vec<Position>,
    pub heading: Direction,
    pub growing: u32,
}
