//! The route that always exists, which is why the autopilot always finishes.

use super::one_way_grid::{Cell, Streets, Way};

/// A safe route to `food` for a body given from tail to head, within one lap of the board.
///
/// Giving every cell one exit, in agreement with the body, splits the board into closed loops,
/// one of which carries the snake. The route follows that loop and splices in each other loop
/// that it passes, so it comes to every cell.
pub(super) fn sweep(streets: &Streets, body: &[Cell], food: Cell) -> Vec<Cell> {
    let mut ways = vec![Way::Circle; streets.size().area()];
    for pair in body.windows(2) {
        if streets.exit(pair[0], Way::Circle) != pair[1] {
            ways[pair[0]] = Way::Cross;
            ways[streets.partner(pair[0])] = Way::Cross;
        }
    }
    let mut joined = vec![false; ways.len()];
    let join_loop = |joined: &mut [bool], ways: &[Way], mut cell: Cell| {
        while !std::mem::replace(&mut joined[cell], true) {
            cell = streets.exit(cell, ways[cell]);
        }
    };
    let mut head = body[body.len() - 1];
    join_loop(&mut joined, &ways, head);

    let mut route = Vec::new();
    while route.last() != Some(&food) {
        let partner = streets.partner(head);
        if !joined[partner] {
            join_loop(&mut joined, &ways, partner);
            ways[head] = ways[head].other();
            ways[partner] = ways[head];
        }
        head = streets.exit(head, ways[head]);
        route.push(head);
    }
    route
}
