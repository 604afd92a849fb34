//! What the board looks like, and how many bytes a move takes.

use ecsnake_terminal::KeyCode::{self, Down, Left, Right, Up};
use tempfile::tempdir;

use crate::rig::{Rig, sized, spec, ui};

#[test]
fn the_ascii_look_is_as_scripts_expect() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "name = \"a@b*é\"").unwrap();
    let mut rig = Rig::with(home.path(), ui(true, true))
        .open(spec(|spec| spec.modifiers.extend(["portals".into()])));
    assert!(rig.written.is_ascii());
    rig.sees("oooo@@").sees(&"#".repeat(64)).sees("Length 3");
    assert_eq!((rig.text().matches('@').count(), rig.text().matches('*').count()), (2, 2));
}

#[test]
fn without_colour_none_is_written() {
    let home = tempdir().unwrap();
    for size in ["30x20", "76x19", "60x27"] {
        let rig = Rig::with(home.path(), ui(false, false)).open(sized(size));
        for (y, x) in (0..24).flat_map(|y| (0..80).map(move |x| (y, x))) {
            let cell = rig.screen().cell(y, x).unwrap();
            assert_eq!([cell.fgcolor(), cell.bgcolor()], [vt100::Color::Default; 2]);
        }
    }
}

#[test]
fn the_colour_blind_theme_tells_things_apart_by_shape_at_every_scale() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "theme = \"colorblind\"").unwrap();
    Rig::play(home.path(), sized("76x19")).sees("oo@");
    Rig::play(home.path(), sized("60x27")).sees("▀▀▲");
}

#[test]
fn large_boards_play_at_80x24() {
    let home = tempdir().unwrap();
    for (size, ascii, head) in [
        ("60x27", false, "▀"),
        ("76x19", false, "▀"),
        ("78x44", false, "▀"),
        ("76x19", true, "oo@"),
        ("78x21", true, "oo@"),
    ] {
        let mut rig = Rig::with(home.path(), ui(ascii, true)).open(sized(size));
        rig.key(Up)
            .moves(1)
            .key(Right)
            .moves(3)
            .sees(head)
            .sees("Score 0")
            .assert_equals_full_redraw();
    }
    Rig::play(home.path(), sized("200x100")).sees("need 202x52");
}

/// The bytes of each of some moves in a straight line, the first few left out.
#[cfg(unix)]
fn bytes_going(keys: &[KeyCode], ascii: bool) -> Vec<usize> {
    let home = tempdir().unwrap();
    let mut rig = Rig::with(home.path(), ui(ascii, !ascii)).open(sized("80x40"));
    rig.resize(200, 50);
    keys.iter().fold(&mut rig, |rig, &key| rig.key(key)).moves(6);
    (0..10).map(|_| rig.moves(1).written.len()).collect()
}

#[cfg(unix)]
#[test]
fn going_straight_takes_few_bytes() {
    for keys in [&[Right][..], &[Up, Left], &[Down]] {
        for (ascii, limit) in [(false, 30), (true, 18)] {
            let bytes = bytes_going(keys, ascii);
            assert!(
                bytes.iter().all(|&count| count <= limit),
                "{keys:?}, ascii {ascii}: {bytes:?}"
            );
        }
    }
}

/// A terminal has a one-byte code for down, but none for up.
#[cfg(unix)]
#[test]
fn going_up_takes_a_byte_more() {
    assert_eq!(bytes_going(&[Up], false), [27, 31].repeat(5));
    assert_eq!(bytes_going(&[Up], true), [19; 10]);
}
