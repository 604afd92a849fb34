use ecsnake_core::prelude::*;

use crate::{game, melee, play};

#[test]
fn it_beats_greedy_from_either_seat() {
    for (seat, bots) in [["rival", "greedy"], ["greedy", "rival"]]
        .iter()
        .enumerate()
    {
        let mut game = melee(bots).size(16, 12).start();
        let won = |&seed: &u64| play(&mut game, seed, 3000).winner.map(Seat::index) == Some(seat);
        assert!((0..5).filter(won).count() >= 4, "seat {seat}");
    }
}

#[test]
fn a_duel_with_itself_ends() {
    let mut game = melee(&["rival"; 2]).size(8, 6).start();
    for seed in 0..3 {
        assert_ne!(
            play(&mut game, seed, 3000).ending,
            Ending::Timeout,
            "seed {seed}"
        );
    }
}

#[test]
fn it_meets_a_shorter_snake_that_has_only_one_way_to_go() {
    let picture = "#####.####
                   ..oo>.....
                   #####^####
                   *.bbbb....";
    let mut game = game().bot("rival").picture(picture).start();
    assert_eq!(
        game.tick(1)
            .round()
            .outcome()
            .unwrap()
            .winner
            .map(Seat::index),
        Some(1)
    );
}

#[test]
fn it_outlives_seven_random_snakes() {
    let mut bots = ["random"; 8];
    bots[3] = "rival";
    let mut game = melee(&bots).size(16, 16).start();
    for seed in 0..3 {
        assert_eq!(
            play(&mut game, seed, 3000).winner.map(Seat::index),
            Some(3),
            "seed {seed}"
        );
    }
}

#[test]
fn alone_it_plays_for_food() {
    let mut game = game().bot("rival").size(10, 10).start();
    play(&mut game, 0, 500);
    assert!(
        game.snake().is_alive() && game.snake().length() > 30,
        "{}",
        game.picture()
    );
}

#[test]
fn its_effort_is_an_option_that_changes_its_game() {
    let with_effort = |effort| {
        let round = melee(&["rival", "greedy"]).size(12, 8);
        round
            .spec(move |spec| spec.set_option("effort", effort))
            .try_start()
    };
    let pictures = [1, 100].map(|effort| with_effort(effort).unwrap().tick(40).picture());
    assert_ne!(pictures[0], pictures[1]);
    assert!(with_effort(0).err().unwrap().contains("effort"));
}
