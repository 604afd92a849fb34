//! What the board looks like, and how many bytes a move takes.

use std::collections::BTreeSet;

use ecsnake::prelude::*;
use ecsnake_terminal::KeyCode::{Left, Right, Up};
use ecsnake_terminal::{Abilities, Edge};
use tempfile::tempdir;

use crate::rig::{Rig, SECOND, scoring, sized, spec, ui};

#[test]
fn the_ascii_look_is_as_scripts_expect() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "name = \"a@b*é\"").unwrap();
    let mut rig = Rig::with(home.path(), ui(true, true))
        .open(spec(|spec| spec.modifiers.extend(["portals".into()])));
    assert!(rig.written.is_ascii());
    rig.sees("oooo@@").sees(&"#".repeat(64)).sees("Length 3");
    assert_eq!(
        (
            rig.text().matches('@').count(),
            rig.text().matches('*').count()
        ),
        (2, 2)
    );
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
        ("60x27", false, "▄▼"),
        ("76x19", false, "▼"),
        ("78x44", false, "▀▲"),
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

/// The median bytes of a move in a straight line, for a snake of some length.
#[cfg(unix)]
fn bytes_going(way: ecsnake_terminal::KeyCode, settings: &str, colour: bool, length: u32) -> usize {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    let round =
        spec(|spec| (spec.size, spec.wrap, spec.seed) = ("90x45".parse().unwrap(), true, 3));
    let mut rig = Rig::with(home.path(), ui(false, colour)).open(round);
    rig.resize(200, 50)
        .grow(length - 3)
        .key(Up)
        .key(way)
        .moves(length as usize + 3);
    let mut bytes: Vec<_> = (0..13).map(|_| rig.moves(1).written.len()).collect();
    bytes.sort_unstable();
    bytes[6]
}

/// Windows lacks the one-byte code for down.
#[cfg(unix)]
#[test]
fn going_straight_keeps_to_the_budgets() {
    for (settings, colour, budget) in [
        ("", true, 60),
        ("look = 'solid'", true, 30),
        ("ascii = true", false, 18),
    ] {
        for (length, way) in [3, 40]
            .into_iter()
            .flat_map(|it| [Right, Left, Up].map(|way| (it, way)))
        {
            // Between head and tail the cursor must jump, where for a short snake it can step.
            let excess = if way == Up && !colour && length > 3 {
                2
            } else {
                0
            };
            let bytes = bytes_going(way, settings, colour, length);
            assert!(
                bytes <= budget + excess,
                "{settings}, {length} long, {way:?}: {bytes}"
            );
        }
    }
}

#[test]
fn cells_grow_with_the_window_but_never_in_ascii() {
    let home = tempdir().unwrap();
    for (columns, rows, border) in [(80, 24, 60), (180, 55, 120), (210, 65, 180)] {
        let mut rig = Rig::play(home.path(), sized("30x20"));
        rig.resize(columns, rows)
            .sees(&format!("╭{}╮", "─".repeat(border)));
        rig.key(Up)
            .moves(2)
            .key(Left)
            .moves(2)
            .assert_equals_full_redraw();
    }
    Rig::with(home.path(), ui(true, true))
        .open(sized("30x20"))
        .resize(210, 65)
        .sees(" oooo@@ ");
}

/// The squares of the board that are lit, two to a character, with no colour.
fn lit_squares(rig: &Rig) -> BTreeSet<(i32, i32)> {
    let mut lit = BTreeSet::new();
    for (y, x) in (1..=20).flat_map(|y| (1..=60).map(move |x| (y, x))) {
        let cell = rig.screen().cell(y, x).unwrap();
        let halves = match cell.contents() {
            "▀" | "▔" | "▘" | "▜" => [true, false],
            "▄" | "▖" | "▟" => [false, true],
            _ => [false, false],
        };
        let rows = (0..2).filter(|&half| halves[half as usize] != cell.inverse());
        lit.extend(rows.map(|half| (i32::from(x), 2 * i32::from(y) + half)));
    }
    lit
}

