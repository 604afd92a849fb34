use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::input::events::Request;

const CLICK: &[u8] = b"\x1b[<0;50;15M";

fn name(input: Input) -> String {
    match input {
        Input::Event(Event::Key(key)) => match Request::of(key) {
            Some(request) => format!("{request:?}"),
            None => format!("{:?}", key.code),
        },
        Input::Event(Event::Mouse(_)) => "Mouse".to_owned(),
        Input::Event(other) => format!("{other:?}"),
        other => format!("{other:?}"),
    }
}

/// What these reads give, with a gap of this many milliseconds after each.
fn decoded_by(mut decoder: Decoder, reads: &[&[u8]], gap: u64) -> String {
    let mut now = Duration::ZERO;
    let mut inputs = Vec::new();
    for read in reads {
        inputs.extend(decoder.feed(read, now));
        now += Duration::from_millis(gap);
        inputs.extend(decoder.expire(now));
    }
    inputs.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

fn decoded(reads: &[&[u8]], gap: u64) -> String {
    decoded_by(Decoder::default(), reads, gap)
}

#[test]
fn only_a_lone_escape_has_a_deadline() {
    let mut decoder = Decoder::default();
    let deadlines = b"\x1b[A".map(|byte| {
        decoder.feed(&[byte], Duration::ZERO);
        decoder.deadline()
    });
    assert_eq!(deadlines, [Some(ESC_WAIT), None, None]);
}

#[test]
fn an_arrow_is_an_arrow_however_it_is_split_or_modified() {
    for arrow in [&b"\x1b[A"[..], b"\x1bOA", b"\x1b[1;3A"] {
        for cut in 1..=arrow.len() {
            assert_eq!(decoded(&[&arrow[..cut], &arrow[cut..]], 30), "Up");
        }
    }
    assert_eq!(decoded(&[b"\x1b\x1b[A"], 30), "Up");
}

#[test]
fn enter_is_one_key_however_it_is_sent() {
    assert_eq!(decoded(&[b"\r\n\r\0\r\r"], 0), "Enter Enter Enter Enter");
    assert_eq!(decoded(&[b"\r", b"\n"], 30), "Enter");

    let ctrl_j = decoded(&[b"\n"], 0);
    assert_eq!(decoded(&[b"\r", b"\n"], 300), format!("Enter {ctrl_j}"));
}

#[test]
fn esc_alone_is_esc() {
    assert_eq!(decoded(&[b"\x1b"], 50), "Esc");
    assert_eq!(decoded(&[b"\x1b\x1b"], 50), "Esc Esc");
    assert_eq!(decoded(&[b"\x1b", b"q"], 1), "Esc Char('q')");
    assert_eq!(decoded(&[b"\x1b", b"\x1b[A"], 1), "Esc Up");
    assert_eq!(
        decoded(&[b"\x1b", b"[", b"A"], 300),
        "Esc Char('[') Char('A')"
    );
}

#[test]
fn the_tail_of_a_sequence_is_never_a_key() {
    let colour = b"\x1b]11;rgb:ffff/ffff/ffff\x1b\\";
    let version = b"\x1bP>|XTerm(379)\x1b\\";
    let long = [b"\x1b[", &[b'1'; 200][..], b"q"].concat();
    for (sequence, whole) in [
        (CLICK, "Mouse "),
        (b"\x1b[M wq", "Mouse "),
        (b"\x1b[119;1:3u", "Char('w') "),
        (b"\x1b[200~quit it\x1b[201~", "Paste(\"quit it\") "),
        (b"\x1b]11;rgb:00/00/00\x07", ""),
        (colour, ""),
        (version, ""),
    ] {
        for gap in [80, 300, 5000] {
            for cut in 2..sequence.len() {
                let reads = [&sequence[..cut], &sequence[cut..], b"x"];
                let expected = format!("{whole}Char('x')");
                assert_eq!(decoded(&reads, gap), expected, "cut at {cut} by {gap} ms");
            }
        }
    }
    assert_eq!(decoded(&[&long], 0), "");
}

#[test]
fn the_tail_of_an_esc_that_was_taken_for_the_key_is_dropped() {
    for tail in [&CLICK[1..], b"[A", b"]11;rgb:00/00/00\x07"] {
        for gap in [80, 5000] {
            assert_eq!(decoded(&[b"\x1b", tail, b"x"], gap), "Esc Char('x')");
        }
    }
}

#[test]
fn esc_waits_longer_while_the_mouse_is_reported() {
    let decoder = Decoder {
        expects_mouse: true,
        ..Decoder::default()
    };
    assert_eq!(decoded_by(decoder, &[b"\x1b", &CLICK[1..]], 80), "Mouse");
}

#[test]
fn what_is_never_finished_gives_way_to_a_key() {
    for unfinished in [&b"\x1b["[..], b"\x1b[1", b"\x1b]11;", b"\x1bP", b"\xe8\x9b"] {
        assert_eq!(decoded(&[unfinished, b"w"], 300), "Char('w')");
        assert_eq!(decoded(&[unfinished, b"\x1b[A"], 0), "Up");
    }
    assert_eq!(
        decoded(&[b"\x1b[200~hello", b"\x1b[A"], 1000),
        "Paste(\"hello\") Up"
    );
    assert_eq!(
        decoded(&[b"w\xff\xe8", b"\x9b\x87"], 300),
        "Char('w') Char('蛇')"
    );
}

#[test]
fn a_paste_is_text_and_has_a_limit() {
    assert_eq!(
        decoded(&[b"\x1b[200~", b"q", b"\x1b[A", b"\x1b[2", b"01~w"], 300),
        "Paste(\"q\\u{1b}[A\") Char('w')"
    );

    let text = vec![b'q'; 3 * LONGEST_PASTE];
    let long = decoded(&[PASTE_START, &text, PASTE_END, b"w"], 0);
    assert!(long.len() < LONGEST_PASTE + 32);
    assert!(long.ends_with("q\") Char('w')"));
}

#[test]
fn the_keypad_other_keys_and_the_terminals_answers_are_understood() {
    assert_eq!(
        decoded(&[b"\x1bOM\x1bOx\x1b[27;5;99~\x1b[1;5R\x1b[?62;4c"], 0),
        "Enter Char('8') Interrupt CursorColumn(4) DeviceAttributes"
    );
}

#[test]
fn ctrl_c_works_after_any_bytes() {
    let mut pieces: Vec<&[u8]> = vec![b"\x1b", b"\x1b[", b"\x1b[", b"27;", PASTE_START];
    pieces.extend(b"OMm<01;~u ]PR\xe8".chunks(1));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);

    for _ in 0..50_000 {
        let count = rng.random_range(1..12);
        let mut reads: Vec<_> = (0..count)
            .map(|_| pieces[rng.random_range(0..pieces.len())])
            .collect();
        reads.push(&[CTRL_C]);
        let noise = reads[..count].concat();
        let gap = [0, 80, 300, 2000][rng.random_range(0..4)];

        assert!(decoded(&reads, gap).ends_with("Interrupt"), "{reads:?}");
        assert!(decoded(&[&noise, &[CTRL_C]], gap).ends_with("Interrupt"));
    }
}
