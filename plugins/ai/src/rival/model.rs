//! A small copy of the round near the head, on which moves can be tried and taken back.
//!
//! [`Lookahead`] would be too slow, and knows only the core's rules. A test holds this equal to
//! the engine under both those and Battlesnake's.

use ecsnake_core::prelude::*;

use crate::grid::CellMap;
use crate::grid::is_obstacle;

/// The arena holds the nearest cells up to this many, so a large board costs no more.
const MOST_SPOTS: usize = 640;
/// Longer than any search, and far from overflowing.
const MOST_OWED: u32 = 1 << 20;
const FULL_HEALTH: i32 = 100;

/// A cell's number in the arena. The nearer to the head, the lower.
pub(super) type Spot = usize;

/// Stands for every wall, and for all that lies beyond the arena.
pub(super) const OUTSIDE: Spot = 0;
/// The owner of cells that no fighter has been on, or will leave.
pub(super) const NOBODY: usize = Seat::COUNT;

/// The index of the snake being steered, among the fighters.
pub(super) const ME: usize = 0;
/// The index of the nearest other snake.
pub(super) const FOE: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    Core,
    Battlesnake,
}

/// Its segments are numbered in the order that its head laid them.
#[derive(Clone, Copy)]
pub(super) struct Fighter {
    pub head: Spot,
    /// The way back, if it has a neck to bar it.
    pub behind: Option<Direction>,
    pub length: i32,
    pub owed: i32,
    pub health: i32,
    pub is_alive: bool,
    /// The number of its last segment.
    tail: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Ground {
    pub neighbours: [u16; 4],
    pub is_meal: bool,
    pub owner: u8,
    growth: i32,
    /// The number of the owner's segment that was last here.
    pub segment: i32,
}

/// What [`Arena::take_back`] needs.
pub(super) struct Undo([(Fighter, Spot, Ground); 2]);

pub(super) struct Arena {
    pub rules: Rules,
    /// The snakes whose heads are in the arena, nearest first.
    pub fighters: Vec<Fighter>,
    pub ground: Vec<Ground>,
    pub cells: Vec<Position>,
    spots: CellMap<u16>,
}

impl Fighter {
    pub fn full_length(&self) -> i32 {
        self.length + self.owed
    }

    /// Its segments below this number are gone after so many more moves, if it eats nothing.
    pub fn tail_after(&self, moves: i32) -> i32 {
        if self.is_alive {
            self.tail + (moves - self.owed).max(0)
        } else {
            i32::MAX
        }
    }
}

impl Arena {
    pub fn new(spec: &RoundSpec) -> Self {
        let rules = if spec.mode == "battlesnake" {
            Rules::Battlesnake
        } else {
            Rules::Core
        };
        Self {
            rules,
            fighters: Vec::new(),
            ground: Vec::new(),
            cells: Vec::new(),
            spots: CellMap::new(spec.size),
        }
    }

    pub fn copy(&mut self, view: &View) {
        self.copy_ground(view.board(), view.me().head());
        self.fighters.clear();
        let near = |snake| Some((self.spots.get(Snake::head(snake))?, snake));
        let mut snakes: Vec<_> = [view.me()]
            .into_iter()
            .chain(view.rivals())
            .filter_map(near)
            .collect();
        snakes.sort_by_key(|&(head, _)| head);
        snakes
            .into_iter()
            .for_each(|(head, snake)| self.add_fighter(head.into(), snake));
    }

