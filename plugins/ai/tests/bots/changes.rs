//! Boards that change under a bot, and games that go nowhere.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::{PLANNING_BOTS, game, melee, play};

#[test]
fn an_item_that_becomes_a_wall_within_one_tick_is_noticed() {
    fn replace_item_with_wall(board: Res<Board>, mut commands: Commands) {
        let cell = Position::new(5, 0);
        commands.entity(board.entity(cell).unwrap()).despawn();
        commands.spawn((Wall, cell));
    }
    let picture = "oo>..!.*
                   .....#..
                   .....#..
                   .....!..";

    for bot in PLANNING_BOTS {
        let round = game().bot(bot).picture(picture);
        let mut game = round.legend('!', Edible::new(0, 0)).start();

        game.tick(1).run_system(replace_item_with_wall);
        game.tick(30);

        assert!(game.snake().is_alive(), "{bot}\n{}", game.picture());
    }
}

#[test]
fn a_border_with_its_walls_taken_away_upsets_no_bot() {
    fn remove_walls(walls: Query<Entity, With<Wall>>, mut commands: Commands) {
        for wall in &walls {
            commands.entity(wall).despawn();
        }
    }

    for bot in PLANNING_BOTS {
        for round in [game().bot(bot), melee(&[bot, "greedy"])] {
            let mut game = round.size(6, 6).start();

            game.run_system(remove_walls);
            game.tick(40);

            let cause = game.cause_of_death();
            assert_ne!(cause, Some(Cause::Wall), "{bot}\n{}", game.picture());
        }
    }
}

#[test]
fn a_snake_that_is_owed_the_most_segments_upsets_no_bot() {
    for bot in PLANNING_BOTS {
        let mut game = game().bot(bot).start();
        let snake = game.entity_in(0);

        game.run_system(move |mut commands: Commands| commands.grow(snake, u32::MAX));
        game.tick(10);

        assert_eq!(game.snake().length(), Snake::START_LENGTH + 10, "{bot}");
    }
}

#[test]
fn a_simulation_ends_soon_after_its_bots_stop_eating() {
    let mut game = melee(&["greedy"; 2]).size(8, 8).start();

    let outcome = play(&mut game, 9, 100_000);

    assert_eq!(outcome.ending, Ending::Timeout);
    assert!(game.round().tick() < 2000, "{}", game.round().tick());
}
