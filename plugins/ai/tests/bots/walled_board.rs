//! The autopilot on boards that are not empty.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::Builder;

use crate::{assert_fills, game, play};

fn on_level(rows: &[&str]) -> Builder {
    let level = Level::new("test", "Test", rows.iter().copied()).unwrap();
    game()
        .bot("autopilot")
        .spec(move |spec| spec.level = Some(level.clone().into()))
}

#[test]
fn it_fills_a_board_with_walls() {
    let rows = [
        "        ", "   @    ", "  ##    ", "  ##    ", "        ", "        ",
    ];
    assert_fills(on_level(&rows), 10);
}

#[test]
fn where_no_board_can_be_filled_it_comes_close_and_then_gives_up() {
    // Both walls are on cells of one colour, so a circuit holds at most 44 of the 46.
    let rows = [
        "        ", "   @    ", "  #     ", "     #  ", "        ", "        ",
    ];
    let mut game = on_level(&rows).start();
    let lengths = (0..10).map(|seed| {
        let ending = play(&mut game, seed, 100_000).ending;
        assert!(
            ending != Ending::Died && game.round().tick() < 10_000,
            "{}",
            game.picture()
        );
        game.snake().length()
    });
    let mean = lengths.sum::<usize>() as f64 / 10.0;
    assert!(mean >= 0.95 * 44.0, "{mean}");
}

#[test]
fn it_never_dies_among_scattered_walls_and_portals() {
    let scatter = |mut commands: Commands| {
        commands.spawn_batch(Portal::pair(Position::new(1, 1), Position::new(7, 6), '1'));
        (0..6).for_each(|_| commands.spawn_on_free_cell("scatter", Wall));
    };
    let plugin = move |app: &mut App| {
        app.register_modifier(Modifier::new("scatter", "", "").on_start(scatter));
    };
    for wrap in [false, true] {
        let round = game()
            .bot("autopilot")
            .size(10, 8)
            .plugin(plugin)
            .with("scatter");
        let mut game = round.spec(move |spec| spec.wrap = wrap).start();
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
    let mut game = game()
        .bot("autopilot")
        .picture(picture)
        .legend('!', Edible::new(0, 0))
        .start();
    assert!(game.tick(300).snake().length() > 15, "{}", game.picture());
    assert_eq!(game.board().treats().count(), 3);
}

#[test]
fn it_takes_over_from_wherever_another_player_left_the_snake() {
    let mut game = Game::new(ecsnake_ai::AiPlugin).unwrap();
    for seed in 0..20 {
        let mut spec = RoundSpec::default();
        (spec.size, spec.seed) = (Size::new(8, 8).unwrap(), seed);
        game.start(spec).unwrap();
        for (bot, moves) in [("greedy", 10 * seed), ("autopilot", 5000)] {
            let mut pilot = game.pilot(bot, 0).unwrap();
            for _ in 0..moves {
                let direction = game.view(0, |view| pilot.steer(view));
                game.steer(0, direction);
                if !game.step() {
                    break;
                }
            }
        }
        assert_eq!(
            game.round().outcome().map(|it| it.ending),
            Some(Ending::Filled),
            "{seed}"
        );
    }
}
