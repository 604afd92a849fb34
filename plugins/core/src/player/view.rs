//! What a bot sees.

use bevy_ecs::prelude::*;

use crate::board::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::player::lookahead::Lookahead;
use crate::round::Round;
use crate::seat::Seat;
use crate::snake::Snake;
use crate::snake::resolve::{Move, is_clear, resolve};
use crate::spec::RoundSpec;

/// The snakes by seat.
pub(crate) type Seats<'a> = [Option<&'a Snake>; Seat::COUNT];

/// What a player sees before a tick: the board and the snakes, but not the dice.
#[derive(Clone, Copy)]
pub struct View<'a> {
    board: &'a Board,
    me: &'a Snake,
    snakes: &'a Seats<'a>,
    spec: &'a RoundSpec,
    ticks: u64,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(
        board: &'a Board,
        me: &'a Snake,
        snakes: &'a Seats<'a>,
        spec: &'a RoundSpec,
        ticks: u64,
    ) -> Self {
        Self {
            board,
            me,
            snakes,
            spec,
            ticks,
        }
    }

    /// Lends `look` the view from a seat, between ticks.
    pub(crate) fn of<R>(world: &World, seat: usize, look: impl FnOnce(&View) -> R) -> R {
        let round = world.resource::<Round>();
        let snakes: Seats = std::array::from_fn(|seat| world.get(*round.snakes().get(seat)?));
        let me = snakes[seat].expect("the round should have that seat");
        look(&View::new(
            world.resource(),
            me,
            &snakes,
            round.spec(),
            round.tick(),
        ))
    }

    /// The board.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// The snake to steer.
    pub fn me(&self) -> &'a Snake {
        self.me
    }

    /// Every snake in seat order, dead ones included.
    pub fn snakes(&self) -> impl Iterator<Item = &'a Snake> + use<'a> {
        self.snakes.iter().flatten().copied()
    }

    /// The other living snakes, in seat order.
    pub fn rivals(&self) -> impl Iterator<Item = &'a Snake> + use<'a> {
        let seat = self.me.seat;
        self.snakes()
            .filter(move |snake| snake.seat != seat && snake.is_alive())
    }

    /// What is being played.
    pub fn spec(&self) -> &'a RoundSpec {
        self.spec
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether the snake survives this move, unless another head comes to meet it.
    /// A rival's tail counts as leaving unless that snake could eat.
    #[inline]
    pub fn is_safe(&self, direction: Direction) -> bool {
        self.me.can_turn(direction) && {
            let to = self.board.step(self.me.head(), direction);
            is_clear(self.board, to) || self.comes_free(to)
        }
    }

    fn comes_free(&self, to: Position) -> bool {
        let (board, mine) = (self.board, Move::of(self.me, Some(to), self.board));
        let owner = match board.tile(to) {
            Tile::Snake(seat) => self.rivals().find(|rival| rival.seat == seat),
            _ => None,
        };
        let theirs = owner.map_or(mine, |rival| {
            let ways = Direction::ALL
                .into_iter()
                .filter(|&way| rival.can_turn(way));
            let richest = ways
                .map(|way| board.step(rival.head(), way))
                .max_by_key(|&cell| board.meal(cell).growth);
            Move {
                to: None,
                ..Move::of(rival, richest, board)
            }
        });
        resolve(&[mine, theirs], |cell| board.tile(cell)).next() == Some(None)
    }

    /// The round as it is, for trying moves on.
    pub fn lookahead(&self) -> Lookahead<'a> {
        Lookahead::new(self.board, self.snakes())
    }

    /// A copy to take to another thread. It costs as much as the board is large.
    pub fn snapshot(&self) -> Snapshot {
        let snakes = self.snakes().map(Snake::copy).collect();
        Snapshot {
            board: self.board.copy(),
            snakes,
            me: self.me.seat,
            spec: self.spec.clone(),
            ticks: self.ticks,
        }
    }
}

/// A [`View`] that owns what it shows.
pub struct Snapshot {
    board: Board,
    snakes: Vec<Snake>,
    me: Seat,
    spec: RoundSpec,
    ticks: u64,
}

impl Snapshot {
    /// Lends `look` the view.
    pub fn view<R>(&self, look: impl FnOnce(&View) -> R) -> R {
        let snakes = std::array::from_fn(|seat| self.snakes.get(seat));
        look(&View::new(
            &self.board,
            &self.snakes[self.me.index()],
            &snakes,
            &self.spec,
            self.ticks,
        ))
    }
}
