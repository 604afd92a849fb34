//! Judge: is the round won or lost?

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::round::Round;
use crate::round::commands::RoundCommands;
use crate::snake::Snake;
use crate::snake::outcome::Ranking;
use crate::snake::verdict::decide;

pub(super) fn end_round_when_decided(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut commands: Commands,
) {
    if round.revives_snakes() {
        return;
    }
    let survivors: Vec<&Snake> = snakes.iter().filter(|snake| snake.is_alive()).collect();
    let has_rivals = round.snakes().len() > 1 && round.ranking() != Ranking::TeamScore;
    let is_filled = round.ends_when_full && board.is_full();

    if let Some(outcome) = decide(survivors.into_iter(), round.spec(), has_rivals, is_filled) {
        commands.end_round(outcome);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::outcome::{Cause, Outcome};
    use crate::spec::seat::Seat;
    use crate::testing::TestGame;

    /// The outcome on this board, once the snakes in these seats are dead.
    fn judge(picture: &str, dead_seats: &'static [usize]) -> Option<Outcome> {
        let mut game = TestGame::from_picture(picture);
        game.run_system(move |round: Res<Round>, mut commands: Commands| {
            for &seat in dead_seats {
                commands.kill(round.snakes()[seat], Cause::Wall);
            }
        });
        game.run_system(end_round_when_decided);
        game.round().outcome()
    }

    #[test]
    fn a_round_goes_on_while_there_is_room_and_nobody_has_lost() {
        assert_eq!(judge("o>.", &[]), None);
        assert_eq!(judge("o>b>c>.", &[0]), None);
    }

    #[test]
    fn the_last_of_several_snakes_wins_and_a_round_with_none_is_lost() {
        assert_eq!(judge("o>b>.", &[0]), Some(Outcome::won(Seat(1))));
        assert_eq!(judge("o>b>.", &[0, 1]), Some(Outcome::died()));
    }

    #[test]
    fn a_full_board_goes_to_the_longest_snake() {
        assert_eq!(judge("o>bb>", &[]), Some(Outcome::filled(Some(Seat(1)))));
        assert_eq!(judge("o>b>", &[]), Some(Outcome::filled(None)));
    }
}
