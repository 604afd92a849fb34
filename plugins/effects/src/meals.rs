//! A meal's points, and the bulge that it leaves in the snake.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const BULGE_LAYER: &str = "bulges";
const POINTS_TIME: Duration = Duration::from_millis(700);
/// With more moves than this in a frame, meals would flicker.
const MOST_MOVES_A_FRAME: u64 = 2;

/// It stays where the meal was, until the tail comes by.
pub(crate) struct Bulge {
    cell: Position,
    snake: Entity,
    /// The moves that the snake had made when it ate.
    moves: u64,
}

impl Bulge {
    fn is_in(&self, snake: &Snake) -> bool {
        let segments_back = snake.moves().wrapping_sub(self.moves) as usize;
        snake.is_alive() && snake.cell(segments_back) == Some(self.cell)
    }
}

pub(crate) fn show_meals(
    mut meals: MessageReader<Ate>,
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
    mut bulges: Local<Vec<Bulge>>,
    mut last_tick: Local<u64>,
) {
    let is_racing = round.tick().abs_diff(*last_tick) > MOST_MOVES_A_FRAME;
    *last_tick = round.tick();
    if is_racing {
        meals.clear();
    }

    let mut has_changed = false;
    for meal in meals.read() {
        if meal.points > 0 {
            show_points(&mut overlay, &board, meal);
        }
        if let Ok(snake) = snakes.get(meal.snake) {
            bulges.push(Bulge {
                cell: meal.at,
                snake: meal.snake,
                moves: snake.moves(),
            });
            has_changed = true;
        }
    }

    let count = bulges.len();
    bulges.retain(|bulge| {
        overlay.animates()
            && snakes
                .get(bulge.snake)
                .is_ok_and(|snake| bulge.is_in(snake))
    });
    if has_changed || bulges.len() < count {
        let cells = bulges.iter().map(|bulge| (bulge.cell, Paint::Bulge));
        overlay.show(BULGE_LAYER, cells);
    }
}

/// The points go to the first corner that has room, off the row and the column of the meal.
///
/// ```text
/// 3 3 . 1 1
/// . . * . .
/// 4 4 . 2 2
/// ```
fn show_points(overlay: &mut Overlay, board: &Board, meal: &Ate) {
    let text = format!("+{}", meal.points);
    let cells = text.len().div_ceil(Caption::CHARACTERS_A_CELL) as i32;

    for (right, down) in [(1, -1), (1, 1), (-cells, -1), (-cells, 1)] {
        let start = Position::new(meal.at.x + right, meal.at.y + down);
        let caption = Caption::new(start, &text, Role::Prize);
        if overlay.has_room_for(&caption, board) {
            overlay.flash_caption(caption, POINTS_TIME);
            return;
        }
    }
}
