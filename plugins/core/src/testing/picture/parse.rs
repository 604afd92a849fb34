//! From a picture to a board.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use super::{BODIES, HEADS, rows, unnumbered};
use crate::board::pieces::{Food, Portal, Wall};
use crate::geometry::{Direction, Position, Size};
use crate::spec::position::Placement;
use crate::spec::seat::Seat;

type Cells = BTreeMap<Position, char>;

pub(crate) struct Picture {
    pub size: Size,
    /// In seat order.
    pub snakes: Vec<Placement>,
    /// Everything but the snakes, in reading order.
    pieces: Vec<(Position, char)>,
}

/// A head, and the body that was found behind it.
struct TracedSnake {
    /// The seat that its body's letter names. A lone head has none.
    seat: Option<usize>,
    placement: Placement,
}

impl Picture {
    pub fn parse(text: &str, is_in_legend: impl Fn(char) -> bool) -> Result<Self, String> {
        let rows = rows(text);
        let size = size_of(&rows).ok_or("a picture must be a rectangle")?;

        let mut heads = Vec::new();
        let mut bodies = Cells::new();
        let mut pieces = Vec::new();
        for (cell, &glyph) in size.cells().zip(rows.iter().flatten()) {
            if is_in_legend(glyph) || "#*%".contains(glyph) {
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

        let mut traced = Vec::new();
        for (head, heading) in heads {
            traced.push(trace(head, heading, &bodies)?);
        }
        let snakes = in_seat_order(traced)?;
        let body_cells: usize = snakes.iter().map(|snake| snake.cells.len() - 1).sum();
        if !(1..=Seat::COUNT).contains(&snakes.len()) || body_cells != bodies.len() {
            let fault =
                "a picture needs one to eight heads (^ > v <), each with its body behind it";
            return Err(fault.to_owned());
        }

        let picture = Self {
            size,
            snakes,
            pieces,
        };
        if picture.cells_of('%').count() % 2 == 1 {
            return Err("a picture's portals (%) must come in pairs".to_owned());
        }
        Ok(picture)
    }

    pub fn food(&self) -> u32 {
        self.cells_of('*').count() as u32
    }

    /// Spawns everything but the snakes.
    pub fn spawn_pieces(
        &self,
        world: &mut World,
        spawn_other: impl Fn(&mut World, char, Position),
    ) {
        for &(cell, glyph) in &self.pieces {
            match glyph {
                '#' => {
                    world.spawn((Wall, cell));
                }
                '*' => {
                    world.spawn((Food, cell));
                }
                '%' => {}
                _ => spawn_other(world, glyph, cell),
            }
        }

        let portals: Vec<Position> = self.cells_of('%').collect();
        for (pair, mark) in portals.chunks_exact(2).zip('1'..) {
            world.spawn_batch(Portal::pair(pair[0], pair[1], mark));
        }
    }

    fn cells_of(&self, wanted: char) -> impl Iterator<Item = Position> {
        self.pieces
            .iter()
            .filter(move |&&(_, glyph)| glyph == wanted)
            .map(|&(cell, _)| cell)
    }
}

fn size_of(rows: &[Vec<char>]) -> Option<Size> {
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    Size::drawn(width, rows.len())
}

/// Lone heads take the seats that no body names.
fn in_seat_order(mut snakes: Vec<TracedSnake>) -> Result<Vec<Placement>, String> {
    let mut seated = Vec::new();
    while !snakes.is_empty() {
        let find = |seat| snakes.iter().position(|snake| snake.seat == seat);
        let index = find(Some(seated.len()))
            .or_else(|| find(None))
            .ok_or("each snake needs its own body letter: o, then b, c and so on")?;
        seated.push(snakes.remove(index).placement);
    }
    Ok(seated)
}

/// Finds the one way to walk all of a body, from the neck behind this head.
fn trace(head: Position, heading: Direction, bodies: &Cells) -> Result<TracedSnake, String> {
    let snake = |seat, cells| TracedSnake {
        seat,
        placement: Placement {
            cells,
            heading,
            growing: 0,
        },
    };
    let neck = head.offset(heading.opposite());
    let Some(letter) = bodies.get(&neck).copied().map(unnumbered) else {
        return Ok(snake(None, vec![head]));
    };

    let mut body = bodies.clone();
    body.retain(|_, glyph| unnumbered(*glyph) == letter);
    let mut walks = Vec::new();
    find_walks(&body, &mut vec![head, neck], &mut walks);

    let seat = BODIES.iter().position(|&known| known == letter);
    match walks.len() {
        0 => Err(format!(
            "the {letter:?} cells do not make one line behind {head}"
        )),
        1 => Ok(snake(seat, walks.remove(0))),
        _ => Err(format!(
            "the body behind {head} can be read two ways: number it from 1"
        )),
    }
}

/// A backtracking search for paths through every cell of the body. It stops once it has two.
fn find_walks(body: &Cells, path: &mut Vec<Position>, walks: &mut Vec<Vec<Position>>) {
    let index = path.len() - 1;
    let last = path[index];
    let drawn_number = body[&last].to_digit(10);
    if walks.len() > 1 || drawn_number.is_some_and(|number| number as usize != index) {
        return;
    }
    if index == body.len() {
        walks.push(path.clone());
    }

    for next in Direction::ALL.map(|direction| last.offset(direction)) {
        if body.contains_key(&next) && !path.contains(&next) {
            path.push(next);
            find_walks(body, path, walks);
            path.pop();
        }
    }
}
