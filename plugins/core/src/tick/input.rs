//! Input: keys, a bot or a replay gives each snake at most one turn, and works its actions.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::round::Round;
use crate::snake::Snake;
use crate::steering::controller::{Choice, Controller};
use crate::steering::known_rules::KnownRules;
use crate::steering::view::{View, by_seat};

/// Everyone chooses before anyone turns, so that no bot sees another's move.
pub(super) fn ask_players(
    round: Res<Round>,
    board: Res<Board>,
    known_rules: Res<KnownRules>,
    snakes: Query<&Snake>,
    mut players: Query<(&Snake, &mut Controller, &mut Choice)>,
) {
    let all_snakes = by_seat(snakes);
    let ticks_played = round.tick().saturating_sub(1);

    for &entity in round.snakes() {
        if let Ok((snake, mut controller, mut choice)) = players.get_mut(entity)
            && snake.is_alive()
        {
            let spec = round.spec_for(snake.seat());
            let view = View::new(&board, &known_rules, snake, &all_snakes, spec, ticks_played);
            *choice = controller.choose(&view, &round);
        }
    }
}

/// Lets rules see each choice, through `Snake::wish`, `pressed` and `holds`.
pub(super) fn apply_choices(mut snakes: Query<(&mut Snake, &mut Choice)>) {
    for (mut snake, mut choice) in &mut snakes {
        let choice = std::mem::take(&mut *choice);
        snake.input.wish = choice.turn;
        if snake.is_alive() {
            snake.input.answer = choice.answer;
        }

        let mut phases = choice.actions.into_iter();
        for button in &mut snake.input.buttons {
            button.set_phase(phases.next().flatten());
        }
    }
}

pub(super) fn turn_snakes(mut snakes: Query<&mut Snake>) {
    for mut snake in &mut snakes {
        if let Some(wish) = snake.wish() {
            snake.course.heading = wish;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Direction::{Down, Left};
    use crate::testing::TestGame;

    #[test]
    fn a_player_is_asked_for_one_turn_at_a_time() {
        let mut game = TestGame::from_picture("oo>.");
        game.steer(Down).steer(Left);
        game.run_system(ask_players);

        let turn = game.run_system(|choice: Single<&Choice>| choice.turn);
        assert_eq!(turn, Some(Down));
    }

    #[test]
    fn a_choice_is_a_wish_for_one_tick() {
        let mut game = TestGame::from_picture("oo>.");
        game.run_system(|mut choice: Single<&mut Choice>| choice.turn = Some(Down));

        game.run_system(apply_choices);
        assert_eq!(game.snake().wish(), Some(Down));

        game.run_system(apply_choices);
        assert_eq!(game.snake().wish(), None);
    }

    #[test]
    fn a_wish_turns_the_head_and_moves_nothing() {
        let mut game = TestGame::from_picture("oo>.");
        game.run_system(|mut snake: Single<&mut Snake>| snake.input.wish = Some(Down));
        game.run_system(turn_snakes);

        game.assert_board("oov.");
    }
}
