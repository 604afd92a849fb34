//! Menus, pausing and the end of a round.

use std::time::Duration;

use ecsnake::prelude::*;
use ecsnake_terminal::KeyCode::{Enter, Esc, Left, Right, Tab, Up};
use ecsnake_terminal::TerminalEvent;
use tempfile::tempdir;

use crate::rig::{Rig, SECOND, sized, spec};

#[test]
fn a_key_skips_the_title_and_still_counts() {
    let home = tempdir().unwrap();
    let mut rig = Rig::menu(home.path());
    assert!(rig.alarm.is_some());
    rig.typed("3").sees("Classic ◂ hard");
    assert_eq!(rig.alarm, None);
    rig.typed(" ")
        .sees("Speed 10.0/s")
        .sees("Press a direction key");
}

#[test]
fn a_settled_menu_and_a_pause_neither_write_nor_wake() {
    let home = tempdir().unwrap();
    let mut rig = Rig::menu(home.path());
    rig.wait(SECOND).frame(SECOND);
    assert_eq!((rig.written.len(), rig.alarm), (0, None));
    rig.key(Enter)
        .key(Up)
        .moves(2)
        .typed("p")
        .frame(10 * SECOND);
    assert_eq!((rig.written.len(), rig.alarm, rig.tick()), (0, None, 2));
}

#[test]
fn n_steps_one_tick_and_shows_the_snake() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.key(Right)
        .moves(1)
        .typed(" n")
        .sees("head 17,10 direction right length 3 next 18,10");
    rig.typed("wN")
        .sees("head 17,9 direction up length 3 next 17,8");
    assert_eq!((rig.tick(), rig.state()), (3, GameState::Paused));
}

#[test]
fn after_continue_the_snake_waits_for_a_direction() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.key(Right)
        .moves(2)
        .key(Esc)
        .choose("Continue")
        .wait(SECOND);
    assert_eq!((rig.tick(), rig.state()), (2, GameState::Ready));
    assert_eq!(rig.typed("ц").moves(1).snake().heading(), Direction::Up);
}

#[test]
fn losing_focus_or_room_pauses_until_space() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.key(Right)
        .post(TerminalEvent::FocusLost)
        .frame(SECOND)
        .sees("Paused");
    rig.resize(30, 9).sees("need 32x12").typed(" ").wait(SECOND);
    assert_eq!((rig.tick(), rig.state()), (0, GameState::Paused));
    assert_eq!(rig.resize(80, 24).typed(" ").moves(1).tick(), 1);
}

#[test]
fn game_over_names_the_cause_and_marks_the_spot() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.die_after_eating(2)
        .sees("Game over")
        .sees("hit a wall")
        .sees("Score 20")
        .sees(":X");
    rig.typed("r").lacks("Game over");
    let head = rig.snake().head();
    rig.app
        .world_mut()
        .spawn_batch([1, 2].map(|ahead| (Food, Position::new(head.x + ahead, head.y))));
    rig.key(Right)
        .moves(2)
        .typed("was")
        .moves(3)
        .wait(SECOND)
        .sees("hit its own body")
        .sees("><");
}

#[test]
fn a_key_held_through_a_death_does_not_dismiss_it() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), sized("4x4"));
    rig.key(Right).moves(2);
    for _ in 0..60 {
        rig.wait(Duration::from_millis(33)).typed(" ");
    }
    rig.sees("Game over");
    assert_eq!(rig.wait(SECOND).typed(" ").state(), GameState::Ready);
}

#[test]
fn a_win_has_its_own_screen_and_a_bot_does_not_rank() {
    let home = tempdir().unwrap();
    let watched = spec(|spec| {
        (spec.size, spec.players) = ("4x4".parse().unwrap(), vec![Player::Bot("cycle".into())])
    });
    Rig::play(home.path(), watched)
        .wait(60 * SECOND)
        .sees("You win!")
        .sees("do not rank");
    assert!(!home.path().join("scores.json").exists());
}

#[test]
fn a_hint_expires() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), spec(|spec| spec.wrap = true));
    rig.app
        .world_mut()
        .spawn_batch((16..21).map(|x| (Food, Position::new(x, 10))));
    rig.key(Right)
        .moves(5)
        .sees("Faster!")
        .wait(4 * SECOND)
        .lacks("Faster");
}

#[test]
fn a_watched_bot_speeds_up_while_frames_stay_at_sixty_a_second() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(
        home.path(),
        spec(|spec| spec.players = vec![Player::Bot("cycle".into())]),
    );
    rig.typed("++++++++++")
        .moves(60)
        .assert_equals_full_redraw();
    assert!(
        rig.alarm.unwrap() >= SECOND / 60 && rig.tick() > 5000,
        "{} moves",
        rig.tick()
    );
}

#[test]
fn tab_lends_the_snake_to_a_bot_and_takes_it_back() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.key(Tab).moves(100);
    assert!(rig.snake().length() > 3);
    assert_eq!(rig.key(Tab).state(), GameState::Ready);
    rig.typed("wa").wait(20 * SECOND).sees("do not rank");
}

#[test]
fn new_game_offers_what_the_plugins_registered() {
    let home = tempdir().unwrap();
    let mut rig = Rig::menu(home.path());
    rig.choose("New game")
        .select("Bonus")
        .key(Right)
        .select("Mode")
        .key(Left)
        .sees("11x11")
        .key(Left)
        .sees("Versus")
        .sees("30x20");
    rig.select("Player 3")
        .key(Right)
        .key(Enter)
        .sees("Player 3");
    let spec = rig.world().resource::<Round>().spec();
    assert_eq!(
        (spec.mode.as_str(), spec.players.len(), spec.humans()),
        ("versus", 3, 2)
    );
    assert!(spec.modifiers.contains("bonus"));
}

