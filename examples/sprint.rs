//! A game mode with an option. Try `cargo run --example sprint -- play --mode sprint`.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    let goal = RuleOption::new("goal", "The length to reach")
        .in_menu(|_| ["10", "20", "40"].map(String::from).into());
    app.register_mode(
        Mode::new("sprint", "Sprint", "Be the first to reach a length; spare moves score")
            .players(1..=4)
            .option(goal)
            .prepare(settle_goal)
            .on_start(show_goal)
            .on_tick(TickSystems::Judge, finish_at_goal),
    );
}

fn goal(spec: &RoundSpec) -> Option<usize> {
    spec.option("goal").unwrap_or("20").parse().ok().filter(|&goal| goal > 3)
}

/// Writes the default into the spec, so that such rounds share a table with those that name it.
fn settle_goal(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    let goal = goal(spec).ok_or("the goal is a length above 3")?;
    spec.set_option("goal", goal);
    Ok(())
}

fn show_goal(round: Res<Round>, mut hud: ResMut<Hud>) {
    hud.set("Goal", round.spec().option("goal").unwrap_or_default());
}

fn finish_at_goal(round: Res<Round>, snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
    let Some(goal) = goal(round.spec()) else { return };
    let mut finishers = snakes.iter().filter(|(_, it)| it.is_alive() && it.length() >= goal);
    // Two at the goal together race on, so that neither the seat nor the query's order decides.
    if let (Some((entity, snake)), None) = (finishers.next(), finishers.next()) {
        commands.score(entity, (30 * goal as u64).saturating_sub(round.tick()) as i32);
        commands.end_round(Outcome::won(snake.seat()));
    }
}

#[cfg(test)]
mod tests {
    use ecsnake::testing::TestGame;

    use super::*;

    #[test]
    fn reaching_the_goal_wins_and_spare_moves_score() {
        let sprint = TestGame::builder().plugin(plugin).mode("sprint");
        let mut game = sprint.spec(|spec| spec.set_option("goal", 4)).picture("oo>.*..").start();

        game.tick(2);

        assert_eq!(game.round().outcome().map(|outcome| outcome.ending), Some(Ending::Won));
        assert_eq!(game.score(), 10 + 120 - 2);
    }
}
