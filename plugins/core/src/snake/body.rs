//! Changing a snake's body, with its segment entities kept in step.

use bevy_ecs::prelude::*;

use crate::board::pieces::Segment;
use crate::board::{Board, Tile, hooks};
use crate::geometry::Position;
use crate::messages::Died;
use crate::outcome::{Cause, Death};
use crate::round::Round;
use crate::seat::Seat;
use crate::snake::{Placement, Plan, Snake};

pub(crate) fn spawn(world: &mut World, seat: Seat, placement: Placement) -> Entity {
    let entity = world.spawn(Snake::new(seat)).id();
    lay(world, entity, placement);
    entity
}

/// Gives a snake a new body in place of any that it had.
pub(crate) fn lay(world: &mut World, entity: Entity, placement: Placement) {
    let Placement {
        cells,
        heading,
        growing,
    } = placement;
    let Some(snake) = world.get::<Snake>(entity).filter(|snake| snake.is_alive()) else {
        return;
    };
    let (segment, length) = (
        Segment {
            seat: snake.seat,
            snake: entity,
        },
        snake.length(),
    );
    shed(world, entity, length);
    let next = world.resource::<Board>().step(cells[0], heading);
    let body = cells
        .iter()
        .map(|&cell| (world.spawn((segment, cell)).id(), cell))
        .collect();
    world.resource_mut::<Board>().changes.note_everything();
    if let Some(mut snake) = world.get_mut::<Snake>(entity) {
        (snake.heading, snake.moved, snake.next) = (heading, heading, next);
        (snake.body, snake.growing, snake.vacated) = (body, growing, None);
    }
}

/// A tail segment on its way to be the head.
pub(crate) struct Crawl {
    seat: Seat,
    segment: Entity,
    from: Position,
    to: Position,
}

impl Crawl {
    #[inline]
    pub fn make(&self, world: &mut World) {
        hooks::shift(
            world,
            (Tile::Snake(self.seat), self.segment),
            self.from,
            self.to,
        );
    }
}

/// Makes the tail the new head, unless the snake is held. Its entity has yet to move.
#[inline]
pub(crate) fn crawl(snake: &mut Snake) -> Option<Crawl> {
    snake.rested = std::mem::replace(&mut snake.plan, Plan::Onward) == Plan::Still;
    if snake.rested || !snake.is_alive() {
        return None;
    }
    let (segment, tail) = snake.body.pop_back()?;
    snake.body.push_front((segment, snake.next));
    (snake.vacated, snake.moved) = (Some(tail), snake.heading);
    snake.moves += 1;
    Some(Crawl {
        seat: snake.seat,
        segment,
        from: tail,
        to: snake.next,
    })
}

/// Finds the cell that the head enters next.
#[inline]
pub(crate) fn aim(snake: &mut Snake, board: &Board) {
    snake.next = match snake.plan {
        Plan::Onward => board.step(snake.head(), snake.heading),
        Plan::Still => snake.head(),
        Plan::JumpTo(cell) => cell,
    };
}

pub(crate) fn kill(world: &mut World, entity: Entity, cause: Cause, at: Position) {
    let death = Death {
        cause,
        at,
        tick: world.resource::<Round>().tick(),
    };
    // A lone snake stays where it fell, so that the player can see what happened.
    let leaves_board = world.resource::<Round>().snakes().len() > 1;
    let Some(mut snake) = world
        .get_mut::<Snake>(entity)
        .filter(|snake| snake.is_alive())
    else {
        return;
    };
    snake.death = Some(death);
    if leaves_board {
        for (segment, _) in snake.body.clone() {
            world.despawn(segment);
        }
    }
    world.write_message(Died {
        snake: entity,
        death,
    });
}

pub(crate) fn shrink(world: &mut World, entity: Entity, segments: u32) {
    let Some(mut snake) = world.get_mut::<Snake>(entity) else {
        return;
    };
    let forgiven = segments.min(snake.growing);
    snake.growing -= forgiven;
    if snake.is_alive() {
        let count = ((segments - forgiven) as usize).min(snake.length() - 1);
        shed(world, entity, count);
    }
}

/// Takes segments off the tail.
fn shed(world: &mut World, entity: Entity, count: usize) {
    for _ in 0..count {
        let Some(mut snake) = world.get_mut::<Snake>(entity) else {
            return;
        };
        let Some((tail, cell)) = snake.body.pop_back() else {
            return;
        };
        (snake.vacated, snake.shedding) = (Some(cell), true);
        world.despawn(tail);
        world
            .get_mut::<Snake>(entity)
            .into_iter()
            .for_each(|mut snake| snake.shedding = false);
    }
}
