//! Cuts a terminal's bytes into sequences for terminput to parse.
//!
//! crossterm's own reader has no sense of time: it takes the first byte of a slow arrow for Esc,
//! and waits for ever on half a sequence.

use std::time::Duration;

use terminput::{Event, KeyCode};

use crate::input::events::Wake;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 64;
/// The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 16;

/// Longer than the gaps of a slow link, and too short to feel.
const ESC_WAIT: Duration = Duration::from_millis(50);
const SEQUENCE_WAIT: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Decoder {
    pending: Vec<u8>,
    pub decoded: Vec<Wake>,
}

impl Decoder {
    /// How long to wait for more before calling [`Self::expire`], if anything is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] | [ESC, ESC] => Some(ESC_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    /// Takes the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8]) {
        // Alt sends its Esc together with the key, so this one was pressed by itself.
        if self.pending == [ESC] && !matches!(bytes.first(), Some(b'[' | b'O')) {
            self.expire();
        }
        bytes.iter().for_each(|&byte| self.push(byte));
    }

    /// Gives up on the rest of what is unfinished.
    pub fn expire(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        if let Some(text) = pending.strip_prefix(PASTE_START) {
            let text = text.strip_suffix(PASTE_END).unwrap_or(text);
            self.decoded.push(Wake::Input(Event::Paste(
                String::from_utf8_lossy(text).into(),
            )));
        } else if pending.iter().all(|&byte| byte == ESC) {
            self.decoded
                .extend(pending.iter().map(|_| key(KeyCode::Esc)));
        }
    }

    fn push(&mut self, byte: u8) {
        if self.pending.starts_with(PASTE_START) && byte != CTRL_C {
            return self.push_pasted(byte);
        }
        let fits = match self.pending[..] {
            [] | [ESC] => true,
            [ESC, ESC] => {
                // Some terminals send an arrow with Alt held as Esc and then the arrow.
                self.pending.pop();
                self.decoded
                    .extend((!b"[O".contains(&byte)).then(|| key(KeyCode::Esc)));
                true
            }
            [ESC, b'[', b'M', ..] => byte >= b' ',
            [ESC, b'[' | b'O', ..] => {
                byte.is_ascii_graphic() && self.pending.len() < LONGEST_SEQUENCE
            }
            _ => matches!(byte, 0x80..=0xbf),
        };
        if !fits {
            self.expire();
        }
        self.pending.push(byte);
        if is_whole(&self.pending) {
            self.decoded.extend(parse(&self.pending));
            self.pending.clear();
        }
    }

    fn push_pasted(&mut self, byte: u8) {
        if self.pending.len() > LONGEST_PASTE {
            self.pending.remove(self.pending.len() - PASTE_END.len());
        }
        self.pending.push(byte);
        if self.pending.ends_with(PASTE_END) {
            self.expire();
        }
    }
}

fn key(code: KeyCode) -> Wake {
    Wake::Input(Event::Key(code.into()))
}

