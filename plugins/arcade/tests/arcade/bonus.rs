use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::TestGame;

use crate::{builder, hud, tick_touches_hud};

fn prizes(game: &mut TestGame) -> Vec<(Position, char, u32)> {
    game.run_system(|prizes: Query<(&Position, &Label, &Edible)>| {
        prizes
            .iter()
            .map(|(&cell, label, edible)| (cell, label.0, edible.points))
            .collect::<Vec<_>>()
    })
}

/// A snake that can go right for ever, on a board whose own food is out of its way.
fn open_road(width: usize) -> TestGame {
    builder()
        .with("bonus")
        .size(width, width)
        .seed(1)
        .spec(|spec| spec.wrap = true)
        .start()
}

fn feed(game: &mut TestGame, meals: usize) {
    for _ in 0..meals {
        let ahead = game.board().step(game.snake().head(), Direction::Right);
        game.world_mut().spawn((Food, ahead));
        game.tick(1);
    }
}

/// Moves the prize to just in front of the snake, and returns what eating it scores.
fn eat_prize(game: &mut TestGame) -> u32 {
    let ahead = game.board().step(game.snake().head(), Direction::Right);
    let prize = game.run_system(|prize: Query<Entity, With<Label>>| prize.single().unwrap());
    game.world_mut().entity_mut(prize).insert(ahead);
    let before = game.score();
    game.tick(1).score() - before
}

#[test]
fn every_fifth_food_brings_a_prize_which_is_not_itself_food() {
    let mut game = open_road(30);
    for _ in 0..2 {
        feed(&mut game, 4);
        assert_eq!(prizes(&mut game), []);
        feed(&mut game, 1);
        assert_eq!(hud(&game), ["Bonus 9 (+50)"]);
        assert!(game.picture().contains('$'));
        assert_eq!(eat_prize(&mut game), 50);
        assert!(hud(&game).is_empty());
    }
    assert_eq!(game.snake().length(), 13);
}

#[test]
fn the_countdown_runs_on_the_prize_and_in_the_panel_until_it_is_gone() {
    let mut game = open_road(30);
    feed(&mut game, 5);
    let mut counts = String::from("9");
    while !prizes(&mut game).is_empty() {
        let before = hud(&game);
        let touched = tick_touches_hud(&mut game);
        assert_eq!(touched, hud(&game) != before);
        if touched && let [(_, count, points)] = &prizes(&mut game)[..] {
            assert_eq!(hud(&game), [format!("Bonus {count} (+{points})")]);
            counts.push(*count);
        }
    }
    assert_eq!(counts, "987654321");
    assert_eq!(game.score(), 50);
    assert!(hud(&game).is_empty());
}

#[test]
fn a_prize_eaten_later_is_worth_less() {
    let mut game = open_road(30);
    feed(&mut game, 5);
    while prizes(&mut game)[0].1 != '1' {
        game.tick(1);
    }
    assert_eq!(eat_prize(&mut game), 10);
}

#[test]
fn a_prize_is_near_even_on_a_large_board() {
    let mut game = open_road(400);
    feed(&mut game, 5);
    assert!(prizes(&mut game)[0].0.distance(game.snake().head()) < 30);
}

#[test]
fn a_prize_lasts_for_the_way_round_the_walls() {
    let rows = [format!("  @{:97}", ""), "#".repeat(99), String::new()];
    let level = std::sync::Arc::new(Level::new("hairpin", "Hairpin", rows).unwrap());
    for seed in 0..10 {
        let on_level = builder().spec(|spec| spec.level = Some(level.clone()));
        let mut game = on_level.with("bonus").seed(seed).start();
        while prizes(&mut game).is_empty() {
            feed(&mut game, 1);
        }
        let (cell, ..) = prizes(&mut game)[0];
        while game.snake().head() != cell {
            assert_eq!(game.board().tile(cell), Tile::Prize, "seed {seed}");
            match game.snake().head() {
                Position { x: 99, y: 0 } => game.steer(Direction::Down).tick(1),
                Position { x: 99, y: 2 } => game.steer(Direction::Left).tick(1),
                _ => game.tick(1),
            };
            assert!(game.snake().is_alive());
        }
    }
}

#[test]
fn a_prize_does_not_end_the_round_before_the_board_is_full() {
    let level = std::sync::Arc::new(Level::new("ring", "Ring", ["  @   ", ""]).unwrap());
    for seed in 0..30 {
        let on_level = builder().spec(|spec| spec.level = Some(level.clone()));
        let mut game = on_level.with("bonus").seed(seed).start();
        while game.state() != GameState::Over {
            game.steer(match game.snake().head() {
                Position { x: 5, y: 0 } => Direction::Down,
                Position { x: 0, y: 1 } => Direction::Up,
                Position { y: 0, .. } => Direction::Right,
                _ => Direction::Left,
            });
            game.tick(1).assert_invariants();
        }
        assert_eq!(game.round().outcome().unwrap().ending, Ending::Filled);
        assert_eq!(game.snake().length(), 12);
        game.assert_replays();
    }
}
