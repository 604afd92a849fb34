//! Extra moves, for snakes that a plugin has told to hurry.
//!
//! `run_tick` runs the `Tick` schedule again for as long as [`begin_next`] says so. `Input` runs
//! only for a tick's first move, and the stages after `Growth` only for its last.

use bevy_ecs::prelude::*;

use crate::snake::Snake;
use crate::snake::motion::{NextMove, Plan};

#[derive(Resource, Default)]
pub(crate) struct ExtraMoves {
    /// Each snake that hurries, and how many more moves it makes on this tick.
    queued: Vec<(Entity, u8)>,
    is_under_way: bool,
    /// What plugins have asked for the next tick, which an extra move must not use up.
    plans_set_aside: Vec<(Entity, Plan)>,
}

pub(crate) fn is_first_move(extra_moves: Res<ExtraMoves>) -> bool {
    !extra_moves.is_under_way
}

pub(crate) fn is_last_move(extra_moves: Res<ExtraMoves>) -> bool {
    extra_moves.queued.is_empty()
}

pub(crate) fn cancel(mut extra_moves: ResMut<ExtraMoves>) {
    extra_moves.queued.clear();
}

/// After a tick's first move, queues the extra ones. After an extra one, puts the plans back.
pub(super) fn queue_extra_moves(
    mut extra_moves: ResMut<ExtraMoves>,
    mut snakes: Query<(Entity, &Snake, &mut Plan)>,
) {
    if extra_moves.is_under_way {
        for (entity, set_aside) in extra_moves.plans_set_aside.drain(..) {
            if let Ok((_, _, mut plan)) = snakes.get_mut(entity) {
                *plan = set_aside;
            }
        }
        return;
    }

    for (entity, snake, mut plan) in &mut snakes {
        if plan.extra_moves > 0 && snake.is_alive() {
            extra_moves.queued.push((entity, plan.extra_moves));
            plan.extra_moves = 0;
        }
    }
}

/// Sets up one more move, in which only the snakes that hurry go on. Returns whether there is one.
pub(crate) fn begin_next(world: &mut World) -> bool {
    let mut extra_moves = world.resource_mut::<ExtraMoves>();
    extra_moves.is_under_way = !extra_moves.queued.is_empty();
    if !extra_moves.is_under_way {
        return false;
    }
    world
        .run_system_cached(plan_extra_move)
        .expect("its parameters always exist");
    true
}

fn plan_extra_move(mut extra_moves: ResMut<ExtraMoves>, mut plans: Query<(Entity, &mut Plan)>) {
    for (entity, mut plan) in &mut plans {
        extra_moves.plans_set_aside.push((entity, *plan));

        let hurries = extra_moves.queued.iter().any(|&(snake, _)| snake == entity);
        plan.next_move = if hurries {
            NextMove::Onward
        } else {
            NextMove::Hold
        };
    }

    for (_, moves_left) in &mut extra_moves.queued {
        *moves_left -= 1;
    }
    extra_moves.queued.retain(|&(_, moves_left)| moves_left > 0);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::commands::RoundCommands;
    use crate::testing::TestGame;

    #[test]
    fn each_hurry_is_one_extra_move_in_which_the_others_are_held() {
        let mut game = TestGame::from_picture("o>b>");
        let hurrying = game.entity_in(0);
        let waiting = game.entity_in(1);
        game.run_system(move |mut commands: Commands| commands.hurry(hurrying));
        game.run_system(queue_extra_moves);

        assert!(begin_next(game.world_mut()));
        let next_move = |snake| game.world().get::<Plan>(snake).unwrap().next_move;
        assert_eq!(next_move(hurrying), NextMove::Onward);
        assert_eq!(next_move(waiting), NextMove::Hold);

        assert!(!begin_next(game.world_mut()));
    }
}