fn is_whole(bytes: &[u8]) -> bool {
    match *bytes {
        [ESC] | [ESC, ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        [ESC, b'[', b'M', ref report @ ..] => report.len() == 3,
        [ESC, b'[' | b'O', .., last] => (last >= b'@' || last == b'$') && bytes != PASTE_START,
        _ => !matches!(Event::parse_from(bytes), Ok(None)),
    }
}

fn parse(bytes: &[u8]) -> Option<Wake> {
    let number = |text: &[u8]| std::str::from_utf8(text).ok()?.parse::<u16>().ok();
    let mouse_place = |report: &[u8]| {
        report
            .split(|&byte| byte == b';')
            .skip(1)
            .all(|it| number(it) > Some(0))
    };
    match *bytes {
        // The keypad, where another program left it in application mode.
        [ESC, b'O', code @ (b'M' | b'j'..=b'y')] => parse(&[code - 0x40]),
        [ESC, b'[', b'1', b';', ref column @ .., b'R'] => {
            Some(Wake::Measured(number(column)?.checked_sub(1)?))
        }
        // terminput would underflow on a place of 0.
        [ESC, b'[', b'M', _, ..=b' ', _] | [ESC, b'[', b'M', _, _, ..=b' '] => None,
        [ESC, b'[', ref report @ .., b'M' | b'm']
            if !report.starts_with(b"M") && !mouse_place(report) =>
        {
            None
        }
        _ => Event::parse_from(bytes).ok()?.map(Wake::Input),
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    /// What these reads give, where an empty one is a silence.
    fn decoded(reads: &[&[u8]]) -> String {
        let mut decoder = Decoder::default();
        for read in reads {
            if read.is_empty() {
                decoder.expire()
            } else {
                decoder.feed(read)
            }
        }
        let name = |wake: Wake| match wake.or_control(|c| c) {
            Wake::Input(Event::Key(key)) => format!("{:?}", key.code),
            Wake::Input(other) => format!("{other:?}"),
            other => format!("{other:?}"),
        };
        decoder
            .decoded
            .into_iter()
            .map(name)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn a_lone_escape_waits_less_than_half_a_sequence_and_a_whole_one_not_at_all() {
        let mut decoder = Decoder::default();
        let waits = b"\x1b[A".map(|byte| {
            decoder.feed(&[byte]);
            decoder.patience().map(|wait| wait.as_millis())
        });
        assert_eq!(waits, [Some(50), Some(200), None]);
    }

    #[test]
    fn an_arrow_is_an_arrow_however_it_is_split_or_modified() {
        for arrow in [&b"\x1b[A"[..], b"\x1bOA", b"\x1b[1;3A"] {
            for cut in 1..arrow.len() {
                assert_eq!(decoded(&[&arrow[..cut], &arrow[cut..]]), "Up");
            }
        }
        assert_eq!(decoded(&[b"\x1b\x1b[A"]), "Up");
    }

    #[test]
    fn esc_alone_is_esc() {
        assert_eq!(decoded(&[b"\x1b", b""]), "Esc");
        assert_eq!(decoded(&[b"\x1b\x1b", b""]), "Esc Esc");
        assert_eq!(decoded(&[b"\x1b", b"q"]), "Esc Char('q')");
        assert_eq!(decoded(&[b"\x1b", b"\x1b[A"]), "Esc Up");
    }

    #[test]
    fn half_a_sequence_expires() {
        assert_eq!(decoded(&[b"\x1b[", b"1", b"", b"w"]), "Char('w')");
        assert_eq!(
            decoded(&[b"\x1b[200~hello", b"", b"w"]),
            "Paste(\"hello\") Char('w')"
        );
        assert_eq!(
            decoded(&[b"\xe8\x9b", b"w\xff\xe8", b"\x9b\x87"]),
            "Char('w') Char('蛇')"
        );
    }

    #[test]
    fn a_paste_is_text_and_has_a_limit() {
        assert_eq!(
            decoded(&[b"\x1b[200~q\x1b[A\x1b[2", b"01~w"]),
            "Paste(\"q\\u{1b}[A\") Char('w')"
        );
        let long = decoded(&[PASTE_START, &[b'q'; 3 * LONGEST_PASTE], PASTE_END, b"w"]);
        assert!(long.len() < LONGEST_PASTE + 32 && long.ends_with("q\") Char('w')"));
    }

    #[test]
    fn the_keypad_and_the_cursors_place_are_understood() {
        assert_eq!(
            decoded(&[b"\x1bOM\x1bOx\x1b[1;5R"]),
            "Enter Char('8') Measured(4)"
        );
    }

    #[test]
    fn ctrl_c_works_after_any_bytes() {
        let pieces: [&[u8]; 16] = [
            b"\x1b",
            b"\x1b[",
            b"\x1b[",
            b"O",
            b"M",
            b"m",
            b"<",
            b"0",
            b"1",
            b";",
            b"~",
            b"u",
            b" ",
            b"\xe8",
            b"R",
            PASTE_START,
        ];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..50_000 {
            let noise: Vec<_> = (0..rng.random_range(1..12))
                .map(|_| pieces[rng.random_range(0..16)])
                .collect();
            assert!(
                decoded(&[&noise.concat(), &[CTRL_C]]).ends_with("Exit(130)"),
                "{noise:?}"
            );
        }
    }
}