#[test]
fn versus_keeps_a_tally_from_round_to_round() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(
        home.path(),
        spec(|spec| (spec.mode, spec.players) = ("versus".into(), vec![Player::Human; 2])),
    );
    rig.typed("w")
        .wait(5 * SECOND)
        .sees("Player 2 wins")
        .sees("Wins 0-1");
    rig.choose("Next round")
        .key(ecsnake_terminal::KeyCode::Down)
        .wait(5 * SECOND)
        .sees("Player 1 wins")
        .sees("Wins 1-1");
    assert_eq!(rig.world().resource::<Round>().spec().seed, 1);
}

#[test]
fn only_the_crash_that_ends_a_round_is_marked() {
    let home = tempdir().unwrap();
    let players = vec![Player::Human, Player::Human, Player::Bot("greedy".into())];
    let mut rig = Rig::play(
        home.path(),
        spec(|spec| (spec.mode, spec.players) = ("versus".into(), players)),
    );
    rig.typed("w").wait(10 * SECOND).sees("P3 Greedy wins");
    assert_eq!(
        rig.text().matches("><").count() + rig.text().matches('X').count(),
        1,
        "{}",
        rig.text()
    );
}

#[test]
fn the_campaign_remembers_the_furthest_stage_of_any_game() {
    let home = tempdir().unwrap();
    let campaign = || Rig::play(home.path(), spec(|spec| spec.mode = "campaign".into()));
    let stage = |rig: &Rig| rig.world().resource::<Round>().spec().number("stage");
    let win = |rig: &mut Rig| {
        let meals = 4 + stage(rig) as i32;
        rig.die_after_eating(meals)
            .sees("You win!")
            .choose("Next round");
    };
    let (mut ahead, mut behind) = (campaign(), campaign());
    win(&mut ahead);
    win(&mut ahead);
    win(&mut behind);
    assert_eq!([&ahead, &behind, &campaign()].map(stage), [3, 2, 3]);
}

#[test]
fn any_key_skips_the_farewell() {
    let home = tempdir().unwrap();
    let mut rig = Rig::menu(home.path());
    assert!(
        rig.typed("Q")
            .sees("Thanks for playing")
            .app
            .should_exit()
            .is_none()
    );
    assert!(rig.typed("x").app.should_exit().is_some());
}

#[test]
fn a_stage_won_with_help_does_not_lead_to_the_next() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), spec(|spec| spec.mode = "campaign".into()));
    rig.key(Tab)
        .wait(120 * SECOND)
        .sees("You win!")
        .lacks("Next")
        .lacks("Faster")
        .typed("r");
    assert_eq!(rig.world().resource::<Round>().spec().number("stage"), 1);
}

#[test]
fn the_pause_warns_that_a_step_forfeits_the_ranking() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.key(Right)
        .typed(" ")
        .sees("forfeits the ranking")
        .typed("n  ")
        .lacks("forfeits");
}

#[test]
fn an_input_methods_wide_letters_and_space_work_in_menus_and_in_play() {
    let home = tempdir().unwrap();
    let mut rig = Rig::menu(home.path());
    rig.typed("３\u{3000}ｗ")
        .moves(1)
        .typed("\u{3000}")
        .sees("Paused")
        .sees("10.0/s");
    assert_eq!(rig.snake().heading(), Direction::Up);
}

#[test]
fn the_main_menu_leads_to_each_mode_by_name() {
    let home = tempdir().unwrap();
    Rig::menu(home.path()).choose("Daily").sees("Date 20");
    let mut rig = Rig::menu(home.path());
    rig.choose("Versus").key(Enter);
    assert!(matches!(
        &rig.world().resource::<Round>().spec().players[..],
        [Player::Human, Player::Bot(_)]
    ));
}

#[test]
fn new_game_remembers_its_choices_and_previews_the_very_obstacles() {
    let home = tempdir().unwrap();
    let mut rig = Rig::menu(home.path());
    let bare = rig.choose("New game").text().matches(['▀', '▄']).count();
    assert!(
        rig.select("Obstacles")
            .key(Right)
            .text()
            .matches(['▀', '▄'])
            .count()
            > bare + 5
    );
    rig.select("Food").key(Right).key(Enter);
    Rig::menu(home.path())
        .choose("New game")
        .sees("Food 2")
        .sees("Obstacles on");
}

#[test]
fn tables_have_titles_for_people_and_one_overview() {
    let home = tempdir().unwrap();
    Rig::play(home.path(), spec(|spec| spec.mode = "campaign".into())).die_after_eating(5);
    Rig::play(home.path(), spec(|spec| spec.food = 2)).die_after_eating(1);
    let mut rig = Rig::menu(home.path());
    rig.choose("Scores")
        .sees("Campaign, Stage 1, Garden, normal")
        .lacks("#");
    rig.choose("Classic, 30x20, 2 food, normal")
        .sees("table 2 of 2");
}

#[test]
fn help_pauses_and_gives_the_keys_in_force_and_the_rounds_rules() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "[keys]\nstep = 'x'").unwrap();
    let mut rig = Rig::play(
        home.path(),
        spec(|spec| _ = spec.modifiers.insert("bonus".into())),
    );
    rig.key(Right)
        .typed("?")
        .sees("X While paused")
        .sees("Bonus A prize after")
        .wait(SECOND);
    assert_eq!(rig.key(Esc).sees("Paused").tick(), 0);
    rig.key(Esc)
        .choose("Settings")
        .choose("Name")
        .typed("?")
        .key(ecsnake_terminal::KeyCode::F(1))
        .sees("Enter Accept");
}
