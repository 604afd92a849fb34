//! Finds a place for a box that leaves some parts of the screen in sight.

use std::cmp::Reverse;

use super::rect::Rect;

/// A box is not cut down to less than this.
const LEAST_COLUMNS: i32 = 24;
const LEAST_ROWS: i32 = 7;

/// A place for a box that covers no crash, and if it can, not the panel either.
pub(super) fn beside_crashes(
    wanted: Rect,
    crashes: &[Rect],
    panel: Option<Rect>,
    screen: Rect,
) -> Rect {
    if !crashes.iter().any(|crash| crash.overlaps(wanted)) {
        return wanted;
    }

    let with_panel = [crashes, panel.as_slice()].concat();
    clear_of(&with_panel, wanted, screen)
        .filter(|place| place.height == wanted.height)
        .or_else(|| clear_of(crashes, wanted, screen))
        .unwrap_or(wanted)
}

/// As much of `wanted` as can be kept clear of the obstacles, as near to its place as can be.
fn clear_of(obstacles: &[Rect], wanted: Rect, screen: Rect) -> Option<Rect> {
    let is_usable = |place: &Rect| {
        place.width >= wanted.width.min(LEAST_COLUMNS)
            && place.height >= wanted.height.min(LEAST_ROWS)
    };
    let distance = |place: &Rect| place.x.abs_diff(wanted.x) + 2 * place.y.abs_diff(wanted.y);

    let rooms = free_rooms(obstacles, screen).into_iter();
    let places = rooms.map(|room| wanted.moved_into(room)).filter(is_usable);
    // Text can be wrapped to fewer columns, but rows that are cut are lost.
    places.min_by_key(|place| (Reverse((place.height, place.width)), distance(place)))
}

/// By the maximal rectangles algorithm: an obstacle splits a room into the four that lie round it.
fn free_rooms(obstacles: &[Rect], screen: Rect) -> Vec<Rect> {
    let mut rooms = vec![screen];
    for &obstacle in obstacles {
        let blocked: Vec<_> = rooms
            .extract_if(.., |room| room.overlaps(obstacle))
            .collect();
        for room in blocked {
            rooms.extend(sides_of(obstacle, room));
        }
    }
    rooms
}

/// The parts of a room to the left of an obstacle, to its right, above it and below it.
fn sides_of(obstacle: Rect, room: Rect) -> impl Iterator<Item = Rect> {
    let sides = [
        Rect {
            width: obstacle.x - room.x,
            ..room
        },
        Rect {
            x: obstacle.right(),
            width: room.right() - obstacle.right(),
            ..room
        },
        Rect {
            height: obstacle.y - room.y,
            ..room
        },
        Rect {
            y: obstacle.bottom(),
            height: room.bottom() - obstacle.bottom(),
            ..room
        },
    ];
    sides
        .into_iter()
        .filter(|side| side.width > 0 && side.height > 0)
}
