//! Bringing a dead snake back.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;
use ecsnake::testing::TestGame;

/// A dead snake is back two ticks later, on its seat's row.
fn second_lives(app: &mut App) {
    fn revive(round: Res<Round>, snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
        for (entity, snake) in &snakes {
            if snake
                .death()
                .is_some_and(|death| round.tick() == death.tick + 2)
            {
                let row = snake.seat().index() as i32;
                let cells = [1, 0].map(|x| Position::new(x, row));
                commands.revive(entity, cells, Direction::Right);
            }
        }
    }

    let mode = Mode::new("lives", "Lives", "")
        .players(1..=2)
        .revives_snakes()
        .on_tick(TickSystems::Spawn, revive);
    app.register_mode(mode);
}

fn start(players: usize) -> TestGame {
    let builder = TestGame::builder().plugin(second_lives).mode("lives");
    builder
        .size(10, 6)
        .spec(move |spec| spec.players = vec![Player::Human; players])
        .start()
}

fn tick_until_dead(game: &mut TestGame) {
    while game.snake().is_alive() {
        game.tick(1);
    }
}

#[test]
fn the_round_goes_on_with_nobody_alive_and_the_dead_come_back_whole() {
    for players in [1, 2] {
        let mut game = start(players);
        tick_until_dead(&mut game);
        assert_eq!(game.tick(1).ending(), None);

        let snake = game.tick(1).assert_invariants().snake();
        assert!(snake.is_alive() && !snake.has_moved());
        assert_eq!((snake.head(), snake.length()), (Position::new(1, 0), 2));

        assert!(game.tick(1).snake().has_moved());
        game.tick(40).assert_invariants().assert_replays();
    }
}

#[test]
fn a_turn_that_is_pressed_while_dead_does_not_steer_the_next_life() {
    let mut game = start(1);
    tick_until_dead(&mut game);
    game.press(Key::Up).tick(3);
    assert_eq!(game.snake().heading(), Direction::Right);
}
