//! The `Tick` schedule, which moves every snake once. Read [`plugin`] for the order, and then each
//! stage's file. `run_tick`, in `drivers/step.rs`, is what runs it.
//!
//! Collision comes before movement, so that every snake is judged against the same picture.

mod aim;
mod collision;
mod difficulty;
pub(crate) mod extra_moves;
mod growth;
mod input;
mod judge;
mod movement;
mod scoring;
pub(crate) mod spawn;

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::round::Round;
use crate::round::messages::Crash;
use crate::round::schedules::{BuiltIn, Tick, TickSystems};
use crate::round::tempo::Tempo;
use extra_moves::{ExtraMoves, is_first_move, is_last_move};

pub(crate) fn plugin(app: &mut App) {
    use TickSystems::*;

    // A snake that hurries makes several moves in one tick. Only the middle stages run for each.
    app.configure_sets(
        Tick,
        (
            Input.run_if(is_first_move),
            (Aim, Collision, Movement, Growth).chain(),
            (Scoring, Difficulty, Spawn, Judge)
                .chain()
                .run_if(is_last_move),
        )
            .chain(),
    );
    for stage in TickSystems::ALL {
        app.configure_sets(Tick, BuiltIn(stage).in_set(stage));
    }

    // A plugin may replace what is `BuiltIn`. Players are asked, and recorded, whatever it does.
    app.add_systems(
        Tick,
        (
            (
                count_tick,
                input::ask_players,
                input::apply_choices,
                input::turn_snakes.in_set(BuiltIn(Input)),
            )
                .chain()
                .in_set(Input),
            aim::aim_heads.in_set(BuiltIn(Aim)),
            (
                collision::detect_crashes,
                (collision::offer_crashes_to_plugins, collision::kill_crashed)
                    .chain()
                    .run_if(any_with_component::<Crash>),
            )
                .chain()
                .in_set(BuiltIn(Collision)),
            movement::move_snakes.in_set(BuiltIn(Movement)),
            extra_moves::queue_extra_moves
                .after(Movement)
                .before(Growth),
            (growth::eat, growth::grow).chain().in_set(BuiltIn(Growth)),
            scoring::score_meals.in_set(BuiltIn(Scoring)),
            difficulty::raise_level.in_set(BuiltIn(Difficulty)),
            (spawn::despawn_eaten, spawn::spawn_food)
                .chain()
                .in_set(BuiltIn(Spawn)),
            judge::end_round_when_decided.in_set(BuiltIn(Judge)),
        ),
    );

    app.init_resource::<ExtraMoves>()
        .add_observer(movement::move_one_snake);
}

fn count_tick(tempo: Res<Tempo>, mut round: ResMut<Round>) {
    round.tick += 1;
    round.elapsed += tempo.step();
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::testing::TestGame;

    #[test]
    fn the_schedule_runs_once_for_each_step_of_a_mocked_clock() {
        let mut game = TestGame::from_picture("oo>*...#");
        game.press('d');

        game.advance(Duration::from_millis(149));
        game.assert_board("oo>*...#");

        game.advance(Duration::from_millis(1));
        game.assert_board("ooo>???#");
        assert_eq!(game.score(), 10);
    }

    #[test]
    fn counting_a_tick_adds_its_time() {
        let mut game = TestGame::from_picture("oo>.");
        game.run_system(count_tick);

        assert_eq!(game.round().tick(), 1);
        assert_eq!(game.round().elapsed(), Duration::from_millis(150));
    }
}
