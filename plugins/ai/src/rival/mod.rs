//! Plays against other snakes: looks a few moves ahead, and values the ground that it commands.

mod alpha_beta;
mod evaluation;
mod model;
#[cfg(test)]
mod tests;
mod voronoi;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::greedy::{Greedy, is_contested};
use crate::stuck::StuckDetector;
use alpha_beta::Duel;
use model::{Arena, Rules};

const EFFORT: &str = "effort";
/// In thousands of cells valued for each move.
const USUAL_EFFORT: u32 = 40;

/// What it costs to enter a cell that an equal or longer snake could enter too.
const CLASH_COST: i32 = 8000;
/// What it costs to eat an item that may be harmful, which is more than a segment is worth.
const ITEM_COST: i32 = 300;
/// The way to food gains with each move without a meal, so that stand-offs end, but never so
/// much as to outweigh a clash or a lost game.
const MOST_APPETITE: u32 = 4000;

pub(crate) fn plugin(app: &mut App) {
    let help = "Fights other snakes for territory, looking a few moves ahead";
    let bot = Bot::new("rival", "Rival", help, |view, stream| {
        let effort = view
            .spec()
            .option(EFFORT)
            .and_then(|text| text.parse().ok());
        Ok(StuckDetector::new(Rival {
            effort: effort.unwrap_or(USUAL_EFFORT),
            ..Rival::new(view, stream)
        }))
    });
    let effort = RuleOption::new(
        EFFORT,
        "How hard it thinks: the time of a move grows in step",
    );
    let choices = |_: &Progress| ["10", "40", "400", "4000"].map(str::to_owned).into();
    app.register_bot(bot.option(effort.number(1..=100_000, USUAL_EFFORT).in_menu(choices)));
}

pub(crate) struct Rival {
    /// Knows the way to food beyond the arena, and plays when no other snake is near.
    forager: Greedy,
    arena: Arena,
    duel: Duel,
    effort: u32,
    last_length: usize,
    hungry_moves: u32,
}

impl Rival {
    pub fn new(view: &View, stream: Stream) -> Self {
        Self {
            forager: Greedy::new(view, stream),
            arena: Arena::new(view.spec()),
            duel: Duel::default(),
            effort: USUAL_EFFORT,
            last_length: 0,
            hungry_moves: 0,
        }
    }
}

impl Pilot for Rival {
    fn steer(&mut self, view: &View) -> Direction {
        let (board, me) = (view.board(), view.me());
        let grew = std::mem::replace(&mut self.last_length, me.length()) < me.length();
        self.hungry_moves = if grew {
            0
        } else {
            self.hungry_moves.saturating_add(1)
        };
        let toward_food = self.forager.steer(view);
        if view.rivals().next().is_none() {
            return toward_food;
        }
        self.arena.copy(view);
        if self.arena.fighters.len() == 1 {
            return toward_food;
        }
        // Under Battlesnake's rules the search knows of hunger itself.
        let hungry_moves = if self.arena.rules == Rules::Core {
            self.hungry_moves
        } else {
            0
        };
        let appetite = 1 + hungry_moves.min(MOST_APPETITE) as i32;

        let bias = Direction::ALL.map(|direction| {
            let cell = board.step(me.head(), direction);
            appetite * i32::from(direction == toward_food)
                - CLASH_COST * i32::from(is_contested(view, cell))
                - ITEM_COST * i32::from(board.tile(cell) == Tile::Item)
        });
        self.duel
            .best_move(&mut self.arena, bias, 1000 * self.effort as usize)
            .unwrap_or(toward_food)
    }
}
