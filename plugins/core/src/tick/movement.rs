//! Movement: the tail entity becomes the new head, so a move costs the same at any length.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::snake::Snake;

pub(super) fn move_snakes(
    mut board: ResMut<Board>,
    mut snakes: Query<&mut Snake>,
    mut commands: Commands,
) {
    for mut snake in &mut snakes {
        let (neck, head) = (snake.head(), snake.next);
        if snake.is_alive()
            && let Some((segment, tail)) = snake.body.pop_back()
        {
            snake.body.push_front((segment, head));
            snake.vacated = Some(tail);
            commands.entity(segment).insert(head);
            // Nothing moved there, but it is no longer drawn as a head.
            board.changes.note(neck);
        }
    }
}
