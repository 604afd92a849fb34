//! Collision: who dies, judged before anyone moves so that no seat is favoured.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::round::Round;
use crate::round::crashes::{Crashing, kill, offer_to_plugins};
use crate::round::messages::Crash;
use crate::snake::Snake;
use crate::snake::motion::{NextMove, Plan};
use crate::snake::resolve::{Move, killer, resolve};
use crate::spec::seat::Seat;

/// Sparing one snake may put it in another's way, but not without end.
const MOST_OFFERS: usize = 2 * Seat::COUNT;

/// Gives a [`Crash`] to each snake whose next move would end in one.
pub(super) fn detect_crashes(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<(&Snake, &Plan)>,
    mut commands: Commands,
) {
    let mut moves = Vec::new();
    for (snake, plan) in &snakes {
        if snake.is_alive() {
            let to = (plan.next_move != NextMove::Hold).then_some(snake.next_cell());
            moves.push(Move::of(snake, to, &board));
        }
    }

    for mine in &moves {
        if let Some(at) = mine.to
            && let Some(cause) = resolve(mine, &moves, |cell| board.tile(cell))
        {
            let snake = round.snakes()[mine.seat.index()];
            let killer = killer(mine, &moves, board.tile(at));
            commands.entity(snake).insert(Crash { cause, at, killer });
        }
    }
}

/// Lets the round's `on_crash` systems spare snakes. One that they hold or turn may then be in
/// another's way, so the crashes are detected afresh until nobody more is spared.
///
/// It takes the whole world because it runs a schedule.
pub(super) fn offer_crashes_to_plugins(world: &mut World) {
    let mut fatal: Vec<Crashing> = Vec::new();
    let mut spared: Vec<Crashing> = Vec::new();

    for offers in 0.. {
        let mut crashes = take_crashes(world);
        crashes.retain(|&(snake, crash)| {
            let is_doomed = fatal.iter().any(|&(other, _)| other == snake);
            let was_spared = spared
                .iter()
                .any(|&(other, earlier)| other == snake && earlier.at == crash.at);
            !is_doomed && !was_spared
        });
        if offers == MOST_OFFERS {
            fatal.extend(crashes);
            break;
        }

        let verdicts = offer_to_plugins(world, crashes);
        fatal.extend(verdicts.fatal);
        if verdicts.spared.is_empty() {
            break;
        }
        spared.extend(verdicts.spared);
        world
            .run_system_cached(detect_crashes)
            .expect("there should be a round");
    }

    world.insert_batch(fatal);
}

fn take_crashes(world: &mut World) -> Vec<Crashing> {
    let snakes = world.resource::<Round>().snakes().to_vec();
    snakes
        .into_iter()
        .filter_map(|snake| Some((snake, world.entity_mut(snake).take::<Crash>()?)))
        .collect()
}

pub(super) fn kill_crashed(round: Res<Round>, crashes: Query<&Crash>, mut commands: Commands) {
    // In seat order, because plugins read `Died` in the order that it was written.
    for &snake in round.snakes() {
        if let Ok(&crash) = crashes.get(snake) {
            commands.entity(snake).remove::<Crash>();
            commands.queue(move |world: &mut World| kill(world, snake, crash));
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_app::App;

    use super::*;
    use crate::prelude::{Cause, Modifier, Position, Register, RoundCommands};
    use crate::testing::TestGame;

    const INTO_THE_WALL: Crash = Crash {
        cause: Cause::Wall,
        at: Position::new(3, 0),
        killer: None,
    };

    fn crashes(crashes: Query<&Crash>) -> Vec<Crash> {
        crashes.iter().copied().collect()
    }

    fn add_crash(snake: Single<Entity, With<Snake>>, mut commands: Commands) {
        commands.entity(*snake).insert(INTO_THE_WALL);
    }

    #[test]
    fn a_crash_is_detected_but_kills_nobody_yet() {
        let mut game = TestGame::from_picture("oo>#");
        game.run_system(detect_crashes);

        assert_eq!(game.run_system(crashes), [INTO_THE_WALL]);
        assert!(game.snake().is_alive());
    }

    #[test]
    fn a_crash_that_is_offered_stays_unless_a_plugin_cancels_it() {
        fn spare(snake: Single<Entity, With<Crash>>, mut commands: Commands) {
            commands.spare(*snake);
        }
        fn plugin(app: &mut App) {
            app.register_modifier(Modifier::new("spare", "", "").on_crash(spare))
                .register_modifier(Modifier::new("watch", "", "").on_crash(|| {}));
        }

        for (modifier, crashes_left) in [("watch", 1), ("spare", 0)] {
            let builder = TestGame::builder().plugin(plugin).with(modifier);
            let mut game = builder.picture("oo>#").start();
            game.run_system(add_crash);
            game.run_system(offer_crashes_to_plugins);

            assert_eq!(game.run_system(crashes).len(), crashes_left);
        }
    }

    #[test]
    fn a_crash_kills_but_does_not_end_the_round() {
        let mut game = TestGame::from_picture("oo>#");
        game.run_system(add_crash);
        game.run_system(kill_crashed);

        assert_eq!(game.cause_of_death(), Some(Cause::Wall));
        assert_eq!(game.ending(), None);
    }
}
