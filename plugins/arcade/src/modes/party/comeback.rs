//! A crashed snake's way back: a moment off the board, and then a moment standing in its new place.

use std::iter::successors;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::life::Life;

/// From the crash.
const APPEARS_AFTER: Duration = Duration::from_millis(900);
/// The same. With the slowest move on top, it is still within three seconds.
const MOVES_AFTER: Duration = Duration::from_millis(2700);

const STREAM: &str = "comeback";
/// How many cells are tried, for the safest.
const TRIES: usize = 30;
/// More clear cells ahead than this, or more distance from any head, make a place no safer.
const RUN_UP: usize = 6;
const DISTANCE: u32 = 7;
/// The clear cells that make it safe to turn to one side.
const ROOM_TO_TURN: usize = 2;
const ARROWS: usize = 2;

/// Where a snake could come back.
struct Place {
    /// From the head.
    cells: Vec<Position>,
    heading: Direction,
}

impl Place {
    /// Unless there is no room for a body.
    fn at(head: Position, heading: Direction, board: &Board) -> Option<Self> {
        let line = successors(Some(head), |cell| Some(cell.offset(heading.opposite())));
        let cells: Vec<_> = line.take(Snake::START_LENGTH).collect();
        let is_free =
            |&cell: &Position| board.size().contains(cell) && board.tile(cell) == Tile::Empty;
        cells.iter().all(is_free).then_some(Self { cells, heading })
    }

    /// The greater, the safer: for it, and for those who might run into it as it appears.
    fn safety(&self, board: &Board, heads: &[Position]) -> u32 {
        let clear_cells = |heading, most| board.clear_cells_ahead(self.cells[0], heading, most);
        let run_up = clear_cells(self.heading, RUN_UP);
        let ways = self.heading.onward().into_iter();
        let open_ways = ways.filter(|&way| clear_cells(way, ROOM_TO_TURN) == ROOM_TO_TURN);

        let distances = self
            .cells
            .iter()
            .flat_map(|cell| heads.iter().map(|head| head.distance(*cell)));
        let distance = distances.min().unwrap_or(DISTANCE).min(DISTANCE);
        (run_up * open_ways.count()) as u32 * distance
    }
}

/// One snake a tick, so that each is placed on a board that has the others. The one that has waited
/// longest goes first, and the dice choose among equals, so that no seat is favoured.
pub(super) fn bring_back(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<(&Snake, &Life)>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let mut due = Vec::new();
    let mut heads = Vec::new();
    for &entity in round.snakes() {
        let Ok((snake, life)) = snakes.get(entity) else {
            continue;
        };
        if snake.is_alive() {
            heads.push(snake.head());
        } else if let Some(time) = life.last_crash
            && round.elapsed() >= time + APPEARS_AFTER
        {
            due.push((time, entity));
        }
    }
    if due.is_empty() {
        return;
    }

    let stream = dice.stream(STREAM);
    stream.shuffle(&mut due);
    if let Some(&(_, entity)) = due.iter().min_by_key(|&&(time, _)| time)
        && let Some(place) = safest_place(&board, &heads, stream)
    {
        commands.revive(entity, place.cells, place.heading);
    }
}

/// Food plays no part in the choice, so that crashing is no way to get to it.
fn safest_place(board: &Board, heads: &[Position], stream: &mut Stream) -> Option<Place> {
    let mut places = Vec::new();
    for _ in 0..TRIES {
        let head = board.random_free_cell(stream)?;
        let mut headings = Direction::ALL;
        stream.shuffle(&mut headings);
        places.extend(
            headings
                .into_iter()
                .filter_map(|heading| Place::at(head, heading, board)),
        );
    }
    places
        .into_iter()
        .max_by_key(|place| place.safety(board, heads))
}

fn is_waiting(snake: &Snake, life: &Life, round: &Round) -> bool {
    let has_time_left = |crash: Duration| round.elapsed() < crash + MOVES_AFTER;
    snake.is_alive() && life.last_crash.is_some_and(has_time_left)
}

/// Its player can turn it meanwhile.
pub(super) fn hold_newcomers(
    round: Res<Round>,
    snakes: Query<(Entity, &Snake, &Life)>,
    mut commands: Commands,
) {
    for (entity, snake, life) in &snakes {
        if is_waiting(snake, life, &round) {
            commands.hold(entity);
        }
    }
}

/// Arrows show everyone the way that it is about to go.
pub(super) fn point_out_newcomers(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<(&Snake, &Life)>,
    mut overlay: ResMut<Overlay>,
) {
    let mut arrows = Vec::new();
    for (snake, life) in &snakes {
        if is_waiting(snake, life, &round) {
            let paint = Paint::Text([snake.heading().arrow(); 2], Role::Prize);
            let ahead = board
                .cells_ahead(snake.head(), snake.heading())
                .take(ARROWS);
            arrows.extend(ahead.map(|cell| (cell, paint)));
        }
    }
    overlay.show(STREAM, arrows);
}
