//! A game mode with an option. Try `cargo run --example sprint -- play --mode sprint`.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;

const MOVES_A_SEGMENT: u64 = 30;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    let help = "Be the first to reach a length; spare moves score";
    app.register_mode(
        Mode::new("sprint", "Sprint", help)
            .players(1..=4)
            .option(RuleOption::new("goal", "The length to reach").number(4..=99, 20))
            .prepare(check_room)
            .on_start(show_goal)
            .on_tick(TickSystems::Judge, finish_at_goal),
    );
}

fn check_room(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.number("goal") as usize > spec.size.area() {
        return Err(format!("a snake that long does not fit on {}", spec.size));
    }
    Ok(())
}

fn show_goal(round: Res<Round>, mut hud: ResMut<Hud>) {
    hud.set("Goal", round.spec().number("goal"));
}

fn finish_at_goal(round: Res<Round>, snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
    let goal = round.spec().number("goal") as usize;
    let finishers: Vec<_> = snakes
        .iter()
        .filter(|(_, snake)| snake.is_alive() && snake.length() >= goal)
        .collect();

    // Two at the goal together race on, so that neither the seat nor the query's order decides.
    if let [(entity, snake)] = finishers[..] {
        let allowed_moves = MOVES_A_SEGMENT * goal as u64;
        let spare_moves = allowed_moves.saturating_sub(round.tick());
        commands.score(entity, spare_moves as i32);
        commands.end_round(Outcome::won(snake.seat()));
    }
}

#[cfg(test)]
mod tests {
    use ecsnake::testing::TestGame;

    use super::*;

    #[test]
    fn reaching_the_goal_wins_and_spare_moves_score() {
        let sprint = TestGame::builder()
            .plugin(plugin)
            .mode("sprint")
            .option("goal", 4);
        let mut game = sprint.picture("oo>.*..").start();

        game.tick(2);

        assert_eq!(game.ending(), Some(Ending::Won));
        assert_eq!(game.score(), 10 + 120 - 2);
    }
}
