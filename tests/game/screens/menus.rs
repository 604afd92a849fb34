//! The main menu, the Custom game form and the list of scores.

use bevy_app::App;
use ecsnake::prelude::Key::{Enter, Left, Right};
use ecsnake::testing::TestApp;
use ecsnake::{BundledPlugins, prelude::*};
use tempfile::tempdir;

use crate::support::{self, Playing, spec};

fn live_spec(app: &TestApp) -> &RoundSpec {
    app.world().resource::<Round>().spec()
}

#[test]
fn the_main_menu_leads_to_each_mode_by_name() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Daily").press(Enter).assert_shows("Date 20");

    let mut app = support::menu(home.path());
    app.choose("Versus").press(Enter);
    let players = &live_spec(&app).players[..];
    assert!(matches!(players, [Player::Human, Player::Bot(_)]));
}

#[test]
fn the_form_offers_what_the_plugins_registered() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Custom game").select("Bonus").press(Right);

    app.assert_lacks("Royale")
        .select("Mode")
        .press(Left)
        .assert_shows("Party");
    app.select("More").press(Right).select("Royale");
    app.select("Mode").press(Right).assert_shows("11x11");
    app.press(Left)
        .press(Left)
        .assert_shows("Versus")
        .assert_shows("30x20");
    app.select("Player 3").press(Right).press(Enter);

    let spec = live_spec(&app);
    assert_eq!(spec.mode, "versus");
    assert_eq!(spec.players.len(), 3);
    assert_eq!(spec.humans(), 2);
    assert!(spec.modifiers.contains("bonus"));
}

#[test]
fn the_form_remembers_its_choices_and_previews_the_very_obstacles() {
    let half_blocks = |app: &TestApp| app.text().matches(['▀', '▄']).count();
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());

    let when_bare = half_blocks(app.choose("Custom game"));
    app.select("Obstacles").press(Right);
    assert!(half_blocks(&app) > when_bare + 5);
    app.select("Food").press(Right).press(Enter);

    let mut later = support::menu(home.path());
    later.choose("Custom game");
    later.assert_shows("Food 2").assert_shows("Obstacles on");
}

#[test]
fn what_is_on_is_named_even_when_its_row_is_out_of_view() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Custom game").assert_lacks("On:");
    app.select("Wrap").press(Right).select("Fog").press(Right);

    app.resize(80, 14).select("Start").assert_lacks("Fog on");
    app.assert_shows("On: Wrap, Fog");
}

#[test]
fn watch_a_bot_starts_at_once() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());

    app.choose("Watch a bot").tick(5).assert_shows("Watching");
    assert_eq!(live_spec(&app).players, [Player::Bot("autopilot".into())]);
}

/// What the row under the cursor offers, from the next value on until it comes round.
fn choices_of_row(app: &mut TestApp) -> Vec<String> {
    let mut choices = Vec::new();
    loop {
        let text = app.press(Right).text();
        let (_, from_value) = text.split_once("◂ ").unwrap();
        let (value, _) = from_value.split_once(" ▸").unwrap();
        if choices.iter().any(|seen| seen == value) {
            return choices;
        }
        choices.push(value.to_owned());
    }
}

#[test]
fn a_seat_offers_a_person_and_three_opponents_until_more_is_opened() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Custom game").assert_lacks("address");

    let choices = choices_of_row(app.select("Player"));
    assert_eq!(choices, ["Easy", "Medium", "Hard", "a person"]);

    app.choose("More").select("Bot at an address");
    let choices = choices_of_row(app.select("Player"));
    assert_eq!(choices[..2], ["Medium", "Hard"]);
    assert!(choices.contains(&"Autopilot".to_owned()), "{choices:?}");
}

#[test]
fn a_time_out_and_a_bots_options_are_behind_more() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.resize(80, 30).choose("Custom game");

    app.choose("More").select("Mode").press(Left);
    app.assert_shows("Battlesnake").select("Timeout");
    app.choose("More")
        .select("Mode")
        .assert_shows("Battlesnake")
        .assert_lacks("Timeout");
}

#[test]
fn changing_a_seat_never_moves_the_cursor_or_changes_another() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Versus").choose("More").select("Player 2");

    for _ in 0..12 {
        app.press(Left).assert_shows("▸ Player 2");
        app.assert_shows("Player 1 a person");
    }
}

