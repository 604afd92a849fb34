use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::host::run_until;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::Builder;

use crate::{assert_fills, game, melee, play, sizes};

const TICKS_PER_UPSET: u64 = 23;
const UPSETS: u64 = 10;

fn autopilot(width: usize, height: usize) -> Builder {
    game().bot("autopilot").size(width, height)
}

/// A round on a square board, in which a plugin does this to the snake every so often.
fn upset_by(side: usize, upset: fn(&mut Commands, Entity)) -> Builder {
    let system = move |round: Res<Round>, mut commands: Commands| {
        let tick = round.tick();
        if tick.is_multiple_of(TICKS_PER_UPSET) && tick <= UPSETS * TICKS_PER_UPSET {
            upset(&mut commands, round.snakes()[0]);
        }
    };
    let plugin = move |app: &mut App| {
        let modifier = Modifier::new("upset", "Upset", "Upsets plans");
        app.register_modifier(modifier.on_tick(TickSystems::Spawn, system));
    };
    autopilot(side, side).plugin(plugin).with("upset")
}

#[test]
fn it_fills_boards_of_every_shape() {
    for (width, height) in sizes(9) {
        assert_fills(autopilot(width, height), 4);
    }
}

#[test]
fn it_fills_boards_that_wrap_or_hold_much_food() {
    for (width, height) in sizes(7) {
        for (wrap, food) in [(true, 1), (false, 2), (true, 5), (false, 100)] {
            let round = autopilot(width, height).spec(|spec| {
                spec.wrap = wrap;
                spec.food = food;
            });
            assert_fills(round, 4);
        }
    }
}

#[test]
fn it_fills_ten_by_ten_in_few_moves() {
    let mean_moves = assert_fills(autopilot(10, 10), 100);
    assert!(mean_moves < 860, "{mean_moves}");
}

#[test]
fn while_short_it_moves_against_the_one_way_grid() {
    // The head's column runs only one way, so one of these is against it.
    let food_above = ".....*....
                      ..........
                      ..........
                      ..........
                      ...oo>....
                      ..........
                      ..........
                      ..........
                      ..........
                      ..........";
    let food_below = "..........
                      ..........
                      ..........
                      ..........
                      ...oo>....
                      ..........
                      ..........
                      ..........
                      .....*....
                      ..........";
    for picture in [food_above, food_below] {
        let mut game = game().bot("autopilot").picture(picture).start();
        assert_eq!(game.tick(4).score(), 10);
    }
}

#[test]
fn it_copes_with_being_shrunk() {
    for side in [7, 8] {
        let round = upset_by(side, |commands, snake| commands.shrink(snake, 4));
        assert_fills(round, 10);
    }
}

#[test]
fn it_allows_for_the_segments_that_it_is_owed() {
    fn feed(round: Res<Round>, mut commands: Commands) {
        commands.grow(round.snakes()[0], 30);
    }
    let plugin = |app: &mut App| {
        app.register_modifier(Modifier::new("fed", "Fed", "Starts owed segments").on_start(feed));
    };

    assert_fills(autopilot(10, 10).plugin(plugin).with("fed"), 10);
}

#[test]
fn it_finds_its_way_back_onto_the_one_way_grid() {
    let staircase = "12......
                     v34.....
                     ..56....
                     ...78...
                     ........
                     .......*";
    let mut game = game().bot("autopilot").picture(staircase).start();

    run_until(game.world_mut(), 350);

    assert_eq!(game.ending(), Some(Ending::Filled));
}

#[test]
fn it_eats_prizes_on_the_way() {
    fn drop_prize(commands: &mut Commands, _: Entity) {
        commands.spawn_on_free_cell("prize", Edible::new(1000, 1));
    }
    assert_fills(upset_by(9, drop_prize), 10);

    let mut game = upset_by(12, drop_prize).start();
    play(&mut game, 0, 300);
    assert!(game.score() >= 8000, "{}", game.score());
}

#[test]
fn it_plays_on_among_walls_that_appear() {
    let round = upset_by(14, |commands, _| commands.spawn_on_free_cell("wall", Wall));
    let mut game = round.start();

    for seed in 0..5 {
        play(&mut game, seed, 300);
        assert!(game.snake().is_alive(), "{}", game.picture());
        assert!(game.snake().length() > 12, "{}", game.picture());
    }
}

#[test]
fn among_portals_it_takes_the_shortest_path() {
    let picture = "oo>.........
                   ..%.......%.
                   ..........*.
                   ............";
    let mut game = game().bot("autopilot").picture(picture).start();

    assert_eq!(game.tick(1).score(), 10);
}

#[test]
fn among_other_snakes_it_fights() {
    let mut game = melee(&["autopilot", "greedy"]).size(12, 8).start();

    let outcome = play(&mut game, 0, 3000);

    assert_eq!(outcome.winner.map(Seat::index), Some(0));
}
