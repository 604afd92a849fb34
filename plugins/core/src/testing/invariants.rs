//! What must hold between ticks, whatever the plugins.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;

use crate::board::hooks::classify;
use crate::board::pieces::{LookId, Segment};
use crate::board::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::registry::Registry;
use crate::round::Round;
use crate::snake::Snake;

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

pub(super) fn check(world: &World) -> Result<(), String> {
    let (board, round) = (world.resource::<Board>(), world.resource::<Round>());
    let mut placed = BTreeSet::new();
    if let Some(mut pieces) = world.try_query::<(Entity, &Position)>() {
        placed.extend(pieces.iter(world).map(|(entity, &cell)| (cell, entity)));
    }
    let (width, height) = (board.size().width(), board.size().height());
    let with_border = (-1..=width).flat_map(|x| (-1..=height).map(move |y| Position::new(x, y)));
    let indexed: BTreeSet<_> = with_border
        .flat_map(|cell| board.stack(cell).map(move |piece| (cell, piece.1)))
        .collect();
    if let Some((cell, _)) = placed.symmetric_difference(&indexed).next() {
        return Err(format!("the board and the entities disagree about {cell}"));
    }
    for &(cell, entity) in &placed {
        if let Some(LookId(id)) = world.get(entity) {
            require(world.resource::<Registry>().look(id).is_some(), || {
                format!("{cell} has the look {id:?}, which is not registered")
            })?;
        }
        let tile = classify(world.entity(entity));
        require(
            board.stack(cell).any(|piece| piece == (tile, entity)),
            || format!("the board does not know that {cell} holds a {tile:?} tile"),
        )?;
    }
    let has_food = |&cell: &Position| board.stack(cell).any(|piece| piece.0 == Tile::Food);
    let food = placed.iter().map(|piece| piece.0).filter(has_food);
    require(
        food.collect::<BTreeSet<_>>().into_iter().eq(board.food()),
        || "the board has lost track of food".to_owned(),
    )?;
    let is_free = |&cell: &Position| board.tile(cell) == Tile::Empty && board.is_in_play(cell);
    let (counted, free) = (
        board.free_cells(),
        board.size().cells().filter(is_free).count(),
    );
    require(counted == free, || {
        format!("the board counts {counted} free cells, and has {free}")
    })?;

    let snakes = round
        .snakes()
        .iter()
        .filter_map(|&snake| world.get::<Snake>(snake));
    // A plugin that spared or sent a snake meant it.
    let any_tangled = snakes.clone().any(|snake| snake.tangled);
    let mut segments = 0;
    for snake in snakes.filter(|snake| snake.is_alive() || round.snakes().len() == 1) {
        segments += snake.length();
        for &(segment, cell) in &snake.body {
            require(placed.contains(&(cell, segment)), || {
                format!("the segment of {cell} is elsewhere")
            })?;
            require(board.size().contains(cell), || {
                format!("a snake is off the board at {cell}")
            })?;
            let solids = board.stack(cell).filter(|piece| piece.0.is_solid()).count();
            require(solids == 1 || any_tangled, || {
                format!("a snake overlaps something at {cell}")
            })?;
        }
        for (ahead, behind) in snake.cells().zip(snake.cells().skip(1)) {
            let joined = Direction::ALL
                .into_iter()
                .any(|direction| board.step(behind, direction) == ahead);
            require(joined || snake.tangled, || {
                format!("a snake is broken between {ahead} and {behind}")
            })?;
        }
    }
    let spawned = placed
        .iter()
        .filter(|piece| world.get::<Segment>(piece.1).is_some())
        .count();
    require(spawned == segments, || {
        "a segment belongs to no snake".to_owned()
    })
}
