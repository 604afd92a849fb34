//! Plays against other snakes.
//!
//! On each move it copies the cells near its head into a [`model`], and runs an [`alpha_beta`]
//! search on that against the snakes in it. Where the search stops, a [`voronoi`] split gives each
//! cell to the head that can reach it first, and [`evaluation`] turns the shares into a number.
//!
//! With only hunger and hazards to fight, as in Battlesnake's solo game, it plays for [`survival`].

mod alpha_beta;
mod budget;
mod evaluation;
mod model;
mod survival;
#[cfg(test)]
mod tests;
mod voronoi;
mod weights;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::greedy::Greedy;
use crate::grid::{has_rivals, is_contested, next_cell};
use crate::stuck::StuckDetector;
use budget::Budget;
use model::Model;

pub use weights::RivalWeights;

const EFFORT_OPTION: &str = "effort";
const DEFAULT_EFFORT: u32 = 40;
const MAX_EFFORT: u32 = 100_000;
const EFFORTS_IN_MENU: [&str; 4] = ["10", "40", "400", "4000"];

/// What it costs to enter a cell that an equal or longer snake could enter too.
const CONTESTED_CELL_COST: i32 = 8000;
/// What it costs to eat an item that may be harmful, which is more than a segment is worth.
const ITEM_COST: i32 = 300;
/// The move toward food is worth one more for each move without a meal, so that stand-offs end.
/// This limit keeps it from outweighing a contested cell or a lost game.
const MAX_HUNGER_BONUS: u32 = 4000;

pub(crate) fn plugin(app: &mut App) {
    let help = "How hard it thinks: the time of a move grows in step";
    let effort_option = RuleOption::new(EFFORT_OPTION, help)
        .number(1..=MAX_EFFORT, DEFAULT_EFFORT)
        .in_menu(|_: &Progress| EFFORTS_IN_MENU.map(str::to_owned).into());

    let help = "Fights other snakes for territory, looking a few moves ahead";
    let bot = Bot::new("rival", "Rival", help, |view, stream| {
        let effort = view.spec().number(EFFORT_OPTION);
        Ok(StuckDetector::new(Rival::with_effort(view, stream, effort)))
    });
    app.register_bot(bot.option(effort_option));
}

/// Each has weights of its own.
enum Fight {
    Duel,
    Royale,
    Crowd,
}

impl Fight {
    fn of(view: &View, opponents: usize) -> Self {
        if opponents > 1 {
            Self::Crowd
        } else if view.known_rules().shrinking.is_some() {
            Self::Royale
        } else {
            Self::Duel
        }
    }
}

#[derive(Clone)]
pub(crate) struct Rival {
    /// Knows the way to food beyond the model, and plays when no search is needed.
    greedy: Greedy,
    model: Model,
    /// By [`Fight`].
    weights: [RivalWeights; 3],
    effort: u32,
    last_length: usize,
    moves_without_meal: u32,
}

impl Pilot for Rival {
    fn steer(&mut self, view: &View) -> Direction {
        self.count_moves_without_meal(view.me());
        let toward_food = self.greedy.steer(view);
        self.search(view, toward_food).unwrap_or(toward_food)
    }
}

impl Rival {
    pub fn new(view: &View, stream: Stream) -> Self {
        Self::with_effort(view, stream, DEFAULT_EFFORT)
    }

    fn with_effort(view: &View, stream: Stream, effort: u32) -> Self {
        Self {
            greedy: Greedy::new(view, stream),
            model: Model::new(view.board().size()),
            weights: [
                RivalWeights::DUEL,
                RivalWeights::ROYALE,
                RivalWeights::CROWD,
            ],
            effort,
            last_length: 0,
            moves_without_meal: 0,
        }
    }

    /// It has these weights for the kind of fight that the round starts with.
    pub fn with_weights(view: &View, stream: Stream, weights: RivalWeights) -> Self {
        let mut rival = Self::new(view, stream);
        rival.weights[Fight::of(view, view.rivals().count()) as usize] = weights;
        rival
    }

    /// The best move by the search that suits the round, if one does.
    fn search(&mut self, view: &View, toward_food: Direction) -> Option<Direction> {
        let rules = view.known_rules();
        let is_alone = !has_rivals(view);
        let can_starve = rules.health.is_some();
        if is_alone && !can_starve {
            return None;
        }

        self.model.copy_from(view);
        let budget = Budget::for_effort(self.effort);
        let opponents = self.model.opponents().len();
        if opponents > 0 {
            let weights = &self.weights[Fight::of(view, opponents) as usize];
            let bonuses = Direction::ALL.map(|direction| self.bonus(view, direction, toward_food));
            return alpha_beta::best_move(&mut self.model, weights, bonuses, budget);
        }

        // While rivals are far away it pays to grow, unless hazards make the way to food a risk.
        let plays_for_survival = is_alone || !rules.hazards.is_empty();
        if plays_for_survival && self.model.has_meal() {
            return survival::best_move(&mut self.model, budget);
        }
        None
    }

    fn count_moves_without_meal(&mut self, me: &Snake) {
        if me.length() > self.last_length {
            self.moves_without_meal = 0;
        } else {
            self.moves_without_meal = self.moves_without_meal.saturating_add(1);
        }
        self.last_length = me.length();
    }

    /// What is added to the value of a first move, for things that the search does not see.
    fn bonus(&self, view: &View, direction: Direction, toward_food: Direction) -> i32 {
        let cell = next_cell(view, direction);
        let mut bonus = 0;

        if direction == toward_food {
            // One point breaks ties. Where snakes can starve, the search knows of hunger itself.
            bonus += 1;
            if !self.model.can_starve() {
                bonus += self.moves_without_meal.min(MAX_HUNGER_BONUS) as i32;
            }
        }
        if is_contested(view, cell) {
            bonus -= CONTESTED_CELL_COST;
        }
        if view.board().tile(cell) == Tile::Item {
            bonus -= ITEM_COST;
        }
        bonus
    }
}
