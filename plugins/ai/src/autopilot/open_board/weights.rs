//! What the planner cares about, in units of one move.
//!
//! All but `against` are fitted to whole games on 30x30, by stochastic search (SPSA). They change
//! only how fast the board is filled, never whether it is.

#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// The extra cost of a step that stays in its block.
    pub circle: f32,
    /// The extra cost of a step into another block.
    pub cross: f32,
    /// The extra cost of a step from a cell with one exit.
    pub forced: f32,
    /// The extra cost of a step against the traffic.
    pub against: f32,
    /// The extra cost of a step in the very middle, where the body is most in the way.
    pub centre: f32,
    /// The reward for each of the nine cells round a step that is wall, or body that will stay.
    pub shelter: f32,
    /// The reward for a step beside a part of the body that will stay for the snake's whole length.
    pub hug: f32,
    /// The cost of sealing any pocket.
    pub cut_off: f32,
    /// The cost of each move for which a large pocket stays sealed.
    pub seal: f32,
    /// How quickly a pocket comes to count as large.
    pub pocket: f32,
    /// The extra cost of a step when the body keeps the snake long from its food.
    pub waiting_step: f32,
    /// The extra reward for a hug then. A snake that must wait has time to coil up neatly.
    pub waiting_hug: f32,
    /// The cost of each move expected from this meal to the next.
    pub next_meal: f32,
    /// The extra cost of each move to this meal, when finished routes are compared.
    pub delay: f32,
    /// What the beam expects each move still to go to cost.
    pub guide: f32,
    /// How long it is worth waiting for the body to clear a way, in sides of the board.
    pub patience: f32,
}

const ON_AN_EMPTY_BOARD: Weights = Weights {
    circle: 1.05,
    cross: 0.89,
    forced: 0.32,
    against: 1.9,
    centre: 1.41,
    shelter: 0.24,
    hug: 3.35,
    cut_off: 3.3,
    seal: 0.74,
    pocket: 0.205,
    waiting_step: 0.42,
    waiting_hug: 0.27,
    next_meal: 1.02,
    delay: 0.95,
    guide: 1.7,
    patience: 0.72,
};

const ON_A_FULL_BOARD: Weights = Weights {
    circle: 2.08,
    cross: 1.06,
    forced: 1.04,
    against: 3.6,
    centre: 0.47,
    shelter: 0.34,
    hug: 4.2,
    cut_off: 0.0,
    seal: 1.16,
    pocket: 0.273,
    waiting_step: 0.99,
    waiting_hug: 4.1,
    next_meal: 2.74,
    delay: 0.82,
    guide: 0.09,
    patience: 1.42,
};

impl Weights {
    /// The weights when the snake covers this share of the board.
    pub fn at_fill(fill: f32) -> Self {
        let blend = |weight: fn(&Self) -> f32| {
            weight(&ON_AN_EMPTY_BOARD) * (1.0 - fill) + weight(&ON_A_FULL_BOARD) * fill
        };
        Self {
            circle: blend(|weights| weights.circle),
            cross: blend(|weights| weights.cross),
            forced: blend(|weights| weights.forced),
            against: blend(|weights| weights.against),
            centre: blend(|weights| weights.centre),
            shelter: blend(|weights| weights.shelter),
            hug: blend(|weights| weights.hug),
            cut_off: blend(|weights| weights.cut_off),
            seal: blend(|weights| weights.seal),
            pocket: blend(|weights| weights.pocket),
            waiting_step: blend(|weights| weights.waiting_step),
            waiting_hug: blend(|weights| weights.waiting_hug),
            next_meal: blend(|weights| weights.next_meal),
            delay: blend(|weights| weights.delay),
            guide: blend(|weights| weights.guide),
            patience: blend(|weights| weights.patience),
        }
    }
}
