//! The rules of a round with one snake.

use crate::support::*;

#[test]
fn the_snake_starts_in_the_middle_of_30x20_three_long_heading_right() {
    let game = TestGame::builder().start();
    assert_eq!(game.board().size().to_string(), "30x20");
    assert!(
        game.snake()
            .cells()
            .eq([at(15, 10), at(14, 10), at(13, 10)])
    );
    assert_eq!(
        (game.snake().heading(), game.board().food().len()),
        (Right, 1)
    );
}

#[test]
fn a_board_is_from_4x4_to_1000x1000() {
    for (text, good) in [
        ("4x4", true),
        ("1000x1000", true),
        ("3x4", false),
        ("4x1001", false),
    ] {
        assert_eq!(text.parse::<Size>().is_ok(), good, "{text}");
    }
    for side in [4, 1000] {
        let mut game = TestGame::builder().size(side, side).start();
        assert!(game.tick(1).snake().is_alive());
    }
}

#[test]
fn every_segment_food_and_border_cell_is_an_entity() {
    let mut game = TestGame::builder().size(5, 4).start();
    assert_eq!(
        game.run_system(|walls: Query<&Position, With<Wall>>| walls.count()),
        22
    );
    assert_eq!(
        game.run_system(|pieces: Query<&Position>| pieces.count()),
        22 + 3 + 1
    );
}

#[test]
fn food_is_ten_points_and_one_segment_on_the_move_that_eats_it() {
    let mut game = TestGame::from_picture("oo>*.");
    assert_eq!(game.tick(1).assert_board("ooo>*").score(), 10);
}

#[test]
fn a_wall_or_the_border_kills_before_the_move() {
    for picture in ["oo>#", ".oo>"] {
        let mut game = TestGame::from_picture(picture);
        let ahead = game.snake().next_cell();
        game.tick(5).assert_board(picture);
        let death = game.snake().death().unwrap();
        assert_eq!((death.cause, death.at), (Cause::Wall, ahead));
        assert_eq!((game.ticks(), game.state()), (1, GameState::Over));
    }
}

#[test]
fn its_own_body_kills() {
    let mut game = TestGame::from_picture("2 1 .\n3 v .\n4 5 6");
    assert_eq!(game.tick(1).cause_of_death(), Some(Cause::OwnBody));
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_free() {
    let mut game = TestGame::from_picture("1 > .\n2 3 .");
    game.steer(Down)
        .tick(1)
        .assert_board("o o .\no v .")
        .assert_invariants();
    assert!(game.snake().is_alive());
}

#[test]
fn the_tail_cell_kills_when_the_snake_grows_on_that_move() {
    let coiled = || TestGame::from_picture("1 > .\n2 3 .");
    let mut owed = coiled();
    owed.command(|commands, snake| commands.grow(snake, 1));
    let mut feeding = coiled();
    feeding.world_mut().spawn((Food, at(1, 1)));
    for mut game in [owed, feeding] {
        assert_eq!(
            game.steer(Down).tick(1).cause_of_death(),
            Some(Cause::OwnBody)
        );
    }
}

#[test]
fn wrap_joins_opposite_edges() {
    for (before, after) in [
        (".o>", ">.o"),
        ("<o.", "o.<"),
        ("^\no\n.", "o\n.\n^"),
        (".\no\nv", "v\n.\no"),
    ] {
        TestGame::builder()
            .wrap()
            .picture(before)
            .start()
            .tick(1)
            .assert_board(after);
    }
}

#[test]
fn a_full_board_is_a_win() {
    let mut game = TestGame::from_picture("oo>*.");
    assert_eq!(game.tick(1).ending(), None);
    game.tick(1).assert_board("oooo>");
    assert_eq!(
        (game.ending(), game.winner()),
        (Some(Ending::Filled), Some(0))
    );
}

#[test]
fn every_fifty_points_takes_ten_milliseconds_off_down_to_sixty() {
    for (difficulty, first) in [
        (Difficulty::Easy, 200),
        (Difficulty::Normal, 150),
        (Difficulty::Hard, 100),
    ] {
        let mut game = endless().spec(|spec| spec.difficulty = difficulty).start();
        for points in (0..900).step_by(10) {
            let levels_up = points / 50;
            let step = (first - (10 * levels_up).min(first)).max(60);
            assert_eq!(u64::from(game.tempo().level()), 1 + levels_up);
            assert_eq!(game.tempo().step(), ms(step));
            game.command(|commands, snake| commands.score(snake, 10))
                .tick(1);
        }
    }
}

#[test]
fn a_constant_tick_ignores_the_level() {
    let mut game = endless().spec(|spec| spec.tick_ms = Some(500)).start();
    game.command(|commands, snake| commands.score(snake, 100))
        .tick(1);
    assert_eq!((game.tempo().level(), game.tempo().step()), (3, ms(500)));
    assert!(game.take_hints().is_empty());
}

#[test]
fn a_move_lists_only_the_tail_the_neck_and_the_head_for_redrawing() {
    let mut game = TestGame::from_picture("oooo>.");
    let mut changes = host::Changes::default();
    host::take_changes(game.world_mut(), &mut changes);
    assert_eq!(changes.cells(), None, "a new board is drawn whole");
    host::take_changes(game.tick(1).world_mut(), &mut changes);
    let mut cells = changes.cells().unwrap().to_vec();
    cells.sort();
    assert_eq!(cells, [at(0, 0), at(4, 0), at(5, 0)]);
}
