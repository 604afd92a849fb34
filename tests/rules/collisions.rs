//! Several snakes move at once, and no seat is favoured.

use crate::support::*;

/// Runs one tick of a picture in which `o`, `b` and `c` take the seats in every order, and
/// checks that the same snakes survive each time.
#[track_caller]
fn assert_survivors(picture: &str, survivors: &str) {
    let snakes = if picture.contains('c') { 3 } else { 2 };
    for order in ["obc", "boc", "ocb", "bco", "cob", "cbo"]
        .iter()
        .take((1..=snakes).product())
    {
        let seat = |letter| order.find(letter);
        let reletter = |glyph| seat(glyph).map_or(glyph, |seat| ['o', 'b', 'c'][seat]);
        let mut game = TestGame::from_picture(&picture.chars().map(reletter).collect::<String>());
        game.tick(1).assert_invariants();
        let alive = |&letter: &char| game.snake_in(seat(letter).unwrap()).is_alive();
        let living: String = "obc".chars().take(snakes).filter(alive).collect();
        assert_eq!(living, survivors, "seated {order}: {game:?}");
    }
}

#[test]
fn heads_meeting_in_a_cell_kill_the_shorter() {
    assert_survivors("oo>.<b", "o");
}

#[test]
fn heads_swapping_cells_kill_the_shorter() {
    assert_survivors("oo><b", "o");
}

#[test]
fn equal_snakes_both_die() {
    assert_survivors("oo>.<bb", "");
    assert_survivors("oo><bb", "");
    assert_survivors("oo>*<bb", "");
}

#[test]
fn of_three_heads_only_a_longest_one_survives() {
    assert_survivors(
        "oo>.<b
         ...^..
         ...c..",
        "o",
    );
    assert_survivors(
        "oo>.<bb
         ...^...
         ...c...",
        "",
    );
}

#[test]
fn a_body_kills_even_a_longer_snake() {
    assert_survivors(
        ".....b
         oooo>b
         .....v
         ......",
        "b",
    );
}

#[test]
fn the_cell_that_a_head_leaves_becomes_its_neck_and_kills() {
    assert_survivors(
        "....b
         ooo>v
         .....",
        "b",
    );
}

#[test]
fn a_head_may_follow_anothers_tail_unless_that_snake_eats() {
    assert_survivors("o>b>.", "ob");
    assert_survivors("o>b>*", "b");
}

#[test]
fn two_snakes_may_chase_each_others_tails() {
    assert_survivors(
        "o>b
         ..v
         ...",
        "ob",
    );
    let mut ring = TestGame::builder().wrap().picture("o>b>\n....").start();
    ring.tick(5).assert_board(">o>b\n....").assert_invariants();
}

#[test]
fn a_snake_that_dies_on_this_tick_still_kills() {
    assert_survivors(
        "..b.
         o>b.
         ..v.",
        "",
    );
}

#[test]
fn the_winner_of_a_meeting_eats_what_is_there() {
    let mut game = TestGame::from_picture("o>*<bb");
    game.tick(1).assert_board("??<bbb");
    assert_eq!([game.score_in(0), game.score_in(1)], [0, 10]);
    assert_eq!(game.cause_of_death(), Some(Cause::Snake));
}

#[test]
fn the_dead_leave_the_board_and_the_last_alive_wins() {
    let mut game = TestGame::from_picture(
        "..o>
         b>..
         .c>.",
    );
    game.tick(1).assert_board(
        "....
         .b>.
         ..c>",
    );
    assert_eq!(game.ending(), None);
    assert_eq!(
        (game.tick(1).ending(), game.winner()),
        (Some(Ending::Won), Some(1))
    );
}

#[test]
fn nobody_wins_when_all_die_together() {
    let mut game = TestGame::from_picture("o><b");
    assert_eq!(
        (game.tick(1).ending(), game.winner()),
        (Some(Ending::Died), None)
    );
}

#[test]
fn a_full_board_goes_to_the_longest_snake_if_there_is_one() {
    for (picture, winner) in [("o>*\nb>*", None), ("#o>*\nbb>*", Some(1))] {
        let mut game = TestGame::from_picture(picture);
        assert_eq!(
            (game.tick(1).ending(), game.winner()),
            (Some(Ending::Filled), winner)
        );
    }
}

#[test]
fn meals_and_deaths_are_told_in_seat_order() {
    #[derive(Component)]
    struct Tag;
    let mut game = TestGame::from_picture("o>*\nb>*\nc>*\n...");
    let seats = game.round().snakes().to_vec();
    // A new component moves the first snake to the end of every query.
    game.world_mut().entity_mut(seats[0]).insert(Tag);
    let eaters =
        |mut meals: MessageReader<Ate>| meals.read().map(|meal| meal.snake).collect::<Vec<_>>();
    let dead =
        |mut deaths: MessageReader<Died>| deaths.read().map(|died| died.snake).collect::<Vec<_>>();
    let eaters: Vec<_> = game.tick(1).run_system(eaters);
    let dead: Vec<_> = game.tick(1).run_system(dead);
    assert_eq!([&eaters, &dead], [&seats; 2]);
}

#[test]
fn a_bot_does_not_see_the_turn_that_another_makes_on_the_same_tick() {
    let copycat = |view: &View| view.rivals().next().unwrap().heading();
    let plugin = offering(move |app| {
        app.register_bot(Bot::new("cat", "", "", move |_, _| Ok(copycat)));
    });
    let mut game = arena()
        .plugin(plugin)
        .bot("cat")
        .picture("o>..\n....\nb>..\n....")
        .start();
    assert_eq!(game.steer(Down).tick(1).snake_in(1).heading(), Right);
    assert_eq!(game.steer(Right).tick(1).snake_in(1).heading(), Down);
}

#[test]
fn a_death_names_the_other_snake_and_says_whether_their_heads_met() {
    let second = Seat::all().nth(1).unwrap();
    for (picture, killer) in [
        ("o>.<bb", Some(Killer::head(second))),
        ("o><bb", Some(Killer::head(second))),
        ("..b \n o>b \n ..v \n ...", Some(Killer::body(second))),
        ("o>#.<b", None),
    ] {
        let mut game = TestGame::from_picture(picture);
        let death = game.tick(1).snake().death().unwrap();
        assert_eq!(death.killer, killer, "{picture}");
    }
}
