//! Walls that close in, a ring at a time, for the modifiers that have them.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

/// The look of a ring that is about to close.
pub(super) const LOOK: &str = "closing";

/// On an entity of a round whose walls are closing in.
#[derive(Component)]
#[require(InRound, LookId(LOOK))]
pub(super) struct Rings {
    /// The tick from which the first ring's interval counts.
    pub since: u64,
    /// The moves from one ring to the next.
    pub interval: u64,
    /// How many close in all.
    pub count: u64,
    /// The moves for which the next is marked.
    pub warning: u64,
}

impl Rings {
    fn closed(&self, round: &Round) -> u64 {
        (round.tick() - self.since) / self.interval
    }

    fn moves_since_last(&self, round: &Round) -> u64 {
        (round.tick() - self.since) % self.interval
    }

    fn next(&self, round: &Round) -> Option<Warning> {
        let closed = self.closed(round);
        let moves_left = self.interval - self.moves_since_last(round);

        let is_near = closed < self.count && moves_left <= self.warning;
        is_near.then_some(Warning {
            depth: closed as i32,
            moves_left,
        })
    }
}

/// The cells that are `depth` in from the edge.
fn ring(size: Size, depth: i32) -> Vec<Position> {
    let right = size.width() - 1 - depth;
    let bottom = size.height() - 1 - depth;

    let mut cells = Vec::new();
    for x in depth..=right {
        cells.extend([Position::new(x, depth), Position::new(x, bottom)]);
    }
    for y in depth + 1..bottom {
        cells.extend([Position::new(depth, y), Position::new(right, y)]);
    }
    cells
}

/// A ring that is about to close.
struct Warning {
    depth: i32,
    moves_left: u64,
}

/// A cell that a snake is on, or a portal that one may be in, waits until the snake has left it.
pub(super) fn close_in(
    rings: Single<&Rings>,
    round: Res<Round>,
    board: Res<Board>,
    portals: Query<&Portal>,
    mut waiting: Local<BTreeSet<Position>>,
    mut commands: Commands,
) {
    let size = board.size();
    let closed = rings.closed(&round);
    if rings.moves_since_last(&round) == 0 && (1..=rings.count).contains(&closed) {
        waiting.extend(ring(size, closed as i32 - 1));
    }
    if waiting.is_empty() {
        return;
    }

    for cell in std::mem::take(&mut *waiting) {
        let piece = board.entity(cell);
        let portal = piece.and_then(|piece| portals.get(piece).ok());
        if has_snake(&board, cell) || (portal.is_some() && is_beside_snake(&board, cell)) {
            waiting.insert(cell);
            continue;
        }
        if board.tile(cell) == Tile::Wall {
            continue;
        }

        let other_end = portal.and_then(|portal| board.entity(portal.exit()));
        for entity in [piece, other_end].into_iter().flatten() {
            commands.entity(entity).try_despawn();
        }
        commands.spawn((Wall, cell));
    }

    if waiting.is_empty() {
        commands.run_system_cached(wall_up_pockets);
    }
}

fn has_snake(board: &Board, cell: Position) -> bool {
    matches!(board.tile(cell), Tile::Snake(_))
}

fn is_beside_snake(board: &Board, cell: Position) -> bool {
    let mut directions = Direction::ALL.into_iter();
    directions.any(|direction| has_snake(board, board.step(cell, direction)))
}

/// Food must not fall where a ring and an obstacle have shut cells off.
fn wall_up_pockets(board: Res<Board>, snakes: Query<&Snake>, mut commands: Commands) {
    let living = snakes.iter().filter(|snake| snake.is_alive());
    let reached = board.reachable(living.map(Snake::head));

    for cell in board.size().cells() {
        if reached[board.size().index(cell)] || board.tile(cell).is_solid() {
            continue;
        }
        if let Some(piece) = board.entity(cell) {
            commands.entity(piece).try_despawn();
        }
        commands.spawn((Wall, cell));
    }
}

pub(super) fn count_down(
    rings: Single<&Rings>,
    round: Res<Round>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    let Some(warning) = rings.next(&round) else {
        hud.remove("Walls in");
        return;
    };

    hud.set_urgent("Walls in", warning.moves_left);
    if warning.moves_left == rings.warning {
        commands.announce(say!("walls-are-coming"));
    }
}

pub(super) fn mark_next_ring(
    rings: Single<&Rings>,
    round: Res<Round>,
    mut marked: Local<Option<i32>>,
    mut overlay: ResMut<Overlay>,
) {
    let depth = rings.next(&round).map(|warning| warning.depth);
    if depth == *marked {
        return;
    }
    *marked = depth;

    let cells = match depth {
        Some(depth) => ring(round.spec().size, depth),
        None => Vec::new(),
    };
    overlay.show(
        LOOK,
        cells.into_iter().map(|cell| (cell, Paint::Under(LOOK))),
    );
}
