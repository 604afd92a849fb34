//! Menus, pausing and the end of a round.

use std::time::Duration;

use ecsnake::prelude::Key::{Enter, Esc, Left, Right, Tab, Up};
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use tempfile::tempdir;

use crate::support::{self, Playing, SECOND, sized, spec};

#[test]
fn a_key_skips_the_title_and_still_counts() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    assert!(app.next_frame().is_some());
    app.type_text("3").assert_shows("Classic ◂ hard");
    assert_eq!(app.next_frame(), None);
    app.type_text(" ")
        .assert_shows("Speed 10.0/s")
        .assert_shows("Press a direction key");
}

#[test]
fn a_settled_menu_and_a_pause_neither_write_nor_wake() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.advance(SECOND).frame(SECOND);
    assert_eq!(app.last_output().len(), 0);
    assert_eq!(app.next_frame(), None);
    app.press(Enter)
        .press(Up)
        .tick(2)
        .type_text("p")
        .frame(10 * SECOND);
    assert_eq!(app.last_output().len(), 0);
    assert_eq!(app.next_frame(), None);
    assert_eq!(app.moves_made(), 2);
}

#[test]
fn n_steps_one_tick_and_shows_the_snake() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    app.press(Right)
        .tick(1)
        .type_text(" n")
        .assert_shows("head 17,10 direction right length 3 next 18,10");
    app.type_text("wN")
        .assert_shows("head 17,9 direction up length 3 next 17,8");
    assert_eq!(app.moves_made(), 3);
    assert_eq!(app.state(), GameState::Paused);
}

#[test]
fn after_continue_the_snake_waits_for_a_direction() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    app.press(Right)
        .tick(2)
        .press(Esc)
        .choose("Continue")
        .advance(SECOND);
    assert_eq!(app.moves_made(), 2);
    assert_eq!(app.state(), GameState::Ready);
    assert_eq!(app.type_text("ц").tick(1).snake().heading(), Direction::Up);
}

#[test]
fn losing_focus_or_room_pauses_until_space() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    app.press(Right)
        .send("\x1b[O")
        .frame(SECOND)
        .assert_shows("Paused");
    app.resize(30, 9)
        .assert_shows("need 32x12")
        .type_text(" ")
        .advance(SECOND);
    assert_eq!(app.moves_made(), 0);
    assert_eq!(app.state(), GameState::Paused);
    assert_eq!(app.resize(80, 24).type_text(" ").tick(1).moves_made(), 1);
}

#[test]
fn game_over_names_the_cause_and_marks_the_spot() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    app.die_after_eating(2)
        .assert_shows("Game over")
        .assert_shows("hit a wall")
        .assert_shows("Score 20")
        .assert_shows(":X");
    app.type_text("r").assert_lacks("Game over");
    let head = app.snake().head();
    app.world_mut()
        .spawn_batch([1, 2].map(|ahead| (Food, Position::new(head.x + ahead, head.y))));
    app.press(Right)
        .tick(2)
        .type_text("was")
        .tick(3)
        .advance(SECOND)
        .assert_shows("hit its own body")
        .assert_shows("><");
}

#[test]
fn a_key_held_through_a_death_does_not_dismiss_it() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), sized("4x4"));
    app.press(Right).tick(2);
    for _ in 0..60 {
        app.advance(Duration::from_millis(33)).type_text(" ");
    }
    app.assert_shows("Game over");
    assert_eq!(app.advance(SECOND).type_text(" ").state(), GameState::Ready);
}

#[test]
fn a_win_has_its_own_screen_and_a_bot_does_not_rank() {
    let home = tempdir().unwrap();
    let watched = spec(|spec| {
        spec.size = "4x4".parse().unwrap();
        spec.players = vec![Player::Bot("cycle".into())];
    });
    support::play(home.path(), watched)
        .advance(60 * SECOND)
        .assert_shows("You win!")
        .assert_shows("do not rank");
    assert!(!home.path().join("scores.json").exists());
}

#[test]
fn a_hint_expires() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), spec(|spec| spec.wrap = true));
    app.world_mut()
        .spawn_batch((16..21).map(|x| (Food, Position::new(x, 10))));
    app.press(Right)
        .tick(5)
        .assert_shows("Faster!")
        .advance(4 * SECOND)
        .assert_lacks("Faster");
}

#[test]
fn a_watched_bot_speeds_up_while_frames_stay_at_sixty_a_second() {
    let home = tempdir().unwrap();
    let mut app = support::play(
        home.path(),
        spec(|spec| spec.players = vec![Player::Bot("cycle".into())]),
    );
    app.type_text("++++++++++")
        .tick(60)
        .assert_equals_full_redraw();
    assert!(
        app.next_frame().unwrap() >= SECOND / 60 && app.moves_made() > 5000,
        "{} moves",
        app.moves_made()
    );
}

#[test]
fn tab_lends_the_snake_to_a_bot_and_takes_it_back() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    app.press(Tab).tick(100);
    assert!(app.snake().length() > 3);
    assert_eq!(app.press(Tab).state(), GameState::Ready);
    app.type_text("wa")
        .advance(20 * SECOND)
        .assert_shows("do not rank");
}

#[test]
fn new_game_offers_what_the_plugins_registered() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("New game")
        .select("Bonus")
        .press(Right)
        .select("Mode")
        .press(Left)
        .assert_shows("11x11")
        .press(Left)
        .assert_shows("Versus")
        .assert_shows("30x20");
    app.select("Player 3")
        .press(Right)
        .press(Enter)
        .assert_shows("Player 3");
    let spec = app.world().resource::<Round>().spec();
    assert_eq!(spec.mode.as_str(), "versus");
    assert_eq!(spec.players.len(), 3);
    assert_eq!(spec.humans(), 2);
    assert!(spec.modifiers.contains("bonus"));
}

