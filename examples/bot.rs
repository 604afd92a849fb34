//! A bot that searches, with no copy of the rules. Try these after
//! `cargo run --release --example bot --`: `play --bot scout`, `sim --bot scout --games 100`.

use bevy_app::App;
use ecsnake::prelude::*;

const DEPTH: u32 = 6;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    let help = "Tries every way for six moves, as if its rivals went straight on";
    app.register_bot(Bot::new("scout", "Scout", help, |_view, _dice| Ok(scout)));
}

fn scout(view: &View) -> Direction {
    let ways = view.me().heading().onward();
    ways.into_iter()
        .max_by_key(|&way| search(view, view.lookahead(), way, DEPTH))
        .unwrap_or(Direction::Up)
}

/// How good a line of play is. The fields compare in this order. The last two are summed over the
/// moves, so that sooner is better.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    moves_survived: u32,
    points: u32,
    nearness_to_food: i64,
}

/// A depth-first search for the best that can follow a move.
fn search(view: &View, mut ahead: Lookahead, way: Direction, depth: u32) -> Worth {
    if depth == 0 {
        return Worth::default();
    }
    let seat = view.me().seat();
    ahead.step(|snake| {
        if snake.seat() == seat {
            way
        } else {
            snake.heading()
        }
    });
    let me = ahead.snake(seat);
    if !me.is_alive() {
        return Worth::default();
    }

    let lines = way
        .onward()
        .map(|next| search(view, ahead.clone(), next, depth - 1));
    let best = lines.into_iter().max().unwrap_or_default();
    let distances = view.board().food().map(|food| food.distance(me.head()));
    Worth {
        moves_survived: best.moves_survived + 1,
        points: best.points + me.points(),
        nearness_to_food: best.nearness_to_food - i64::from(distances.min().unwrap_or(0)),
    }
}

#[test]
fn it_does_not_take_food_that_lies_in_a_trap() {
    let picture = ". . . # # #
                   o o > . * #
                   . . . # # #
                   . . . . . .";
    let builder = ecsnake::testing::TestGame::builder().plugin(plugin);
    let mut game = builder.bot("scout").picture(picture).start();

    assert!(game.tick(50).snake().is_alive());
}
