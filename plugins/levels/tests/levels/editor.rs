use std::{fs, path::PathBuf, time::Duration};

use ecsnake_core::prelude::*;
use ecsnake_levels::{LevelsPlugin, parse_level};
use ecsnake_ui::{TestApp, screen_api::*};
use tempfile::{TempDir, tempdir};

const FILE: &str = "; Mine\r\nname = Box\r\nauthor = Me\r\nstart\r\n########\r\n#      #\r\n#      #\r\n#  @   #\r\n#      #\r\n########\r\nend\r\n; Last words\r\n";

struct Desk {
    home: TempDir,
    path: PathBuf,
}

impl Desk {
    fn new() -> Self {
        let home = tempdir().unwrap();
        let path = home.path().join("box.txt");
        fs::write(&path, FILE).unwrap();
        Self { home, path }
    }

    /// The editor after these keys, with `>` and `v` for arrows, `<` for Backspace and `!` for Enter.
    fn after(&self, keys: &str) -> TestApp {
        let mut app = TestApp::new(self.home.path(), LevelsPlugin);
        app.command("level edit", &[self.path.to_str().unwrap()])
            .unwrap();
        type_in(&mut app, keys);
        app
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn drawing(&self) -> String {
        parse_level("box", &self.text())
            .unwrap()
            .rows()
            .join("/")
            .replace(' ', ".")
    }
}

fn type_in<'a>(app: &'a mut TestApp, keys: &str) -> &'a mut TestApp {
    let key = |typed| match typed {
        '>' => Key::Right,
        'v' => Key::Down,
        '<' => Key::Backspace,
        '!' => Key::Enter,
        _ => Key::Char(typed),
    };
    keys.chars().fold(app, |app, typed| app.press(key(typed)))
}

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
        let desk = Desk::new();
        let mut app = desk.after(&format!("{keys}w"));
        if drawing.matches('1').count() == 1 {
            app.assert_shows("Not saved");
            assert_eq!(desk.text(), FILE);
        } else {
            assert_eq!(desk.drawing(), drawing, "{keys}");
        }
    }
}

#[test]
fn saving_changes_only_the_rows_that_were_drawn_on() {
    let desk = Desk::new();
    desk.after("> w");
    assert_eq!(desk.text(), FILE.replacen("#      #", "# #    #", 1));
}

#[test]
fn the_mouse_draws_a_stroke_and_its_right_button_erases() {
    let desk = Desk::new();
    let mut app = desk.after("");
    let text = app.text();
    let (y, row) = (0..)
        .zip(text.lines())
        .find(|(_, row)| row.contains("[]"))
        .unwrap();
    let x = width(row.split("[]").next().unwrap());
    app.mouse(Gesture::Click, x, y)
        .mouse(Gesture::Drag, x + 9, y)
        .mouse(Gesture::Release, x + 9, y);
    app.mouse(Gesture::RightClick, x + 2, y)
        .mouse(Gesture::Release, x + 2, y)
        .press('w');
    assert!(desk.drawing().starts_with("#.###./"), "{}", desk.drawing());
}

#[test]
fn flaws_show_as_they_are_drawn() {
    let mut app = Desk::new().after("> ");
    app.assert_shows("Cut off 0").assert_shows("Dead ends 1");
    app.press(Key::Left)
        .press(Key::Down)
        .press(' ')
        .assert_shows("Cut off 1")
        .assert_shows("Dead ends 0");
}

#[test]
fn a_trial_plays_the_drawing_and_comes_back_to_it() {
    let desk = Desk::new();
    let mut app = desk.after("vv>>>> t>");
    app.advance(Duration::from_secs(5));
    assert_eq!(app.world().resource::<Round>().tick(), 2);
    app.press('q').assert_shows("Box +");
}

#[test]
fn nothing_is_dropped_or_overwritten_without_asking() {
    let desk = Desk::new();
    let mut app = desk.after(" q");
    app.assert_shows("unsaved changes").choose("Keep editing");
    fs::write(&desk.path, "someone else's").unwrap();
    app.press('w')
        .assert_shows("The file has changed")
        .press(Key::Enter);
    assert_eq!(desk.text(), "someone else's");
    app.press('w').choose("Overwrite it");
    assert!(desk.drawing().starts_with("#."));
}

#[test]
fn a_signal_keeps_a_draft_for_next_time() {
    let desk = Desk::new();
    desk.after(" ").close();
    assert_eq!(desk.text(), FILE);
    desk.after("").assert_shows("draft is back").press('w');
    assert!(desk.drawing().starts_with("#.") && !desk.after("").text().contains("draft"));
}

#[test]
fn a_new_level_goes_into_the_levels_folder() {
    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), LevelsPlugin);
    type_in(app.choose("Level editor").choose("New level"), "garden!").assert_shows("built-in");
    type_in(&mut app, "2! w").assert_shows("Saved as garden2");
    let text = fs::read_to_string(home.path().join("levels/garden2.txt")).unwrap();
    assert_eq!(parse_level("", &text).unwrap().walls().count(), 1);
}
