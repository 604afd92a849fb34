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
            .on_start(|mut commands: Commands| _ = commands.spawn((LookId(ID), InRound)))
            .on_tick(TickSystems::Scoring, (close_in, count_down))
            .on_draw(mark_next_ring),
        );
}

fn require_room(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    match (&spec.level, rings(spec.size)) {
        (Some(_), _) => Err(say!("closing-takes-no-level")),
        (_, 0) => Err(say!("closing-needs-room", side = LEAST_SIDE + 2)),
        _ => Ok(()),
    }
}

fn rings(size: Size) -> u64 {
    ((size.width().min(size.height()) - LEAST_SIDE) / 2).max(0) as u64
}

/// The moves from one ring to the next, which are enough to go once round the board.
fn interval(size: Size) -> u64 {
    2 * (size.width() + size.height()) as u64
}

/// The cells that are `depth` in from the edge.
fn ring(size: Size, depth: i32) -> impl Iterator<Item = Position> {
    let (right, bottom) = (size.width() - 1 - depth, size.height() - 1 - depth);
    let rows = (depth..=right).flat_map(move |x| [(x, depth), (x, bottom)]);
    rows.chain((depth + 1..bottom).flat_map(move |y| [(depth, y), (right, y)]))
        .map(|(x, y)| Position::new(x, y))
}

/// The depth of the next ring, and the moves until it closes.
fn next_ring(round: &Round) -> Option<(i32, u64)> {
    let (size, tick) = (round.spec().size, round.tick());
    let closed = tick / interval(size);
    (closed < rings(size)).then(|| (closed as i32, interval(size) - tick % interval(size)))
}

/// A cell that a snake is on, or a portal that one may be in, waits until the snake has left it.
fn close_in(
    round: Res<Round>,
    board: Res<Board>,
    portals: Query<&Portal>,
    mut doomed: Local<BTreeSet<Position>>,
    mut commands: Commands,
) {
    let size = board.size();
    let closed = round.tick() / interval(size);
    if round.tick().is_multiple_of(interval(size)) && (1..=rings(size)).contains(&closed) {
        doomed.extend(ring(size, closed as i32 - 1));
    }
    let was_closing = !doomed.is_empty();
    doomed.retain(|&cell| {
        let (tile, piece) = (board.tile(cell), board.entity(cell));
        let exit = piece.and_then(|it| portals.get(it).ok()).map(Portal::exit);
        let has_snake = |cell| matches!(board.tile(cell), Tile::Snake(_));
        let is_in_use = has_snake(cell)
            || exit.is_some()
                && Direction::ALL
                    .into_iter()
                    .any(|way| has_snake(board.step(cell, way)));
        if !is_in_use && tile != Tile::Wall {
            let twin = exit.and_then(|exit| board.entity(exit));
            piece
                .into_iter()
                .chain(twin)
                .for_each(|it| commands.entity(it).try_despawn());
            commands.spawn((Wall, cell));
        }
        is_in_use
    });
    if was_closing && doomed.is_empty() {
        commands.queue(wall_up_pockets);
    }
}

/// Food must not fall where a ring and an obstacle have shut cells off.
fn wall_up_pockets(world: &mut World) {
    let mut snakes = world.query::<&Snake>();
    let board = world.resource::<Board>();
    let reached = board.reachable(
        snakes
            .iter(world)
            .filter(|it| it.is_alive())
            .map(Snake::head),
    );
    let is_lost =
        |&cell: &Position| !reached[board.size().index(cell)] && !board.tile(cell).is_solid();
    let lost: Vec<_> = board
        .size()
        .cells()
        .filter(is_lost)
        .map(|cell| (cell, board.entity(cell)))
        .collect();
    for (cell, piece) in lost {
        piece.into_iter().for_each(|piece| _ = world.despawn(piece));
        world.spawn((Wall, cell));
    }
}

fn count_down(round: Res<Round>, mut hud: ResMut<Hud>, mut commands: Commands) {
    match next_ring(&round) {
        Some((_, moves @ ..=WARNING)) => {
            hud.set_urgent("Walls in", moves);
            if moves == WARNING {
                commands.announce(say!("walls-are-coming"));
            }
        }
        _ => hud.remove("Walls in"),
    }
}

fn mark_next_ring(round: Res<Round>, mut marked: Local<Option<i32>>, mut overlay: ResMut<Overlay>) {
    let depth = next_ring(&round)
        .filter(|&(_, moves)| moves <= WARNING)
        .map(|(depth, _)| depth);
    if std::mem::replace(&mut *marked, depth) != depth {
        let cells = depth
            .into_iter()
            .flat_map(|depth| ring(round.spec().size, depth));
        overlay.show(ID, cells.map(|cell| (cell, Paint::Under(ID))));
    }
}
