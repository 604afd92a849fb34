use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

fn written(canvas: &mut Canvas) -> String {
    let mut out = String::new();
    canvas.write_changes(&mut out);
    out
}

fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

fn cell_at<'a>(terminal: &'a vt100::Parser, canvas: &Canvas, index: usize) -> &'a vt100::Cell {
    let row = (index / canvas.columns) as u16;
    let column = (index % canvas.columns) as u16;
    terminal.screen().cell(row, column).unwrap()
}

fn style_of(cell: &vt100::Cell) -> Style {
    let color = |color| match color {
        vt100::Color::Idx(index) => Color::Palette(index),
        _ => Color::Default,
    };
    Style {
        fg: color(cell.fgcolor()),
        bg: color(cell.bgcolor()),
        bold: cell.bold(),
        reverse: cell.inverse(),
    }
}

fn assert_shows(terminal: &vt100::Parser, canvas: &Canvas) {
    for (index, wanted) in canvas.wanted.iter().enumerate() {
        if wanted.is_second_column() {
            continue;
        }
        let seen = cell_at(terminal, canvas, index);
        let text = if seen.has_contents() {
            seen.contents()
        } else {
            " "
        };
        let first = text.chars().next().unwrap();
        let style = Cell::new(first, style_of(seen)).style;

        assert_eq!(text, wanted.text.as_str(), "cell {index}");
        assert_eq!(style, wanted.style, "cell {index}");
    }
}

fn random_style(rng: &mut Xoshiro256PlusPlus) -> Style {
    let colors = [
        Color::Default,
        Color::Palette(2),
        Color::Palette(10),
        Color::Palette(208),
    ];
    Style {
        fg: colors[rng.random_range(0..colors.len())],
        bg: colors[rng.random_range(0..colors.len())],
        bold: rng.random(),
        reverse: rng.random(),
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
        let columns = rng.random_range(2..30);
        let rows = rng.random_range(2..14);
        let mut canvas = Canvas::new(columns, rows);
        let mut terminal = emulator(columns, rows);

        for _ in 0..150 {
            if rng.random_ratio(1, 20) {
                canvas.clear();
            }
            for _ in 0..rng.random_range(0..5) {
                let x = rng.random_range(-2..canvas.columns());
                let y = rng.random_range(-1..=canvas.rows());
                let text = TEXTS[rng.random_range(0..TEXTS.len())];
                canvas.print(x, y, text, random_style(&mut rng));
            }
            terminal.process(written(&mut canvas).as_bytes());
            assert_shows(&terminal, &canvas);
        }
    }
}

#[test]
fn redrawing_the_same_picture_writes_nothing() {
    let mut canvas = Canvas::new(20, 5);
    canvas.print(3, 2, "snake", Style::PLAIN.bold());
    written(&mut canvas);

    canvas.clear();
    canvas.print(3, 2, "snake", Style::PLAIN.bold());
    assert_eq!(written(&mut canvas), "");
}

#[test]
fn controls_in_text_are_never_written() {
    let mut canvas = Canvas::new(20, 5);
    written(&mut canvas);

    canvas.print(0, 0, "\x1b]0;x\x07\u{9b}\u{202e}", Style::PLAIN);
    assert_eq!(written(&mut canvas), "?]0;x??");
}

#[test]
fn a_restricted_canvas_writes_plain_ascii() {
    let limits = Abilities {
        charset: Charset::Ascii,
        colours: Colours::None,
    };
    let mut canvas = Canvas::new(20, 5);
    canvas.prepare(limits, Style::PLAIN);
    written(&mut canvas);

    canvas.print(0, 0, "é蛇z", Style::fg(Color::Palette(1)));
    assert_eq!(written(&mut canvas), "???z");
}

/// The terminal is sent other characters than the canvas holds, as if it gave them other widths.
#[test]
fn no_text_moves_another_cell_whatever_width_the_terminal_gives_it() {
    const TEXTS: [&str; 8] = ["#", "#", "##", " ", "      ", "ர", "aரரb ர", "ர  #"];
    for (seed, shown_as) in (0..).zip(["", "x", "xx", "蛇x"]) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut canvas = Canvas::new(40, 3);
        let mut terminal = emulator(80, 3);

        for _ in 0..2000 {
            let x = rng.random_range(0..40);
            let y = rng.random_range(0..3);
            canvas.print(x, y, TEXTS[rng.random_range(0..TEXTS.len())], Style::PLAIN);
            terminal.process(written(&mut canvas).replace('ர', shown_as).as_bytes());

            for (index, wanted) in canvas.wanted.iter().enumerate() {
                assert_eq!(
                    cell_at(&terminal, &canvas, index).contents() == "#",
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
    let limits = Abilities {
        charset: Charset::Text,
        colours: Colours::Many,
    };
    let mut canvas = Canvas::new(20, 1);
    canvas.prepare(limits, Style::PLAIN);

    canvas.print(0, 0, "小蛇 Renée…", Style::PLAIN);
    assert!(written(&mut canvas).contains("ée~"));
}

#[test]
fn a_block_that_goes_is_wiped_from_the_spaces_on_both_sides() {
    for (x, glyph, spaces) in [(4, "▀", 3), (0, "▀", 2), (8, "▀", 2), (4, "o", 1)] {
        let mut canvas = Canvas::new(9, 3);
        canvas.print(x, 1, glyph, Style::PLAIN);
        written(&mut canvas);

        canvas.clear();
        let wiped = written(&mut canvas).matches(' ').count();
        assert_eq!(wiped, spaces, "{glyph} at {x}");
    }
}

#[test]
fn a_joiner_is_drawn_where_it_spells_a_word_and_nowhere_else() {
    let persian = "می\u{200c}روم";
    let sinhala = "ශ්\u{200d}රී";
    for (text, drawn) in [
        (persian, persian),
        (sinhala, sinhala),
        ("a\u{200c}b", "ab"),
        ("👩\u{200d}👧", "👩👧"),
    ] {
        let mut canvas = Canvas::new(20, 1);
        canvas.print(0, 0, text, Style::PLAIN);
        assert_eq!(canvas.text().trim_end(), drawn);
    }
}
