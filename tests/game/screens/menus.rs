//! The main menu, the Custom game form and the list of scores.

use ecsnake::prelude::Key::{Enter, Left, Right};
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use tempfile::tempdir;

use crate::support::{self, Playing, spec};

fn live_spec(app: &TestApp) -> &RoundSpec {
    app.world().resource::<Round>().spec()
}

#[test]
fn the_main_menu_leads_to_each_mode_by_name() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Daily").assert_shows("Date 20");

    let mut app = support::menu(home.path());
    app.choose("Versus").press(Enter);
    let players = &live_spec(&app).players[..];
    assert!(matches!(players, [Player::Human, Player::Bot(_)]));
}

#[test]
fn the_form_offers_what_the_plugins_registered() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("New game").select("Bonus").press(Right);

    app.select("Mode").press(Left).assert_shows("11x11");
    app.press(Left).assert_shows("Versus").assert_shows("30x20");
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

    let when_bare = half_blocks(app.choose("New game"));
    app.select("Obstacles").press(Right);
    assert!(half_blocks(&app) > when_bare + 5);
    app.select("Food").press(Right).press(Enter);

    let mut later = support::menu(home.path());
    later.choose("New game");
    later.assert_shows("Food 2").assert_shows("Obstacles on");
}

#[test]
fn tables_have_titles_for_people_and_one_overview() {
    let home = tempdir().unwrap();
    let hall = Level::new("hall", "Great hall", ["  @     "]).unwrap();
    support::play(home.path(), spec(|spec| spec.level = Some(hall.into()))).die_after_eating(1);
    support::play(home.path(), spec(|spec| spec.food = 2)).die_after_eating(1);

    let mut app = support::menu(home.path());
    app.choose("Scores").assert_lacks("#");
    app.assert_shows("Classic, hall, seed 0, normal");
    app.choose("Classic, 30x20, 2 food, seed 0, normal");
    app.assert_shows("table 2 of 2");
}
