//! What a plugin can ask the game to do.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::facts::Announcement;
use crate::geometry::Position;
use crate::random::Dice;
use crate::round::{self, Outcome, Round};
use crate::snake::{self, Cause, Score, Snake};

/// Changes to the round, as methods of `Commands`. Each is made before the next system that is
/// ordered after yours.
pub trait Effects: sealed::Sealed {
    /// Owes the snake more segments. It gains one a tick.
    fn grow(&mut self, snake: Entity, segments: u32);

    /// Takes segments off the tail at once, owed ones first, but never the head.
    fn shrink(&mut self, snake: Entity, segments: u32);

    /// Adds points, or takes them away down to zero.
    fn score(&mut self, snake: Entity, points: i32);

    /// Kills the snake where it is.
    fn kill(&mut self, snake: Entity, cause: Cause);

    /// Makes this tick the last. The first outcome given stands.
    fn end_round(&mut self, outcome: Outcome);

    /// Shows the player a hint for a few seconds.
    fn announce(&mut self, hint: impl Into<String>);

    /// Spawns the bundle on a free cell drawn from the named [`Dice`] stream, if there is one.
    /// It is never the cell straight ahead of a snake, where the player could not avoid it.
    fn spawn_on_free_cell(&mut self, stream: &'static str, bundle: impl Bundle);
}

/// Keeps the trait ours to extend.
mod sealed {
    pub trait Sealed {}
    impl Sealed for bevy_ecs::system::Commands<'_, '_> {}
}

impl Effects for Commands<'_, '_> {
    fn grow(&mut self, snake: Entity, segments: u32) {
        self.queue(move |world: &mut World| {
            if let Some(mut snake) = world.get_mut::<Snake>(snake) {
                snake.growing = snake.growing.saturating_add(segments);
            }
        });
    }

    fn shrink(&mut self, snake: Entity, segments: u32) {
        self.queue(move |world: &mut World| snake::shrink(world, snake, segments));
    }

    fn score(&mut self, snake: Entity, points: i32) {
        self.queue(move |world: &mut World| {
            if let Some(mut score) = world.get_mut::<Score>(snake) {
                score.0 = score.0.saturating_add_signed(points);
            }
        });
    }

    fn kill(&mut self, snake: Entity, cause: Cause) {
        self.queue(move |world: &mut World| {
            if let Some(at) = world.get::<Snake>(snake).map(Snake::head) {
                snake::kill(world, snake, cause, at);
            }
        });
    }

    fn end_round(&mut self, outcome: Outcome) {
        self.queue(move |world: &mut World| round::end(world, outcome));
    }

    fn announce(&mut self, hint: impl Into<String>) {
        self.write_message(Announcement(hint.into()));
    }

    fn spawn_on_free_cell(&mut self, stream: &'static str, bundle: impl Bundle) {
        self.queue(move |world: &mut World| {
            let board = world.resource::<Board>();
            let snakes =
                world.resource::<Round>().snakes().iter().filter_map(|&it| world.get::<Snake>(it));
            let ahead: Vec<_> = snakes
                .filter(|it| it.is_alive())
                .map(|it| board.step(it.head(), it.heading()))
                .collect();
            spawn_on_free_cell(world, stream, ahead, bundle);
        });
    }
}

pub(crate) fn spawn_on_free_cell(
    world: &mut World,
    name: &'static str,
    except: Vec<Position>,
    bundle: impl Bundle,
) {
    let mut stream = world.resource_mut::<Dice>().stream(name).clone();
    if let Some(cell) = world.resource_mut::<Board>().random_free_cell_except(except, &mut stream) {
        *world.resource_mut::<Dice>().stream(name) = stream;
        world.spawn((bundle, cell));
    }
}
