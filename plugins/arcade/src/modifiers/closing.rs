//! The `closing` modifier: the walls close in, a ring at a time.

use std::collections::BTreeSet;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "closing";
/// The walls stop when the shorter side is down to this, or one more.
const LEAST_SIDE: i32 = 6;
/// The moves for which the next ring is marked.
const WARNING: u64 = 20;

pub(crate) fn plugin(app: &mut App) {
    app.register_look(Look::new(ID, "Wall soon", Role::Danger).glyphs("╳╳", "!!"))
        .register_modifier(
            Modifier::new(
                ID,
                "Closing",
                "The walls close in, with a warning before each ring",
            )
            .prepare(require_room)
            .on_start(add_to_legend)
            .on_tick(TickSystems::Scoring, (close_in, count_down))
            .on_draw(mark_next_ring),
        );
}

fn require_room(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.level.is_some() {
        return Err(say!("closing-takes-no-level"));
    }
    if rings(spec.size) == 0 {
        return Err(say!("closing-needs-room", side = LEAST_SIDE + 2));
    }
    Ok(())
}

fn add_to_legend(mut commands: Commands) {
    commands.spawn((LookId(ID), InRound));
}

/// How many rings close in all.
fn rings(size: Size) -> u64 {
    ((size.width().min(size.height()) - LEAST_SIDE) / 2).max(0) as u64
}

/// The moves from one ring to the next, which are enough to go once round the board.
fn interval(size: Size) -> u64 {
    2 * (size.width() + size.height()) as u64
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

fn warning(round: &Round) -> Option<Warning> {
    let size = round.spec().size;
    let closed = round.tick() / interval(size);
    let moves_left = interval(size) - round.tick() % interval(size);

    let is_near = closed < rings(size) && moves_left <= WARNING;
    is_near.then_some(Warning {
        depth: closed as i32,
        moves_left,
    })
}

/// A cell that a snake is on, or a portal that one may be in, waits until the snake has left it.
fn close_in(
    round: Res<Round>,
    board: Res<Board>,
    portals: Query<&Portal>,
    mut waiting: Local<BTreeSet<Position>>,
    mut commands: Commands,
) {
    let size = board.size();
    let closed = round.tick() / interval(size);
    if round.tick().is_multiple_of(interval(size)) && (1..=rings(size)).contains(&closed) {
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

fn count_down(round: Res<Round>, mut hud: ResMut<Hud>, mut commands: Commands) {
    let Some(warning) = warning(&round) else {
        hud.remove("Walls in");
        return;
    };

    hud.set_urgent("Walls in", warning.moves_left);
    if warning.moves_left == WARNING {
        commands.announce(say!("walls-are-coming"));
    }
}

fn mark_next_ring(round: Res<Round>, mut marked: Local<Option<i32>>, mut overlay: ResMut<Overlay>) {
    let depth = warning(&round).map(|warning| warning.depth);
    if depth == *marked {
        return;
    }
    *marked = depth;

    let cells = match depth {
        Some(depth) => ring(round.spec().size, depth),
        None => Vec::new(),
    };
    overlay.show(ID, cells.into_iter().map(|cell| (cell, Paint::Under(ID))));
}
