use std::time::Duration;

use ecsnake_core::prelude::*;
use ecsnake_core::testing::Builder;

use crate::support::{app, noon, obstacles_and_portals};
use crate::{builder, hud, tick_touches_hud};

fn blitz() -> Builder {
    builder().mode("blitz").spec(|spec| spec.wrap = true)
}

fn daily() -> Builder {
    builder().plugin(obstacles_and_portals).mode("daily")
}

fn on_date(date: &str) -> Builder {
    daily().spec(|spec| spec.set_option("date", date))
}

fn versus(tally: &str) -> Builder {
    builder()
        .mode("versus")
        .spec(|spec| spec.set_option("tally", tally))
}

#[test]
fn blitz_ends_after_a_minute_of_game_time_at_any_speed() {
    for (tick_ms, ticks) in [(150, 400), (70, 858), (60_000, 1)] {
        let mut game = blitz().spec(|spec| spec.tick_ms = Some(tick_ms)).start();
        assert_eq!(hud(&game), ["Time 1:00"]);
        assert_eq!(game.tick(1000).round().tick(), ticks);
        assert_eq!(game.round().outcome(), Some(Outcome::timeout()));
        assert_eq!(hud(&game), ["Time 0:00"]);
        game.assert_replays();
    }
}

#[test]
fn the_blitz_clock_changes_once_a_second_and_stops_in_a_pause() {
    let mut game = blitz().spec(|spec| spec.tick_ms = Some(100)).start();
    game.tick(1);
    assert_eq!((0..30).filter(|_| tick_touches_hud(&mut game)).count(), 3);
    game.press('p').advance(Duration::from_secs(100));
    assert_eq!(game.state(), GameState::Paused);
    assert_eq!(hud(&game), ["Time 0:57"]);
}

#[test]
fn the_date_alone_decides_the_daily_seed_and_board() {
    let game = on_date("2031-07-04").seed(5).size(12, 9).start();
    let spec = game.round().spec();
    assert_eq!(spec.seed, 20_310_704);
    assert_eq!(spec.size.to_string(), "30x20");
    assert!(spec.modifiers.contains("obstacles"));
    assert_eq!(hud(&game)[0], "Date 2031-07-04");
    assert_eq!(
        daily()
            .spec(|again| again.clone_from(spec))
            .start()
            .round()
            .spec(),
        spec
    );
}

#[test]
fn the_daily_date_is_the_clocks_by_default() {
    let game = daily().clock(noon("2031-07-04")).start();
    assert_eq!(game.round().spec().option("date"), Some("2031-07-04"));
}

#[test]
fn twists_begin_on_a_fixed_day_and_each_days_is_fixed() {
    for (date, modifiers) in [
        ("2024-02-28", &["obstacles"][..]),
        ("2026-12-28", &["obstacles"]),
        ("2026-12-29", &["bonus", "obstacles"]),
        ("2026-12-30", &["obstacles", "portals"]),
        ("2026-12-31", &["fog", "obstacles"]),
        ("2027-01-01", &["obstacles", "shield"]),
        ("2027-01-02", &["closing", "obstacles"]),
        ("2027-01-03", &["boost", "obstacles"]),
        ("2027-01-04", &["obstacles", "restless"]),
        ("2027-01-05", &["obstacles", "portals"]),
    ] {
        let game = on_date(date).start();
        assert!(game.round().spec().modifiers.iter().eq(modifiers), "{date}");
    }
}

#[test]
fn blitz_starts_from_the_main_menu() {
    let home = tempfile::tempdir().unwrap();
    app(home.path()).choose("Blitz").assert_shows("Time 1:00");
}

#[test]
fn a_date_that_is_unreal_or_ambiguous_is_refused() {
    for date in [
        "2031-02-29",
        "04/07/2031",
        "31-07-04",
        "2031-07-04T23:00-05:00",
        "-000001-01-01",
        "",
    ] {
        let reason = on_date(date).try_start().expect_err(date);
        assert!(reason.contains("YYYY-MM-DD"), "{reason}");
    }
}

#[test]
fn the_winner_of_a_round_gains_one_in_the_tally() {
    let mut game = builder().mode("versus").start();
    assert_eq!(hud(&game), ["First to 3", "Wins 0-0"]);
    game.steer_seat(0, Direction::Up).tick(100);
    assert_eq!(hud(&game), ["First to 3", "Wins 0-1"]);
    game.assert_replays();
}

#[test]
fn a_draw_leaves_the_tally_alone() {
    let mut game = versus("2-1").picture("oo>.<bb").start();
    assert_eq!(game.tick(1).round().outcome(), Some(Outcome::died()));
    assert_eq!(hud(&game), ["First to 3", "Wins 2-1"]);
}

#[test]
fn a_tally_that_does_not_fit_the_players_is_refused() {
    for tally in ["1", "1-2-3", "a-b", "10000-0", ""] {
        assert!(
            versus(tally)
                .try_start()
                .expect_err(tally)
                .contains("as in 0-0")
        );
    }
}
