//! Breadth-first search.

use std::collections::VecDeque;

use super::Cell;

/// The distance of a cell that the search did not come to. It is greater than any other.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// The fewest moves from `start` to each of `area` cells.
///
/// `can_pass` is asked once about each cell that is reached, with its distance, nearest first. A
/// cell that cannot be passed has a distance too, but the search goes no further from it.
pub(crate) fn breadth_first_distances<Neighbours: IntoIterator<Item = Cell>>(
    area: usize,
    start: Cell,
    neighbours: impl Fn(Cell) -> Neighbours,
    mut can_pass: impl FnMut(Cell, u32) -> bool,
) -> Vec<u32> {
    let mut distances = vec![UNREACHED; area];
    distances[start] = 0;

    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        let distance = distances[cell] + 1;
        for neighbour in neighbours(cell) {
            if distances[neighbour] != UNREACHED {
                continue;
            }
            distances[neighbour] = distance;
            if can_pass(neighbour, distance) {
                queue.push_back(neighbour);
            }
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_that_cannot_be_passed_has_a_distance_and_hides_those_behind_it() {
        let row_neighbours = |cell: Cell| [cell.saturating_sub(1), (cell + 1).min(4)];

        let distances = breadth_first_distances(5, 1, row_neighbours, |cell, _| cell != 3);

        assert_eq!(distances, [1, 0, 1, 2, UNREACHED]);
    }
}
