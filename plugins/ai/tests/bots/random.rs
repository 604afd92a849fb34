use ecsnake_core::prelude::*;

use crate::{game, play};

#[test]
fn it_takes_each_of_the_three_ways_equally_often() {
    let mut game = game().bot("random").start();

    let mut counts = [0; 4];
    for seed in 0..600 {
        play(&mut game, seed, 1);
        counts[game.snake().heading() as usize] += 1;
    }

    for direction in Direction::Right.onward() {
        let count = counts[direction as usize];
        assert!((160..240).contains(&count), "{counts:?}");
    }
}

#[test]
fn it_runs_into_walls() {
    let mut game = game().bot("random").size(6, 6).start();

    play(&mut game, 0, 1000);

    assert_eq!(game.cause_of_death(), Some(Cause::Wall));
}
