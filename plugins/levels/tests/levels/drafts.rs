//! Unsaved work, when the game closes on it.

use std::fs;

use ecsnake_core::prelude::*;

use crate::editing::{FILE, Home, type_in};

/// Written by 5b1ecf4 for `/levels/box.txt`, with no start and one portal unpaired.
const RELEASED_NAME: &str = "f83549c6044b5ac1.txt";
const RELEASED_DRAFT: &str = include_str!("../fixtures/f83549c6044b5ac1.txt");

#[test]
fn a_signal_keeps_a_draft_until_it_is_saved() {
    let home = Home::new();
    home.edit(" ").close();
    assert_eq!(home.text(), FILE);

    home.edit("").assert_shows("draft is back").press('w');
    assert_eq!(home.drawing(), "#...../....../..@.../......");
    assert!(home.drafts().is_empty());
}

#[test]
fn a_draft_that_is_worked_on_is_replaced() {
    let home = Home::new();
    for keys in [" ", "> ", ""] {
        home.edit(keys).close();
        assert_eq!(home.drafts().len(), 1);
    }

    home.edit("w");
    assert_eq!(home.drawing(), "##..../....../..@.../......");
}

#[test]
fn a_draft_asks_before_it_replaces_a_newer_file() {
    let home = Home::new();
    home.edit(" ").close();
    let newer = FILE.replace("#  @   #", "#  @  ##");
    fs::write(&home.level, &newer).unwrap();
    // It must not take the newer file for its own by being kept again.
    home.edit("> ").close();

    let mut app = home.edit("w");
    app.assert_shows("The file has changed").press(Key::Enter);
    assert_eq!(home.text(), newer);

    app.press('w').choose("Overwrite it");
    assert_eq!(home.drawing(), "##..../....../..@.../......");
}

#[test]
fn two_editors_of_one_level_keep_a_draft_each() {
    let home = Home::new();
    let mut one = home.edit(" ");
    let mut other = home.edit("> ");
    one.close();
    other.close();
    home.picker()
        .assert_shows("box draft 1 of 2")
        .assert_shows("box draft 2 of 2");

    let mut app = home.edit("");
    app.assert_shows("has another draft")
        .press(Key::Enter)
        .press('w');
    let first = home.drawing();
    home.edit("w").choose("Overwrite it");

    let mut drawings = [first, home.drawing()];
    drawings.sort();
    assert_eq!(
        drawings,
        ["#...../....../..@.../......", ".#..../....../..@.../......"]
    );
}

#[test]
fn a_damaged_draft_is_kept_and_reported() {
    let home = Home::new();
    home.edit(" ").close();
    let draft = home.drafts().remove(0);
    let damaged = fs::read_to_string(&draft).unwrap().replace('#', "?");
    fs::write(&draft, &damaged).unwrap();

    let mut app = home.edit("");
    app.assert_shows("A draft could not be read");
    type_in(&mut app, "!> w ").close();
    assert_eq!(fs::read_to_string(&draft).unwrap(), damaged);

    home.picker()
        .choose("A damaged draft")
        .assert_shows("could not be read");
}

#[cfg(unix)]
#[test]
fn a_released_draft_is_found_by_its_levels_path() {
    let home = Home::new();
    fs::create_dir_all(home.drafts_folder()).unwrap();
    fs::write(home.drafts_folder().join(RELEASED_NAME), RELEASED_DRAFT).unwrap();

    let mut app = home.menu();
    app.command("level edit", &["/levels/box.txt"]).unwrap();
    app.assert_shows("draft is back")
        .assert_shows("│· · ○1· ○1· │")
        .assert_shows("│· · · · ○2· │");
}

#[test]
fn a_released_draft_asks_before_it_replaces_any_file() {
    let home = Home::new();
    let draft = RELEASED_DRAFT.replace("/levels/box.txt", home.level.to_str().unwrap());
    fs::create_dir_all(home.drafts_folder()).unwrap();
    fs::write(home.drafts_folder().join(RELEASED_NAME), draft).unwrap();

    let mut app = home.picker();
    type_in(app.choose("box"), "vv>>>>sw").assert_shows("may be newer than your draft");
    assert_eq!(home.text(), FILE);

    app.choose("Overwrite it");
    assert_eq!(home.drawing(), "#...../..1.1./....@./......");
    assert!(home.drafts().is_empty());
}

#[test]
fn a_draft_of_version_1_opens() {
    let home = Home::new();
    let draft = include_str!("../fixtures/f83549c6044b5ac1-849d05578c7c37a4.json");
    fs::create_dir_all(home.drafts_folder()).unwrap();
    fs::write(home.drafts_folder().join("kept.json"), draft).unwrap();
    fs::remove_file(&home.level).unwrap();

    home.picker()
        .press(Key::Down)
        .press(Key::Enter)
        .assert_shows("draft is back")
        .assert_shows("│· · @@· · · │");
}
