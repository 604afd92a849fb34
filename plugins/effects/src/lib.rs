//! What meals, crashes and wins look like, drawn through the [`Overlay`] as any plugin could.
//!
//! It goes by the game's messages, so whatever a plugin makes edible or deadly gets the same.
//! Text shows only on empty cells, and a tint keeps a shape, so no effect hides a hazard.

use std::time::Duration;

use bevy_app::{App, Plugin};
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const LAYER: &str = "bulges";
const POINTS_SHOW: Duration = Duration::from_millis(700);
const SPARKS_SHOW: Duration = Duration::from_millis(350);
/// A fade or a shine runs down a body in this many steps.
const STEPS: u32 = 8;
const STEP: Duration = Duration::from_millis(60);
/// Only this much of a longer body takes part.
const MOST_SEGMENTS: usize = 5000;
/// When moves come faster than this, meals would flicker.
const LEAST_GAP: u64 = 2;

/// Points and a bulge for a meal, sparks and a fade for a crash, and a shine for a win.
pub struct EffectsPlugin;

impl Plugin for EffectsPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Draw, (show_meals, show_deaths, show_win).chain());
    }
}

#[derive(Default)]
struct Digestion {
    /// Each bulge, with its snake and how many moves that had made.
    bulges: Vec<(Position, Entity, u64)>,
    tick: u64,
}

fn show_meals(
    mut meals: MessageReader<Ate>,
    round: Res<Round>,
    snakes: Query<&Snake>,
    mut digestion: Local<Digestion>,
    mut overlay: ResMut<Overlay>,
) {
    let is_racing = round
        .tick()
        .abs_diff(std::mem::replace(&mut digestion.tick, round.tick()))
        > LEAST_GAP;
    let (count, animates) = (digestion.bulges.len(), overlay.animates());
    let meals: Vec<_> = meals.read().filter(|_| animates && !is_racing).collect();
    for meal in &meals {
        let moves = snakes.get(meal.snake).map(Snake::moves);
        digestion
            .bulges
            .extend(moves.map(|moves| (meal.at, meal.snake, moves)));
        if meal.points > 0 {
            show_points(&mut overlay, round.spec().size, meal);
        }
    }
    // A bulge stays where the meal was, until the tail comes by.
    digestion.bulges.retain(|&(cell, snake, moves)| {
        let index = |snake: &Snake| snake.moves().wrapping_sub(moves) as usize;
        animates
            && snakes
                .get(snake)
                .is_ok_and(|it| it.is_alive() && it.cell(index(it)) == Some(cell))
    });
    if !meals.is_empty() || digestion.bulges.len() != count {
        overlay.show(
            LAYER,
            digestion.bulges.iter().map(|bulge| (bulge.0, Paint::Bulge)),
        );
    }
}

/// Beside the meal, and off the snake's line.
fn show_points(overlay: &mut Overlay, size: Size, meal: &Ate) {
    let text: Vec<_> = format!("+{} ", meal.points).chars().collect();
    let cells = text.len() as i32 / 2;
    let x = if meal.at.x + cells < size.width() {
        meal.at.x + 1
    } else {
        meal.at.x - cells
    };
    let y = if meal.at.y > 0 { meal.at.y - 1 } else { 1 };
    for (x, pair) in (x..).zip(text.chunks_exact(2)) {
        overlay.flash(
            Position::new(x, y),
            Paint::Text([pair[0], pair[1]], Role::Prize),
            Duration::ZERO..POINTS_SHOW,
        );
    }
}

fn show_deaths(
    mut deaths: MessageReader<Died>,
    round: Res<Round>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    for (died, snake) in deaths
        .read()
        .filter_map(|died| Some((died, snakes.get(died.snake).ok()?)))
    {
        for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let (cell, spark) = (
                Position::new(died.death.at.x + x, died.death.at.y + y),
                if x == y { '╲' } else { '╱' },
            );
            overlay.flash(
                cell,
                Paint::Text([spark; 2], Role::Danger),
                Duration::ZERO..SPARKS_SHOW,
            );
        }
        for (cell, delay) in wave(snake) {
            match round.snakes().len() {
                1 => overlay.flash(
                    cell,
                    Paint::Tint(Role::Scenery),
                    delay + STEP..Duration::MAX,
                ),
                // Among others it has left the board already, so only its shadow fades.
                _ => overlay.flash(
                    cell,
                    Paint::Text(['·'; 2], Role::Scenery),
                    Duration::ZERO..delay + 2 * STEP,
                ),
            }
        }
    }
}

fn show_win(
    mut ends: MessageReader<RoundEnded>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    for winner in ends.read().filter_map(|end| end.outcome.winner) {
        for (cell, delay) in snakes
            .iter()
            .filter(|snake| snake.seat() == winner)
            .flat_map(wave)
        {
            overlay.flash(cell, Paint::Tint(Role::Prize), delay..Duration::MAX);
        }
    }
}

/// A body's cells from the head, each with when the wave reaches it.
fn wave(snake: &Snake) -> impl Iterator<Item = (Position, Duration)> {
    let length = snake.length().min(MOST_SEGMENTS) as u32;
    snake
        .cells()
        .zip(0..length)
        .map(move |(cell, index)| (cell, STEP * (index * STEPS / length)))
}

#[cfg(test)]
mod tests {
    use ecsnake_core::testing::TestGame;

    use super::*;

    fn paints(game: &TestGame, x: i32, y: i32) -> Vec<Paint> {
        game.world()
            .resource::<Overlay>()
            .paints(Position::new(x, y))
            .collect()
    }

    #[test]
    fn a_meal_shows_its_points_for_a_moment_and_a_bulge_until_the_tail_passes() {
        let board = TestGame::builder()
            .plugin(EffectsPlugin)
            .picture("......#...\noo>x......");
        let mut game = board.legend('x', Edible::new(125, 1)).start();
        game.tick(1).assert_seen("....+2#...\nooo>......");
        assert_eq!(paints(game.tick(2), 3, 1), [Paint::Bulge]);
        assert_eq!(paints(game.tick(4), 3, 1), []);
        game.assert_seen("......#...\n......ooo>");
    }

    #[test]
    fn a_crash_sparks_once_and_the_body_fades_from_the_head() {
        let mut game = TestGame::builder()
            .plugin(EffectsPlugin)
            .picture(".....\nooo>#")
            .start();
        game.tick(1).assert_seen("...╲.\nooo>#");
        game.advance(STEP * 2);
        assert_eq!([3, 0].map(|x| paints(&game, x, 1).len()), [1, 0]);
        game.advance(Duration::from_secs(1))
            .assert_seen(".....\nooo>#");
        assert_eq!(paints(&game, 0, 1), [Paint::Tint(Role::Scenery)]);
    }

    #[test]
    fn a_win_shines() {
        let mut game = TestGame::builder()
            .plugin(EffectsPlugin)
            .picture("oo>*")
            .start();
        game.tick(1).advance(Duration::from_secs(1));
        assert_eq!(paints(&game, 0, 0), [Paint::Tint(Role::Prize)]);
    }
}
