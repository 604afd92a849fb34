//! What a plugin can ask the game to do.

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;

use super::Round;
use super::crashes::{kill, offer_to_plugins};
use super::messages::{Announcement, Crash, RoundEnded};
use crate::board::Board;
use crate::geometry::{Direction, Position};
use crate::random::Dice;
use crate::snake::body;
use crate::snake::motion::{Advance, NextMove, Plan, Revived};
use crate::snake::outcome::{Cause, Killer, Outcome};
use crate::snake::{Score, Snake};
use crate::spec::position::Placement;

/// Changes to the round, as methods of `Commands`. Each is made before the next system that is
/// ordered after yours.
pub trait RoundCommands: sealed::Sealed {
    /// Owes the snake more segments. It gains one a move.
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

    /// The same, into another snake, which is named in its [`Death`](crate::prelude::Death).
    fn crash_into(&mut self, snake: Entity, killer: Killer);

    /// In `on_crash`, cancels its [`Crash`]. It then moves into whatever is there, unless you
    /// hold, turn or send it. The border holds it in any case.
    fn spare(&mut self, snake: Entity);

    /// Points it another way, even back into its neck.
    fn turn(&mut self, snake: Entity, heading: Direction);

    /// Keeps it still in the next `Movement`.
    fn hold(&mut self, snake: Entity);

    /// Gives it one more move after the next `Growth`, while the other snakes stand still. The
    /// stages from `Aim` to `Growth` run again for it, with every rule's systems.
    ///
    /// So that a rule cannot hurry for ever, one that asks before an extra move's `Growth` is
    /// ignored.
    fn hurry(&mut self, snake: Entity);

    /// Makes this cell the one that its head enters next, wherever that is.
    fn send(&mut self, snake: Entity, cell: Position);

    /// Lays it on these cells, from the head, and owes it nothing. They must be on the board.
    /// A dead snake stays as it is: [`revive`](Self::revive) is for that.
    fn place(
        &mut self,
        snake: Entity,
        cells: impl IntoIterator<Item = Position>,
        heading: Direction,
    );

    /// Brings a dead snake back on these cells, as [`place`](Self::place) would lay it, with its
    /// score. Its mode should say that it [revives snakes](crate::prelude::Mode::revives_snakes).
    fn revive(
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

    /// Keeps this round going when the board is full, which would otherwise end it.
    fn play_on_when_full(&mut self);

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
        self.queue(change(snake, move |snake: &mut Snake| {
            snake.growing = snake.growing.saturating_add(segments);
        }));
    }

    fn shrink(&mut self, snake: Entity, segments: u32) {
        self.queue(move |world: &mut World| body::shrink(world, snake, segments));
    }

    fn score(&mut self, snake: Entity, points: i32) {
        self.queue(change(snake, move |score: &mut Score| {
            score.0 = score.0.saturating_add_signed(points);
        }));
    }

    fn kill(&mut self, snake: Entity, cause: Cause) {
        self.queue(move |world: &mut World| {
            if let Some(at) = living(world, snake).map(Snake::head) {
                let killer = None;
                kill(world, snake, Crash { cause, at, killer });
            }
        });
    }

    fn crash(&mut self, snake: Entity, cause: Cause) {
        self.queue(move |world: &mut World| crash(world, snake, cause, None));
    }

    fn crash_into(&mut self, snake: Entity, killer: Killer) {
        self.queue(move |world: &mut World| crash(world, snake, Cause::Snake, Some(killer)));
    }

    fn spare(&mut self, snake: Entity) {
        self.entity(snake).try_remove::<Crash>();
    }

    fn turn(&mut self, snake: Entity, heading: Direction) {
        self.queue(redirect(snake, move |snake, _| {
            snake.course.heading = heading;
        }));
    }

    fn hold(&mut self, snake: Entity) {
        self.queue(redirect(snake, |_, plan| {
            plan.next_move = NextMove::Hold;
        }));
    }

    fn hurry(&mut self, snake: Entity) {
        self.queue(change(snake, |plan: &mut Plan| {
            plan.extra_moves = plan.extra_moves.saturating_add(1);
        }));
    }

    fn send(&mut self, snake: Entity, cell: Position) {
        self.queue(redirect(snake, move |snake, plan| {
            plan.next_move = NextMove::JumpTo(cell);
            snake.tangled = true;
        }));
    }

