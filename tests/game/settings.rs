//! The settings file and its screens.

use std::fs;

use ecsnake::prelude::Key::{Enter, Esc, Right};
use ecsnake::prelude::*;
use ecsnake_storage::{Settings, Theme, read_settings};
use tempfile::tempdir;

use crate::support::{self, Playing, files};

fn read(bytes: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, bytes).unwrap();
    let (settings, problems) = read_settings(&path);
    (settings, problems.iter().map(ToString::to_string).collect())
}

#[test]
fn ordinary_forms_read_the_same() {
    let clean = "name = \"Zoë\"\ntheme = \"neon\"\nboard = \"20x15\"\nbell = true\n[keys]\nsecond_up = [\"i\"]\n";
    let (wanted, problems) = read(clean);
    assert_eq!(
        (
            wanted.theme,
            wanted.bell,
            wanted.name.as_str(),
            problems.len()
        ),
        (Theme::Neon, true, "Zoë", 0)
    );
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let typed = "# mine\n\n  Name=' Zoë '\nTHEME = \"Neon \"\nboard = \"20 X 15\"\nbell = \"yes\"\n[Keys]\nsecond-up = \"I\"";
    for form in [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}{clean}").into(),
        typed.into(),
        clean.replace(' ', "\u{a0}").into(),
        utf16,
    ] {
        assert_eq!(read(form), (wanted.clone(), vec![]));
    }
}

#[test]
fn a_wrong_line_is_named_with_what_is_allowed_and_the_rest_counts() {
    for (line, told) in [
        (
            "colour = 1",
            "line 2: unknown key \"colour\"; the keys here are: version, name, difficulty",
        ),
        (
            "theme = \"pink\"",
            "line 2: theme: \"pink\" is not allowed; use one of: classic, neon",
        ),
        (
            "board = \"2x2\"",
            "line 2: board: \"2x2\" is not allowed: a board is WIDTHxHEIGHT, from 4x4",
        ),
        (
            "[keys]\nquit = \"enter\"",
            "line 3: quit: the menus need Enter",
        ),
        ("Bell = false", "line 2: bell is set twice"),
        (
            "[keys]\npause = \"W\"",
            "line 3: the key \"w\" is on both pause and up",
        ),
        (
            "[keys]\nstep = \"x\"\nquit = \"x\"",
            "line 4: the key \"x\" is on both quit and step",
        ),
        (
            "[keys]\nup = \"shift\"",
            "line 3: up: \"shift\" is not allowed: a key is one character, or one of: space",
        ),
        (
            "[keys]\ntheme = \"neon\"",
            "line 3: theme is not an action; move this line above [keys]",
        ),
    ] {
        let (settings, problems) = read(format!("bell = true\n{line}\n"));
        assert!(
            settings.bell
                && problems.len() == 1
                && problems[0].contains(&format!("settings.toml, {told}")),
            "{problems:?}"
        );
    }
}

#[test]
fn keys_may_be_swapped() {
    assert_eq!(
        read("[keys]\nquit = \"r\"\nrestart = \"q\"\nup = [\"up\", \"i\"]").1,
        [""; 0]
    );
}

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
fn a_broken_file_is_told_of_and_set_aside_only_to_save() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("settings.toml"),
        "bell = true\ntheme = neon\n",
    )
    .unwrap();
    let mut app = support::menu(home.path());
    app.assert_shows("line 2: the value needs plain quotes")
        .press(Enter);
    assert!(files(home.path(), "damaged").is_empty());
    app.type_text("1")
        .choose("Settings")
        .press(Esc)
        .assert_shows("set aside");
    assert_eq!(
        read_settings(&home.path().join("settings.toml"))
            .0
            .difficulty,
        Difficulty::Easy
    );
}

#[test]
fn a_newer_file_is_left_alone() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "version = 2").unwrap();
    support::menu(home.path())
        .assert_shows("newer")
        .press(Enter)
        .type_text("1")
        .choose("Settings")
        .press(Esc)
        .assert_shows("Could not save");
    assert_eq!(
        fs::read_to_string(home.path().join("settings.toml")).unwrap(),
        "version = 2"
    );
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
    app.type_text("1")
        .choose("Settings")
        .press(Esc)
        .assert_shows("read-only")
        .press(Enter);
    fs::set_permissions(&path, writable).unwrap();
    app.type_text("q");
    assert_eq!(read_settings(&path).0.difficulty, Difficulty::Easy);
}

#[test]
fn a_comment_in_another_encoding_survives_a_save() {
    let home = tempdir().unwrap();
    let file = b"bell = true # caf\xe9\n";
    fs::write(home.path().join("settings.toml"), file).unwrap();
    for keys in ["1q", "3q", "1q"] {
        support::menu(home.path()).type_text(keys);
    }
    assert_eq!(files(home.path(), "damaged").len(), 1);
    assert_eq!(
        fs::read(home.path().join("settings.toml.damaged-1")).unwrap(),
        file
    );
    assert!(read_settings(&home.path().join("settings.toml")).0.bell);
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
fn a_value_without_quotes_is_shown_with_them() {
    for (line, mended) in [
        ("theme = neon", "theme = \"neon\""),
        ("board = 20x15", "board = \"20x15\""),
    ] {
        assert!(read(line).1[0].ends_with(mended), "{:?}", read(line).1);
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
        (0..steps)
            .fold(&mut app, |app, _| app.press(Right))
            .assert_shows(name)
            .press(Esc);
        let mut app = support::play(home.path(), RoundSpec::default());
        app.type_text(keys);
        assert_eq!(
            [(); 3].map(|()| app.tick(1).snake().heading()),
            [Up, Left, Down],
            "{name}"
        );
    }
}
