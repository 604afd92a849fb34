//! Drawing, undoing and saving.

use std::fs;
use std::time::Duration;

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use crate::editing::{FILE, Home, place_of, type_in};

#[test]
fn each_tool_draws_what_it_says() {
    for (keys, drawing) in [
        (" >> x", "#...../....../..@.../......"),
        ("d>>vd>", "###.../..#.../..@.../......"),
        ("p>>>vps", "1...../...@../..@.../......"),
        ("p>>>vpvvs", "1...../...1../..@.../...@.."),
        ("m ", "#....#/....../..@.../......"),
        ("mmm> ", ".#..#./....../..@.../.#..#."),
        ("r<<<4x5!", "..../..../..@./..../...."),
        (" >d>>duuy", "#...../....../..@.../......"),
    ] {
        let home = Home::new();
        let mut app = home.edit(&format!("{keys}w"));
        if drawing.matches('1').count() == 1 {
            app.assert_shows("Not saved");
            assert_eq!(home.text(), FILE);
        } else {
            assert_eq!(home.drawing(), drawing, "{keys}");
        }
    }
}

#[test]
fn saving_changes_only_the_rows_that_were_drawn_on() {
    let home = Home::new();
    home.edit("> w");
    assert_eq!(home.text(), FILE.replacen("#      #", "# #    #", 1));
}

#[test]
fn the_mouse_draws_a_stroke_and_its_right_button_erases() {
    let home = Home::new();
    let mut app = home.edit("");
    let (x, y) = place_of(&app, "[]");
    app.mouse(Gesture::Click, x, y)
        .mouse(Gesture::Drag, x + 9, y)
        .mouse(Gesture::Release, x + 9, y);
    app.mouse(Gesture::RightClick, x + 2, y)
        .mouse(Gesture::Release, x + 2, y)
        .press('w');
    assert!(home.drawing().starts_with("#.###./"), "{}", home.drawing());
}

#[test]
fn flaws_show_as_they_are_drawn() {
    let mut app = Home::new().edit("> ");
    app.assert_shows("Cut off 0").assert_shows("Dead ends 1");
    app.press(Key::Left)
        .press(Key::Down)
        .press(' ')
        .assert_shows("Cut off 1")
        .assert_shows("Dead ends 0");
}

#[test]
fn a_trial_plays_the_drawing_and_comes_back_to_it() {
    let home = Home::new();
    let mut app = home.edit("vv>>>> t>");
    app.advance(Duration::from_secs(5));
    assert_eq!(app.world().resource::<Round>().tick(), 2);
    app.press('q').assert_shows("Box +");
}

#[test]
fn nothing_is_dropped_or_overwritten_without_asking() {
    let home = Home::new();
    let mut app = home.edit(" q");
    app.assert_shows("unsaved changes").choose("Keep editing");
    fs::write(&home.level, "someone else's").unwrap();
    app.press('w')
        .assert_shows("The file has changed")
        .press(Key::Enter);
    assert_eq!(home.text(), "someone else's");
    app.press('w').choose("Overwrite it");
    assert!(home.drawing().starts_with("#."));
}

#[test]
fn a_click_that_changes_nothing_keeps_redo() {
    let home = Home::new();
    let mut app = home.edit(" u");
    let (x, y) = place_of(&app, "[]");

    app.mouse(Gesture::RightClick, x + 2, y)
        .mouse(Gesture::Release, x + 2, y);
    type_in(&mut app, "xyw");
    assert_eq!(home.drawing(), "#...../....../..@.../......");
}

#[test]
fn the_mouse_answers_questions() {
    let home = Home::new();
    let mut app = home.edit(" q");
    fs::write(&home.level, "someone else's").unwrap();

    for answer in ["Save and leave", "Overwrite it"] {
        let (x, y) = place_of(&app, answer);
        app.mouse(Gesture::Click, x, y)
            .mouse(Gesture::Release, x, y);
    }
    app.assert_shows("Level editor");
    assert_eq!(home.drawing(), "#...../....../..@.../......");
}

#[test]
fn keys_and_clicks_between_two_frames_see_the_grid_as_it_is() {
    let home = Home::new();
    let mut app = home.edit("r30x20!");

    // Undo, then a click and a drag where the larger grid still shows.
    app.send(b"u\x1b[<0;50;15M\x1b[<32;52;16M\x1b[<0;52;16m");
    app.assert_shows("6x4").assert_lacks("Box +");

    app.send(b"r4x4\r w");
    assert_eq!(home.drawing(), "#.../..../..@./....");
}

#[test]
fn no_burst_of_keys_and_clicks_upsets_the_editor() {
    let home = Home::new();
    let mut app = home.edit("");
    let mut stream = Stream::new(0, "bursts");
    let keys = [
        "u", "y", "d", " ", "s", "p", "m", "x", "\x1b[B", "\x1b[C", "r30x20\r", "r4x5\r",
    ];

    for _ in 0..150 {
        let mut burst = String::new();
        for _ in 0..6 {
            let button = stream.pick(&[0, 2, 32]).unwrap();
            let column = 1 + stream.below(80);
            let row = 1 + stream.below(24);
            burst += stream.pick(&keys).unwrap();
            burst += &format!("\x1b[<{button};{column};{row}M");
        }
        app.send(burst.as_bytes());
    }

    app.send("u".repeat(2000).as_bytes());
    app.assert_shows("6x4").assert_lacks("Box +");
}

#[test]
fn comments_in_another_encoding_are_saved_as_they_were() {
    let home = Home::new();
    // Windows-1252, then GBK.
    let with_comments =
        |text: &str| [b"; Caf\xe9\r\n; \xbb\xa8\xd4\xb0\r\n", text.as_bytes()].concat();
    fs::write(&home.level, with_comments(FILE)).unwrap();

    home.edit("> w").assert_shows("Saved as box");
    let expected = with_comments(&FILE.replacen("#      #", "# #    #", 1));
    assert_eq!(fs::read(&home.level).unwrap(), expected);
}

#[test]
fn a_name_in_another_encoding_is_kept_until_the_level_is_renamed() {
    let home = Home::new();
    fs::write(&home.level, b"name = Caf\xe9\n....\n..@.\n").unwrap();

    let mut app = home.edit(" w");
    assert!(
        fs::read(&home.level)
            .unwrap()
            .starts_with(b"name = Caf\xe9\nstart\n")
    );
    type_in(&mut app, "nCafé!w");
    assert!(home.text().starts_with("name = Café\nstart\n"));
}

#[test]
fn a_level_in_utf_16_can_be_edited() {
    let home = Home::new();
    let marked = format!("\u{feff}{FILE}");
    let bytes: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&home.level, bytes).unwrap();

    home.edit("> w");
    assert_eq!(home.text(), FILE.replacen("#      #", "# #    #", 1));
}
