//! Each of the game's systems, alone.

use TickSystems::{Aim, Collision, Growth, Input, Judge, Movement, Scoring, Spawn};

use crate::support::*;

#[test]
fn input_takes_one_queued_turn_and_moves_nothing() {
    let mut game = TestGame::from_picture("oo>.");
    game.steer(Down)
        .steer(Left)
        .run_stage(Input)
        .assert_board("oov.");
    game.run_stage(Input).assert_board("oo<.");
}

#[test]
fn aim_finds_the_next_cell_and_moves_nothing() {
    let mut game = TestGame::from_picture("oo>\n...");
    game.steer(Down)
        .run_stage(Input)
        .run_stage(Aim)
        .assert_board("oov\n...");
    assert_eq!(game.snake().next_cell(), at(2, 1));
}

#[test]
fn collision_kills_but_neither_moves_nor_ends_the_round() {
    let mut game = TestGame::from_picture("oo>#");
    game.run_stage(Collision).assert_board("oo>#");
    assert_eq!(
        (game.cause_of_death(), game.ending()),
        (Some(Cause::Wall), None)
    );
}

#[test]
fn movement_makes_the_tail_entity_the_head_and_eats_nothing() {
    let mut game = TestGame::from_picture("oo>*");
    let tail = game.board().entity(at(0, 0));
    game.run_stage(Movement)
        .assert_board(".oo>")
        .assert_invariants();
    assert_eq!(game.board().entity(at(3, 0)), tail);
    assert_eq!((game.score(), game.board().food().len()), (0, 1));
}

#[test]
fn growth_lengthens_the_snake_but_scores_nothing() {
    let mut game = TestGame::from_picture("oo>*");
    game.run_stage(Movement)
        .run_stage(Growth)
        .assert_board("ooo>");
    assert_eq!(game.score(), 0);
}

#[test]
fn scoring_counts_each_meal_once() {
    let mut game = TestGame::from_picture("oo>*");
    game.run_stage(Movement)
        .run_stage(Growth)
        .run_stage(Scoring);
    assert_eq!(game.score(), 10);
    assert_eq!(game.run_stage(Scoring).score(), 10);
}

#[test]
fn difficulty_turns_points_into_speed() {
    let mut game = TestGame::from_picture("oo>.");
    game.effect(|commands, snake| commands.score(snake, 100))
        .run_stage(TickSystems::Difficulty);
    assert_eq!((game.tempo().level(), game.tempo().step()), (3, ms(130)));
}

#[test]
fn spawn_replaces_what_was_eaten() {
    let mut game = TestGame::from_picture("oo>*.");
    game.run_stage(Movement)
        .run_stage(Growth)
        .assert_board("ooo>.");
    game.run_stage(Spawn)
        .assert_board("ooo>*")
        .assert_invariants();
}

#[test]
fn judge_ends_a_round_only_when_its_snake_is_dead() {
    let mut game = TestGame::from_picture("oo>#.");
    game.world_mut().spawn((Food, at(4, 0)));
    assert_eq!(game.run_stage(Judge).ending(), None);
    assert_eq!(
        game.run_stage(Collision).run_stage(Judge).ending(),
        Some(Ending::Died)
    );
}
