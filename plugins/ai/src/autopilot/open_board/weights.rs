//! What the planner cares about, in units of one move.
//!
//! All but `wrong_way_step` were fitted to whole games on 30x30 by SPSA, and the `spsa` example
//! fits them again. They change only how fast the board is filled, never whether it is.

/// The autopilot's weights on an open board. It blends the two sets as the snake grows.
#[derive(Clone, Copy, Debug)]
pub struct AutopilotWeights {
    pub(crate) empty_board: Weights,
    pub(crate) full_board: Weights,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    /// The extra cost of a step that stays in its block.
    pub circle_step: f32,
    /// The extra cost of a step into another block.
    pub cross_step: f32,
    /// The extra cost of a step from a cell with one exit.
    pub forced_step: f32,
    /// The extra cost of a step against the grid.
    pub wrong_way_step: f32,
    /// The extra cost of a step in the very middle, where the body is most in the way.
    pub centre: f32,
    /// The reward for each of the nine cells round a step that is wall, or body that will stay.
    pub blocked_neighbour: f32,
    /// The reward for a step beside a part of the body that will stay for the snake's whole length.
    pub beside_body: f32,
    /// The cost of sealing off any pocket.
    pub any_pocket: f32,
    /// The cost of each move for which a pocket stays sealed, if food is sure to land in it.
    pub sealed_move: f32,
    /// Scales the odds that food lands in a pocket.
    pub pocket_odds: f32,
    /// The extra cost of a step when the body keeps the head long from the food.
    pub delayed_step: f32,
    /// What that adds to `beside_body`: a snake that must wait has time to coil up neatly.
    pub delayed_beside_body: f32,
    /// When finished routes are compared, the cost of each move expected to the meal after this.
    pub move_to_next_meal: f32,
    /// When finished routes are compared, the extra cost of each of their moves.
    pub move_to_this_meal: f32,
    /// What the beam search expects each move still to go to cost.
    pub remaining_move: f32,
    /// How long it is worth waiting for the body to clear a way, in sides of the board.
    pub longest_wait: f32,
}

impl Default for AutopilotWeights {
    fn default() -> Self {
        AutopilotWeights {
            empty_board: Weights {
                circle_step: 1.05,
                cross_step: 0.89,
                forced_step: 0.32,
                wrong_way_step: 1.9,
                centre: 1.41,
                blocked_neighbour: 0.24,
                beside_body: 3.35,
                any_pocket: 3.3,
                sealed_move: 0.74,
                pocket_odds: 0.205,
                delayed_step: 0.42,
                delayed_beside_body: 0.27,
                move_to_next_meal: 1.02,
                move_to_this_meal: 0.95,
                remaining_move: 1.7,
                longest_wait: 0.72,
            },
            full_board: Weights {
                circle_step: 2.08,
                cross_step: 1.06,
                forced_step: 1.04,
                wrong_way_step: 3.6,
                centre: 0.47,
                blocked_neighbour: 0.34,
                beside_body: 4.2,
                any_pocket: 0.0,
                sealed_move: 1.16,
                pocket_odds: 0.273,
                delayed_step: 0.99,
                delayed_beside_body: 4.1,
                move_to_next_meal: 2.74,
                move_to_this_meal: 0.82,
                remaining_move: 0.09,
                longest_wait: 1.42,
            },
        }
    }
}

impl AutopilotWeights {
    /// The weights when the snake covers this share of the board.
    pub(super) fn at_fill(self, fill: f32) -> Weights {
        let mut blended = self.empty_board;
        let mut full_board = self.full_board;
        for (weight, when_full) in blended
            .values_mut()
            .into_iter()
            .zip(full_board.values_mut())
        {
            *weight = *weight * (1.0 - fill) + *when_full * fill;
        }
        blended
    }
}

impl Weights {
    pub fn values_mut(&mut self) -> [&mut f32; 16] {
        [
            &mut self.circle_step,
            &mut self.cross_step,
            &mut self.forced_step,
            &mut self.wrong_way_step,
            &mut self.centre,
            &mut self.blocked_neighbour,
            &mut self.beside_body,
            &mut self.any_pocket,
            &mut self.sealed_move,
            &mut self.pocket_odds,
            &mut self.delayed_step,
            &mut self.delayed_beside_body,
            &mut self.move_to_next_meal,
            &mut self.move_to_this_meal,
            &mut self.remaining_move,
            &mut self.longest_wait,
        ]
    }
}
