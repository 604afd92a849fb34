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
    let ways = view.me().heading().onward().into_iter();
    ways.max_by_key(|&way| worth(view, view.lookahead(), way, DEPTH))
        .unwrap_or(Direction::Up)
}

/// The best that can follow a move: first the moves survived, then points, then nearness to food.
fn worth(view: &View, mut ahead: Lookahead, way: Direction, depth: u32) -> (u32, u32, i64) {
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
        return (0, 0, 0);
    }
    let nearest = view
        .board()
        .food()
        .map(|food| food.distance(me.head()))
        .min()
        .unwrap_or(0);
    let onward = way.onward().into_iter().filter(|_| depth > 1);
    let (moves, points, nearness) = onward
        .map(|next| worth(view, ahead.clone(), next, depth - 1))
        .max()
        .unwrap_or_default();
    // Summed over the moves, so that sooner is better.
    (
        moves + 1,
        points + me.points(),
        nearness - i64::from(nearest),
    )
}

#[test]
fn it_does_not_take_food_that_lies_in_a_trap() {
    let picture = ". . . # # #
                   o o > . * #
                   . . . # # #
                   . . . . . .";
    let game = ecsnake::testing::TestGame::builder()
        .plugin(plugin)
        .bot("scout");
    assert!(game.picture(picture).start().tick(50).snake().is_alive());
}
