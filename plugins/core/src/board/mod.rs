//! An index of what is where. The entities are the truth; hooks keep this in step with them.

pub(crate) mod changes;
mod free_cells;
pub(crate) mod hooks;
mod index;
pub(crate) mod pieces;
mod placing;
mod reach;
pub(crate) mod vision;
mod without_entities;

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::prelude::*;

use crate::geometry::{Direction, Position, Size};
use crate::spec::RoundSpec;
use crate::spec::seat::Seat;
use crate::spec::versions::RulesVersion;
use changes::Changes;
use free_cells::FreeCells;
use pieces::Edible;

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

/// An entity on the board, and what kind of thing it is.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Piece {
    pub tile: Tile,
    pub entity: Entity,
}

impl Piece {
    const NONE: Self = Self {
        tile: Tile::Empty,
        entity: Entity::PLACEHOLDER,
    };
}

/// The board of the current round: its shape, and what each cell holds.
#[derive(Resource)]
pub struct Board {
    size: Size,
    wrap: bool,
    rules_version: RulesVersion,
    /// What shows in each cell, row by row, with the ring of the border included.
    top: Vec<Piece>,
    /// What lies under that, from the bottom up, such as food under the head that is eating it.
    covered: BTreeMap<Position, Vec<Piece>>,
    food: BTreeSet<Position>,
    /// Each portal's cell, and the cell of its other end.
    portals: BTreeMap<Position, Position>,
    /// Whatever can be eaten, other than ordinary food at its usual worth.
    treats: BTreeMap<(Position, Entity), Edible>,
    free: FreeCells,
    /// By [`Size::index`], or empty if there are none.
    dead_ends: Vec<bool>,
    scenery_count: usize,
    revision: u64,
    pub(crate) changes: Changes,
}

impl Board {
    pub(crate) fn new(spec: &RoundSpec, rules_version: RulesVersion) -> Self {
        let width_with_border = spec.size.width() as usize + 2;
        let height_with_border = spec.size.height() as usize + 2;
        Self {
            size: spec.size,
            wrap: spec.wrap,
            rules_version,
            top: vec![Piece::NONE; width_with_border * height_with_border],
            covered: BTreeMap::new(),
            food: BTreeSet::new(),
            portals: BTreeMap::new(),
            treats: BTreeMap::new(),
            free: FreeCells::all(spec.size.area()),
            dead_ends: Vec::new(),
            scenery_count: 0,
            revision: 0,
            changes: Changes::default(),
        }
    }

    /// Not `Clone`, since a copy must never be put back into a world.
    pub(crate) fn copy(&self) -> Self {
        Self {
            top: self.top.clone(),
            covered: self.covered.clone(),
            food: self.food.clone(),
            portals: self.portals.clone(),
            treats: self.treats.clone(),
            free: self.free.clone(),
            dead_ends: self.dead_ends.clone(),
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

    pub(crate) fn rules_version(&self) -> RulesVersion {
        self.rules_version
    }

    /// What shows in a cell.
    #[inline]
    pub fn tile(&self, cell: Position) -> Tile {
        if !self.size.contains(cell) && self.has_solid_border() {
            return Tile::Wall;
        }
        match self.slot(cell) {
            Some(slot) => self.top[slot].tile,
            None => Tile::Wall,
        }
    }

    /// Whether the border stops a head even where a plugin has despawned a piece of it.
    fn has_solid_border(&self) -> bool {
        !self.wrap && self.rules_version >= RulesVersion::NO_FOOD_IN_DEAD_ENDS
    }

    /// What a head that enters a cell eats there, all told.
    pub fn meal(&self, cell: Position) -> Edible {
        let mut meal = Edible::default();
        for (_, edible) in self.edibles(cell) {
            meal.points = meal.points.saturating_add(edible.points);
            meal.growth = meal.growth.saturating_add(edible.growth);
        }
        meal
    }

    /// Each thing in a cell that can be eaten, from the bottom up.
    pub fn edibles(&self, cell: Position) -> impl Iterator<Item = (Entity, Edible)> {
        self.pieces(cell).rev().filter_map(move |piece| {
            match self.treats.get(&(cell, piece.entity)) {
                Some(&treat) => Some((piece.entity, treat)),
                None if piece.tile == Tile::Food => Some((piece.entity, Edible::FOOD)),
                None => None,
            }
        })
    }

    /// The cells of whatever can be eaten besides ordinary food, column by column.
    pub fn treats(&self) -> impl Iterator<Item = Position> {
        self.treats
            .keys()
            .map(|&(cell, _)| cell)
            .filter(|cell| !self.food.contains(cell))
    }

    /// A number that changes whenever a wall, a portal or an item does. Snakes, food, prizes and
    /// scenery leave it alone.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The entity that shows in a cell.
    pub fn entity(&self, cell: Position) -> Option<Entity> {
        self.top_piece(cell).map(|piece| piece.entity)
    }

    /// The cells that a head would enter if it kept this heading, without end.
    pub fn cells_ahead(
        &self,
        head: Position,
        heading: Direction,
    ) -> impl Iterator<Item = Position> {
        std::iter::successors(Some(head), move |&cell| Some(self.step(cell, heading))).skip(1)
    }

    /// How many of those come before anything solid, counting no further than `most`.
    pub fn clear_cells_ahead(&self, head: Position, heading: Direction, most: usize) -> usize {
        let cells = self.cells_ahead(head, heading).take(most);
        cells
            .take_while(|&cell| !self.tile(cell).is_solid())
            .count()
    }

    /// Where a head at `from` lands when it moves, following wrapping edges and portals.
    #[inline]
    pub fn step(&self, from: Position, direction: Direction) -> Position {
        let mut cell = self.adjacent(from, direction);

        // One portal may lead into another; the count stops a loop.
        for _ in 0..self.portals.len() {
            if self.tile(cell) == Tile::Portal
                && let Some(&exit) = self.portals.get(&cell)
            {
                cell = self.adjacent(exit, direction);
            } else {
                break;
            }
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

    /// Everything in a cell, from the top down.
    pub(crate) fn pieces(&self, cell: Position) -> impl DoubleEndedIterator<Item = Piece> {
        let covered = self.covered(cell).iter().rev().copied();
        self.top_piece(cell).into_iter().chain(covered)
    }

    /// What lies under the top of a cell.
    pub(crate) fn covered(&self, cell: Position) -> &[Piece] {
        self.covered.get(&cell).map_or(&[], Vec::as_slice)
    }

    fn top_piece(&self, cell: Position) -> Option<Piece> {
        let piece = self.top[self.slot(cell)?];
        (piece.tile != Tile::Empty).then_some(piece)
    }

    #[inline]
    fn adjacent(&self, from: Position, direction: Direction) -> Position {
        let cell = from.offset(direction);
        if self.wrap && !self.size.contains(cell) {
            let x = cell.x.rem_euclid(self.size.width());
            let y = cell.y.rem_euclid(self.size.height());
            return Position::new(x, y);
        }
        cell
    }

    /// The index into `top`, unless the cell is beyond the border.
    #[inline]
    fn slot(&self, cell: Position) -> Option<usize> {
        let width = self.size.width();
        let height = self.size.height();
        let is_within_border = (-1..=width).contains(&cell.x) && (-1..=height).contains(&cell.y);
        is_within_border.then(|| ((cell.y + 1) * (width + 2) + cell.x + 1) as usize)
    }
}
