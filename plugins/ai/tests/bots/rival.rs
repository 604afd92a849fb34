use ecsnake_core::prelude::*;

use crate::{MAX_DUEL_MOVES, game, melee, play, wins};

#[test]
fn it_beats_greedy_from_either_seat() {
    for (seat, bots) in [(0, ["rival", "greedy"]), (1, ["greedy", "rival"])] {
        let mut game = melee(&bots).size(16, 12).start();
        assert!(wins(&mut game, seat, 5) >= 4, "seat {seat}");
    }
}

#[test]
fn a_duel_with_itself_ends() {
    let mut game = melee(&["rival"; 2]).size(8, 6).start();
    for seed in 0..3 {
        let ending = play(&mut game, seed, MAX_DUEL_MOVES).ending;
        assert_ne!(ending, Ending::Timeout, "seed {seed}");
    }
}

#[test]
fn it_passes_up_food_to_meet_a_shorter_snake_that_has_only_one_way_to_go() {
    let picture = "#####.####
                   ..oo>.....
                   #####^*...
                   ..bbbb....";
    let mut game = game().bot("rival").picture(picture).start();

    game.tick(1);

    let winner = game.round().outcome().and_then(|outcome| outcome.winner);
    assert_eq!(winner.map(Seat::index), Some(1));
}

#[test]
fn in_a_crowd_it_risks_meeting_a_longer_snake_rather_than_enter_a_dead_end() {
    let picture = "####.#......
                   ####.#......
                   ..cc>.......
                   .bbbb>......
                   ............
                   .......oo>..";
    let mut game = game().bot("rival").picture(picture).start();

    game.tick(1);

    assert_eq!(game.snake_in(2).head(), Position::new(5, 2));
}

#[test]
fn it_outlives_seven_random_snakes() {
    let mut bots = ["random"; 8];
    bots[3] = "rival";
    let mut game = melee(&bots).size(16, 16).start();

    assert_eq!(wins(&mut game, 3, 3), 3);
}

#[test]
fn alone_it_plays_for_food() {
    let mut game = game().bot("rival").size(10, 10).start();

    play(&mut game, 0, 500);

    assert!(game.snake().is_alive(), "{}", game.picture());
    assert!(game.snake().length() > 30, "{}", game.picture());
}

#[test]
fn its_effort_is_an_option_that_changes_its_game() {
    let with_effort = |effort: u32| {
        let round = melee(&["rival", "greedy"]).size(12, 8);
        round.option("effort", effort)
    };

    let hasty = with_effort(1).start().tick(40).picture();
    let careful = with_effort(100).start().tick(40).picture();
    assert_ne!(hasty, careful);

    let reason = with_effort(0).try_start().err().unwrap();
    assert!(reason.contains("effort"), "{reason}");
}
