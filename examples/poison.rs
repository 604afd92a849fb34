//! A whole game with one new rule. Try `cargo run --example poison -- play --with poison`.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

/// Its shape in a large window.
const TOADSTOOL: &str = "
    .######.
    ########
    ...##...
    ..####..";

fn plugin(app: &mut App) {
    let look = Look::new("poison", "Poison", Role::Danger).glyphs("✖ ", "xx");
    app.register_look(look.sprite(TOADSTOOL));

    let help = "A fruit that takes two segments off your tail";
    app.register_modifier(
        Modifier::new("poison", "Poison", help)
            .on_start(keep_one_on_the_board)
            .on_tick(TickSystems::Growth, shrink_eaters)
            .on_tick(TickSystems::Spawn, keep_one_on_the_board),
    );
}

/// Worth no points and no growth.
#[derive(Component, Clone)]
#[require(Edible::new(0, 0), LookId("poison"))]
struct Poison;

fn keep_one_on_the_board(poison: Query<&Poison>, mut commands: Commands) {
    if poison.is_empty() {
        commands.spawn_on_free_cell("poison", Poison);
    }
}

fn shrink_eaters(mut meals: MessageReader<Ate>, poison: Query<&Poison>, mut commands: Commands) {
    for meal in meals.read().filter(|meal| poison.contains(meal.item)) {
        commands.shrink(meal.snake, 2);
        commands.announce("Poison! You shrink");
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ecsnake::testing::TestGame;

    use super::*;

    #[test]
    fn poison_takes_two_segments_and_comes_back() {
        let board = TestGame::builder().picture("oooo>x..").legend('x', Poison);
        let mut game = board.plugin(plugin).with("poison").start();

        game.press(Key::Right).advance(Duration::from_millis(150));

        game.assert_board("???oo>??");
        assert_eq!((game.snake().length(), game.score()), (3, 0));
        assert_eq!(game.picture().matches('x').count(), 1);
    }
}
