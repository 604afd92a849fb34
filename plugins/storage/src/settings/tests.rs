//! Reading the file as people write it.

use std::fs;

use tempfile::tempdir;

use super::Settings;
use crate::store::{KnownLooks, Store};

fn read(bytes: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, bytes).unwrap();

    let themes = vec!["classic".to_owned(), "neon".to_owned()];
    let patterns = vec!["plain".to_owned(), "tiger".to_owned()];
    let store = Store::within(home.path()).with_known_looks(KnownLooks { themes, patterns });
    let (settings, problems) = store.read_settings(&path);
    (settings, problems.iter().map(ToString::to_string).collect())
}

#[test]
fn ordinary_forms_read_the_same() {
    let clean = "name = \"Zoë\"\ntheme = \"neon\"\nboard = \"20x15\"\nbell = true\n[keys]\nsecond_up = [\"i\"]\n";
    let (wanted, problems) = read(clean);
    assert_eq!(problems, [""; 0]);
    assert_eq!(wanted.theme, "neon");
    assert_eq!(wanted.name.as_str(), "Zoë");
    assert!(wanted.bell);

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
            "pattern = \"zebra\"",
            "line 2: pattern: \"zebra\" is not allowed; use one of: plain, tiger",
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
        assert!(settings.bell);
        assert_eq!(problems.len(), 1, "{problems:?}");
        let expected = format!("settings.toml, {told}");
        assert!(problems[0].contains(&expected), "{problems:?}");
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
fn a_value_without_quotes_is_shown_with_them() {
    for (line, mended) in [
        ("theme = neon", "theme = \"neon\""),
        ("board = 20x15", "board = \"20x15\""),
    ] {
        assert!(read(line).1[0].ends_with(mended), "{:?}", read(line).1);
    }
}
