use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

fn flushed(canvas: &mut Canvas) -> Vec<u8> {
    let mut out = String::new();
    canvas.flush(&mut out);
    out.into()
}

fn assert_shows(screen: &vt100::Screen, canvas: &Canvas) {
    let color = |color| match color {
        vt100::Color::Idx(n) => Color::Palette(n),
        _ => Color::Default,
    };
    for (index, wanted) in canvas
        .wanted
        .iter()
        .enumerate()
        .filter(|(_, cell)| !cell.continues_wide())
    {
        let seen = screen
            .cell(
                (index / canvas.columns) as u16,
                (index % canvas.columns) as u16,
            )
            .unwrap();
        let style = Style {
            fg: color(seen.fgcolor()),
            bg: color(seen.bgcolor()),
            bold: seen.bold(),
            reverse: seen.inverse(),
        };
        let text = if seen.has_contents() {
            seen.contents()
        } else {
            " "
        };
        assert_eq!(text, wanted.text.as_str(), "cell {index}");
        assert_eq!(
            Cell::new(text.chars().next().unwrap(), style).style,
            wanted.style,
            "cell {index}"
        );
    }
}

#[test]
fn any_drawing_reaches_the_screen_exactly() {
    const TEXTS: [&str; 8] = [
        "a",
        "  ",
        "██",
        "蛇蛇",
        "e\u{301}x",
        "\x1b[2J\n",
        "ab 蛇 c",
        "a long line of text",
    ];
    for seed in 0..40 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (columns, rows) = (rng.random_range(2..30), rng.random_range(2..14));
        let mut canvas = Canvas::new(columns, rows);
        let mut terminal =
            vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        for _ in 0..150 {
            if rng.random_ratio(1, 20) {
                canvas.clear();
            }
            for _ in 0..rng.random_range(0..5) {
                let mut color = || {
                    [
                        Color::Default,
                        Color::Palette(2),
                        Color::Palette(10),
                        Color::Palette(208),
                    ][rng.random_range(0..4)]
                };
                let style = Style {
                    fg: color(),
                    bg: color(),
                    bold: rng.random(),
                    reverse: rng.random(),
                };
                let (x, y) = (
                    rng.random_range(-2..canvas.columns()),
                    rng.random_range(-1..=canvas.rows()),
                );
                canvas.print(x, y, TEXTS[rng.random_range(0..TEXTS.len())], style);
            }
            terminal.process(&flushed(&mut canvas));
            assert_shows(terminal.screen(), &canvas);
        }
    }
}

#[test]
fn redrawing_the_same_picture_writes_nothing() {
    let mut canvas = Canvas::new(20, 5);
    canvas.print(3, 2, "snake", Style::PLAIN.bold());
    flushed(&mut canvas);
    canvas.clear();
    canvas.print(3, 2, "snake", Style::PLAIN.bold());
    assert_eq!(flushed(&mut canvas), b"");
}

#[test]
fn controls_in_text_are_never_written() {
    let mut canvas = Canvas::new(20, 5);
    flushed(&mut canvas);
    canvas.print(0, 0, "\x1b]0;x\x07\u{9b}\u{202e}", Style::PLAIN);
    assert_eq!(flushed(&mut canvas), b"?]0;x??");
}

#[test]
fn a_restricted_canvas_writes_plain_ascii() {
    let mut canvas = Canvas::new(20, 5);
    flushed(&mut canvas);
    canvas.prepare(
        Abilities {
            charset: Charset::Ascii,
            colours: Colours::None,
            ..Abilities::default()
        },
        Style::PLAIN,
    );
    canvas.print(0, 0, "é蛇z", Style::fg(Color::Palette(1)));
    assert_eq!(flushed(&mut canvas), b"???z");
}

/// The terminal is sent other characters than the canvas holds, as if it gave them other widths.
#[test]
fn no_text_moves_another_cell_whatever_width_the_terminal_gives_it() {
    for (seed, shown_as) in ["", "x", "xx", "蛇x"].into_iter().enumerate() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let mut canvas = Canvas::new(40, 3);
        let mut terminal = vt100::Parser::new(3.try_into().unwrap(), 80.try_into().unwrap(), 0);
        for _ in 0..2000 {
            let (x, y) = (rng.random_range(0..40), rng.random_range(0..3));
            let text =
                ["#", "#", "##", " ", "      ", "ர", "aரரb ர", "ர  #"][rng.random_range(0..8)];
            canvas.print(x, y, text, Style::PLAIN);
            let sent = String::from_utf8(flushed(&mut canvas)).unwrap();
            terminal.process(sent.replace('ர', shown_as).as_bytes());
            for (index, wanted) in canvas.wanted.iter().enumerate() {
                let seen = terminal
                    .screen()
                    .cell(index as u16 / 40, index as u16 % 40)
                    .unwrap();
                assert_eq!(
                    seen.contents() == "#",
                    &*wanted.text == "#",
                    "{}",
                    terminal.screen().contents()
                );
            }
        }
    }
}

#[test]
fn where_lines_are_wide_text_is_kept_whole() {
    let mut canvas = Canvas::new(20, 1);
    canvas.prepare(
        Abilities {
            charset: Charset::Text,
            ..Abilities::default()
        },
        Style::PLAIN,
    );
    canvas.print(0, 0, "小蛇 Renée…", Style::PLAIN);
    assert!(
        String::from_utf8(flushed(&mut canvas))
            .unwrap()
            .contains("ée~")
    );
}

#[test]
fn a_block_that_goes_is_wiped_from_the_spaces_on_both_sides() {
    for (x, glyph, spaces) in [(4, "▀", 3), (0, "▀", 2), (8, "▀", 2), (4, "o", 1)] {
        let mut canvas = Canvas::new(9, 3);
        canvas.print(x, 1, glyph, Style::PLAIN);
        flushed(&mut canvas);
        canvas.clear();
        let written = flushed(&mut canvas);
        assert_eq!(
            written.iter().filter(|&&byte| byte == b' ').count(),
            spaces,
            "{glyph} at {x}"
        );
    }
}
