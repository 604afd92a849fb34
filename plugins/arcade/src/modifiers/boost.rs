//! The `boost` modifier: a key doubles the speed, and what meals are worth.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "boost";
/// How many moves a press lasts, where the terminal cannot say that the key is still down.
const BURST: u32 = 10;

pub(crate) fn plugin(app: &mut App) {
    app.register_modifier(
        Modifier::new(
            ID,
            "Boost",
            "You can double your speed, and meanwhile your points",
        )
        .action(RuleAction::new(ID, "boost", 'b'))
        .prepare(require_one_snake)
        .on_start(|mut commands: Commands| commands.insert_resource(Boost::default()))
        .on_tick(TickSystems::Input, read_key)
        .on_tick(TickSystems::Scoring, double_meals)
        .on_tick(TickSystems::Difficulty, speed_up),
    );
}

#[derive(Resource, Default)]
struct Boost {
    /// The fast moves still to come.
    moves_left: u32,
    /// While a move is fast, the time that it would otherwise take.
    usual_step: Option<Duration>,
}

fn require_one_snake(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.players.len() == 1 {
        Ok(())
    } else {
        Err(say!("boost-is-for-one"))
    }
}

fn read_key(snake: Single<&Snake>, mut boost: ResMut<Boost>, mut tempo: ResMut<Tempo>) {
    // Rising levels work on the usual speed.
    if let Some(step) = boost.usual_step {
        tempo.set_step(step);
    }

    boost.moves_left = if snake.holds(ID) {
        1
    } else if snake.pressed(ID) {
        BURST
    } else {
        boost.moves_left.saturating_sub(1)
    };
}

fn double_meals(mut meals: MessageReader<Ate>, boost: Res<Boost>, mut commands: Commands) {
    let is_fast = boost.usual_step.is_some();
    for meal in meals.read() {
        if is_fast {
            commands.score(meal.snake, meal.points.try_into().unwrap_or(i32::MAX));
        }
    }
}

fn speed_up(mut boost: ResMut<Boost>, mut tempo: ResMut<Tempo>, mut hud: ResMut<Hud>) {
    if boost.moves_left == 0 {
        boost.usual_step = None;
        hud.remove("Boost");
        return;
    }

    let step = tempo.step();
    boost.usual_step = Some(step);
    tempo.set_step(step / 2);
    hud.set("Boost", "x2");
}
