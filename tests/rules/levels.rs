//! Drawn boards: portals, short starts and cells out of reach.

use crate::support::*;

#[test]
fn a_snake_goes_in_at_one_portal_and_out_beyond_the_other() {
    let mut game = TestGame::from_picture("oo>%#%...");
    assert_eq!(game.board().step(at(2, 0), Right), at(6, 0));
    game.tick(1).assert_board(".oo%#%>..").assert_invariants();
    game.tick(2).assert_board("...%#%oo>").assert_invariants();
}

#[test]
fn one_portal_may_lead_into_another() {
    TestGame::from_picture("o>%.%%.%.")
        .tick(1)
        .assert_board(".o%.%%.%>");
}

#[test]
fn what_lies_beyond_a_portal_kills_as_usual() {
    let mut game = TestGame::from_picture(".o>%%#");
    assert_eq!(
        game.tick(1).snake().death().map(|death| death.at),
        Some(at(5, 0))
    );
}

#[test]
fn a_level_gives_the_size_the_walls_the_portals_and_the_start() {
    let game = TestGame::builder().rows(&["#1#1", "  @ ", "#"]).start();
    game.assert_board("#%#%\noo>?\n#???").assert_invariants();
    assert!(
        game.board()
            .portals()
            .eq([(at(1, 0), at(3, 0)), (at(3, 0), at(1, 0))])
    );
}

#[test]
fn with_no_room_behind_the_start_the_snake_begins_short_and_grows_to_three() {
    let mut game = TestGame::builder().rows(&[&format!("#@{:30}", "")]).start();
    assert!(
        game.board().food().all(|food| food.x > 4),
        "no meal may add to it: {game:?}"
    );
    assert_eq!(
        [0, 1, 1, 1].map(|ticks| game.tick(ticks).snake().length()),
        [1, 2, 3, 3]
    );
}

#[test]
fn a_snake_that_starts_facing_a_dead_end_can_turn_back() {
    let mut game = TestGame::builder().rows(&["    @#"]).start();
    assert_eq!(game.press(Key::Left).tick(1).snake().head(), at(3, 0));
}

#[test]
fn food_never_appears_out_of_reach() {
    let much_food = || TestGame::builder().spec(|spec| spec.food = 100);
    much_food()
        .rows(&["  @ #  "])
        .start()
        .assert_board("oo>*#..");
    much_food()
        .rows(&["  @ #  "])
        .wrap()
        .start()
        .assert_board("oo>*#**");
    much_food()
        .rows(&["  @ 1#1 # "])
        .start()
        .assert_board("oo>*%#%*#.");
}

#[test]
fn a_start_system_cannot_put_an_item_out_of_reach() {
    let scatter = |rule: Modifier| {
        rule.on_start(|mut commands: Commands| {
            for _ in 0..9 {
                commands.spawn_on_free_cell("test", Edible::new(1, 0));
            }
        })
    };
    arena()
        .rows(&["  @  #  "])
        .rule("scatter", scatter)
        .start()
        .assert_board("oo>*+#..");
}

#[test]
fn walls_and_portals_that_a_start_system_adds_change_what_is_in_reach() {
    let much_food = || TestGame::builder().spec(|spec| spec.food = 100);
    let build = |rule: Modifier| {
        rule.on_start(|world: &mut World| {
            world.spawn((Wall, at(4, 0)));
        })
    };
    much_food()
        .rows(&["  @    "])
        .rule("build", build)
        .start()
        .assert_board("oo>*#..");
    let tunnel = |rule: Modifier| {
        rule.on_start(|mut commands: Commands| {
            commands.spawn_batch(Portal::pair(at(3, 0), at(5, 0), '1'));
        })
    };
    much_food()
        .rows(&["  @ #  "])
        .rule("tunnel", tunnel)
        .start()
        .assert_board("oo>%#%*");
}

#[test]
fn filling_what_is_in_reach_is_a_win() {
    let mut game = TestGame::builder().rows(&["  @ #  "]).start();
    assert_eq!(
        game.tick(1).assert_board("ooo>#..").ending(),
        Some(Ending::Filled)
    );
}

#[test]
fn a_faulty_level_gives_the_row_and_the_cause() {
    let wide = " ".repeat(1001);
    for (rows, row, fault) in [
        (["#", " "], 0, LevelFault::NoStart),
        (["@@@@@@@@", "@"], 1, LevelFault::TooManyStarts),
        (["@", "3"], 1, LevelFault::UnpairedPortal('3')),
        (["@33", "3"], 1, LevelFault::CrowdedPortal('3')),
        (["@", "é"], 1, LevelFault::UnknownCell('é')),
        (["@", &wide], 1, LevelFault::TooLarge),
    ] {
        let error = Level::new("bad", "Bad", rows).unwrap_err();
        assert_eq!((error.row, error.fault), (row, fault));
    }
}

const NOTCHED: [&str; 5] = ["     ", "  @  ", "     ", "## ##", "## ##"];

#[test]
fn food_keeps_out_of_dead_ends() {
    let much_food = || TestGame::builder().spec(|spec| spec.food = 100);
    let game = much_food().rows(&NOTCHED).start();
    game.assert_board("*****\noo>**\n*****\n##.##\n##.##");
    assert!(game.board().is_dead_end(at(2, 3)) && !game.board().is_dead_end(at(2, 2)));
    much_food()
        .rows(&NOTCHED)
        .wrap()
        .start()
        .assert_board("*****\noo>**\n*****\n##*##\n##*##");
    much_food()
        .rows(&["  @   ", "  ##  "])
        .start()
        .assert_board("oo>***\n**##**");
}

#[test]
fn a_win_does_not_need_the_dead_ends() {
    let mut game = TestGame::builder()
        .rows(&["  @", "   ", "# #"])
        .spec(|spec| spec.food = 9)
        .start();
    game.steer(Down).steer(Left).tick(3);
    assert_eq!(
        (game.ending(), game.snake().length()),
        (Some(Ending::Filled), 6)
    );
    game.assert_replays();
}

#[test]
fn the_reachable_cells_follow_portals_and_stop_at_walls() {
    let game = TestGame::from_picture("o>%#%.#.");
    let reached = game.board().reachable([game.snake().head()]);
    let flags: String = reached
        .iter()
        .map(|&yes| if yes { 'y' } else { '-' })
        .collect();
    assert_eq!(flags, "yy---y--");
}