    fn copy_ground(&mut self, board: &Board, centre: Position) {
        let wall = Ground {
            neighbours: [0; 4],
            is_meal: false,
            growth: 0,
            owner: NOBODY as u8,
            segment: i32::MAX,
        };
        self.spots.clear();
        (self.ground, self.cells) = (vec![wall], vec![Position::new(-1, -1)]);
        self.admit(centre);
        while let Some(&cell) = self.cells.get(self.ground.len()) {
            let neighbours = Direction::ALL.map(|direction| {
                let next = board.step(cell, direction);
                if is_obstacle(board.tile(next)) {
                    OUTSIDE as u16
                } else {
                    self.admit(next)
                }
            });
            let segment = if board.tile(cell).is_solid() {
                wall.segment
            } else {
                i32::MIN
            };
            let Edible { points, growth, .. } = board.meal(cell);
            let (is_meal, growth) = (points > 0, growth.min(MOST_OWED) as i32);
            self.ground.push(Ground {
                neighbours,
                is_meal,
                growth,
                segment,
                ..wall
            });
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
        for (segment, cell) in (0..).zip(snake.cells().rev()) {
            if let Some(spot) = self.spots.get(cell) {
                let ground = &mut self.ground[usize::from(spot)];
                (ground.owner, ground.segment) = (self.fighters.len() as u8, segment);
            }
        }
        self.fighters.push(Fighter {
            head,
            behind: Direction::ALL.into_iter().find(|&way| !snake.can_turn(way)),
            length: snake.length() as i32,
            owed: snake.growing().min(MOST_OWED) as i32,
            health: snake
                .gauge("Health")
                .map_or(FULL_HEALTH, |health| health as i32),
            is_alive: true,
            tail: 0,
        });
    }

    /// Whether a spot is empty after so many more moves, if nobody eats or enters it.
    pub fn is_free(&self, spot: Spot, moves: i32) -> bool {
        let Ground { owner, segment, .. } = self.ground[spot];
        segment
            < self
                .fighters
                .get(usize::from(owner))
                .map_or(0, |it| it.tail_after(moves))
    }

    pub fn landing(&self, fighter: usize, direction: Direction) -> Spot {
        self.ground[self.fighters[fighter].head].neighbours[direction as usize].into()
    }

    /// Moves [`ME`] and the [`FOE`], which must be alive. Neither may reverse.
    pub fn step(&mut self, ways: [Direction; 2]) -> Undo {
        let before = [ME, FOE].map(|index| {
            let to = self.landing(index, ways[index]);
            (self.fighters[index], to, self.ground[to])
        });
        for (fighter, (_, to, ground)) in self.fighters.iter_mut().zip(before) {
            fighter.owed += ground.growth;
            if fighter.owed > 0 {
                (fighter.owed, fighter.length) = (fighter.owed - 1, fighter.length + 1);
            } else {
                fighter.tail += 1;
            }
            if self.rules == Rules::Battlesnake {
                fighter.owed += i32::from(ground.is_meal);
                fighter.health = if ground.is_meal {
                    FULL_HEALTH
                } else {
                    fighter.health - 1
                };
                // These go first, and so are in nobody's way.
                fighter.is_alive = fighter.health > 0 && to != OUTSIDE;
            }
        }
        let survives = [ME, FOE].map(|index| self.survives(index, &before));
        for (index, (_, to, ground)) in before.into_iter().enumerate() {
            let fighter = &mut self.fighters[index];
            fighter.is_alive = survives[index];
            if fighter.is_alive {
                let has_neck = fighter.length > 1;
                (fighter.head, fighter.behind) = (to, has_neck.then(|| ways[index].opposite()));
                let segment = fighter.tail + fighter.length - 1;
                self.ground[to] = Ground {
                    is_meal: false,
                    growth: 0,
                    owner: index as u8,
                    segment,
                    ..ground
                };
            }
        }
        Undo(before)
    }

    /// With the tails moved, and the heads not yet.
    fn survives(&self, index: usize, moves: &[(Fighter, Spot, Ground); 2]) -> bool {
        let other = ME + FOE - index;
        let ((me, to, _), (rival, theirs, _)) = (moves[index], moves[other]);
        let (swaps, loses) = match self.rules {
            Rules::Core => (
                to == rival.head && theirs == me.head,
                rival.length >= me.length,
            ),
            Rules::Battlesnake => {
                let (me, rival) = (&self.fighters[index], &self.fighters[other]);
                (
                    false,
                    rival.is_alive && rival.full_length() >= me.full_length(),
                )
            }
        };
        let is_beaten = loses && (swaps || theirs == to);
        self.fighters[index].is_alive && !is_beaten && (swaps || self.is_free(to, 0))
    }

    pub fn take_back(&mut self, Undo(before): Undo) {
        for (index, (fighter, to, ground)) in before.into_iter().enumerate() {
            (self.fighters[index], self.ground[to]) = (fighter, ground);
        }
    }
}
