//! Boards that change under a bot, and games that go nowhere.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::{game, melee, play};

const THINKERS: [&str; 3] = ["greedy", "autopilot", "rival"];

#[test]
fn an_item_that_becomes_a_wall_within_one_tick_is_noticed() {
    let picture = "oo>..!.*
                   .....#..
                   .....#..
                   .....!..";
    for bot in THINKERS {
        let mut game = game()
            .bot(bot)
            .picture(picture)
            .legend('!', Edible::new(0, 0))
            .start();
        game.tick(1)
            .run_system(|board: Res<Board>, mut commands: Commands| {
                let cell = Position::new(5, 0);
                commands.entity(board.entity(cell).unwrap()).despawn();
                commands.spawn((Wall, cell));
            });
        assert!(
            game.tick(30).snake().is_alive(),
            "{bot}\n{}",
            game.picture()
        );
    }
}

#[test]
fn a_border_with_its_walls_taken_away_upsets_no_bot() {
    for bot in THINKERS {
        for round in [game().bot(bot), melee(&[bot, "greedy"])] {
            let mut game = round.size(6, 6).start();
            game.run_system(|walls: Query<Entity, With<Wall>>, mut commands: Commands| {
                walls
                    .iter()
                    .for_each(|wall| commands.entity(wall).despawn());
            });
            let death = game.tick(40).snake().death().map(|death| death.cause);
            assert_ne!(death, Some(Cause::Wall), "{bot}\n{}", game.picture());
        }
    }
}

#[test]
fn a_simulation_ends_soon_after_its_bots_stop_eating() {
    let mut pair = melee(&["greedy"; 2]).size(8, 8).start();
    play(&mut pair, 9, 100_000);
    assert!(pair.round().tick() < 2000, "{}", pair.round().tick());
}
