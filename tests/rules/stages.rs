//! One stage of the tick, run alone.

use TickSystems::{Aim, Collision, Growth, Input, Judge, Movement, Scoring, Spawn};

use crate::support::*;

#[test]
fn each_stage_does_its_own_part_of_a_move() {
    let mut game = TestGame::from_picture("oo>\n#.*");

    game.steer(Down).run_stage(Input).assert_board("oov\n#.*");
    assert_eq!(game.run_stage(Aim).snake().next_cell(), at(2, 1));
    assert!(game.run_stage(Collision).snake().is_alive());
    game.run_stage(Movement).assert_board(".oo\n#.v");
    game.run_stage(Growth).assert_board("ooo\n#.v");
    assert_eq!(game.score(), 0);
    assert_eq!(game.run_stage(Scoring).score(), 10);
    game.run_stage(Spawn).assert_board("ooo\n#*v");

    assert_eq!(game.ticks(), 0);
}

#[test]
fn collision_alone_judges_the_next_move_and_not_the_last() {
    let mut game = TestGame::from_picture("oo>.#");
    game.run_stage(Collision);
    assert!(game.snake().is_alive());

    game.tick(1).run_stage(Collision);
    assert_eq!(game.cause_of_death(), Some(Cause::Wall));

    let mut open_board = TestGame::from_picture("oo>.....");
    assert!(open_board.tick(1).run_stage(Collision).snake().is_alive());
}

#[test]
fn movement_alone_moves_each_time() {
    let mut game = TestGame::from_picture("oo>..");
    game.run_stage(Movement).run_stage(Movement);
    game.assert_board("..oo>").assert_invariants();
}

#[test]
fn a_stage_runs_a_rules_replacement_but_not_what_rules_add() {
    fn time_out(mut commands: Commands) {
        commands.end_round(Outcome::timeout());
    }
    fn add_point(mut score: Single<&mut Score>) {
        score.0 += 1;
    }
    let rule = |rule: Modifier| rule.replace(Judge, time_out).on_tick(Judge, add_point);
    let mut game = arena().rule("rule", rule).picture("o>.").start();

    assert_eq!(game.run_stage(Judge).ending(), Some(Ending::Timeout));
    assert_eq!(game.score(), 0);
}

#[test]
fn a_meal_scores_once_whether_a_tick_or_a_stage_sees_it() {
    let mut game = TestGame::from_picture("o>**.#.");
    assert_eq!(game.tick(1).run_stage(Scoring).score(), 10);

    for stage in [Movement, Growth, Scoring, Scoring, Spawn] {
        game.run_stage(stage);
    }
    assert_eq!(game.steer(Up).tick(1).score(), 20);
}
