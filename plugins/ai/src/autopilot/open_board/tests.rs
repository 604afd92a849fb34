//! The steps of the argument that the autopilot cannot lose, and the geometry of pockets.

use ecsnake_core::prelude::*;

use super::cycle_merge::sweep;
use super::one_way_grid::{Cell, Streets, Way};
use super::pockets::{Stretch, Visit, is_on_rim};

/// The streets of every small board, with each spin.
fn maps() -> impl Iterator<Item = Streets> {
    let sizes = (4..10).flat_map(|width| (4..10).map(move |height| Size::new(width, height)));
    sizes.flatten().flat_map(|size| {
        let mut reversed = Streets::new(size);
        reversed.reverse();
        [Streets::new(size), reversed]
    })
}

fn places(streets: &Streets) -> Vec<Cell> {
    let mut places: Vec<_> = streets
        .size()
        .cells()
        .map(|cell| streets.place(cell))
        .collect();
    places.sort_unstable();
    places.dedup();
    places
}

#[test]
fn the_exits_of_a_cell_are_entered_only_from_it_and_its_partner() {
    for streets in maps() {
        let (size, places) = (streets.size(), places(&streets));
        for &cell in &places {
            let (exits, partner) = (streets.exits(cell), streets.partner(cell));
            assert_eq!(exits[0] == exits[1], partner == cell);
            assert!(
                exits
                    .iter()
                    .all(|&to| size.position(to).distance(size.position(cell)) == 1)
            );
            for &other in &places {
                let shares = streets.exits(other).iter().any(|exit| exits.contains(exit));
                assert_eq!(
                    shares,
                    other == cell || other == partner,
                    "{size} {cell} {other}"
                );
            }
        }
    }
}

#[test]
fn the_sweep_alone_fills_any_board_and_each_meal_takes_at_most_a_lap() {
    let mut stream = Stream::new(0, "sweep");
    for streets in maps() {
        let (mut body, places) = (vec![0], places(&streets));
        while body.len() < places.len() {
            let free: Vec<_> = places.iter().filter(|cell| !body.contains(cell)).collect();
            let food = *free[stream.below(free.len())];
            let route = sweep(&streets, &body, food);
            assert!(route.len() <= places.len());
            for cell in route {
                assert!(streets.exits(body[body.len() - 1]).contains(&cell));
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
fn the_rim_is_measured_as_if_it_were_walked() {
    for streets in maps() {
        let size = streets.size();
        let rim = || (0..size.area()).filter(|&cell| is_on_rim(size, size.position(cell)));
        for (from, to) in rim().flat_map(|from| rim().map(move |to| (from, to))) {
            if from != to {
                let walked = Stretch::of_ring(&streets, Way::Cross, from, to);
                assert_eq!(
                    Stretch::of_rim(&streets, from, to),
                    walked,
                    "{size} {from} {to}"
                );
            }
        }
    }
}

#[test]
fn a_pocket_is_the_cells_between_the_trail_and_the_ring() {
    // A . . . . B      The trail leaves the rim at A and comes back at B,
    // o . . . . o      so it shuts in two rows of four.
    // o o o o o o
    let streets = Streets::new(Size::new(10, 10).unwrap());
    let left = Visit {
        cell: 1,
        time: 0,
        swept: 0,
    };
    let trail = [11, 21, 22, 23, 24, 25, 26, 16, 6];
    let back = trail
        .into_iter()
        .fold(left, |visit, cell| visit.then(streets.size(), cell));
    assert_eq!(Stretch::of_rim(&streets, 1, 6).pocket(left, back), 8);
}
