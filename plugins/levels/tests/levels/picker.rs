//! The editor's list of levels.

use std::fs;

use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use ecsnake_levels::load_level;

use crate::editing::{FILE, Home, type_in};

#[test]
fn a_new_level_goes_into_the_levels_folder_unless_its_name_is_built_in() {
    let home = Home::new();
    let mut app = home.picker();
    type_in(app.choose("New level"), "garden!").assert_shows("built-in");
    type_in(&mut app, "2! w").assert_shows("Saved as garden2");

    let saved = load_level(&home.level.with_file_name("garden2.txt")).unwrap();
    assert_eq!(saved.level.walls().count(), 1);
    app.press('q').assert_shows("box garden2");
}

#[test]
fn a_name_may_be_any_text_and_is_never_a_path() {
    for (title, file) in [
        ("Ann's maze", "Ann's maze.txt"),
        ("Mark 1.2", "Mark 1.2.txt"),
        ("../up/down?", "up down.txt"),
        ("迷宫（二）", "迷宫（二）.txt"),
    ] {
        let home = Home::new();
        type_in(home.picker().choose("New level"), &format!("{title}!w"));

        let saved = load_level(&home.level.with_file_name(file)).unwrap();
        assert_eq!(saved.level.title(), title);
    }
}

#[test]
fn it_lists_the_files_that_are_levels() {
    let home = Home::new();
    fs::write(home.level.with_file_name("other.nsnake"), FILE).unwrap();
    fs::write(home.level.with_file_name("backup.txt~"), FILE).unwrap();

    home.picker()
        .assert_shows("box other")
        .assert_lacks("backup");
}

#[test]
fn p_plays_the_level() {
    let home = Home::new();
    let mut app = home.picker();
    type_in(&mut app, "vp");

    let round = app.world().resource::<Round>();
    assert_eq!(round.spec().level.as_ref().unwrap().title(), "Box");
    assert!(round.counts());
}

#[test]
fn x_deletes_a_level_once_it_has_asked() {
    let home = Home::new();
    let mut app = home.picker();
    type_in(app.choose("box"), "wq");
    assert!(app.world().resource::<Registry>().level("box").is_ok());

    app.press('x')
        .assert_shows("Delete box.txt for good?")
        .press(Key::Enter);
    assert!(home.level.exists());

    app.press('x').choose("Delete it").assert_lacks("box");
    assert!(!home.level.exists());
    assert!(app.world().resource::<Registry>().level("box").is_err());
}

#[test]
fn a_level_stays_on_offer_when_another_file_of_its_id_is_deleted() {
    let home = Home::new();
    let twin = home.level.with_extension("level");
    std::fs::copy(&home.level, &twin).unwrap();

    let mut app = home.picker();
    app.select("box.txt").press('x').choose("Delete it");

    assert!(twin.exists() && !home.level.exists());
    assert!(app.world().resource::<Registry>().level("box").is_ok());
}

#[test]
fn x_on_a_draft_leaves_its_level() {
    let home = Home::new();
    home.edit(" ").close();

    let mut app = home.picker();
    type_in(&mut app, "vx")
        .choose("Delete it")
        .assert_lacks("draft");
    assert!(home.drafts().is_empty());
    assert_eq!(home.text(), FILE);
}
