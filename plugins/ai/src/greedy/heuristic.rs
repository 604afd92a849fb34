//! The guess that guides A*: the moves to a goal if nothing were in the way.

use ecsnake_core::prelude::*;

/// With more goals or portals than this, one is near enough to find without aiming.
const MOST: usize = 32;

/// The goals, and each cell from which a portal is a short cut to one, with the moves from there.
#[derive(Default)]
pub(super) struct Beacons(Vec<(Position, u32)>);

impl Beacons {
    pub fn light(&mut self, board: &Board, goals: impl Iterator<Item = Position>) {
        self.0.clear();
        self.0.extend(goals.take(MOST + 1).map(|goal| (goal, 0)));
        if self.0.len().max(board.portals().len()) > MOST {
            return self.0.clear();
        }
        let doors = board
            .portals()
            .flat_map(|(portal, _)| Direction::ALL.map(|way| (portal.offset(way.opposite()), way)));
        let mut doors: Vec<_> = doors
            .map(|(door, way)| (door, board.step(door, way)))
            .map(|(door, beyond)| (door, beyond, 1 + self.moves_from(board, beyond)))
            .collect();
        // Nearest first, as one short cut may lead to another.
        while let Some(nearest) = (0..doors.len()).min_by_key(|&index| doors[index].2) {
            let (door, _, moves) = doors.swap_remove(nearest);
            if moves < self.moves_from(board, door) {
                self.0.push((door, moves));
                for (_, beyond, rest) in &mut doors {
                    *rest = (1 + gap(board, *beyond, door) + moves).min(*rest);
                }
            }
        }
    }

    pub fn moves_from(&self, board: &Board, cell: Position) -> u32 {
        self.0
            .iter()
            .map(|&(beacon, rest)| gap(board, cell, beacon) + rest)
            .min()
            .unwrap_or(0)
    }
}

fn gap(board: &Board, from: Position, to: Position) -> u32 {
    let along = |one: i32, other: i32, side: i32| {
        let direct = one.abs_diff(other);
        if board.wraps() {
            direct.min(direct.abs_diff(side as u32))
        } else {
            direct
        }
    };
    along(from.x, to.x, board.size().width()) + along(from.y, to.y, board.size().height())
}
