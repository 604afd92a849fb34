//! The rival in Battlesnake's solo, wrapped and royale games.

use ecsnake_ai::AiPlugin;
use ecsnake_battlesnake::BattlesnakePlugin;
use ecsnake_core::prelude::*;

use crate::{battlesnake, wins};

/// A game of Battlesnake with only these snakes, so that one bot plays solo.
fn start(bots: &[&str], set_up: impl FnOnce(&mut RoundSpec)) -> Game {
    let mut spec = RoundSpec::default();
    spec.mode = "battlesnake".to_owned();
    spec.size = Size::new(11, 11).unwrap();
    spec.players = bots.iter().map(|&id| Player::Bot(id.to_owned())).collect();
    set_up(&mut spec);

    let mut game = Game::new((AiPlugin, BattlesnakePlugin)).unwrap();
    game.start(spec).unwrap();
    game
}

#[track_caller]
fn assert_lasts(game: &mut Game, moves: u64) {
    for _ in 0..moves {
        assert!(game.step(), "{:?}", game.recording());
    }
}

#[test]
fn alone_it_eats_little_more_than_it_must() {
    let mut game = start(&["rival"], |_| {});

    assert_lasts(&mut game, 500);

    // Five meals keep it alive, and about seventy fall in that time.
    let length = game.snake(0).length();
    assert!(length < 20, "{length}");
}

#[test]
fn alone_it_lives_longer_than_greedy() {
    let moves_lived = |bot, seed| {
        let mut game = start(&[bot], |spec| {
            spec.size = Size::new(7, 7).unwrap();
            spec.seed = seed;
        });
        game.play_out();
        game.round().tick()
    };

    let rival: u64 = (0..5).map(|seed| moves_lived("rival", seed)).sum();
    let greedy: u64 = (0..5).map(|seed| moves_lived("greedy", seed)).sum();

    assert!(rival > greedy * 5 / 4, "{rival} and {greedy}");
}

#[test]
fn it_beats_greedy_on_a_board_that_wraps() {
    let mut game = battlesnake(&["rival", "greedy"]).wrap().start();
    assert!(wins(&mut game, 0, 5) >= 4);
}

#[test]
fn it_beats_greedy_in_royale() {
    let mut game = battlesnake(&["rival", "greedy"]).with("royale").start();
    assert!(wins(&mut game, 0, 5) >= 4);
}

#[test]
fn it_keeps_out_of_deadly_hazards_with_or_without_an_opponent() {
    for bots in [&["rival"][..], &["rival"; 2]] {
        for seed in 0..3 {
            let mut game = start(bots, |spec| spec.seed = seed);
            scatter_deadly_hazards(&mut game);

            assert_lasts(&mut game, 40);
        }
    }
}

/// Puts one on every third cell of every third row.
fn scatter_deadly_hazards(game: &mut Game) {
    let size = game.board().size();
    let mut rules = game.world_mut().resource_mut::<KnownRules>();
    for cell in size.cells() {
        if cell.x % 3 == 0 && cell.y % 3 == 0 {
            rules.hazards.insert(cell, 100);
        }
    }
}
