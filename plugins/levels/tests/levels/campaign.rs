use std::sync::Arc;

use bevy_app::App;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

use crate::{assert_no_traps, builder, move_toward_food, refusal};

fn stage(number: impl ToString) -> Builder {
    builder()
        .mode("campaign")
        .spec(|spec| spec.set_option("stage", number))
}

/// The built-in levels, as the campaign's stages give them.
pub fn levels() -> Vec<Arc<Level>> {
    (1..)
        .map_while(|number| stage(number).try_start().ok()?.round().spec().level.clone())
        .collect()
}

fn play_out(mut game: TestGame) -> TestGame {
    while game.state() != GameState::Over {
        assert!(game.round().tick() < 5000, "the stage should have ended");
        move_toward_food(&mut game);
    }
    game
}

fn cleared(game: &TestGame) -> u64 {
    game.world().resource::<Progress>().get("campaign.cleared")
}

fn having_cleared(stages: u64) -> Progress {
    let mut progress = Progress::default();
    progress.set("campaign.cleared", stages);
    progress
}

#[test]
fn every_level_fits_the_screen_has_no_traps_and_gives_a_run_up() {
    let levels = levels();
    assert!(levels.len() >= 12);
    assert!(
        levels
            .iter()
            .filter(|level| level.portals().len() > 0)
            .count()
            >= 3
    );
    for level in levels {
        assert!(
            level.size().width() <= 30 && level.size().height() <= 20,
            "{}",
            level.id()
        );
        let mut game = builder()
            .spec(|spec| spec.level = Some(level.clone()))
            .start();
        assert_no_traps(&game);
        assert_eq!(game.snake().length(), 3, "{}", level.id());
        assert!(game.tick(4).snake().is_alive(), "{}", level.id());
    }
}

#[test]
fn every_stage_is_won_at_its_quota_and_replays() {
    for number in 1..=levels().len() {
        let wins = |game: &TestGame| game.ending() == Some(Ending::Won);
        let mut games = (0..5).map(|seed| play_out(stage(number).seed(seed).start()));
        let game = games
            .find(wins)
            .expect("a greedy player should win within five tries");
        let quota = 4 + number;
        assert_eq!(game.score() as usize, 10 * quota);
        assert_eq!(
            game.world().resource::<Hud>().get("Food"),
            Some(&*format!("{quota}/{quota}"))
        );
        assert_eq!(cleared(&game), number as u64);
        game.assert_replays();
    }
}

#[test]
fn only_ordinary_food_counts_toward_the_quota() {
    let mut game = stage(1).start();
    let ahead = game.snake().head().offset(Direction::Right);
    game.world_mut().spawn((Edible::new(50, 1), ahead));
    assert_eq!(game.tick(1).score(), 50);
    assert_eq!(game.world().resource::<Hud>().get("Food"), Some("0/5"));
}

#[test]
fn a_completed_spec_is_accepted_again() {
    let completed = stage(3).start().round().spec().clone();
    assert_eq!(
        builder()
            .spec(|spec| *spec = completed.clone())
            .start()
            .round()
            .spec(),
        &completed
    );
}

#[test]
fn a_loss_or_an_easier_win_leaves_progress_alone() {
    let mut lost = stage(1).start();
    assert_eq!(lost.tick(100).state(), GameState::Over);
    assert_eq!(cleared(&lost), 0);
    let mut game = stage(1).start();
    game.world_mut().insert_resource(having_cleared(7));
    assert_eq!(cleared(&play_out(game)), 7);
}

#[test]
fn a_bots_win_unlocks_nothing() {
    let offer_bot = |app: &mut App| {
        let pilot = |view: &View| view.me().heading();
        app.register_bot(Bot::new(
            "straight",
            "Straight",
            "Never turns",
            move |_, _| Ok(pilot),
        ));
    };
    let mut game = stage(1).plugin(offer_bot).bot("straight").start();
    let head = game.snake().head();
    game.world_mut()
        .spawn_batch((1..=5).map(|x| (Food, Position::new(head.x + x, head.y))));
    assert_eq!(game.tick(5).ending(), Some(Ending::Won));
    assert_eq!(cleared(&game), 0);
}

