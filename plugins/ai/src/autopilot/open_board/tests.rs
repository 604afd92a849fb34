//! The steps of the argument that the autopilot cannot lose, and the geometry of pockets.

use std::collections::BTreeSet;

use ecsnake_core::prelude::*;

use super::cycle_merge::route_by_merging_cycles;
use super::one_way_grid::{Exit, OneWayGrid};
use super::pockets::{RingArc, Visit, is_on_edge};
use crate::grid::Cell;

/// The grid of every small board, clockwise and reversed.
fn small_grids() -> Vec<OneWayGrid> {
    let mut grids = Vec::new();
    for width in 4..10 {
        for height in 4..10 {
            let size = Size::new(width, height).unwrap();
            grids.push(OneWayGrid::new(size));

            let mut reversed = OneWayGrid::new(size);
            reversed.reverse();
            grids.push(reversed);
        }
    }
    grids
}

fn cells(grid: &OneWayGrid) -> BTreeSet<Cell> {
    let positions = grid.size().cells();
    positions.map(|position| grid.cell_at(position)).collect()
}

#[test]
fn every_exit_is_one_move_away() {
    for grid in small_grids() {
        let size = grid.size();
        for cell in cells(&grid) {
            for exit in grid.exits(cell) {
                let distance = size.position(cell).distance(size.position(exit));
                assert_eq!(distance, 1, "{size}, from {cell} to {exit}");
            }
        }
    }
}

#[test]
fn the_exits_of_a_cell_are_entered_only_from_it_and_its_partner() {
    for grid in small_grids() {
        let size = grid.size();
        let cells = cells(&grid);
        for &cell in &cells {
            let exits = grid.exits(cell);
            let partner = grid.partner(cell);
            let has_one_exit = exits[0] == exits[1];
            assert_eq!(has_one_exit, partner == cell, "{size}, cell {cell}");

            let shares_an_exit =
                |other: &Cell| grid.exits(*other).iter().any(|exit| exits.contains(exit));
            let sharers: BTreeSet<Cell> = cells.iter().copied().filter(shares_an_exit).collect();
            assert_eq!(sharers, [cell, partner].into(), "{size}, cell {cell}");
        }
    }
}

#[test]
fn merging_cycles_alone_fills_any_board_and_each_meal_takes_at_most_a_lap() {
    let mut stream = Stream::new(0, "food");
    for grid in small_grids() {
        let mut body = vec![0];
        while body.len() < grid.cell_count() {
            let mut free_cells = Vec::from_iter(cells(&grid));
            free_cells.retain(|cell| !body.contains(cell));
            let food = *stream.pick(&free_cells).unwrap();

            let route = route_by_merging_cycles(&grid, &body, food);

            assert!(route.len() <= grid.cell_count());
            for cell in route {
                let head = body[body.len() - 1];
                assert!(grid.exits(head).contains(&cell));
                if cell != food {
                    body.remove(0);
                }
                assert!(!body.contains(&cell));
                body.push(cell);
            }
        }
    }
}

#[test]
fn an_arc_of_the_edge_is_measured_as_if_it_were_walked() {
    for grid in small_grids() {
        let size = grid.size();
        let mut edge = cells(&grid);
        edge.retain(|&cell| is_on_edge(size, cell));

        for &from in &edge {
            for &to in edge.iter().filter(|&&to| to != from) {
                let walked = RingArc::walk(&grid, Exit::Cross, from, to);
                let computed = RingArc::along_edge(&grid, from, to);
                assert_eq!(computed, walked, "{size}, from {from} to {to}");
            }
        }
    }
}

#[test]
fn a_pocket_is_the_cells_between_the_trail_and_the_ring() {
    // A . . . . B      The trail leaves the edge at A and comes back at B,
    // o . . . . o      so it shuts in two rows of four.
    // o o o o o o
    let grid = OneWayGrid::new(Size::new(10, 10).unwrap());
    let departure = Visit::start(1, 0);
    let mut arrival = departure;
    for cell in [11, 21, 22, 23, 24, 25, 26, 16, 6] {
        arrival = arrival.step_to(grid.size(), cell);
    }

    let arc = RingArc::along_edge(&grid, departure.cell, arrival.cell);

    assert_eq!(arc.pocket_size(departure, arrival), 8);
}
