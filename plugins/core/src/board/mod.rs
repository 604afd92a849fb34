//! An index of what is where. The entities are the truth; hooks keep this in step with them.

pub(crate) mod changes;
mod free;
pub(crate) mod hooks;
mod reach;

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::prelude::*;

use crate::geometry::{Direction, Position, Size};
use crate::random::Stream;
use crate::round::spec::RoundSpec;
use crate::snake::Seat;
use changes::Changes;
use free::FreeCells;

/// What a cell holds. Where entities share a cell, the later variant shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Empty,
    /// An entity that snakes pass over.
    Scenery,
    /// Something edible that scores nothing.
    Item,
    /// Something edible that scores, other than ordinary food.
    Prize,
    /// Ordinary food.
    Food,
    /// One end of a portal pair.
    Portal,
    /// A segment of the snake in this seat.
    Snake(Seat),
    /// A wall, the border, or anywhere beyond it.
    Wall,
}

impl Tile {
    /// Whether a head cannot stand here.
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Snake(_) | Self::Portal)
    }

    /// Whether a head that enters eats something.
    pub const fn is_edible(self) -> bool {
        matches!(self, Self::Food | Self::Prize | Self::Item)
    }
}

/// The board of the current round: its shape, and what each cell holds.
#[derive(Resource)]
pub struct Board {
    size: Size,
    wrap: bool,
    /// What shows in each cell, the border ring included.
    tiles: Vec<Tile>,
    entities: Vec<Entity>,
    /// What lies under something else, such as food under the head that is eating it.
    covered: BTreeMap<Position, Vec<(Tile, Entity)>>,
    spare_stacks: Vec<Vec<(Tile, Entity)>>,
    food: BTreeSet<Position>,
    food_wanted: usize,
    portals: BTreeMap<Position, Position>,
    free: FreeCells,
    /// By cell, or empty if there are none.
    dead_ends: Vec<bool>,
    pub(crate) changes: Changes,
}

impl Board {
    pub(crate) fn new(spec: &RoundSpec) -> Self {
        let RoundSpec { size, wrap, food, .. } = *spec;
        let slots = (size.width() as usize + 2) * (size.height() as usize + 2);
        Self {
            size,
            wrap,
            tiles: vec![Tile::Empty; slots],
            entities: vec![Entity::PLACEHOLDER; slots],
            covered: BTreeMap::new(),
            spare_stacks: Vec::new(),
            food: BTreeSet::new(),
            food_wanted: food as usize,
            portals: BTreeMap::new(),
            free: FreeCells::all(size.area()),
            dead_ends: Vec::new(),
            changes: Changes::default(),
        }
    }

    /// The playable cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether opposite edges are joined.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// What shows in a cell.
    #[inline]
    pub fn tile(&self, cell: Position) -> Tile {
        self.slot(cell).map_or(Tile::Wall, |slot| self.tiles[slot])
    }

    /// The entity that shows in a cell.
    pub fn entity(&self, cell: Position) -> Option<Entity> {
        let slot = self.slot(cell)?;
        (self.tiles[slot] != Tile::Empty).then(|| self.entities[slot])
    }

    /// Where a head at `from` lands when it moves, following wrapping edges and portals.
    #[inline]
    pub fn step(&self, from: Position, direction: Direction) -> Position {
        let mut cell = self.adjacent(from, direction);
        // One portal may lead into another; the count stops a loop.
        for _ in 0..self.portals.len() {
            if self.tile(cell) != Tile::Portal {
                break;
            }
            let Some(&exit) = self.portals.get(&cell) else { break };
            cell = self.adjacent(exit, direction);
        }
        cell
    }

    /// The cells that hold ordinary food, column by column.
    pub fn food(&self) -> impl ExactSizeIterator<Item = Position> {
        self.food.iter().copied()
    }

    /// Each portal's cell, with the cell of its other end.
    pub fn portals(&self) -> impl ExactSizeIterator<Item = (Position, Position)> {
        self.portals.iter().map(|(&cell, &exit)| (cell, exit))
    }

    /// The number of empty cells, less dead ends and those that walls cut off at the start.
    pub fn free_cells(&self) -> usize {
        self.free.len()
    }

    /// One of the [free cells](Self::free_cells), each as likely as any other.
    pub fn random_free_cell(&self, stream: &mut Stream) -> Option<Position> {
        let count = self.free.len();
        (count > 0).then(|| self.size.position(self.free.nth(stream.below(count))))
    }

