//! Rounds with bots, matches and the campaign.

use ecsnake::prelude::Key::Tab;
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use tempfile::tempdir;

use crate::support::{self, Playing, SECOND, sized, spec};

fn bot(id: &str) -> Player {
    Player::Bot(id.to_owned())
}

fn versus(players: Vec<Player>) -> RoundSpec {
    spec(|spec| {
        spec.mode = "versus".into();
        spec.players = players;
    })
}

fn campaign() -> RoundSpec {
    spec(|spec| spec.mode = "campaign".into())
}

fn stage(app: &TestApp) -> u32 {
    app.world().resource::<Round>().spec().number("stage")
}

#[test]
fn a_win_has_its_own_screen_and_a_bot_does_not_rank() {
    let home = tempdir().unwrap();
    let mut watched = sized("4x4");
    watched.players = vec![bot("cycle")];
    let mut app = support::play(home.path(), watched);

    app.advance(60 * SECOND);
    app.assert_shows("You win!").assert_shows("do not rank");
    assert!(!home.path().join("scores.json").exists());
}

#[test]
fn a_watched_bot_speeds_up_while_frames_stay_at_sixty_a_second() {
    let home = tempdir().unwrap();
    let watched = spec(|spec| spec.players = vec![bot("cycle")]);
    let mut app = support::play(home.path(), watched);

    app.type_text("++++++++++").tick(60);
    app.assert_equals_full_redraw();
    assert!(app.next_frame().unwrap() >= SECOND / 60);
    assert!(app.round().tick() > 5000, "{} moves", app.round().tick());
}

#[test]
fn tab_lends_the_snake_to_a_bot_and_takes_it_back() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());

    app.press(Tab).tick(100);
    assert!(app.snake().length() > 3);

    assert_eq!(app.press(Tab).state(), GameState::Ready);
    app.type_text("wa").advance(20 * SECOND);
    app.assert_shows("do not rank");
}

#[test]
fn only_the_crash_that_ends_a_round_is_marked() {
    let home = tempdir().unwrap();
    let players = vec![Player::Human, Player::Human, bot("greedy")];
    let mut app = support::play(home.path(), versus(players));

    app.press('w').advance(10 * SECOND);
    app.assert_shows("Greedy wins");

    let text = app.text();
    let marks = text.matches("><").count() + text.matches('X').count();
    assert_eq!(marks, 1, "{text}");
}

#[test]
fn the_campaign_remembers_the_furthest_stage_of_any_game() {
    let win = |app: &mut TestApp| {
        let meals = 4 + stage(app) as i32;
        app.die_after_eating(meals).assert_shows("cleared");
        app.choose("Next stage");
    };
    let home = tempdir().unwrap();
    let mut ahead = support::play(home.path(), campaign());
    let mut behind = support::play(home.path(), campaign());

    win(&mut ahead);
    win(&mut ahead);
    win(&mut behind);

    assert_eq!(stage(&ahead), 3);
    assert_eq!(stage(&behind), 2);
    assert_eq!(stage(&support::play(home.path(), campaign())), 3);
}

#[test]
fn the_box_never_covers_the_crash() {
    for (columns, rows) in [(60, 20), (80, 24), (160, 45), (210, 63)] {
        for (moves_up, moves_right) in [(0, 0), (0, 3), (1, 1), (4, 0), (6, 8)] {
            let home = tempdir().unwrap();
            let window = support::builder(home.path()).window(columns, rows);
            let mut app = window.round(RoundSpec::default()).start();
            if moves_up > 0 {
                app.press('w').tick(moves_up);
            }
            app.press('d').tick(moves_right + 1);

            let ahead = app.snake().head().offset(Direction::Right);
            app.world_mut().spawn((Wall, ahead));
            app.tick(1).advance(SECOND / 2).assert_lacks("Game over");
            app.advance(SECOND).assert_shows("hit a wall");
            app.assert_shows("Play again").assert_shows("×");
        }
    }
}

#[test]
fn a_dead_rival_looks_dead_with_animations_or_without() {
    for (settings, face) in [
        ("", "××"),
        ("animations = false", "××"),
        ("ascii = true", "xx"),
    ] {
        let home = tempdir().unwrap();
        std::fs::write(home.path().join("settings.toml"), settings).unwrap();
        let mut app = support::play(home.path(), versus(vec![Player::Human, bot("greedy")]));
        app.press('w').advance(10 * SECOND);
        app.assert_shows("Round over").assert_shows(face);
    }
}
