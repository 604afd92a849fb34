use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::host::run_until;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::Builder;

use crate::{assert_fills, game, melee, play, sizes};

fn autopilot(width: usize, height: usize) -> Builder {
    game().bot("autopilot").size(width, height)
}

/// A round in which a plugin does this on every 23rd tick, for the first 230.
fn meddled_with(size: usize, meddle: fn(&mut Commands, Entity)) -> Builder {
    let system = move |round: Res<Round>, mut commands: Commands| {
        if round.tick().is_multiple_of(23) && round.tick() <= 230 {
            meddle(&mut commands, round.snakes()[0]);
        }
    };
    let plugin = move |app: &mut App| {
        let modifier = Modifier::new("meddle", "Meddle", "Upsets plans");
        app.register_modifier(modifier.on_tick(TickSystems::Spawn, system));
    };
    autopilot(size, size).plugin(plugin).with("meddle")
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
            let game = autopilot(width, height);
            assert_fills(game.spec(|spec| (spec.wrap, spec.food) = (wrap, food)), 4);
        }
    }
}

#[test]
fn it_fills_ten_by_ten_in_few_moves() {
    let moves = assert_fills(autopilot(10, 10), 100);
    assert!(moves < 860, "{moves}");
}

#[test]
fn while_short_it_cuts_across_the_streets() {
    // The head's column runs only one way.
    let (empty, food) = ("..........\n".repeat(3), ".....*....\n");
    let snake = "...oo>....\n";
    for picture in [
        [food, &empty, snake, &empty, &empty],
        [&empty, &empty, snake, &empty, food],
    ] {
        let game = game()
            .bot("autopilot")
            .picture(&(picture.concat() + ".........."));
        assert_eq!(game.start().tick(4).score(), 10);
    }
}

#[test]
fn it_copes_with_being_shrunk() {
    for size in [7, 8] {
        assert_fills(
            meddled_with(size, |commands, snake| commands.shrink(snake, 4)),
            10,
        );
    }
}

#[test]
fn it_allows_for_the_segments_that_it_is_owed() {
    let plugin = |app: &mut App| {
        let feed = |round: Res<Round>, mut commands: Commands| commands.grow(round.snakes()[0], 30);
        app.register_modifier(Modifier::new("fed", "Fed", "Starts owed segments").on_start(feed));
    };
    assert_fills(autopilot(10, 10).plugin(plugin).with("fed"), 10);
}

#[test]
fn it_finds_its_way_back_onto_the_streets() {
    let staircase = "12......
                     v34.....
                     ..56....
                     ...78...
                     ........
                     .......*";
    let mut game = game().bot("autopilot").picture(staircase).start();
    run_until(game.world_mut(), 350);
    assert_eq!(
        game.round().outcome().map(|outcome| outcome.ending),
        Some(Ending::Filled)
    );
}

#[test]
fn it_eats_prizes_on_the_way() {
    let prize: fn(&mut Commands, Entity) =
        |commands, _| commands.spawn_on_free_cell("prize", Edible::new(1000, 1));
    assert_fills(meddled_with(9, prize), 10);
    let mut game = meddled_with(12, prize).start();
    play(&mut game, 0, 300);
    assert!(game.score() >= 8000, "{}", game.score());
}

#[test]
fn it_plays_on_among_walls_that_appear() {
    let mut game =
        meddled_with(14, |commands, _| commands.spawn_on_free_cell("wall", Wall)).start();
    for seed in 0..5 {
        play(&mut game, seed, 300);
        assert!(
            game.snake().is_alive() && game.snake().length() > 12,
            "{}",
            game.picture()
        );
    }
}

#[test]
fn among_portals_it_takes_the_shortest_path() {
    let picture = "oo>.........
                   ..%.......%.
                   ..........*.
                   ............";
    assert_eq!(
        game()
            .bot("autopilot")
            .picture(picture)
            .start()
            .tick(1)
            .score(),
        10
    );
}

#[test]
fn among_other_snakes_it_fights() {
    let mut game = melee(&["autopilot", "greedy"]).size(12, 8).start();
    assert_eq!(play(&mut game, 0, 3000).winner.map(Seat::index), Some(0));
}