    fn place(
        &mut self,
        snake: Entity,
        cells: impl IntoIterator<Item = Position>,
        heading: Direction,
    ) {
        let cells: Vec<Position> = cells.into_iter().collect();
        let is_stacked = cells.windows(2).any(|pair| pair[0] == pair[1]);

        self.queue(move |world: &mut World| {
            let size = world.resource::<Board>().size();
            assert!(
                !cells.is_empty() && cells.iter().all(|&cell| size.contains(cell)),
                "`commands.place` needs one or more cells on the {size} board, not {cells:?}"
            );
            let placement = Placement {
                cells,
                heading,
                growing: 0,
            };
            body::place(world, snake, placement);
        });
        self.queue(change(snake, move |snake: &mut Snake| {
            snake.tangled |= is_stacked;
        }));
    }

    fn revive(
        &mut self,
        snake: Entity,
        cells: impl IntoIterator<Item = Position>,
        heading: Direction,
    ) {
        self.queue(move |world: &mut World| revive(world, snake));
        self.place(snake, cells, heading);
    }

    fn advance(&mut self, snake: Entity) {
        self.trigger(Advance(snake));
    }

    fn set_gauge(&mut self, snake: Entity, label: &'static str, value: u32) {
        self.queue(change(snake, move |snake: &mut Snake| {
            snake.set_gauge(label, value);
        }));
    }

    fn end_round(&mut self, outcome: Outcome) {
        self.queue(move |world: &mut World| end_round_unless_ended(world, outcome));
    }

    fn play_on_when_full(&mut self) {
        self.queue(|world: &mut World| world.resource_mut::<Round>().ends_when_full = false);
    }

    fn announce(&mut self, hint: impl Into<String>) {
        self.insert_resource(Announcement(Some(hint.into())));
    }

    fn spawn_on_free_cell(&mut self, stream: &'static str, bundle: impl Bundle) {
        self.queue(move |world: &mut World| {
            if let Some(cell) = free_cell_not_ahead_of_a_snake(world, stream) {
                world.spawn((bundle, cell));
            }
        });
    }
}

pub(crate) fn end_round_unless_ended(world: &mut World, outcome: Outcome) {
    let mut round = world.resource_mut::<Round>();
    if round.outcome.is_none() {
        round.outcome = Some(outcome);
        world.write_message(RoundEnded { outcome });
    }
}

/// Leaves it alive and with no body, to be placed at once.
fn revive(world: &mut World, entity: Entity) {
    let has_left_board = world.resource::<Round>().snakes().len() > 1;
    let Some(mut snake) = world.get_mut::<Snake>(entity) else {
        return;
    };
    if snake.death.take().is_none() {
        return;
    }
    snake.moves_before_this_life = snake.moves;
    snake.tangled = false;
    if has_left_board {
        snake.body.clear();
    }
    world.entity_mut(entity).insert(Plan::default());
    world.trigger(Revived(entity));
}

fn living(world: &World, entity: Entity) -> Option<&Snake> {
    world.get::<Snake>(entity).filter(|snake| snake.is_alive())
}

/// A command that edits one component of an entity, if it has it.
fn change<C: Component<Mutability = Mutable>>(
    entity: Entity,
    edit: impl FnOnce(&mut C),
) -> impl FnOnce(&mut World) {
    move |world| {
        if let Some(mut component) = world.get_mut::<C>(entity) {
            edit(&mut component);
        }
    }
}

/// A command that changes where a living snake is going, and aims it afresh.
fn redirect(entity: Entity, edit: impl FnOnce(&mut Snake, &mut Plan)) -> impl FnOnce(&mut World) {
    move |world| {
        if living(world, entity).is_none() {
            return;
        }
        world.resource_scope(|world, mut board: Mut<Board>| {
            let (mut snake, mut plan) = world
                .entity_mut(entity)
                .into_components_mut::<(&mut Snake, &mut Plan)>()
                .expect("every snake has a plan");

            edit(&mut snake, &mut plan);
            snake.course.next_cell = plan.destination(&snake, &board);
            board.changes.note(snake.head());
        });
    }
}

fn free_cell_not_ahead_of_a_snake(world: &mut World, stream: &'static str) -> Option<Position> {
    let board = world.resource::<Board>();
    let ahead: Vec<Position> = super::snakes(world)
        .filter(|(snake, _)| snake.is_alive())
        .map(|(snake, _)| board.step(snake.head(), snake.heading()))
        .collect();

    world.resource_scope(|world, mut dice: Mut<Dice>| {
        let mut board = world.resource_mut::<Board>();
        board
            .random_free_cells(dice.stream(stream), 1, &ahead)
            .pop()
    })
}

fn crash(world: &mut World, snake: Entity, cause: Cause, killer: Option<Killer>) {
    let Some(at) = living(world, snake).map(Snake::next_cell) else {
        return;
    };
    let verdicts = offer_to_plugins(world, vec![(snake, Crash { cause, at, killer })]);
    for (snake, crash) in verdicts.fatal {
        kill(world, snake, crash);
    }
}
