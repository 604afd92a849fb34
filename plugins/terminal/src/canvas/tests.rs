use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

fn flushed(canvas: &mut Canvas) -> Vec<u8> {
    let mut out = Vec::new();
    canvas.flush(&mut out);
    out
}

fn assert_shows(screen: &vt100::Screen, canvas: &Canvas) {
    let color = |color| match color {
        vt100::Color::Idx(n) => Color::Palette(n),
        _ => Color::Default,
    };
    for (index, wanted) in
        canvas.wanted.iter().enumerate().filter(|(_, cell)| !cell.continues_wide())
    {
        let seen =
            screen.cell((index / canvas.columns) as u16, (index % canvas.columns) as u16).unwrap();
        let style = Style {
            fg: color(seen.fgcolor()),
            bg: color(seen.bgcolor()),
            bold: seen.bold(),
            reverse: seen.inverse(),
        };
        let text = if seen.has_contents() { seen.contents() } else { " " };
        assert_eq!(text, wanted.text.as_str(), "cell {index}");
        if *wanted == Cell::blank() {
            assert!(style.leaves_spaces_blank(), "cell {index}");
        } else {
            assert_eq!(style, wanted.style, "cell {index}");
        }
    }
}

#[test]
fn any_drawing_reaches_the_screen_exactly() {
    const TEXTS: [&str; 8] =
        ["a", "  ", "██", "蛇蛇", "e\u{301}x", "\x1b[2J\n", "ab 蛇 c", "a long line of text"];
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
                    [Color::Default, Color::Palette(2), Color::Palette(10), Color::Palette(208)]
                        [rng.random_range(0..4)]
                };
                let style =
                    Style { fg: color(), bg: color(), bold: rng.random(), reverse: rng.random() };
                let (x, y) =
                    (rng.random_range(-2..canvas.columns()), rng.random_range(-1..=canvas.rows()));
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
    canvas.restrict(true, false);
    canvas.print(0, 0, "é蛇z", Style::fg(Color::Palette(1)));
    assert_eq!(flushed(&mut canvas), b"???z");
}
