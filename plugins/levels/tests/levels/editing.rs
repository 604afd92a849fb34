//! What the editor's tests share.

use std::fs;
use std::path::PathBuf;

use ecsnake_core::prelude::*;
use ecsnake_levels::{LevelsPlugin, parse_level};
use ecsnake_ui::TestApp;
use ecsnake_ui::screen_api::width;
use tempfile::{TempDir, tempdir};

pub const FILE: &str = "\
; Mine\r
name = Box\r
author = Me\r
start\r
########\r
#      #\r
#      #\r
#  @   #\r
#      #\r
########\r
end\r
; Last words\r
";

/// A player's folder, with [`FILE`] among its levels.
pub struct Home {
    pub folder: TempDir,
    pub level: PathBuf,
}

impl Home {
    pub fn new() -> Self {
        let folder = tempdir().unwrap();
        let level = folder.path().join("levels/box.txt");
        fs::create_dir(folder.path().join("levels")).unwrap();
        fs::write(&level, FILE).unwrap();
        Self { folder, level }
    }

    pub fn menu(&self) -> TestApp {
        TestApp::new(self.folder.path(), LevelsPlugin)
    }

    pub fn picker(&self) -> TestApp {
        let mut app = self.menu();
        app.choose("Level editor");
        app
    }

    /// The editor on the level, after [these keys](type_in).
    pub fn edit(&self, keys: &str) -> TestApp {
        let mut app = self.menu();
        app.command("level edit", &["box"]).unwrap();
        type_in(&mut app, keys);
        app
    }

    pub fn text(&self) -> String {
        fs::read_to_string(&self.level).unwrap()
    }

    /// The level's rows on disk, with slashes between them.
    pub fn drawing(&self) -> String {
        let level = parse_level("box", &self.text()).unwrap();
        level.rows().join("/").replace(' ', ".")
    }

    pub fn drafts_folder(&self) -> PathBuf {
        self.folder.path().join("plugins/drafts")
    }

    pub fn drafts(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.drafts_folder()).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

/// Presses each key, with `>` and `v` for arrows, `<` for Backspace and `!` for Enter.
pub fn type_in<'a>(app: &'a mut TestApp, keys: &str) -> &'a mut TestApp {
    for typed in keys.chars() {
        app.press(match typed {
            '>' => Key::Right,
            'v' => Key::Down,
            '<' => Key::Backspace,
            '!' => Key::Enter,
            _ => Key::Char(typed),
        });
    }
    app
}

/// The column and the row at which the screen shows a text.
#[track_caller]
pub fn place_of(app: &TestApp, text: &str) -> (i32, i32) {
    for (y, row) in (0..).zip(app.text().lines()) {
        if let Some((before, _)) = row.split_once(text) {
            return (width(before), y);
        }
    }
    panic!("there is no {text:?} in\n{}", app.text());
}
