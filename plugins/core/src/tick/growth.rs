//! Growth: heads eat, and a snake that is owed a segment gets it where its tail just was.

use bevy_ecs::{prelude::*, system::SystemState};

use crate::board::Board;
use crate::board::pieces::Segment;
use crate::geometry::Position;
use crate::messages::Ate;
use crate::schedules::ExtraMove;
use crate::snake::{Plan, Snake};

type Table<'w, 's> = (Res<'w, Board>, Query<'w, 's, (Entity, &'static mut Snake)>);

pub(super) fn eat_and_grow(
    world: &mut World,
    table: &mut SystemState<Table>,
    mut segments: Local<Vec<(Segment, Position)>>,
) {
    let (board, snakes) = table.get_mut(world).expect("a round has a board");
    let (mut meals, mut any_hurries) = (Vec::new(), false);
    for (entity, mut snake) in snakes.into_iter().filter(|(_, snake)| snake.is_alive()) {
        any_hurries |= snake.extra_moves > 0;
        let at = snake.head();
        if !snake.rested && !board.covered(at).is_empty() {
            for (item, edible) in board.edibles(at) {
                snake.growing = snake.growing.saturating_add(edible.growth);
                meals.push((snake.seat, Ate::new(entity, item, at, edible.points)));
            }
        }
        if let Some(cell) = snake.vacated.take()
            && snake.growing > 0
            && (snake.tangled || !board.tile(cell).is_solid())
        {
            snake.growing -= 1;
            segments.push((
                Segment {
                    seat: snake.seat,
                    snake: entity,
                },
                cell,
            ));
        }
    }
    while let Some((segment, cell)) = segments.pop() {
        let tail = (world.spawn((segment, cell)).id(), cell);
        if let Some(mut snake) = world.get_mut::<Snake>(segment.snake) {
            snake.body.push_back(tail);
        }
    }
    if !meals.is_empty() {
        // In seat order, because plugins read the messages in the order written.
        meals.sort_by_key(|&(seat, _)| seat);
        world.write_message_batch(meals.into_iter().map(|(_, meal)| meal));
    }
    if any_hurries {
        make_extra_moves(world);
    }
}

/// Moves the snakes that hurry, and holds the others. It does nothing from within such a move.
fn make_extra_moves(world: &mut World) {
    let mut snakes = world.query::<&mut Snake>();
    let _ = world.try_schedule_scope(ExtraMove, |world, schedule| {
        let plans: Vec<_> = snakes
            .iter(world)
            .map(|snake| (snake.seat, snake.plan))
            .collect();
        let most = snakes
            .iter(world)
            .map(|snake| snake.extra_moves)
            .max()
            .unwrap_or(0);
        for _ in 0..most {
            for mut snake in snakes.iter_mut(world) {
                snake.plan = if snake.extra_moves > 0 {
                    Plan::Onward
                } else {
                    Plan::Still
                };
                snake.extra_moves = snake.extra_moves.saturating_sub(1);
            }
            schedule.run(world);
        }
        for mut snake in snakes.iter_mut(world) {
            snake.plan = plans
                .iter()
                .find(|it| it.0 == snake.seat)
                .map_or(Plan::Onward, |it| it.1);
        }
    });
}
