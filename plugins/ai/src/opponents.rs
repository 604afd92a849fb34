//! Three opponents for versus, each of which beats the one before.

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::greedy::Greedy;
use crate::rival::Rival;
use crate::stuck::StuckDetector;

/// The easy bot looks away from the food on one move in this many.
const MOVES_A_LAPSE: usize = 4;

pub(crate) fn plugin(app: &mut App) {
    let easy = |_: &View, mut stream: Stream| {
        Ok(StuckDetector::new(move |view: &View| {
            amble(view, &mut stream)
        }))
    };
    app.register_bot(Bot::new(
        "easy",
        "Easy",
        "Ambles toward food, and looks one move ahead",
        easy,
    ))
    .register_bot(Bot::new(
        "medium",
        "Medium",
        "Races for food, and keeps a way out",
        |view, stream| Ok(StuckDetector::new(Greedy::new(view, stream))),
    ))
    .register_bot(Bot::new(
        "hard",
        "Hard",
        "Hunts you down",
        |view, stream| Ok(StuckDetector::new(Rival::new(view, stream))),
    ));
}

fn amble(view: &View, stream: &mut Stream) -> Direction {
    let (board, me) = (view.board(), view.me());
    let safe: Vec<_> = me
        .heading()
        .onward()
        .into_iter()
        .filter(|&way| view.is_safe(way))
        .collect();
    let distance = |&&way: &&Direction| {
        board
            .food()
            .map(|it| it.distance(board.step(me.head(), way)))
            .min()
    };
    let way = if stream.below(MOVES_A_LAPSE) == 0 {
        safe.first()
    } else {
        safe.iter().min_by_key(distance)
    };
    way.copied().unwrap_or(me.heading())
}
