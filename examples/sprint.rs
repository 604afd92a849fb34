//! A game mode with an option. Try `cargo run --example sprint -- play --mode sprint`.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    app.register_mode(
        Mode::new(
            "sprint",
            "Sprint",
            "Be the first to reach a length; spare moves score",
        )
        .players(1..=4)
        .option(RuleOption::new("goal", "The length to reach").number(4..=99, 20))
        .prepare(check_room)
        .on_start(show_goal)
        .on_tick(TickSystems::Judge, finish_at_goal),
    );
}

fn check_room(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    let fits = spec.number("goal") as usize <= spec.size.area();
    if fits {
        Ok(())
    } else {
        Err(format!("a snake that long does not fit on {}", spec.size))
    }
}

fn show_goal(round: Res<Round>, mut hud: ResMut<Hud>) {
    hud.set("Goal", round.spec().number("goal"));
}

fn finish_at_goal(round: Res<Round>, snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
    let goal = round.spec().number("goal") as usize;
    let mut finishers = snakes
        .iter()
        .filter(|(_, it)| it.is_alive() && it.length() >= goal);
    // Two at the goal together race on, so that neither the seat nor the query's order decides.
    if let (Some((entity, snake)), None) = (finishers.next(), finishers.next()) {
        commands.score(
            entity,
            (30 * goal as u64).saturating_sub(round.tick()) as i32,
        );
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

        assert_eq!(
            game.round().outcome().map(|outcome| outcome.ending),
            Some(Ending::Won)
        );
        assert_eq!(game.score(), 10 + 120 - 2);
    }
}
