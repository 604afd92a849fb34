//! A changed rule. Try `cargo run --example phase -- play --with phase`.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;

const TOLL: u32 = 10;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    let help = "Pass through your own body, while you have ten points to pay";
    app.register_modifier(Modifier::new("phase", "Phase", help).on_crash(pass_through));
}

fn pass_through(crashing: Query<(Entity, &Crash, &Score)>, mut commands: Commands) {
    for (snake, crash, score) in &crashing {
        if crash.cause == Cause::OwnBody && score.0 >= TOLL {
            commands.spare(snake);
            commands.score(snake, -(TOLL as i32));
        }
    }
}

#[test]
fn ten_points_buy_one_crossing() {
    let board = ecsnake::testing::TestGame::builder()
        .plugin(plugin)
        .with("phase");
    let picture = ". . . .
                   5 4 3 2
                   . x < 1";
    let mut game = board
        .legend('x', Edible::new(10, 5))
        .picture(picture)
        .start();

    game.tick(1).steer(Direction::Up).tick(2);
    assert_eq!(
        (game.snake().head(), game.score()),
        (Position::new(1, 0), 0)
    );

    game.steer(Direction::Right).steer(Direction::Down).tick(2);
    assert_eq!(game.cause_of_death(), Some(Cause::OwnBody));
}
