use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

use crate::{game, play};

fn greedy(picture: &str) -> Builder {
    game()
        .bot("greedy")
        .picture(picture)
        .legend('$', Edible::new(50, 1))
        .legend('!', Edible::new(0, 0))
}

#[track_caller]
fn assert_first_meal_takes(mut game: TestGame, moves: u64) {
    assert_eq!(game.tick(moves - 1).score(), 0);
    assert!(game.tick(1).score() > 0, "{}", game.picture());
}

#[test]
fn it_takes_the_shortest_way_round_a_wall() {
    let picture = "oo>#*.
                   ...#..
                   ......";
    assert_first_meal_takes(greedy(picture).start(), 6);
}

#[test]
fn it_takes_short_cuts_across_edges() {
    let picture = ".......*
                   ........
                   ........
                   <oo.....";
    assert_first_meal_takes(greedy(picture).wrap().start(), 2);
}

#[test]
fn it_takes_short_cuts_through_portals() {
    let picture = "oo>.........
                   ..%.......%.
                   ..........*.
                   ............";
    assert_first_meal_takes(greedy(picture).start(), 1);
}

#[test]
fn it_counts_on_its_body_moving_out_of_the_way() {
    let picture = "..4*.
                   .^3..
                   .12..";
    assert_first_meal_takes(greedy(picture).start(), 3);
}

#[test]
fn it_goes_for_a_prize_that_is_nearer_than_the_food() {
    let picture = "oo>....*
                   ........
                   ..$.....";
    assert_eq!(greedy(picture).start().tick(2).score(), 50);
}

#[test]
fn it_goes_round_an_item() {
    let picture = "oo>!*.
                   ......";
    assert_first_meal_takes(greedy(picture).start(), 4);
}

#[test]
fn it_eats_an_item_that_bars_the_only_way() {
    let picture = "oo>!*...
                   ...#....
                   ...#....";
    assert_first_meal_takes(greedy(picture).start(), 2);
}

#[test]
fn it_stalls_rather_than_follow_food_into_a_dead_end() {
    let picture = "oo>..*
                   ....##
                   ......";
    let mut game = greedy(picture).start();
    assert!(game.tick(200).snake().is_alive());
    assert_eq!(game.score(), 0);
}

#[test]
fn it_eats_in_the_only_doorway_of_a_large_room() {
    let picture = "ooo>*....
                   ....#....
                   ....#....";
    let mut game = greedy(picture).start();
    assert_eq!(game.tick(1).score(), 10);
    assert!(game.tick(30).snake().is_alive());
}

#[test]
fn it_eats_the_last_food_even_in_a_dead_end() {
    // It could follow its tail instead.
    let picture = "21#
                   3v*";
    let mut game = greedy(picture).start();
    assert_eq!(game.tick(1).ending(), Some(Ending::Filled));
}

#[test]
fn it_yields_a_cell_to_an_equal_rival() {
    let picture = ".........
                   ooo>*<bbb
                   .........";
    let mut game = greedy(picture).start();
    assert_ne!(game.tick(1).snake_in(1).heading(), Direction::Left);
}

#[test]
fn it_does_not_yield_a_cell_to_a_shorter_rival() {
    let picture = ".........
                   .oo>*<bbb
                   .........";
    let mut game = greedy(picture).start();
    assert_eq!(game.tick(1).snake_in(1).head(), Position::new(4, 1));
}

#[test]
fn it_changes_course_when_a_wall_appears() {
    let picture = "oo>....*.
                   .........
                   .........";
    let mut game = greedy(picture).start();

    game.tick(1).run_system(|mut commands: Commands| {
        commands.spawn((Wall, Position::new(5, 0)));
    });

    assert_first_meal_takes(game, 6);
}

#[test]
fn it_covers_most_of_an_empty_board() {
    let mut game = game().bot("greedy").size(8, 8).start();
    for seed in 0..10 {
        play(&mut game, seed, 2000);
        let length = game.snake().length();
        assert!(length >= 56, "seed {seed}\n{}", game.picture());
    }
}
