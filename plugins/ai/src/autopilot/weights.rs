//! What the planner cares about, in units of one move.
//!
//! The values are fitted to whole games on 30x30, by stochastic search (SPSA), and `against` to
//! games on 10x10. They change only how fast the board is filled, never whether it is.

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
    /// The reward for a step beside a part of the body that will stay for the snake's whole length.
    pub hug: f32,
    /// The cost of each move for which a large pocket stays sealed.
    pub seal: f32,
    /// How quickly a pocket comes to count as large.
    pub pocket: f32,
    /// The cost of each move expected from this meal to the next.
    pub next_meal: f32,
    /// What the beam expects each move still to go to cost.
    pub guide: f32,
    /// How long it is worth waiting for the body to clear a way, in sides of the board.
    pub patience: f32,
}

const ON_AN_EMPTY_BOARD: Weights = Weights {
    circle: 0.746,
    cross: 0.328,
    forced: -0.464,
    against: 1.2,
    centre: 0.64,
    hug: 2.4,
    seal: 1.1,
    pocket: 0.19,
    next_meal: 0.597,
    guide: 0.8,
    patience: 0.549,
};

const ON_A_FULL_BOARD: Weights = Weights {
    circle: 0.664,
    cross: 0.586,
    forced: 0.091,
    against: 3.0,
    centre: 0.417,
    hug: 2.8,
    seal: 0.7,
    pocket: 0.29,
    next_meal: 2.291,
    guide: 0.3,
    patience: 0.808,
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
            hug: blend(|weights| weights.hug),
            seal: blend(|weights| weights.seal),
            pocket: blend(|weights| weights.pocket),
            next_meal: blend(|weights| weights.next_meal),
            guide: blend(|weights| weights.guide),
            patience: blend(|weights| weights.patience),
        }
    }
}
