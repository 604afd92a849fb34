//! The `sudden-death` modifier: once someone waits for the next round, the walls end this one.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::closing;
use super::rings::{Rings, close_in, count_down, mark_next_ring};

/// It is also the id of the signal by which a room says that a watcher is waiting.
const ID: &str = "sudden-death";
/// The time in which the walls close over the whole board.
const CLOSING_TIME: Duration = Duration::from_secs(30);
/// A snake that chases its own tail never leaves a cell for a wall to take.
const LAST_MOVES: u64 = 10;

pub(crate) fn plugin(app: &mut App) {
    let help = "Once a person is out, the walls close in, and end the round in 30 seconds";
    app.register_modifier(
        Modifier::new(ID, "Sudden death", help)
            .prepare(refuse_other_rings)
            .action(RuleAction::signal(ID))
            .on_tick(TickSystems::Scoring, (begin, close_in, count_down))
            .on_tick(TickSystems::Judge, end_when_closed)
            .on_draw(mark_next_ring),
    );
}

fn refuse_other_rings(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.modifiers.contains(closing::ID) {
        return Err(say!("walls-close-already"));
    }
    Ok(())
}

fn begin(
    round: Res<Round>,
    tempo: Res<Tempo>,
    snakes: Query<&Snake>,
    rings: Query<&Rings>,
    mut commands: Commands,
) {
    let spec = round.spec();
    let is_person = |snake: &Snake| spec.players[snake.seat().index()] == Player::Human;
    let is_waiting = |snake: &Snake| is_person(snake) && !round.is_still_in(snake);
    if !rings.is_empty()
        || !snakes
            .iter()
            .any(|snake| is_waiting(snake) || snake.pressed(ID))
    {
        return;
    }

    let count = (spec.size.width().min(spec.size.height()) as u64).div_ceil(2);
    let moves = CLOSING_TIME.div_duration_f64(tempo.step()) as u64;
    let interval = (moves / count).max(1);
    commands.spawn(Rings {
        since: round.tick(),
        interval,
        count,
        warning: interval,
    });
}

fn end_when_closed(round: Res<Round>, rings: Single<&Rings>, mut commands: Commands) {
    if round.tick() >= rings.since + rings.count * rings.interval + LAST_MOVES {
        commands.end_round(Outcome::timeout());
    }
}
