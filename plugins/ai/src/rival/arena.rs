//! A small copy of the board round the head, on which moves can be tried and taken back.

use ecsnake_core::prelude::*;

use crate::cell_map::CellMap;
use crate::greedy::full_length;
use crate::survey::{is_meal, is_obstacle};

/// The arena holds the nearest cells up to this many, so a large board costs no more.
const MOST_SPOTS: usize = 640;

/// A cell's number in the arena. The nearer to the head, the lower.
pub(super) type Spot = usize;

/// Stands for every wall, and for all that lies beyond the arena.
const OUTSIDE: Spot = 0;
/// The owner of cells that no fighter will leave.
const NOBODY: u8 = Seat::COUNT as u8;

/// The index of the snake being steered, among the fighters.
pub(super) const ME: usize = 0;
/// The index of the nearest other snake.
pub(super) const FOE: usize = 1;

#[derive(Clone, Copy)]
pub(super) struct Fighter {
    pub head: Spot,
    /// The way back, if it has a neck to bar it.
    pub behind: Option<Direction>,
    pub length: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Ground {
    pub neighbours: [u16; 4],
    pub has_meal: bool,
    owner: u8,
    /// The move on which the owner's head was here. The present is 0.
    entered: i32,
}

/// What [`Arena::take_back`] needs.
pub(super) struct Undo(usize, Fighter, Ground);

pub(super) struct Arena {
    /// The snakes whose heads are in the arena, nearest first.
    pub fighters: Vec<Fighter>,
    pub ground: Vec<Ground>,
    /// For how many moves each owner holds a cell that it enters.
    tenure: [i32; Seat::COUNT + 1],
    cells: Vec<Position>,
    spots: CellMap<u16>,
}

impl Arena {
    pub fn new(size: Size) -> Self {
        Self {
            fighters: Vec::new(),
            ground: Vec::new(),
            tenure: [0; Seat::COUNT + 1],
            cells: Vec::new(),
            spots: CellMap::new(size),
        }
    }

    pub fn copy(&mut self, view: &View) {
        self.copy_ground(view.board(), view.me().head());
        self.fighters.clear();
        let mut snakes = [None; Seat::COUNT];
        for (slot, snake) in snakes.iter_mut().zip(view.rivals().chain([view.me()])) {
            *slot = self.spots.get(snake.head()).map(|head| (head, snake));
        }
        snakes.sort_unstable_by_key(|snake| snake.map(|(head, _)| head));
        for (head, snake) in snakes.into_iter().flatten() {
            self.add_fighter(head.into(), snake);
        }
    }

    fn copy_ground(&mut self, board: &Board, centre: Position) {
        let wall = Ground { neighbours: [0; 4], has_meal: false, owner: NOBODY, entered: i32::MAX };
        self.spots.clear();
        self.ground.clear();
        self.cells.clear();
        self.ground.push(wall);
        self.cells.push(Position::new(-1, -1));
        self.admit(centre);
        while let Some(&cell) = self.cells.get(self.ground.len()) {
            let neighbours = Direction::ALL.map(|direction| {
                let next = board.step(cell, direction);
                if is_obstacle(board.tile(next)) { OUTSIDE as u16 } else { self.admit(next) }
            });
            let tile = board.tile(cell);
            let entered = if tile.is_solid() { wall.entered } else { 0 };
            self.ground.push(Ground { neighbours, has_meal: is_meal(tile), entered, ..wall });
        }
    }

    fn admit(&mut self, cell: Position) -> u16 {
        match self.spots.get(cell) {
            Some(spot) => spot,
            None if self.cells.len() > MOST_SPOTS => OUTSIDE as u16,
            None => {
                let spot = self.cells.len() as u16;
                self.spots.insert(cell, spot);
                self.cells.push(cell);
                spot
            }
        }
    }

    fn add_fighter(&mut self, head: Spot, snake: &Snake) {
        let owner = self.fighters.len();
        for (age, cell) in (0..).zip(snake.cells()) {
            if let Some(spot) = self.spots.get(cell) {
                let ground = &mut self.ground[usize::from(spot)];
                (ground.owner, ground.entered) = (owner as u8, -age);
            }
        }
        self.tenure[owner] = full_length(snake).min(Size::MAX_SIDE.pow(2)) as i32;
        let behind = Some(snake.heading().opposite()).filter(|&back| !snake.can_turn(back));
        self.fighters.push(Fighter { head, behind, length: snake.length() as i32 });
    }

    /// Whether a head may enter on this move, counting from the present.
    pub fn is_free(&self, spot: Spot, time: i32) -> bool {
        self.is_left_by(&self.ground[spot], time)
    }

    /// Whether a move found its cell empty after all: a tail stays put if its head eats.
    pub fn was_vacated(&self, Undo(_, _, ground): &Undo, time: i32) -> bool {
        self.is_left_by(ground, time)
    }

    fn is_left_by(&self, ground: &Ground, time: i32) -> bool {
        ground.entered + self.tenure[usize::from(ground.owner)] <= time
    }

    /// Whether a fighter's body lies here, or did.
    pub fn is_trail(&self, spot: Spot) -> bool {
        self.ground[spot].owner != NOBODY
    }

    /// Where a fighter lands, unless the move reverses it or runs into something.
    pub fn landing(&self, fighter: usize, direction: Direction, time: i32) -> Option<Spot> {
        let Fighter { head, behind, .. } = self.fighters[fighter];
        let spot = self.ground[head].neighbours[direction as usize].into();
        (behind != Some(direction) && self.is_free(spot, time)).then_some(spot)
    }

    pub fn advance(&mut self, fighter: usize, direction: Direction, to: Spot, time: i32) -> Undo {
        let (before, ground) = (self.fighters[fighter], self.ground[to]);
        let growth = i32::from(ground.has_meal);
        let behind = Some(direction.opposite());
        self.fighters[fighter] = Fighter { head: to, behind, length: before.length + growth };
        self.ground[to] = Ground { has_meal: false, owner: fighter as u8, entered: time, ..ground };
        self.tenure[fighter] += growth;
        Undo(fighter, before, ground)
    }

    pub fn take_back(&mut self, Undo(fighter, before, ground): Undo) {
        self.ground[self.fighters[fighter].head] = ground;
        self.fighters[fighter] = before;
        self.tenure[fighter] -= i32::from(ground.has_meal);
    }
}