#[test]
fn the_campaign_offers_no_second_seat() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());

    app.choose("Custom game").select("Mode").press(Right);
    app.assert_shows("Campaign").assert_lacks("Player 2");
}

#[test]
fn the_keys_list_a_second_players_action_only_if_two_can_use_it() {
    fn plugin(app: &mut App) {
        let hop = RuleAction::new("hop", "hop", 'h');
        app.register_modifier(Modifier::new("hop", "Hop", "").action(hop));
    }

    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), (BundledPlugins::default(), plugin));
    app.choose("Settings").choose("Keys").select("Reset");

    app.assert_shows("boost B")
        .assert_lacks("Second player boost");
    app.assert_shows("Second player hop");
}

#[test]
fn continue_and_saved_rounds_name_the_mode_the_modifiers_and_the_day() {
    let home = tempdir().unwrap();
    for modifier in ["fog", "bonus"] {
        let round = spec(|spec| {
            spec.food = 600;
            spec.modifiers.insert(modifier.into());
        });
        support::play(home.path(), round)
            .press(Right)
            .tick(1)
            .close();
    }

    let mut app = support::menu(home.path());
    app.assert_shows("Saved 20")
        .assert_shows("Classic, 30x20, Bonus");

    app.choose("Saved rounds");
    app.assert_shows("Classic, 30x20, Bonus 10 points 20");
    app.assert_shows("Classic, 30x20, Fog 10 points 20");
}

#[test]
fn scores_are_grouped_by_mode_with_the_most_recent_first() {
    let home = tempdir().unwrap();
    let hall = Level::new("hall", "Great hall", ["  @     "]).unwrap();
    let in_hall = spec(|spec| spec.level = Some(hall.into()));
    let blitz = spec(|spec| spec.mode = "blitz".into());
    let two_food = spec(|spec| spec.food = 2);
    for round in [in_hall.clone(), blitz, two_food, in_hall] {
        support::play(home.path(), round).die_after_eating(1);
    }

    let mut app = support::menu(home.path());
    app.choose("Scores").assert_lacks("#");
    app.assert_shows(
        "Classic ▸ hall, seed 0, normal player 20 2 food, seed 0, normal player 10 Blitz",
    );

    app.choose("2 food").assert_shows("table 2 of 3");
    app.assert_shows("Classic, 30x20, 2 food, seed 0, normal");
    app.press(Right).assert_shows("Blitz");
}

#[test]
fn the_older_tables_of_a_mode_are_behind_one_row() {
    let home = tempdir().unwrap();
    for seed in 1..=5 {
        support::play(home.path(), spec(|spec| spec.seed = seed)).die_after_eating(1);
    }

    let mut app = support::menu(home.path());
    app.choose("Scores")
        .assert_shows("seed 3")
        .assert_lacks("seed 2");
    app.choose("2 older tables").assert_shows("▸ seed 2");
    app.assert_shows("seed 1").assert_lacks("older");
}

#[test]
fn the_versus_form_fits_80x24_with_eight_seats_and_unfolds_its_modifiers() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Versus").assert_shows("First to 3");
    for number in 3..=8 {
        app.select(&format!("Player {number}")).press(Right);
    }
    app.assert_shows("Start")
        .assert_shows("More")
        .assert_lacks("Fog");

    app.choose("Modifiers").select("Fog").press(Right);
    app.choose("Modifiers")
        .assert_shows("Modifiers ◂ Fog ▸")
        .assert_lacks("Portals");
    assert!(live_spec(app.choose("Start")).modifiers.contains("fog"));
}

#[test]
fn the_second_person_has_a_name_that_follows_them_and_is_remembered() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Versus").assert_lacks("Their name");
    app.select("Player 3").press(Right);
    app.choose("Their name").type_text("player").press(Enter);
    app.assert_shows("the first person's name").press(Key::Esc);
    app.choose("Their name").type_text("Bo Li").press(Enter);

    // The second person gives up the third seat, and takes the second.
    app.select("Player 3").press(Left).assert_lacks("Bo Li");
    app.select("Player 2").press(Left);
    app.choose("Start").assert_shows("2 Bo Li");

    let mut later = support::menu(home.path());
    later.choose("Versus").assert_shows("Their name Bo Li");
    later.press(Enter).press('w').advance(20 * support::SECOND);
    later
        .assert_shows("Bo Li wins")
        .assert_shows("player 0-1 Bo Li");
}
