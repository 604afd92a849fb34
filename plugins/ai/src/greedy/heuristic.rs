//! The A* heuristic: the Manhattan distance to the nearest goal, allowing for wrapping edges and
//! portals.

use ecsnake_core::prelude::*;

/// With more goals or portals than this, estimating costs more than it saves, so every estimate
/// is 0.
const MAX_GOALS_OR_PORTALS: usize = 32;

#[derive(Clone, Default)]
pub(super) struct Heuristic {
    /// The goals, and each cell from which a portal is a short cut to one.
    waypoints: Vec<Waypoint>,
}

#[derive(Clone)]
struct Waypoint {
    cell: Position,
    moves_to_goal: u32,
}

/// One move through a portal.
#[derive(Clone)]
struct PortalMove {
    from: Position,
    to: Position,
    /// This move included.
    moves_to_goal: u32,
}

impl Heuristic {
    pub fn new(board: &Board, goals: impl IntoIterator<Item = Position>) -> Self {
        let waypoints: Vec<Waypoint> = goals
            .into_iter()
            .take(MAX_GOALS_OR_PORTALS + 1)
            .map(|cell| Waypoint {
                cell,
                moves_to_goal: 0,
            })
            .collect();
        if waypoints.len().max(board.portals().len()) > MAX_GOALS_OR_PORTALS {
            return Self::default();
        }

        let mut heuristic = Self { waypoints };
        heuristic.add_portals(board);
        heuristic
    }

    /// The moves from a cell to a goal, if nothing were in the way.
    pub fn estimate(&self, board: &Board, cell: Position) -> u32 {
        self.waypoints
            .iter()
            .map(|waypoint| manhattan_distance(board, cell, waypoint.cell) + waypoint.moves_to_goal)
            .min()
            .unwrap_or(0)
    }

    /// Dijkstra's algorithm over the moves through portals, since one may lead to another.
    fn add_portals(&mut self, board: &Board) {
        let mut pending = Vec::new();
        for (portal, _) in board.portals() {
            for direction in Direction::ALL {
                let from = portal.offset(direction.opposite());
                let to = board.step(from, direction);
                pending.push(PortalMove {
                    from,
                    to,
                    moves_to_goal: 1 + self.estimate(board, to),
                });
            }
        }

        while let Some(nearest) = take_nearest(&mut pending) {
            let is_short_cut = nearest.moves_to_goal < self.estimate(board, nearest.from);
            if !is_short_cut {
                continue;
            }
            self.waypoints.push(Waypoint {
                cell: nearest.from,
                moves_to_goal: nearest.moves_to_goal,
            });
            for other in &mut pending {
                let moves_between = manhattan_distance(board, other.to, nearest.from);
                let by_nearest = 1 + moves_between + nearest.moves_to_goal;
                other.moves_to_goal = other.moves_to_goal.min(by_nearest);
            }
        }
    }
}

fn take_nearest(pending: &mut Vec<PortalMove>) -> Option<PortalMove> {
    let index = (0..pending.len()).min_by_key(|&index| pending[index].moves_to_goal)?;
    Some(pending.swap_remove(index))
}

fn manhattan_distance(board: &Board, from: Position, to: Position) -> u32 {
    if !board.wraps() {
        return from.distance(to);
    }

    let shorter_way_round = |direct: u32, side: i32| direct.min(direct.abs_diff(side as u32));
    let columns = shorter_way_round(from.x.abs_diff(to.x), board.size().width());
    let rows = shorter_way_round(from.y.abs_diff(to.y), board.size().height());
    columns + rows
}
