//! A crash and a win, each as a wave that runs down the body from the head.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const REMAINS_LAYER: &str = "remains";
/// While the others play on, the player's own snake stays this long for them to see how it died.
const OWN_DEATH_TIME: Duration = Duration::from_millis(1200);

const SPARKS_TIME: Duration = Duration::from_millis(350);
/// Each as cells to the right of the crash, cells below it, and its glyphs.
const SPARKS: [(i32, i32, [char; 2]); 4] = [
    (-1, -1, [' ', '╲']),
    (1, -1, ['╱', ' ']),
    (-1, 1, [' ', '╱']),
    (1, 1, ['╲', ' ']),
];

/// A wave takes this many steps, however long the body is.
const WAVE_STEPS: usize = 8;
pub(crate) const WAVE_STEP: Duration = Duration::from_millis(60);
/// How long a passing wave stays on one segment.
const WAVE_WIDTH: Duration = WAVE_STEP.saturating_mul(2);
/// Only this much of a longer body takes part.
const MOST_SEGMENTS: usize = 5000;

pub(crate) fn show_deaths(
    mut deaths: MessageReader<Died>,
    round: Res<Round>,
    board: Res<Board>,
    local_seats: Res<LocalSeats>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    for died in deaths.read() {
        let Ok(snake) = snakes.get(died.snake) else {
            continue;
        };
        show_sparks(&mut overlay, died.death.at);

        if round.snakes().len() == 1 {
            for (cell, delay) in snake.cells().zip(wave(snake)) {
                overlay.flash(cell, Paint::Tint(Role::Danger), delay..delay + WAVE_WIDTH);
            }
            continue;
        }

        // Among rivals it has left the board, and it fades.
        let is_own = local_seats.contains(snake.seat());
        let lingers = if is_own { OWN_DEATH_TIME } else { WAVE_WIDTH };
        for ((cell, part), delay) in SnakePart::all(snake, &board).zip(wave(snake)) {
            let paint = Paint::Dead(snake.seat(), part);
            overlay.flash(cell, paint, Duration::ZERO..delay + lingers);
        }
    }
}

/// A snake that has left the board is shown until the next move. So it stays at the end of a round,
/// and in a replay that is paused on its death.
pub(crate) fn show_remains(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    let mut remains = Vec::new();
    for snake in &snakes {
        let has_just_died = snake
            .death()
            .is_some_and(|death| death.tick == round.tick());
        if has_just_died && round.snakes().len() > 1 {
            let parts = SnakePart::all(snake, &board).take(MOST_SEGMENTS);
            remains.extend(parts.map(|(cell, part)| (cell, Paint::Dead(snake.seat(), part))));
        }
    }
    overlay.show(REMAINS_LAYER, remains);
}

fn show_sparks(overlay: &mut Overlay, crash: Position) {
    for (right, down, glyphs) in SPARKS {
        let cell = Position::new(crash.x + right, crash.y + down);
        let spark = Paint::Text(glyphs, Role::Danger);
        overlay.flash(cell, spark, Duration::ZERO..SPARKS_TIME);
    }
}

pub(crate) fn show_win(
    mut ends: MessageReader<RoundEnded>,
    round: Res<Round>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    if ends.read().count() == 0 {
        return;
    }
    for winner in snakes
        .iter()
        .filter(|snake| snake.is_alive() && round.is_won_by(snake.seat()))
    {
        for (cell, delay) in winner.cells().zip(wave(winner)) {
            overlay.flash(cell, Paint::Tint(Role::Prize), delay..Duration::MAX);
        }
    }
}

/// When the wave reaches each segment, from the head.
fn wave(snake: &Snake) -> impl Iterator<Item = Duration> {
    let length = snake.length().min(MOST_SEGMENTS);
    (0..length).map(move |index| WAVE_STEP * (index * WAVE_STEPS / length) as u32)
}
