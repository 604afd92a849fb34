//! What a crash is worth, and who is ahead.
//!
//! A crash leaves half of what the snake had grown as food, and takes the points for that food off
//! its score. So eating it again, or feeding it to a teammate, only wins back what was lost.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::life::Life;

const POINTS_A_FOOD: u32 = 10;
/// For making another snake crash.
const POINTS_A_CRASH: i32 = 20;

pub(super) fn settle_crashes(
    mut deaths: MessageReader<Died>,
    round: Res<Round>,
    board: Res<Board>,
    mut snakes: Query<(&Snake, &Score, &mut Life)>,
    mut commands: Commands,
) {
    for died in deaths.read() {
        let Ok((snake, score, mut life)) = snakes.get_mut(died.snake) else {
            continue;
        };
        let victim = snake.seat();
        let was_steered = life.is_steered;
        *life = Life {
            is_steered: false,
            last_crash: Some(round.elapsed()),
        };
        // A snake that nobody steers would be easy points, again and again.
        if !was_steered {
            continue;
        }

        for cell in cells_to_leave_food_on(snake, *score, &board) {
            commands.spawn((Food, cell));
            commands.score(died.snake, -(POINTS_A_FOOD as i32));
        }

        // One that died too gets nothing, or ramming a head would pay.
        if let Some(killer) = died.death.killer
            && !round.spec().are_allies(killer.seat, victim)
            && let entity = round.snakes()[killer.seat.index()]
            && snakes.get(entity).is_ok_and(|(snake, ..)| snake.is_alive())
        {
            commands.score(entity, POINTS_A_CRASH);
        }
    }
}

fn cells_to_leave_food_on(snake: &Snake, score: Score, board: &Board) -> Vec<Position> {
    let grown = snake.length().saturating_sub(Snake::START_LENGTH);
    let affordable = (score.0 / POINTS_A_FOOD) as usize;

    let every_other_cell = snake.cells().step_by(2);
    let empty_cells = every_other_cell.filter(|&cell| board.tile(cell) == Tile::Empty);
    empty_cells
        .take(grown.div_ceil(2).min(affordable))
        .collect()
}

/// The best seat of the side that has the most points, unless there is a tie.
pub(super) fn leader(spec: &RoundSpec, scores: &[(Seat, u32)]) -> Option<Seat> {
    let side_total = |seat| -> u32 {
        let allies = scores
            .iter()
            .filter(|&&(other, _)| spec.are_allies(seat, other));
        allies.map(|&(_, score)| score).sum()
    };

    let &(best, _) = scores
        .iter()
        .max_by_key(|&&(seat, score)| (side_total(seat), score, seat))?;
    let is_tied = scores
        .iter()
        .any(|&(seat, _)| !spec.are_allies(best, seat) && side_total(seat) == side_total(best));
    (!is_tied).then_some(best)
}
