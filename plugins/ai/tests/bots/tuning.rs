use bevy_app::App;
use ecsnake_ai::tuning::{AutopilotWeights, RivalWeights, Tunable};
use ecsnake_core::prelude::*;
use ecsnake_core::testing::Builder;

use crate::{assert_fills, battlesnake, game, game_lengths};

/// Registers the bot `tuned`.
fn with_weights(round: Builder, weights: impl Tunable) -> Builder {
    let bot = weights.bot("tuned");
    round.plugin(move |app: &mut App| {
        app.register_bot(bot.clone());
    })
}

/// The default weights, with every sign changed.
fn negated<W: Tunable>() -> W {
    let mut weights = W::default();
    for value in weights.values_mut() {
        *value = -*value;
    }
    weights
}

#[test]
fn every_weight_can_be_changed() {
    fn assert_lists_every_weight<W: Tunable>() {
        let mut weights = W::default();
        for value in weights.values_mut() {
            *value = f32::NAN;
        }
        let printed = format!("{weights:?}");
        assert!(!printed.contains(char::is_numeric), "{printed}");
    }

    assert_lists_every_weight::<AutopilotWeights>();
    assert_lists_every_weight::<RivalWeights>();
}

#[test]
fn bad_weights_slow_the_autopilot_down_but_it_still_fills_the_board() {
    let round = || game().bot("tuned").size(8, 8);

    let usual_moves = assert_fills(with_weights(round(), AutopilotWeights::default()), 10);
    let bad_moves = assert_fills(with_weights(round(), negated::<AutopilotWeights>()), 10);

    assert!(bad_moves > usual_moves, "{bad_moves} and {usual_moves}");
}

#[test]
fn a_tuned_rival_plays_by_its_weights() {
    let round = battlesnake(&["tuned", "rival"]).option("food-chance", 50);
    let untuned = game_lengths(battlesnake(&["rival"; 2]).option("food-chance", 50));

    let tuned = game_lengths(with_weights(round, negated::<RivalWeights>()));

    let total = |lengths: [u64; 3]| lengths.iter().sum::<u64>();
    assert!(2 * total(tuned) < total(untuned), "{tuned:?} {untuned:?}");
}
