//! What a plugin can ask the game to do.

use crate::support::*;

#[test]
fn grow_adds_one_segment_a_tick() {
    let mut game = TestGame::from_picture("o>....");
    game.command(|commands, snake| commands.grow(snake, 2))
        .assert_board("o>....");
    game.tick(1).assert_board("oo>...");
    game.tick(2).assert_board(".ooo>.");
}

#[test]
fn shrink_takes_owed_segments_first_and_never_the_head() {
    let mut game = TestGame::from_picture("ooo>.");
    game.command(|commands, snake| commands.grow(snake, 2));
    game.command(|commands, snake| commands.shrink(snake, 3))
        .assert_board(".oo>.");
    game.command(|commands, snake| commands.shrink(snake, u32::MAX))
        .assert_board("...>.");
    game.tick(1).assert_board("....>").assert_invariants();
}

#[test]
fn a_snake_that_shrinks_and_eats_on_one_move_stays_whole() {
    let wither = |rule: Modifier| {
        rule.on_tick(
            TickSystems::Movement,
            |round: Res<Round>, mut commands: Commands| {
                commands.shrink(round.snakes()[0], 1);
            },
        )
    };
    let mut game = arena().rule("wither", wither).picture("ooo>*").start();
    game.tick(1).assert_board("*ooo>").assert_invariants();
}

#[test]
fn points_never_fall_below_zero_and_the_level_never_falls() {
    let mut game = endless().start();
    assert_eq!(
        game.command(|commands, snake| commands.score(snake, 55))
            .tick(1)
            .score(),
        55
    );
    assert_eq!(
        game.command(|commands, snake| commands.score(snake, -99))
            .tick(1)
            .score(),
        0
    );
    assert_eq!(game.tempo().level(), 2);
}

#[test]
fn kill_stops_the_snake_where_it_is_and_the_first_cause_stands() {
    let mut game = TestGame::from_picture("oo>.");
    game.command(|commands, snake| {
        commands.kill(snake, Cause::Other("poison"));
        commands.kill(snake, Cause::Wall);
    });
    game.tick(1).assert_board("oo>.");
    let death = game.snake().death().unwrap();
    assert_eq!((death.cause, death.at), (Cause::Other("poison"), at(2, 0)));
    assert_eq!(game.ending(), Some(Ending::Died));
}

#[test]
fn end_round_makes_this_tick_the_last_and_the_first_outcome_stands() {
    let stop = |rule: Modifier| {
        rule.on_tick(TickSystems::Input, |mut commands: Commands| {
            commands.end_round(Outcome::timeout());
            commands.end_round(Outcome::died());
        })
    };
    let mut game = arena().rule("stop", stop).picture("o>..").start();
    assert_eq!(
        game.tick(9).assert_board(".o>.").ending(),
        Some(Ending::Timeout)
    );
    assert_eq!(
        game.run_system(|ends: MessageReader<RoundEnded>| ends.len()),
        1
    );
}

#[test]
fn announce_sends_a_hint() {
    let mut game = endless().start();
    assert_eq!(
        game.command(|commands, _| commands.announce("Hello"))
            .take_hints(),
        ["Hello"]
    );
}

#[test]
fn things_spawned_on_free_cells_never_share_one_nor_land_straight_ahead() {
    let mut game = TestGame::from_picture("o>...");
    game.command(|commands, _| {
        for _ in 0..9 {
            commands.spawn_on_free_cell("test", Wall);
        }
    });
    game.assert_board("o>.##").assert_invariants();
    assert_eq!(game.board().free_cells(), 1);
}

#[test]
fn an_edible_gives_its_own_points_and_growth_and_is_not_replaced() {
    let mut game = arena()
        .legend('P', Edible::new(25, 2))
        .picture("o>P...")
        .start();
    assert_eq!(game.tick(3).assert_board(".ooo>.").score(), 25);
}

#[test]
fn commands_on_what_is_not_a_snake_do_nothing() {
    let mut game = TestGame::from_picture("oo>#");
    let wall = game.board().entity(at(3, 0)).unwrap();
    game.command(|commands, _| {
        commands.grow(wall, 1);
        commands.shrink(wall, 1);
        commands.score(wall, 1);
        commands.kill(wall, Cause::Wall);
    });
    assert!(
        game.assert_board("oo>#")
            .assert_invariants()
            .snake()
            .is_alive()
    );
}