    pub(crate) fn random_free_cell_except(
        &mut self,
        mut except: Vec<Position>,
        stream: &mut Stream,
    ) -> Option<Position> {
        except.retain(|&cell| self.size.contains(cell) && self.tile(cell) == Tile::Empty);
        except.sort_unstable();
        except.dedup();
        except.iter().for_each(|&cell| self.free.take(self.size.index(cell)));
        let cell = self.random_free_cell(stream);
        except.iter().for_each(|&cell| self.free.release(self.size.index(cell)));
        cell
    }

    /// Different free cells, as that many single draws would give if each were then taken.
    pub(crate) fn random_free_cells(&self, stream: &mut Stream, count: usize) -> Vec<Position> {
        let mut free = self.free.clone();
        let draw = |_| {
            let index = free.nth(stream.below(free.len()));
            free.take(index);
            self.size.position(index)
        };
        (0..count).map(draw).collect()
    }

    /// How much food the round is short of, as far as there is room for it.
    pub(crate) fn missing_food(&self) -> usize {
        self.food_wanted.saturating_sub(self.food.len()).min(self.free.len())
    }

    /// Everything in a cell, from the top down.
    pub(crate) fn stack(&self, cell: Position) -> impl Iterator<Item = (Tile, Entity)> {
        let top = self.entity(cell).map(|entity| (self.tile(cell), entity));
        top.into_iter().chain(self.covered(cell).iter().rev().copied())
    }

    /// What lies under the top of a cell.
    #[inline]
    pub(crate) fn covered(&self, cell: Position) -> &[(Tile, Entity)] {
        self.covered.get(&cell).map_or(&[], Vec::as_slice)
    }

    #[inline]
    fn adjacent(&self, from: Position, direction: Direction) -> Position {
        let cell = from.offset(direction);
        if self.wrap && !self.size.contains(cell) {
            Position::new(
                cell.x.rem_euclid(self.size.width()),
                cell.y.rem_euclid(self.size.height()),
            )
        } else {
            cell
        }
    }

    #[inline]
    fn slot(&self, cell: Position) -> Option<usize> {
        let (x, y) = ((cell.x as u32).wrapping_add(1), (cell.y as u32).wrapping_add(1));
        let (width, height) = (self.size.width() as u32 + 2, self.size.height() as u32 + 2);
        (x < width && y < height).then(|| (y * width + x) as usize)
    }

    fn add(&mut self, cell: Position, tile: Tile, entity: Entity) {
        let Some(slot) = self.slot(cell) else { return };
        self.changes.note(cell);
        if tile == Tile::Food {
            self.food.insert(cell);
        }
        let (mut top, mut under) = ((tile, entity), (self.tiles[slot], self.entities[slot]));
        if under.0 != Tile::Empty {
            if under.0 > top.0 {
                std::mem::swap(&mut top, &mut under);
            }
            let spare = || self.spare_stacks.pop().unwrap_or_default();
            let stack = self.covered.entry(cell).or_insert_with(spare);
            stack.insert(stack.partition_point(|&(tile, _)| tile <= under.0), under);
        } else if self.size.contains(cell) {
            self.free.take(self.size.index(cell));
        }
        (self.tiles[slot], self.entities[slot]) = top;
    }

    /// Returns what the entity was, if it was there.
    fn remove(&mut self, cell: Position, entity: Entity) -> Option<Tile> {
        let slot = self.slot(cell)?;
        let tile = if self.entities[slot] == entity {
            let under = self.uncover(cell, |stack| stack.len().checked_sub(1));
            if under.is_none() && self.size.contains(cell) {
                self.free.release(self.size.index(cell));
            }
            let (under, under_entity) = under.unwrap_or((Tile::Empty, Entity::PLACEHOLDER));
            self.entities[slot] = under_entity;
            std::mem::replace(&mut self.tiles[slot], under)
        } else {
            self.uncover(cell, |stack| stack.iter().position(|piece| piece.1 == entity))?.0
        };
        self.changes.note(cell);
        if tile == Tile::Food && self.stack(cell).all(|(tile, _)| tile != Tile::Food) {
            self.food.remove(&cell);
        }
        Some(tile)
    }

    fn uncover(
        &mut self,
        cell: Position,
        choose: impl FnOnce(&[(Tile, Entity)]) -> Option<usize>,
    ) -> Option<(Tile, Entity)> {
        let stack = self.covered.get_mut(&cell)?;
        let piece = stack.remove(choose(stack)?);
        if stack.is_empty() {
            // Every meal covers a cell, so the allocation is kept for the next.
            self.spare_stacks.extend(self.covered.remove(&cell));
        }
        Some(piece)
    }
}
