//! The `portals` modifier: pairs of portals, placed by the seed.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::area::Area;
use crate::plan::{BoardPlan, Ground};

pub(crate) const ID: &str = "portals";

const CELLS_A_PAIR: usize = 300;
const MOST_PAIRS: usize = 9;

/// A board this wide has room between the snakes, however many rows they take up.
const WIDE: i32 = 12;
/// So has a narrower one, down to this width, with enough rows for each snake.
const NARROW: i32 = 6;
const ROWS_A_SNAKE: i32 = 5;

type Pair = (Position, Position);

pub(crate) fn plugin(app: &mut App) {
    app.register_modifier(
        Modifier::new(
            ID,
            "Portals",
            "Go in at one portal and come out of its twin",
        )
        .prepare(require_room)
        .on_start(open_portals),
    );
}

fn require_room(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    match &spec.level {
        Some(level) => require_room_on_level(level, spec.seed),
        None => require_room_on_board(spec.size, spec.players.len()),
    }
}

fn require_room_on_level(level: &Level, seed: u64) -> Result<(), String> {
    let mut plan = BoardPlan::of_level(level);
    let pairs = claim_pairs(&mut plan, 1, &mut Stream::new(seed, ID));

    if pairs.is_empty() {
        return Err(say!("portals-level-is-full", level = level.id()));
    }
    Ok(())
}

fn require_room_on_board(size: Size, snakes: usize) -> Result<(), String> {
    let rows = ROWS_A_SNAKE * snakes as i32;
    let is_wide = size.width() >= WIDE;
    let is_tall = size.width() >= NARROW && size.height() >= rows;

    if is_wide || is_tall {
        return Ok(());
    }
    Err(say!(
        "portals-board-is-small",
        size,
        wide = WIDE,
        narrow = NARROW,
        rows
    ))
}

fn open_portals(
    board: Res<Board>,
    snakes: Query<&Snake>,
    labels: Query<&Label, With<Portal>>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let mut plan = BoardPlan::of_board(&board, snakes);
    let count = (board.size().area() / CELLS_A_PAIR).clamp(1, MOST_PAIRS);
    let pairs = claim_pairs(&mut plan, count, dice.stream(ID));
    if pairs.is_empty() {
        // Another plugin has built on the room that there was.
        commands.announce(say!("portals-have-no-room"));
    }

    let is_unused = |mark: &char| labels.iter().all(|label| label.0 != *mark);
    let marks = ('1'..='9').chain('A'..='Z').filter(is_unused);
    for ((one, other), mark) in pairs.into_iter().zip(marks) {
        commands.spawn_batch(Portal::pair(one, other, mark));
    }
}

/// Takes cells for up to `count` pairs of portals. It finds a pair if any two cells will do.
pub(crate) fn claim_pairs(plan: &mut BoardPlan, count: usize, stream: &mut Stream) -> Vec<Pair> {
    let cells = plan.size().cells();
    let mut candidates: Vec<Position> = cells.filter(|&cell| suits_portal(plan, cell)).collect();
    stream.shuffle(&mut candidates);

    let mut pairs = Vec::new();
    while pairs.len() < count
        && let Some((one, other)) = choose_pair(plan, &candidates)
    {
        plan.claim(one, Ground::Blocked);
        plan.claim(other, Ground::Blocked);
        candidates.retain(|&cell| are_apart(cell, one) && are_apart(cell, other));
        pairs.push((one, other));
    }
    pairs
}

fn choose_pair(plan: &BoardPlan, candidates: &[Position]) -> Option<Pair> {
    if plan.is_symmetric() {
        let pairs = candidates
            .iter()
            .map(|&cell| (cell, plan.opposite(cell)))
            .filter(|&(one, other)| are_apart(one, other) && suits_portal(plan, other));
        return first_far_pair(plan.size(), pairs);
    }

    // A cell lacks a partner only if all the others touch it, so this seldom tries twice.
    candidates.iter().find_map(|&one| {
        let partners = candidates.iter().filter(|&&other| are_apart(one, other));
        first_far_pair(plan.size(), partners.map(|&other| (one, other)))
    })
}

/// The first pair that is far enough apart to save a journey, or else the farthest.
fn first_far_pair(size: Size, pairs: impl Iterator<Item = Pair> + Clone) -> Option<Pair> {
    let far = (size.width() + size.height()) as u32 / 3;
    let shortfall = |&(one, other): &Pair| far.saturating_sub(one.distance(other));

    let first_far = pairs.clone().find(|pair| shortfall(pair) == 0);
    first_far.or_else(|| pairs.min_by_key(shortfall))
}

/// Whether the two do not touch, even at a corner.
fn are_apart(one: Position, other: Position) -> bool {
    Area::of_cell(one).is_clear_of(Area::of_cell(other), 1)
}

fn suits_portal(plan: &BoardPlan, cell: Position) -> bool {
    let touches_snake = Direction::ALL
        .into_iter()
        .any(|direction| plan.ground(cell.offset(direction)) == Ground::Snake);

    plan.has_room(Area::of_cell(cell), 1) && !touches_snake
}
