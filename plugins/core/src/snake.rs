//! A snake: one entity that owns the order of its segments.

use std::{collections::VecDeque, fmt};

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::facts::Died;
use crate::geometry::{Direction, Position};
use crate::pieces::{InRound, Segment};
use crate::round::Round;

/// A player's place in the round, counting from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The most snakes in one round.
    pub const COUNT: usize = 8;

    /// The index into [`RoundSpec::players`](crate::prelude::RoundSpec::players).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What killed a snake.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum Cause {
    /// A wall or the border.
    Wall,
    /// Its own body.
    OwnBody,
    /// Another snake.
    Snake,
    /// A plugin's rule, in one lower-case word such as `"poison"`.
    Other(&'static str),
}

/// The word that `sim --json` prints.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wall => "wall",
            Self::OwnBody => "self",
            Self::Snake => "snake",
            Self::Other(word) => word,
        })
    }
}

/// How and where a snake died.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Death {
    /// What killed it.
    pub cause: Cause,
    /// The cell that it ran into, or its head if a plugin killed it.
    pub at: Position,
    /// When.
    pub tick: u64,
}

/// A snake's points.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Score(pub u32);

/// A snake. Read it freely; change it through [`Effects`](crate::prelude::Effects).
#[derive(Component, Debug)]
#[require(Score, InRound)]
pub struct Snake {
    pub(crate) seat: Seat,
    /// Head first, never empty. Each cell is its segment's `Position`, kept here for bots.
    pub(crate) body: VecDeque<(Entity, Position)>,
    pub(crate) heading: Direction,
    pub(crate) next: Position,
    pub(crate) growing: u32,
    /// The cell that the tail left on this tick, where a new segment can go.
    pub(crate) vacated: Option<Position>,
    pub(crate) death: Option<Death>,
}

impl Snake {
    /// The segments that a snake starts with, or is owed where there is no room.
    pub const START_LENGTH: usize = 3;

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
        direction != self.heading.opposite() || self.body.len() == 1
    }
}

/// A snake about to be put on the board.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub cells: Vec<Position>,
    pub heading: Direction,
    pub growing: u32,
}

pub(crate) fn spawn(world: &mut World, seat: Seat, placement: Placement) -> Entity {
    let Placement { cells, heading, growing } = placement;
    let next = world.resource::<Board>().step(cells[0], heading);
    let body =
        cells.iter().map(|&cell| (world.spawn((Segment { seat }, cell)).id(), cell)).collect();
    world.spawn(Snake { seat, body, heading, next, growing, vacated: None, death: None }).id()
}

pub(crate) fn kill(world: &mut World, entity: Entity, cause: Cause, at: Position) {
    let death = Death { cause, at, tick: world.resource::<Round>().tick() };
    // A lone snake stays where it fell, so that the player can see what happened.
    let leaves_board = world.resource::<Round>().snakes().len() > 1;
    let Some(mut snake) = world.get_mut::<Snake>(entity).filter(|snake| snake.is_alive()) else {
        return;
    };
    snake.death = Some(death);
    if leaves_board {
        for (segment, _) in snake.body.clone() {
            world.despawn(segment);
        }
    }
    world.write_message(Died { snake: entity, death });
}

pub(crate) fn shrink(world: &mut World, entity: Entity, segments: u32) {
    for _ in 0..segments {
        let Some(mut snake) = world.get_mut::<Snake>(entity) else { return };
        if snake.growing > 0 {
            snake.growing -= 1;
        } else if snake.is_alive()
            && snake.length() > 1
            && let Some((tail, cell)) = snake.body.pop_back()
        {
            snake.vacated = Some(cell);
            world.despawn(tail);
        } else {
            return;
        }
    }
}
