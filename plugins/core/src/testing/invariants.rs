//! What must hold between ticks, whatever the plugins.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;

use crate::board::hooks::classify;
use crate::board::pieces::Segment;
use crate::board::{Board, Piece, Tile};
use crate::geometry::{Direction, Position};
use crate::round::{Round, snakes};
use crate::snake::{BodyPart, Snake};

/// Every entity that has a position.
type Placed = BTreeSet<(Position, Entity)>;

pub(super) fn check(world: &World) -> Result<(), String> {
    let mut placed = Placed::new();
    if let Some(mut pieces) = world.try_query::<(Entity, &Position)>() {
        placed.extend(pieces.iter(world).map(|(entity, &cell)| (cell, entity)));
    }

    check_index(world, &placed)?;
    check_counts(world.resource::<Board>())?;
    check_snakes(world, &placed)
}

fn check_index(world: &World, placed: &Placed) -> Result<(), String> {
    let board = world.resource::<Board>();
    let mut indexed = Placed::new();
    for x in -1..=board.size().width() {
        for y in -1..=board.size().height() {
            let cell = Position::new(x, y);
            indexed.extend(board.pieces(cell).map(|piece| (cell, piece.entity)));
        }
    }
    if let Some((cell, _)) = placed.symmetric_difference(&indexed).next() {
        return Err(format!("the board and the entities disagree about {cell}"));
    }

    let mut food = BTreeSet::new();
    for &(cell, entity) in placed {
        let tile = classify(world.entity(entity));
        if !board
            .pieces(cell)
            .any(|piece| piece == Piece { tile, entity })
        {
            return Err(format!(
                "the board does not know that {cell} holds a {tile:?} tile"
            ));
        }
        if tile == Tile::Food {
            food.insert(cell);
        }
    }
    if !food.into_iter().eq(board.food()) {
        return Err("the board has lost track of food".to_owned());
    }
    Ok(())
}

fn check_counts(board: &Board) -> Result<(), String> {
    let is_free = |&cell: &Position| board.tile(cell) == Tile::Empty && board.is_in_play(cell);
    let free = board.size().cells().filter(is_free).count();
    let counted = board.free_cells();
    if counted != free {
        return Err(format!(
            "the board counts {counted} free cells, and has {free}"
        ));
    }
    Ok(())
}

fn check_snakes(world: &World, placed: &Placed) -> Result<(), String> {
    let board = world.resource::<Board>();
    let is_alone = world.resource::<Round>().snakes().len() == 1;
    // A plugin that spared or sent a snake meant it.
    let overlaps_are_meant = snakes(world).any(|(snake, _)| snake.tangled);

    let mut listed_segments = 0;
    for (snake, _) in snakes(world).filter(|(snake, _)| snake.is_alive() || is_alone) {
        listed_segments += snake.length();
        for &BodyPart { segment, cell } in &snake.body {
            if !placed.contains(&(cell, segment)) {
                return Err(format!("the segment of {cell} is elsewhere"));
            }
            if !board.size().contains(cell) {
                return Err(format!("a snake is off the board at {cell}"));
            }
            let solids = board.pieces(cell).filter(|piece| piece.tile.is_solid());
            if solids.count() > 1 && !overlaps_are_meant {
                return Err(format!("a snake overlaps something at {cell}"));
            }
        }
        if !snake.tangled {
            check_connected(board, snake)?;
        }
    }

    let is_segment = |&&(_, entity): &&(Position, Entity)| world.get::<Segment>(entity).is_some();
    if placed.iter().filter(is_segment).count() != listed_segments {
        return Err("a segment belongs to no snake".to_owned());
    }
    Ok(())
}

fn check_connected(board: &Board, snake: &Snake) -> Result<(), String> {
    for (ahead, behind) in snake.cells().zip(snake.cells().skip(1)) {
        let neighbours = Direction::ALL.map(|direction| board.step(behind, direction));
        if !neighbours.contains(&ahead) {
            return Err(format!("a snake is broken between {ahead} and {behind}"));
        }
    }
    Ok(())
}
