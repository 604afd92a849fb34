//! The levels that come with the game.

use std::sync::Arc;

use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_core::testing::TestGame;

use crate::playing::{STAGES, builder, stage, toward_food};

fn levels() -> Vec<Arc<Level>> {
    let game = builder().start();
    let registry = game.world().resource::<Registry>();
    let entries = registry.entries(Kind::Level);
    entries
        .map(|entry| registry.level(&entry.id).unwrap().clone())
        .collect()
}

/// Checks that every open cell can be reached and left again, and that portals are safe.
#[track_caller]
fn assert_no_traps(game: &TestGame) {
    let board = game.board();
    let reachable = board.reachable([game.snake().head()]);

    for cell in board.size().cells() {
        let is_sound = match board.tile(cell) {
            Tile::Wall => true,
            Tile::Portal => {
                let exits = Direction::ALL.map(|direction| board.step(cell, direction));
                exits.iter().all(|&exit| !board.tile(exit).is_solid())
            }
            _ => reachable[board.size().index(cell)] && !board.is_dead_end(cell),
        };
        assert!(is_sound, "{cell} is a trap in\n{}", game.picture());
    }
}

#[test]
fn every_stage_fits_the_screen_has_no_traps_and_gives_a_run_up() {
    for number in STAGES {
        let mut game = stage(number).start();
        let size = game.board().size();
        assert!(size.width() <= 30 && size.height() <= 20, "{number}");
        assert_no_traps(&game);
        assert_eq!(game.snake().length(), 3, "{number}");
        assert!(game.tick(4).snake().is_alive(), "{number}");
    }
}

#[test]
fn each_arena_is_the_same_mirrored_either_way_and_seats_four() {
    let mut arenas = levels();
    arenas.retain(|level| level.id().starts_with("arena-"));
    assert_eq!(arenas.len(), 4);

    for level in arenas {
        let is_digit = |glyph: char| glyph.is_ascii_digit();
        let rows: Vec<String> = level
            .rows()
            .iter()
            .map(|row| row.replace(is_digit, "%"))
            .collect();

        assert!(rows.iter().eq(rows.iter().rev()), "{}", level.id());
        assert!(
            rows.iter().all(|row| row.chars().eq(row.chars().rev())),
            "{}",
            level.id()
        );
        assert_eq!(level.starts().len(), 4);
        assert_no_traps(&builder().spec(|spec| spec.level = Some(level)).start());
    }
}

#[test]
fn levels_stay_safe_with_random_obstacles_and_portals_and_replay() {
    for (seed, level) in (0..).zip(levels()) {
        let with_obstacles = || {
            builder().with("obstacles").seed(seed).spec(|spec| {
                spec.level = Some(level.clone());
                spec.wrap = seed % 2 == 0 || level.id() == "campaign-globe";
            })
        };
        let mut game = match with_obstacles().with("portals").try_start() {
            Ok(game) => {
                assert!(game.board().portals().len() > 2 * level.portals().len());
                game
            }
            Err(_) => with_obstacles().start(),
        };
        assert_no_traps(&game);

        for _ in 0..100 {
            if let Some(direction) = toward_food(game.board(), game.snake().head()) {
                game.steer(direction);
            }
            game.tick(1);
        }
        game.assert_invariants();
        game.assert_replays();
    }
}
