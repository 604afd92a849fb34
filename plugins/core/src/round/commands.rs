//! What a plugin can ask the game to do.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::geometry::{Direction, Position};
use crate::messages::{Announcement, Crash};
use crate::outcome::{Cause, Outcome};
use crate::random::Dice;
use crate::round::crashes::settle_crashes;
use crate::round::{Round, end};
use crate::snake::body;
use crate::snake::{Placement, Plan, Score, Snake};

/// Changes to the round, as methods of `Commands`. Each is made before the next system that is
/// ordered after yours.
pub trait RoundCommands: sealed::Sealed {
    /// Owes the snake more segments. It gains one a tick.
    fn grow(&mut self, snake: Entity, segments: u32);

    /// Takes segments off the tail at once, owed ones first, but never the head.
    fn shrink(&mut self, snake: Entity, segments: u32);

    /// Adds points, or takes them away down to zero.
    fn score(&mut self, snake: Entity, points: i32);

    /// Kills the snake where it is.
    fn kill(&mut self, snake: Entity, cause: Cause);

    /// Crashes the snake into its next cell, where an
    /// [`on_crash`](crate::prelude::Rule::on_crash) system may yet spare it.
    fn crash(&mut self, snake: Entity, cause: Cause);

    /// In `on_crash`, cancels its [`Crash`]. It then moves into whatever is there, unless you
    /// hold, turn or send it. The border holds it in any case.
    fn spare(&mut self, snake: Entity);

    /// Points it another way, even back into its neck.
    fn turn(&mut self, snake: Entity, heading: Direction);

    /// Keeps it still in the next `Movement`.
    fn hold(&mut self, snake: Entity);

    /// Gives it one more move after the next `Growth`, while the other snakes stand still.
    fn hurry(&mut self, snake: Entity);

    /// Makes this cell the one that its head enters next, wherever that is.
    fn send(&mut self, snake: Entity, cell: Position);

    /// Lays it on these cells, from the head, and owes it nothing. They must be on the board.
    fn place(
        &mut self,
        snake: Entity,
        cells: impl IntoIterator<Item = Position>,
        heading: Direction,
    );

    /// Makes its move, for a rule that replaces the `Movement` stage.
    fn advance(&mut self, snake: Entity);

    /// Gives it a number, such as its health, that the panel shows and bots can read.
    fn set_gauge(&mut self, snake: Entity, label: &'static str, value: u32);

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

impl RoundCommands for Commands<'_, '_> {
    fn grow(&mut self, snake: Entity, segments: u32) {
        self.queue(change(snake, move |snake| {
            snake.growing = snake.growing.saturating_add(segments)
        }));
    }

    fn shrink(&mut self, snake: Entity, segments: u32) {
        self.queue(move |world: &mut World| body::shrink(world, snake, segments));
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
                body::kill(world, snake, cause, at);
            }
        });
    }

    fn crash(&mut self, snake: Entity, cause: Cause) {
        self.queue(move |world: &mut World| {
            settle_crashes(world, vec![(snake, cause)], |_| Vec::new())
        });
    }

    fn spare(&mut self, snake: Entity) {
        self.entity(snake).try_remove::<Crash>();
    }

    fn turn(&mut self, snake: Entity, heading: Direction) {
        self.queue(redirect(snake, move |snake| snake.heading = heading));
    }

    fn hold(&mut self, snake: Entity) {
        self.queue(redirect(snake, |snake| snake.plan = Plan::Still));
    }

    fn hurry(&mut self, snake: Entity) {
        self.queue(change(snake, |snake| {
            snake.extra_moves = snake.extra_moves.saturating_add(1)
        }));
    }

    fn send(&mut self, snake: Entity, cell: Position) {
        self.queue(redirect(snake, move |snake| {
            (snake.plan, snake.tangled) = (Plan::JumpTo(cell), true)
        }));
    }

    fn place(
        &mut self,
        snake: Entity,
        cells: impl IntoIterator<Item = Position>,
        heading: Direction,
    ) {
        let cells: Vec<_> = cells.into_iter().collect();
        self.queue(move |world: &mut World| {
            let size = world.resource::<Board>().size();
            let fits = !cells.is_empty() && cells.iter().all(|&cell| size.contains(cell));
            assert!(
                fits,
                "`commands.place` needs one or more cells on the {size} board, not {cells:?}"
            );
            let stacked = cells.windows(2).any(|pair| pair[0] == pair[1]);
            body::lay(
                world,
                snake,
                Placement {
                    cells,
                    heading,
                    growing: 0,
                },
            );
            change(snake, |snake| snake.tangled |= stacked)(world);
        });
    }

    fn advance(&mut self, snake: Entity) {
        self.queue(move |world: &mut World| {
            let moved = world
                .get_mut::<Snake>(snake)
                .and_then(|mut snake| body::crawl(&mut snake));
            moved.into_iter().for_each(|crawl| crawl.make(world));
        });
    }

    fn set_gauge(&mut self, snake: Entity, label: &'static str, value: u32) {
        self.queue(change(snake, move |snake| {
            match snake.gauges.iter_mut().find(|it| it.0 == label) {
                Some(gauge) => gauge.1 = value,
                None => snake.gauges.push((label, value)),
            }
        }));
    }

    fn end_round(&mut self, outcome: Outcome) {
        self.queue(move |world: &mut World| end(world, outcome));
    }

    fn announce(&mut self, hint: impl Into<String>) {
        self.insert_resource(Announcement(Some(hint.into())));
    }

    fn spawn_on_free_cell(&mut self, stream: &'static str, bundle: impl Bundle) {
        self.queue(move |world: &mut World| {
            let board = world.resource::<Board>();
            let snakes = world
                .resource::<Round>()
                .snakes()
                .iter()
                .filter_map(|&it| world.get::<Snake>(it));
            let ahead: Vec<_> = snakes
                .filter(|it| it.is_alive())
                .map(|it| board.step(it.head(), it.heading()))
                .collect();
            spawn_on_free_cell(world, stream, ahead, bundle);
        });
    }
}

fn change(snake: Entity, edit: impl FnOnce(&mut Snake)) -> impl FnOnce(&mut World) {
    move |world| {
        world
            .get_mut::<Snake>(snake)
            .map(Mut::into_inner)
            .map_or((), edit)
    }
}

/// Changes where a living snake is going, and aims it afresh.
fn redirect(snake: Entity, edit: impl FnOnce(&mut Snake)) -> impl FnOnce(&mut World) {
    move |world| {
        world.resource_scope(|world, mut board: Mut<Board>| {
            if let Some(mut snake) = world.get_mut::<Snake>(snake).filter(|it| it.is_alive()) {
                edit(&mut snake);
                body::aim(&mut snake, &board);
                board.changes.note(snake.head());
            }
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
    if let Some(cell) = world
        .resource_mut::<Board>()
        .random_free_cell_except(except, &mut stream)
    {
        *world.resource_mut::<Dice>().stream(name) = stream;
        world.spawn((bundle, cell));
    }
}
