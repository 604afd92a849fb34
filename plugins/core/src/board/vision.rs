//! How much of the board a player sees, where a rule hides the rest.

use super::Board;
use crate::compass::Compass;
use crate::geometry::Position;

/// A player sees a circle round their head, and a mark at its edge toward the nearest food.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Vision {
    radius: i32,
}

impl Vision {
    /// It reaches this many cells in a straight line.
    pub const fn new(radius: u8) -> Self {
        Self {
            radius: radius as i32,
        }
    }

    /// Whether a head sees this cell.
    pub fn shows(self, board: &Board, head: Position, cell: Position) -> bool {
        self.reaches(Offset::between(board, head, cell))
    }

    /// Every cell that a head sees.
    pub fn cells(self, board: &Board, head: Position) -> impl Iterator<Item = Position> {
        let radius = self.radius;
        let square =
            (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |y| Offset { x, y }));
        square
            .filter(move |&offset| self.reaches(offset))
            .map(move |offset| offset.added_to(board, head))
    }

    /// The first hidden cell on the line to the nearest food, unless that food can be seen.
    pub fn food_mark(self, board: &Board, head: Position) -> Option<Position> {
        let nearest = Offset::to_nearest_food(board, head)?;

        let steps = nearest.x.abs().max(nearest.y.abs());
        let mut line = (1..=steps).map(|step| Offset {
            x: nearest.x * step / steps,
            y: nearest.y * step / steps,
        });
        let first_hidden = line.find(|&offset| !self.reaches(offset))?;
        Some(first_hidden.added_to(board, head))
    }

    /// The way that the mark points.
    pub fn food_bearing(self, board: &Board, head: Position) -> Option<Compass> {
        let nearest = Offset::to_nearest_food(board, head)?;
        Some(Compass::toward(nearest.x, nearest.y))
    }

    /// About half a cell is added to the radius, which makes a rounder circle.
    fn reaches(self, offset: Offset) -> bool {
        offset.length_squared() <= self.radius * self.radius + self.radius
    }
}

/// How far a cell is from a head, to the right and downward.
#[derive(Clone, Copy)]
struct Offset {
    x: i32,
    y: i32,
}

impl Offset {
    fn to_nearest_food(board: &Board, head: Position) -> Option<Self> {
        let offsets = board.food().map(|food| Self::between(board, head, food));
        offsets.min_by_key(|offset| offset.length_squared())
    }

    /// On a board that wraps, it is the shorter way round.
    fn between(board: &Board, from: Position, to: Position) -> Self {
        let shortest = |gap: i32, side: i32| {
            if board.wraps() {
                (gap + side / 2).rem_euclid(side) - side / 2
            } else {
                gap
            }
        };
        Self {
            x: shortest(to.x - from.x, board.size().width()),
            y: shortest(to.y - from.y, board.size().height()),
        }
    }

    fn length_squared(self) -> i32 {
        self.x * self.x + self.y * self.y
    }

    fn added_to(self, board: &Board, head: Position) -> Position {
        let x = head.x + self.x;
        let y = head.y + self.y;
        if board.wraps() {
            let size = board.size();
            Position::new(x.rem_euclid(size.width()), y.rem_euclid(size.height()))
        } else {
            Position::new(x, y)
        }
    }
}
