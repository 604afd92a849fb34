//! Plays against other snakes: looks a few moves ahead, and values the ground that it commands.

mod arena;
mod duel;
mod territory;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::greedy::{Greedy, is_contested};
use arena::Arena;
use duel::Duel;

/// What it costs to enter a cell that a third snake could win, in cells of territory.
const CLASH_COST: i32 = 2000;
/// What it costs to eat an item that may be harmful.
const ITEM_COST: i32 = 30;
/// The way to food gains a cell's worth in this many moves without a meal, so stand-offs end.
const MOVES_PER_APPETITE: u32 = 2;
/// Hunger never outweighs a clash or a lost game.
const MOST_APPETITE: u32 = 1000;

pub(crate) fn plugin(app: &mut App) {
    let help = "Fights other snakes for territory, looking a few moves ahead";
    app.register_bot(Bot::new("rival", "Rival", help, |view, stream| Ok(Rival::new(view, stream))));
}

pub(crate) struct Rival {
    /// Knows the way to food beyond the arena, and plays when no other snake is near.
    forager: Greedy,
    arena: Arena,
    duel: Duel,
    last_length: usize,
    hungry_moves: u32,
}

impl Rival {
    pub fn new(view: &View, stream: Stream) -> Self {
        Self {
            forager: Greedy::new(view, stream),
            arena: Arena::new(view.board().size()),
            duel: Duel::default(),
            last_length: 0,
            hungry_moves: 0,
        }
    }
}

impl Pilot for Rival {
    fn steer(&mut self, view: &View) -> Direction {
        let (board, me) = (view.board(), view.me());
        let grew = std::mem::replace(&mut self.last_length, me.length()) < me.length();
        self.hungry_moves = if grew { 0 } else { self.hungry_moves.saturating_add(1) };
        let toward_food = self.forager.steer(view);
        if view.rivals().next().is_none() {
            return toward_food;
        }
        self.arena.copy(view);
        if self.arena.fighters.len() == 1 {
            return toward_food;
        }
        let appetite = (1 + self.hungry_moves / MOVES_PER_APPETITE).min(MOST_APPETITE) as i32;
        let bias = Direction::ALL.map(|direction| {
            let cell = board.step(me.head(), direction);
            appetite * i32::from(direction == toward_food)
                - CLASH_COST * i32::from(is_contested(view, cell))
                - ITEM_COST * i32::from(board.tile(cell) == Tile::Item)
        });
        self.duel.best_move(&mut self.arena, bias).unwrap_or(toward_food)
    }
}