#[test]
fn a_coiled_body_is_one_line_that_never_touches_itself() {
    let home = tempdir().unwrap();
    let watched = spec(|spec| spec.players = vec![Player::Bot("cycle".into())]);
    let mut rig = Rig::with(home.path(), ui(false, false)).open(watched);
    rig.grow(297).moves(320).typed(" ").wait(SECOND);
    let (lit, head) = (lit_squares(&rig), rig.snake().head());
    let by_head =
        |&(x, y): &(i32, i32)| ((x - 1) / 2 - head.x).abs() + ((y - 2) / 2 - head.y).abs() <= 1;
    let neighbours = |&(x, y): &(i32, i32)| {
        [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .iter()
            .filter(|(dx, dy)| lit.contains(&(x + dx, y + dy)))
            .count()
    };
    let counts: Vec<_> = lit
        .iter()
        .filter(|it| !by_head(it))
        .map(neighbours)
        .collect();
    // A meal's bulge is the only thickening, and the tail the only loose end.
    assert!(
        counts.len() > 580 && counts.iter().filter(|&&count| count != 2).count() <= 12,
        "{}",
        rig.text()
    );
}

/// The colour at the top or the bottom of a character's left side, and whether a glyph makes it.
fn colour_at(cell: &vt100::Cell, edge: Edge) -> (vt100::Color, bool) {
    let glyphs = if edge == Edge::Top {
        ["▀", "▘", "▜"]
    } else {
        ["▄", "▖", "▟"]
    };
    let is_glyph = glyphs.contains(&cell.contents());
    (
        if is_glyph != cell.inverse() {
            cell.fgcolor()
        } else {
            cell.bgcolor()
        },
        is_glyph,
    )
}

#[test]
fn no_block_must_meet_its_own_colour_at_the_edge_that_blocks_fall_short_of() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "animations = false").unwrap();
    for (flush, short, beyond) in [(Edge::Top, Edge::Bottom, 1), (Edge::Bottom, Edge::Top, -1)] {
        let (options, abilities) = ui(false, true);
        let mut rig = Rig::with(home.path(), (options, Abilities { flush, ..abilities })).open(
            spec(|spec| spec.players = vec![Player::Bot("greedy".into())]),
        );
        rig.grow(40).moves(100);
        let mut joints = 0;
        for (columns, rows) in [(80, 24), (180, 55), (210, 65)].repeat(4) {
            rig.moves(7)
                .typed(" ")
                .resize(columns, rows)
                .typed(" ")
                .wait(5 * SECOND);
            for (y, x) in (1..rows - 1).flat_map(|y| (0..columns).map(move |x| (y, x))) {
                let at = |down| rig.screen().cell(y.wrapping_add_signed(down), x).unwrap();
                let is_joint = |edge, other, down| {
                    let (colour, is_glyph) = colour_at(at(0), edge);
                    is_glyph && colour_at(at(down), other).0 == colour
                };
                assert!(
                    !is_joint(short, flush, beyond),
                    "{flush:?} at {x},{y}\n{}",
                    rig.text()
                );
                joints += usize::from(is_joint(flush, short, -beyond));
            }
        }
        assert!(joints > 100, "{joints}");
    }
}

#[test]
fn every_theme_but_classic_paints_the_whole_screen() {
    let home = tempdir().unwrap();
    for theme in ["classic", "neon", "ember", "paper", "colorblind"] {
        std::fs::write(
            home.path().join("settings.toml"),
            format!("theme = '{theme}'"),
        )
        .unwrap();
        let mut rig = Rig::play(home.path(), sized("20x15"));
        rig.crash();
        let cells = (0..24)
            .flat_map(|y| (0..80).map(move |x| (y, x)))
            .map(|(y, x)| rig.screen().cell(y, x).unwrap());
        let bare = cells
            .filter(|cell| cell.bgcolor() == vt100::Color::Default)
            .count();
        assert_eq!(bare == 0, theme != "classic", "{theme}");
    }
}

#[test]
fn effects_settle_and_never_change_the_round_and_can_be_turned_off() {
    let hashes = [true, false].map(|animations| {
        let home = tempdir().unwrap();
        std::fs::write(
            home.path().join("settings.toml"),
            format!("animations = {animations}"),
        )
        .unwrap();
        let mut rig = Rig::play(home.path(), scoring());
        assert_eq!(rig.key(Right).moves(11).text().contains("+10"), animations);
        assert_eq!(rig.moves(4).text().contains("Game over"), !animations);
        rig.wait(2 * SECOND).sees("Game over").frame(SECOND);
        assert_eq!((rig.alarm, rig.written.len()), (None, 0));
        ecsnake_core::host::state_hash(rig.world())
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn the_restart_key_does_not_wait_for_the_fade() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), sized("4x4"));
    assert_eq!(
        rig.key(Right)
            .moves(2)
            .lacks("Game over")
            .typed("r")
            .state(),
        GameState::Ready
    );
}