#[test]
fn the_default_is_the_stage_reached() {
    let levels = levels();
    for (cleared, reached) in [(0, 1), (2, 3), (u64::MAX, levels.len())] {
        let remember = move |app: &mut App| _ = app.insert_resource(having_cleared(cleared));
        let game = builder().plugin(remember).mode("campaign").start();
        assert_eq!(game.round().spec().level.as_ref(), levels.get(reached - 1));
    }
}

#[test]
fn a_bad_stage_or_a_level_of_ones_own_is_refused() {
    for number in ["0", "99", "two", ""] {
        assert!(refusal(stage(number)).contains("the stage must be from 1 to"));
    }
    for campaign in [builder().mode("campaign"), stage(2)] {
        let reason = refusal(campaign.spec(|spec| spec.level = levels().into_iter().next()));
        assert!(reason.contains("choose a stage"), "{reason}");
    }
}

#[test]
fn three_stars_can_be_had_on_every_stage() {
    for number in 1..=levels().len() {
        let mut games = (0..10).map(|seed| play_out(stage(number).seed(seed).start()));
        let has_three = |game: TestGame| {
            game.world()
                .resource::<Hud>()
                .summary()
                .contains(&"3 of 3 stars".to_owned())
        };
        assert!(games.any(has_three), "stage {number}");
    }
}

#[test]
fn a_roundabout_win_earns_one_star() {
    let mut game = stage(1).start();
    for way in [
        Direction::Up,
        Direction::Left,
        Direction::Down,
        Direction::Right,
    ]
    .repeat(40)
    {
        game.steer(way).tick(1);
    }
    assert_eq!(
        play_out(game).world().resource::<Hud>().summary()[0],
        "1 of 3 stars"
    );
}

#[test]
fn the_map_gives_released_progress_a_star_a_stage_and_keeps_later_stages_locked() {
    let home = tempfile::tempdir().unwrap();
    let mut app = ecsnake_ui::TestApp::new(home.path(), ecsnake_levels::LevelsPlugin);
    app.world_mut().insert_resource(having_cleared(2));
    app.choose("Campaign")
        .assert_shows("Brackets ★☆☆")
        .assert_shows("Temple ☆☆☆");
    app.press(Key::Down)
        .press(Key::Enter)
        .assert_shows("Win stage 3 to unlock it");
    app.press(Key::Up)
        .press(Key::Enter)
        .assert_shows("Stage 3/14");
}

#[test]
fn each_arena_is_the_same_mirrored_either_way_and_seats_four() {
    let game = builder().start();
    let registry = game.world().resource::<ecsnake_core::host::Registry>();
    for id in ["arena-pillars", "arena-ring", "arena-lanes", "arena-gates"] {
        let level = registry.level(id).unwrap();
        let rows: Vec<_> = level
            .rows()
            .iter()
            .map(|row| row.replace(|c: char| c.is_ascii_digit(), "%"))
            .collect();
        assert!(
            rows.iter().eq(rows.iter().rev())
                && rows.iter().all(|row| row.chars().eq(row.chars().rev())),
            "{id}"
        );
        assert_eq!(level.starts().len(), 4);
        assert_no_traps(
            &builder()
                .spec(|spec| spec.level = Some(level.clone()))
                .start(),
        );
    }
}

#[test]
fn levels_stay_safe_with_both_modifiers_and_replay() {
    for (seed, level) in (0..).zip(levels()) {
        let on_level = || {
            builder()
                .plugin(ecsnake_obstacles::ObstaclesPlugin)
                .with("obstacles")
                .seed(seed)
                .spec(|spec| {
                    spec.level = Some(level.clone());
                    spec.wrap = seed % 2 == 0;
                })
        };
        let mut game = match on_level().with("portals").try_start() {
            Ok(game) => {
                assert!(
                    game.board().portals().len() > 2 * level.portals().len(),
                    "{}",
                    level.id()
                );
                game
            }
            Err(_) => on_level().start(),
        };
        assert_no_traps(&game);
        (0..100).for_each(|_| move_toward_food(&mut game));
        game.assert_invariants();
        game.assert_replays();
    }
}
