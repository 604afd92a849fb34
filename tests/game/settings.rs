//! The settings file and its screens.

use std::fs;

use ecsnake::prelude::Key::{Enter, Esc, Right};
use ecsnake::prelude::*;
use ecsnake_storage::read_settings;
use tempfile::tempdir;

use crate::support::{self, Playing, files};

#[test]
fn saving_changes_only_what_changed_and_keeps_comments() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.toml");
    let file =
        "# my file\nversion = 1\nTheme = \"classic\"  # for now\n\n# quiet\nbell   = false\n";
    fs::write(&path, file).unwrap();
    let mut app = support::menu(home.path());
    app.choose("Settings")
        .select("Theme")
        .press(Right)
        .press(Esc);
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        file.replace("classic", "neon")
    );
}

#[test]
fn a_theme_shows_as_it_is_chosen() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Settings").select("Theme");
    let mut colours: Vec<_> = (0..5)
        .map(|_| {
            format!(
                "{:?}",
                app.press(Right).screen().cell(4, 50).unwrap().fgcolor()
            )
        })
        .collect();
    colours.dedup();
    assert_eq!(colours.len(), 5);
}

#[test]
fn a_rebound_key_is_saved_and_a_taken_one_refused() {
    let home = tempdir().unwrap();
    let mut app = support::menu(home.path());
    app.choose("Settings")
        .choose("Keys")
        .press(Enter)
        .type_text("q")
        .assert_shows("Q is taken by Quit");
    app.press(Enter).type_text("i").press(Esc).press(Esc);
    let mut next = support::play(home.path(), RoundSpec::default());
    assert_eq!(next.type_text("w").state(), GameState::Ready);
    assert_eq!(next.type_text("i").tick(1).snake().heading(), Direction::Up);
}

#[test]
fn a_file_that_cannot_be_read_whole_is_left_alone_and_a_change_lasts_for_the_run() {
    let cases: [(&[u8], &str); 3] = [
        (b"name = 'Ann'\ntheme = neon\n", "needs plain quotes"),
        (b"bell = true # caf\xe9\n", "not UTF-8"),
        (b"version = 2", "newer"),
    ];

    for (bytes, cause) in cases {
        let home = tempdir().unwrap();
        let path = home.path().join("settings.toml");
        fs::write(&path, bytes).unwrap();

        let mut app = support::menu(home.path());
        app.press(Esc).press('3');
        app.assert_shows("lasts only for this run")
            .assert_shows(cause);
        app.press(Enter).assert_shows("hard").close();

        assert_eq!(fs::read(path).unwrap(), bytes);
        assert!(files(home.path(), "damaged").is_empty());
    }
}

#[test]
fn the_bell_rings_for_a_meal_only_if_it_is_on() {
    for bell in [true, false] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("settings.toml"), format!("bell = {bell}")).unwrap();
        let mut app = support::play(home.path(), RoundSpec::default());
        app.world_mut().spawn((Food, Position::new(16, 10)));
        assert_eq!(
            app.press(Right).tick(1).last_output().contains('\x07'),
            bell
        );
    }
}

#[test]
fn a_read_only_file_is_respected_and_the_change_is_saved_later() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, "").unwrap();
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut locked = writable.clone();
    locked.set_readonly(true);
    fs::set_permissions(&path, locked).unwrap();
    let mut app = support::menu(home.path());
    app.press('1').assert_shows("read-only").press(Enter);
    fs::set_permissions(&path, writable).unwrap();
    app.type_text("q");
    assert_eq!(read_settings(&path).0.difficulty, Difficulty::Easy);
}

#[test]
fn a_save_keeps_line_ends_and_the_encoding() {
    let text = "# mine\r\ndifficulty = \"hard\"\r\nbell = true\n";
    let utf16 = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        utf16,
    ];
    for encode in encodings {
        let home = tempdir().unwrap();
        let path = home.path().join("settings.toml");
        fs::write(&path, encode(text)).unwrap();
        support::menu(home.path()).type_text("1q");
        assert_eq!(
            fs::read(&path).unwrap(),
            encode(&text.replace("hard", "easy"))
        );
    }
}

#[test]
fn one_choice_gives_each_keyboard_its_steering_keys() {
    use Direction::{Down, Left, Up};
    for (steps, name, keys) in [
        (1, "AZERTY", "zqs"),
        (2, "Dvorak", ",ao"),
        (3, "Colemak", "war"),
        (4, "Keypad", "842"),
    ] {
        let home = tempdir().unwrap();
        let mut app = support::menu(home.path());
        app.choose("Settings").select("Keyboard");
        for _ in 0..steps {
            app.press(Right);
        }
        app.assert_shows(name).press(Esc);

        let mut app = support::play(home.path(), RoundSpec::default());
        app.type_text(keys);
        for heading in [Up, Left, Down] {
            assert_eq!(app.tick(1).snake().heading(), heading, "{name}");
        }
    }
}