#[test]
fn versus_keeps_a_tally_from_round_to_round() {
    let home = tempdir().unwrap();
    let mut app = support::play(
        home.path(),
        spec(|spec| {
            spec.mode = "versus".into();
            spec.players = vec![Player::Human; 2];
        }),
    );
    app.type_text("w")
        .advance(5 * SECOND)
        .assert_shows("Player 2 wins")
        .assert_shows("Wins 0-1");
    app.choose("Next round")
        .press(Key::Down)
        .advance(5 * SECOND)
        .assert_shows("Player 1 wins")
        .assert_shows("Wins 1-1");
    assert_eq!(app.world().resource::<Round>().spec().seed, 1);
}

#[test]
fn only_the_crash_that_ends_a_round_is_marked() {
    let home = tempdir().unwrap();
    let players = vec![Player::Human, Player::Human, Player::Bot("greedy".into())];
    let mut app = support::play(
        home.path(),
        spec(|spec| {
            spec.mode = "versus".into();
            spec.players = players;
        }),
    );
    app.type_text("w")
        .advance(10 * SECOND)
        .assert_shows("P3 Greedy wins");
    assert_eq!(
        app.text().matches("><").count() + app.text().matches('X').count(),
        1,
        "{}",
        app.text()
    );
}

#[test]
fn the_campaign_remembers_the_furthest_stage_of_any_game() {
    let home = tempdir().unwrap();
    let campaign = || support::play(home.path(), spec(|spec| spec.mode = "campaign".into()));
    let stage = |app: &TestApp| app.world().resource::<Round>().spec().number("stage");
    let win = |app: &mut TestApp| {
        let meals = 4 + stage(app) as i32;
        app.die_after_eating(meals)
            .assert_shows("cleared")
            .choose("Next stage");
    };
    let mut ahead = campaign();
    let mut behind = campaign();

    win(&mut ahead);
    win(&mut ahead);
    win(&mut behind);
    assert_eq!([&ahead, &behind, &campaign()].map(stage), [3, 2, 3]);
}

#[test]
fn any_key_skips_the_farewell() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.press('Q').assert_shows("Thanks for playing");
    assert!(!app.has_exited());
    assert!(app.type_text("x").has_exited());
}

#[test]
fn a_stage_won_with_help_does_not_lead_to_the_next() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), spec(|spec| spec.mode = "campaign".into()));
    app.press(Tab)
        .advance(120 * SECOND)
        .assert_shows("earns no stars")
        .assert_lacks("Next")
        .assert_lacks("Faster")
        .type_text("r");
    assert_eq!(app.world().resource::<Round>().spec().number("stage"), 1);
}

#[test]
fn the_pause_warns_that_a_step_forfeits_the_ranking() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    app.press(Right)
        .type_text(" ")
        .assert_shows("forfeits the ranking")
        .type_text("n  ")
        .assert_lacks("forfeits");
}

#[test]
fn an_input_methods_wide_letters_and_space_work_in_menus_and_in_play() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.type_text("３\u{3000}ｗ")
        .tick(1)
        .type_text("\u{3000}")
        .assert_shows("Paused")
        .assert_shows("10.0/s");
    assert_eq!(app.snake().heading(), Direction::Up);
}

#[test]
fn the_main_menu_leads_to_each_mode_by_name() {
    let home = tempdir().unwrap();
    support::menu(home.path())
        .choose("Daily")
        .assert_shows("Date 20");
    let mut app = support::menu(home.path());
    app.choose("Versus").press(Enter);
    assert!(matches!(
        &app.world().resource::<Round>().spec().players[..],
        [Player::Human, Player::Bot(_)]
    ));
}

#[test]
fn new_game_remembers_its_choices_and_previews_the_very_obstacles() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    let bare = app.choose("New game").text().matches(['▀', '▄']).count();
    assert!(
        app.select("Obstacles")
            .press(Right)
            .text()
            .matches(['▀', '▄'])
            .count()
            > bare + 5
    );
    app.select("Food").press(Right).press(Enter);
    support::menu(home.path())
        .choose("New game")
        .assert_shows("Food 2")
        .assert_shows("Obstacles on");
}

#[test]
fn tables_have_titles_for_people_and_one_overview() {
    let home = tempdir().unwrap();
    let level = Level::new("hall", "Great hall", ["  @     "]).unwrap();
    support::play(home.path(), spec(|spec| spec.level = Some(level.into()))).die_after_eating(1);
    support::play(home.path(), spec(|spec| spec.food = 2)).die_after_eating(1);
    let mut app = support::menu(home.path());
    app.choose("Scores")
        .assert_shows("Classic, hall, seed 0, normal")
        .assert_lacks("#");
    app.choose("Classic, 30x20, 2 food, seed 0, normal")
        .assert_shows("table 2 of 2");
}

#[test]
fn help_pauses_and_gives_the_keys_in_force_and_the_rounds_rules() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "[keys]\nstep = 'x'").unwrap();
    let mut app = support::play(
        home.path(),
        spec(|spec| spec.modifiers.extend(["bonus".into()])),
    );
    app.press(Right)
        .type_text("?")
        .assert_shows("X While paused")
        .assert_shows("Bonus A prize after")
        .advance(SECOND);
    assert_eq!(app.press(Esc).assert_shows("Paused").moves_made(), 0);
    app.press(Esc)
        .choose("Settings")
        .choose("Name")
        .type_text("?")
        .press(Key::F1)
        .assert_shows("Enter Accept");
}
