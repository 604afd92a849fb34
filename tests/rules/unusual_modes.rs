//! Modes that are far from classic Snake, each as a short plugin.

use bevy_app::App;

use crate::support::*;

#[test]
fn light_cycles_leave_a_trail_and_need_no_food() {
    fn plugin(app: &mut App) {
        let no_food = |spec: &mut RoundSpec, _: &Progress| {
            spec.food = 0;
            Ok(())
        };
        let mode = Mode::new("cycles", "Light cycles", "Your trail stays")
            .players(2..=8)
            .prepare(no_food)
            .on_tick(TickSystems::Input, keep_trails);
        app.register_mode(mode);
    }

    fn keep_trails(snakes: Query<Entity, With<Snake>>, mut commands: Commands) {
        for snake in &snakes {
            commands.grow(snake, 1);
        }
    }

    let mut game = TestGame::builder().plugin(plugin).mode("cycles").start();
    assert_eq!(game.tick(4).snake().length(), 7);
    assert_eq!(game.board().food().len(), 0);
    game.assert_replays();
}

#[test]
fn a_team_plays_on_until_its_last_snake_dies() {
    fn plugin(app: &mut App) {
        let mode = Mode::new("team", "Team", "One score for all")
            .players(2..=2)
            .ranking(Ranking::TeamScore);
        app.register_mode(mode);
    }

    let builder = TestGame::builder().plugin(plugin).mode("team");
    let mut game = builder.picture("..o>\nb>..").start();
    assert_eq!(game.tick(2).ending(), None);
    assert_eq!(game.tick(1).ending(), Some(Ending::Died));
}

#[test]
fn one_player_can_steer_two_snakes() {
    fn plugin(app: &mut App) {
        let seat_a_twin = |spec: &mut RoundSpec, _: &Progress| {
            spec.players[1] = Player::Rule;
            Ok(())
        };
        let mode = Mode::new("twins", "Twins", "The second snake mirrors yours")
            .players(2..=2)
            .ranking(Ranking::TeamScore)
            .prepare(seat_a_twin)
            .on_tick(TickSystems::Input, mirror);
        app.register_mode(mode);
    }

    fn mirror(round: Res<Round>, snakes: Query<&Snake>, mut commands: Commands) {
        if let &[leader, twin] = round.snakes()
            && let Ok(leader) = snakes.get(leader)
        {
            commands.turn(twin, leader.heading().opposite());
        }
    }

    let mut game = TestGame::builder().plugin(plugin).mode("twins").start();
    game.press(Key::Down).tick(1);
    assert_eq!(game.snake_in(0).heading(), Down);
    assert_eq!(game.snake_in(1).heading(), Up);
    assert!(game.round().counts());
    game.assert_replays();
}
