//! A key of your own. Try `cargo run --example dash -- play --with dash`, and press X.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;

const CELLS: usize = 3;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    let help = "A key that throws you three cells on, for a segment";
    app.register_modifier(
        Modifier::new("dash", "Dash", help)
            .action(RuleAction::new("dash", "dash", 'x').second_key('.'))
            .on_tick(TickSystems::Input, dash),
    );
}

fn dash(snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
    for (entity, snake) in &snakes {
        if snake.pressed("dash") && snake.length() > 2 {
            commands.shrink(entity, 1);
            for _ in 0..CELLS {
                commands.hurry(entity);
            }
        }
    }
}

#[test]
fn a_dash_costs_a_segment_and_is_in_the_replay() {
    let dashing = || {
        ecsnake::testing::TestGame::builder()
            .plugin(plugin)
            .with("dash")
    };
    dashing()
        .picture("ooo>......")
        .start()
        .press('x')
        .tick(1)
        .assert_board(".....oo>..");

    let mut game = dashing().start();
    game.tick(2).press('x').tick(2);
    game.assert_replays();
}
