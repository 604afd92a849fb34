//! The autopilot on boards that are not empty.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::{PILLAR, assert_fills, autopilot_on, game, play};

#[test]
fn it_fills_a_board_with_walls() {
    assert_fills(autopilot_on(&PILLAR), 10);
}

#[test]
fn where_no_board_can_be_filled_it_comes_close_and_then_gives_up() {
    // On a chessboard both walls would be the same colour, so a cycle holds 44 of the 46 cells.
    #[rustfmt::skip]
    let rows = [
        "        ",
        "   @    ",
        "  #     ",
        "     #  ",
        "        ",
        "        ",
    ];
    let longest_cycle = 44.0;
    let mut game = autopilot_on(&rows).start();

    let mut total_length = 0;
    for seed in 0..10 {
        let ending = play(&mut game, seed, 100_000).ending;
        assert_ne!(ending, Ending::Died, "{}", game.picture());
        assert!(game.round().tick() < 10_000, "{}", game.picture());
        total_length += game.snake().length();
    }

    let mean_length = total_length as f64 / 10.0;
    assert!(mean_length >= 0.95 * longest_cycle, "{mean_length}");
}

#[test]
fn it_never_dies_among_scattered_walls_and_portals() {
    fn scatter(mut commands: Commands) {
        commands.spawn_batch(Portal::pair(Position::new(1, 1), Position::new(7, 6), '1'));
        for _ in 0..6 {
            commands.spawn_on_free_cell("scatter", Wall);
        }
    }
    let plugin = |app: &mut App| {
        app.register_modifier(Modifier::new("scatter", "", "").on_start(scatter));
    };

    for wrap in [false, true] {
        let mut game = game()
            .bot("autopilot")
            .size(10, 8)
            .plugin(plugin)
            .with("scatter")
            .spec(|spec| spec.wrap = wrap)
            .start();
        for seed in 0..10 {
            let ending = play(&mut game, seed, 100_000).ending;
            assert_ne!(ending, Ending::Died, "seed {seed}\n{}", game.picture());
        }
    }
}

#[test]
fn it_steers_round_items() {
    let picture = "oo>.!.*.
                   ....!...
                   ........
                   ..!.....
                   ........
                   ........";
    let round = game().bot("autopilot").picture(picture);
    let mut game = round.legend('!', Edible::new(0, 0)).start();

    game.tick(300);

    assert!(game.snake().length() > 15, "{}", game.picture());
    assert_eq!(game.board().treats().count(), 3);
}

#[test]
fn it_takes_over_from_wherever_another_player_left_the_snake() {
    let mut game = Game::new(ecsnake_ai::AiPlugin).unwrap();
    for seed in 0..20 {
        let mut spec = RoundSpec::default();
        spec.size = Size::new(8, 8).unwrap();
        spec.seed = seed;
        game.start(spec).unwrap();

        lend_snake(&mut game, "greedy", 10 * seed);
        lend_snake(&mut game, "autopilot", 5000);

        let ending = game.round().outcome().map(|outcome| outcome.ending);
        assert_eq!(ending, Some(Ending::Filled), "seed {seed}");
    }
}

/// Lets a bot steer for so many moves, or until the round ends.
fn lend_snake(game: &mut Game, bot: &str, moves: u64) {
    let mut pilot = game.pilot(bot, 0).unwrap();
    for _ in 0..moves {
        let direction = game.view(0, |view| pilot.steer(view));
        game.steer(0, direction);
        if !game.step() {
            return;
        }
    }
}
