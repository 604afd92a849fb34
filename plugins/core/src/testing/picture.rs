//! Boards as text, in both directions.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use crate::board::pieces::{Food, LookId, Portal, Wall};
use crate::board::{Board, Tile};
use crate::drawing::overlay::{Overlay, Paint};
use crate::geometry::{Direction, Position, Size};
use crate::registry::Registry;
use crate::round::Round;
use crate::seat::Seat;
use crate::snake::{Placement, Snake};

/// In the order of [`Direction::ALL`].
const HEADS: [char; 4] = ['^', '>', 'v', '<'];
const BODIES: [char; Seat::COUNT] = ['o', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

type Cells = BTreeMap<Position, char>;

pub(super) struct Picture {
    pub size: Size,
    pub snakes: Vec<Placement>,
    /// Everything but the snakes, in reading order.
    pieces: Vec<(Position, char)>,
}

impl Picture {
    pub fn parse(text: &str, in_legend: impl Fn(char) -> bool) -> Result<Self, String> {
        let rows = rows(text);
        let width = rows.first().map_or(0, Vec::len);
        let size = Size::drawn(width, rows.len())
            .filter(|_| rows.iter().all(|row| row.len() == width))
            .ok_or("a picture must be a rectangle")?;
        let (mut heads, mut bodies, mut pieces) = (Vec::new(), Cells::new(), Vec::new());
        for (cell, &glyph) in size.cells().zip(rows.iter().flatten()) {
            if in_legend(glyph) || "#*%".contains(glyph) {
                pieces.push((cell, glyph));
            } else if let Some(heading) = HEADS.iter().position(|&head| head == glyph) {
                heads.push((cell, Direction::ALL[heading]));
            } else if BODIES.contains(&unnumbered(glyph)) {
                bodies.insert(cell, glyph);
            } else if glyph != '.' {
                return Err(format!(
                    "{glyph:?} at {cell} is not in the picture's legend"
                ));
            }
        }
        let snakes = seat(
            heads
                .into_iter()
                .map(|head| trace(head, &bodies))
                .collect::<Result<_, _>>()?,
        )?;
        let segments: usize = snakes.iter().map(|snake| snake.cells.len() - 1).sum();
        if !(1..=Seat::COUNT).contains(&snakes.len()) || segments != bodies.len() {
            return Err(
                "a picture needs one to eight heads (^ > v <), each with its body behind it"
                    .to_owned(),
            );
        }
        if pieces.iter().filter(|piece| piece.1 == '%').count() % 2 == 1 {
            return Err("a picture's portals (%) must come in pairs".to_owned());
        }
        Ok(Self {
            size,
            snakes,
            pieces,
        })
    }

    pub fn food(&self) -> u32 {
        self.pieces.iter().filter(|piece| piece.1 == '*').count() as u32
    }

    pub fn furnish(
        self,
        world: &mut World,
        spawn_other: impl Fn(&mut World, char, Position),
    ) -> Vec<Placement> {
        let mut portals = Vec::new();
        for (cell, glyph) in self.pieces {
            match glyph {
                '#' => _ = world.spawn((Wall, cell)),
                '*' => _ = world.spawn((Food, cell)),
                '%' => portals.push(cell),
                _ => spawn_other(world, glyph, cell),
            }
        }
        for (pair, mark) in portals.chunks_exact(2).zip('1'..) {
            world.spawn_batch(Portal::pair(pair[0], pair[1], mark));
        }
        self.snakes
    }
}

fn rows(text: &str) -> Vec<Vec<char>> {
    let rows = text.lines().map(|line| {
        line.chars()
            .filter(|c| !c.is_whitespace())
            .collect::<Vec<_>>()
    });
    rows.filter(|row| !row.is_empty()).collect()
}

fn unnumbered(glyph: char) -> char {
    if glyph.is_ascii_digit() {
        BODIES[0]
    } else {
        glyph
    }
}

/// The snakes in seat order. Lone heads take the seats that no body names.
fn seat(mut snakes: Vec<(Option<usize>, Placement)>) -> Result<Vec<Placement>, String> {
    let take = |seat| {
        let find = |wanted| snakes.iter().position(|snake| snake.0 == wanted);
        let index = find(Some(seat)).or_else(|| find(None))?;
        Some(snakes.remove(index).1)
    };
    let seated: Vec<_> = (0..).map_while(take).collect();
    match snakes.is_empty() {
        true => Ok(seated),
        false => Err("each snake needs its own body letter: o, then b, c and so on".to_owned()),
    }
}

/// The seat that a head's body names, and the one way to walk all of that body from the neck.
fn trace(
    (head, heading): (Position, Direction),
    bodies: &Cells,
) -> Result<(Option<usize>, Placement), String> {
    let neck = head.offset(heading.opposite());
    let place = |cells| Placement {
        cells,
        heading,
        growing: 0,
    };
    let Some(letter) = bodies.get(&neck).copied().map(unnumbered) else {
        return Ok((None, place(vec![head])));
    };
    let body: Cells = bodies
        .iter()
        .map(|(&cell, &glyph)| (cell, glyph))
        .filter(|part| unnumbered(part.1) == letter)
        .collect();
    let mut found = Vec::new();
    walk(&body, &mut vec![head, neck], &mut found);
    match (found.pop(), found.is_empty()) {
        (Some(cells), true) => Ok((
            BODIES.iter().position(|&known| known == letter),
            place(cells),
        )),
        (Some(_), false) => Err(format!(
            "the body behind {head} can be read two ways: number it from 1"
        )),
        (None, _) => Err(format!(
            "the {letter:?} cells do not make one line behind {head}"
        )),
    }
}

fn walk(body: &Cells, path: &mut Vec<Position>, found: &mut Vec<Vec<Position>>) {
    let (last, number) = (path[path.len() - 1], path.len() as u32 - 1);
    if found.len() > 1
        || body[&last]
            .to_digit(10)
            .is_some_and(|digit| digit != number)
    {
        return;
    }
    if path.len() > body.len() {
        found.push(path.clone());
    }
    for next in Direction::ALL.map(|direction| last.offset(direction)) {
        if body.contains_key(&next) && !path.contains(&next) {
            path.push(next);
            walk(body, path, found);
            path.pop();
        }
    }
}

pub(super) fn draw(world: &World) -> String {
    let (board, round) = (world.resource::<Board>(), world.resource::<Round>());
    let glyph = |cell| {
        let look = board
            .entity(cell)
            .and_then(|entity| world.get::<LookId>(entity));
        let look = look.and_then(|look| world.resource::<Registry>().look(look.0));
        look.and_then(|look| look.ascii().trim().chars().next())
            .unwrap_or_else(|| match board.tile(cell) {
                Tile::Snake(seat) => match world.get::<Snake>(round.snakes()[seat.index()]) {
                    Some(snake) if snake.head() == cell => HEADS[snake.heading() as usize],
                    _ => BODIES[seat.index()],
                },
                Tile::Empty => '.',
                Tile::Wall => '#',
                Tile::Food => '*',
                Tile::Portal => '%',
                Tile::Scenery | Tile::Item | Tile::Prize => '+',
            })
    };
    let row = |y| {
        (0..board.size().width())
            .map(|x| glyph(Position::new(x, y)))
            .collect::<String>()
    };
    (0..board.size().height())
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}

pub(super) fn draw_seen(world: &World) -> String {
    let (overlay, registry) = (world.resource::<Overlay>(), world.resource::<Registry>());
    let look = |id| {
        registry
            .look(id)
            .and_then(|look| look.ascii().trim().chars().next())
            .unwrap_or('+')
    };
    let painted = |cell, glyph| match overlay.paints(cell).any(|paint| paint == Paint::Hidden) {
        true => '~',
        false => overlay
            .paints(cell)
            .fold(glyph, |under, paint| match paint {
                Paint::Look(id) => look(id),
                Paint::Under(id) if glyph == '.' => look(id),
                Paint::Text(text, _) if glyph == '.' => {
                    text.into_iter().find(|&c| c != ' ').unwrap_or(under)
                }
                _ => under,
            }),
    };
    let row = |(y, row): (i32, &str)| {
        (0..)
            .zip(row.chars())
            .map(|(x, glyph)| painted(Position::new(x, y), glyph))
            .collect::<String>()
    };
    (0..)
        .zip(draw(world).lines())
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Both pictures with the differing rows marked, and whether there are any.
pub(super) fn side_by_side(
    [left, right]: [&str; 2],
    expected: &str,
    actual: &str,
) -> (String, bool) {
    let (expected, actual) = (rows(expected), rows(actual));
    let width = expected.iter().map(Vec::len).fold(left.len(), usize::max);
    let (mut report, mut differs) = (format!("{left:width$}   {right}"), false);
    for y in 0..expected.len().max(actual.len()) {
        let [want, got] =
            [&expected, &actual].map(|rows| rows.get(y).map_or(&[][..], Vec::as_slice));
        let agrees =
            |(&want, &got): (&char, &char)| want == '?' || want == got || unnumbered(want) == got;
        let same = want.len() == got.len() && want.iter().zip(got).all(agrees);
        differs |= !same;
        let mark = if same { "" } else { "   <- differs" };
        report += &format!(
            "\n{:width$}   {}{mark}",
            String::from_iter(want),
            String::from_iter(got)
        );
    }
    (report, differs)
}
