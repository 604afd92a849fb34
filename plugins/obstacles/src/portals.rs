//! The `portals` modifier: pairs of portals, placed by the seed.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::plot::{Ground, Plot, Site};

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
    if let Some(level) = &spec.level {
        let pairs = claim_pairs(
            &mut Plot::of_level(level),
            1,
            &mut Stream::new(spec.seed, ID),
        );
        return pairs
            .first()
            .map(drop)
            .ok_or_else(|| say!("portals-level-is-full", level = level.id()));
    }
    let (size, rows) = (spec.size, ROWS_A_SNAKE * spec.players.len() as i32);
    if size.width() >= WIDE || size.width() >= NARROW && size.height() >= rows {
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
    let mut plot = Plot::of_board(&board, snakes);
    let count = (board.size().area() / CELLS_A_PAIR).clamp(1, MOST_PAIRS);
    let pairs = claim_pairs(&mut plot, count, dice.stream(ID));
    if pairs.is_empty() {
        // Another plugin has built on the room that there was.
        commands.announce("No room for portals");
    }
    let is_unused = |mark: &char| labels.iter().all(|label| label.0 != *mark);
    let marks = ('1'..='9').chain('A'..='Z').filter(is_unused);
    for ((one, other), mark) in pairs.into_iter().zip(marks) {
        commands.spawn_batch(Portal::pair(one, other, mark));
    }
}

/// Takes cells for up to `count` pairs of portals. It finds a pair if any two cells will do.
pub(crate) fn claim_pairs(plot: &mut Plot, count: usize, stream: &mut Stream) -> Vec<Pair> {
    let mut sites = plot.cells_in_the_open_or(|cell| suits_portal(plot, cell));
    stream.shuffle(&mut sites);
    let mut taken = Vec::new();
    let claim = |_| {
        let is_clear = |&cell: &Position| taken.iter().all(|&portal| are_apart(&(cell, portal)));
        let (one, other) = choose_pair(plot, sites.iter().copied().filter(is_clear))?;
        plot.claim(one, Ground::Blocked);
        plot.claim(other, Ground::Blocked);
        taken.extend([one, other]);
        Some((one, other))
    };
    (0..count).map_while(claim).collect()
}

fn choose_pair(plot: &Plot, sites: impl Iterator<Item = Position> + Clone) -> Option<Pair> {
    if plot.is_symmetric() {
        let pairs = sites.map(|cell| (cell, plot.opposite(cell)));
        first_far(
            plot,
            pairs.filter(|pair| are_apart(pair) && suits_portal(plot, pair.1)),
        )
    } else {
        // A site lacks a partner only if all the others touch it, so this seldom tries twice.
        let pairs_with = |one| sites.clone().map(move |other| (one, other));
        sites
            .clone()
            .find_map(|one| first_far(plot, pairs_with(one).filter(are_apart)))
    }
}

/// The first pair that is far enough apart to save a journey, or else the farthest.
fn first_far(plot: &Plot, pairs: impl Iterator<Item = Pair> + Clone) -> Option<Pair> {
    let far = (plot.size().width() + plot.size().height()) as u32 / 3;
    let shortfall = |(one, other): &Pair| far.saturating_sub(one.distance(*other));
    pairs
        .clone()
        .find(|pair| shortfall(pair) == 0)
        .or_else(|| pairs.min_by_key(shortfall))
}

fn are_apart(&(one, other): &Pair) -> bool {
    Site::cell(one).is_clear_of(Site::cell(other), 1)
}

fn suits_portal(plot: &Plot, cell: Position) -> bool {
    let is_snake = |&way: &Direction| plot.ground(cell.offset(way)) == Ground::Snake;
    plot.has_room(Site::cell(cell), 1) && !Direction::ALL.iter().any(is_snake)
}
