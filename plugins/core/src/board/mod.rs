//! An index of what is where. The entities are the truth; hooks keep this in step with them.

pub(crate) mod changes;
pub(crate) mod free_cells;
pub(crate) mod hooks;
pub(crate) mod index;
pub(crate) mod pieces;
pub(crate) mod reach;

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use bevy_ecs::prelude::*;

use crate::board::changes::Changes;
use crate::board::pieces::Edible;
use crate::geometry::{Direction, Position, Size};
use crate::random::Stream;
use crate::rules_version::{CoreRules, RulesVersion};
use crate::seat::Seat;
use crate::spec::RoundSpec;
use free_cells::FreeCells;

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
    /// Whatever can be eaten, but for ordinary food at its usual worth.
    treats: BTreeMap<(Position, Entity), Edible>,
    scenery: usize,
    revision: u64,
    /// Whether a plugin has changed the border.
    pub(crate) border_touched: bool,
    /// Whether a gap that it made there is a wall all the same.
    fenced: bool,
    pub(crate) rules: CoreRules,
    pub(crate) changes: Changes,
}

impl Board {
    pub(crate) fn new(spec: &RoundSpec, edition: RulesVersion) -> Self {
        let slots = (spec.size.width() as usize + 2) * (spec.size.height() as usize + 2);
        let (tiles, entities) = (vec![Tile::Empty; slots], vec![Entity::PLACEHOLDER; slots]);
        Self::with_slots(spec, edition, tiles, entities)
    }

    fn with_slots(
        spec: &RoundSpec,
        edition: RulesVersion,
        tiles: Vec<Tile>,
        entities: Vec<Entity>,
    ) -> Self {
        let RoundSpec {
            size, wrap, food, ..
        } = *spec;
        Self {
            size,
            wrap,
            tiles,
            entities,
            covered: BTreeMap::new(),
            spare_stacks: Vec::new(),
            food: BTreeSet::new(),
            food_wanted: food as usize,
            portals: BTreeMap::new(),
            free: FreeCells::all(size.area()),
            dead_ends: Vec::new(),
            treats: BTreeMap::new(),
            scenery: 0,
            revision: 0,
            border_touched: false,
            fenced: false,
            rules: CoreRules::new(edition),
            changes: Changes::default(),
        }
    }

    /// Empties the playable cells for a new round of the same size, and keeps the border.
    pub(crate) fn reset(&mut self, spec: &RoundSpec, edition: RulesVersion) {
        let (mut tiles, mut entities) = (take(&mut self.tiles), take(&mut self.entities));
        let width = self.size.width() as usize;
        for row in (0..self.size.height()).filter_map(|y| self.slot(Position::new(0, y))) {
            tiles[row..row + width].fill(Tile::Empty);
            entities[row..row + width].fill(Entity::PLACEHOLDER);
        }
        *self = Self::with_slots(spec, edition, tiles, entities);
    }

    /// Not `Clone`, since a copy must never be put back into a world.
    pub(crate) fn copy(&self) -> Self {
        Self {
            tiles: self.tiles.clone(),
            entities: self.entities.clone(),
            covered: self.covered.clone(),
            spare_stacks: Vec::new(),
            food: self.food.clone(),
            portals: self.portals.clone(),
            free: self.free.clone(),
            dead_ends: self.dead_ends.clone(),
            treats: self.treats.clone(),
            changes: Changes::default(),
            ..*self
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
        let slot = self
            .slot(cell)
            .filter(|_| !self.fenced || self.size.contains(cell));
        slot.map_or(Tile::Wall, |slot| self.tiles[slot])
    }

    /// What a head that enters a cell eats there, all told.
    #[inline]
    pub fn meal(&self, cell: Position) -> Edible {
        if self.tile(cell) == Tile::Empty {
            return Edible::default();
        }
        self.edibles(cell)
            .fold(Edible::default(), |sum, (_, more)| {
                Edible::new(
                    sum.points.saturating_add(more.points),
                    sum.growth.saturating_add(more.growth),
                )
            })
    }

    /// Each thing in a cell that can be eaten, from the bottom up.
    pub fn edibles(&self, cell: Position) -> impl Iterator<Item = (Entity, Edible)> {
        self.stack(cell).rev().filter_map(move |(tile, item)| {
            let usual = (tile == Tile::Food).then_some(Edible::FOOD);
            Some((item, self.treats.get(&(cell, item)).copied().or(usual)?))
        })
    }

    /// The cells of whatever can be eaten besides ordinary food, column by column.
    pub fn treats(&self) -> impl Iterator<Item = Position> {
        self.treats
            .keys()
            .map(|key| key.0)
            .filter(|cell| !self.food.contains(cell))
    }

    /// A number that changes whenever a wall, a portal or an item does. Snakes, food, prizes and
    /// scenery leave it alone.
    pub fn revision(&self) -> u64 {
        self.revision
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
            let Some(&exit) = self.portals.get(&cell) else {
                break;
            };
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
        except
            .iter()
            .for_each(|&cell| self.free.take(self.size.index(cell)));
        let cell = self.random_free_cell(stream);
        except
            .iter()
            .for_each(|&cell| self.free.release(self.size.index(cell)));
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

    pub(crate) fn wants_food(&self) -> bool {
        self.food.len() < self.food_wanted
    }

    /// How much food the round is short of, as far as there is room for it.
    pub(crate) fn missing_food(&self) -> usize {
        self.food_wanted
            .saturating_sub(self.food.len())
            .min(self.free.len())
    }

    /// Everything in a cell, from the top down.
    pub(crate) fn stack(&self, cell: Position) -> impl DoubleEndedIterator<Item = (Tile, Entity)> {
        let slot = self
            .slot(cell)
            .filter(|&slot| self.tiles[slot] != Tile::Empty);
        let top = slot.map(|slot| (self.tiles[slot], self.entities[slot]));
        top.into_iter()
            .chain(self.covered(cell).iter().rev().copied())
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
        let (x, y) = (
            (cell.x as u32).wrapping_add(1),
            (cell.y as u32).wrapping_add(1),
        );
        let (width, height) = (self.size.width() as u32 + 2, self.size.height() as u32 + 2);
        (x < width && y < height).then(|| (y * width + x) as usize)
    }
}
