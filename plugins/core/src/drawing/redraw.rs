//! Which cells the screen must draw again.

use bevy_ecs::prelude::*;

use super::overlay::Overlay;
use crate::board::Board;
use crate::board::changes::Changes;
use crate::round::snakes;
use crate::spec::seat::Seat;

/// Swaps the changes to the board and its overlay into `taken`, whose buffer is then reused.
pub fn take_changes(world: &mut World, taken: &mut Changes) {
    let mut heads = [None; Seat::COUNT];
    for (snake, _) in snakes(world) {
        heads[snake.seat().index()] = Some(snake.head());
    }

    taken.begin();
    taken.heads = heads;
    if let Some(mut board) = world.get_resource_mut::<Board>() {
        std::mem::swap(&mut board.changes, taken);
    }

    // No entity moved in a head's old cell, but it is no longer drawn as a head.
    for (before, now) in taken.heads.into_iter().zip(heads) {
        if let Some(neck) = before
            && before != now
        {
            taken.note(neck);
        }
    }

    let mut overlay = world.resource_mut::<Overlay>();
    // A change under one end of a caption hides or shows the other end too.
    if taken.cells() != Some(&[]) || overlay.changes.cells() != Some(&[]) {
        overlay.note_captions();
    }
    match overlay.changes.cells() {
        Some(cells) => {
            for &cell in cells {
                taken.note(cell);
            }
        }
        None => taken.note_everything(),
    }
    overlay.changes.begin();
}
