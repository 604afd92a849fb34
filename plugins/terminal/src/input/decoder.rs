//! Cuts a terminal's bytes into sequences, however a slow link has split them.
//!
//! Libraries' parsers have no sense of time, and only time tells the Esc key from the first byte of
//! an arrow, or a paste that has stalled from one that will never end.

use std::time::Duration;

use terminput::{Event, KeyCode};

use super::sequence::{ESC, Input, PASTE_END, PASTE_START, is_whole, parse};

const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
/// After Esc, these begin a control string, such as the answer to a question about colours.
const STRING_OPENERS: &[u8] = b"]P_^X";
/// The bytes with which terminals end the sequences that they send.
const USUAL_ENDINGS: &[u8] = b"ABCDEFHIMOPQRSZcmu~";
const LONGEST_SEQUENCE: usize = 64;
/// The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 16;

/// How long an Esc waits to become a sequence. It is too short to feel.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// A gap this long in a sequence is a stall, and what follows may be a key instead.
const STALL: Duration = Duration::from_millis(200);
/// The same in a paste.
const PASTE_STALL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// Among keys and short sequences.
    #[default]
    Keys,
    /// The last byte was an Esc, which waited in vain and was taken for the key.
    AfterEscKey,
    /// In the rest of a sequence that such an Esc began after all. It is dropped.
    LateTail,
    /// In a control string, which is dropped.
    ControlString,
    Paste,
}

#[derive(Default)]
pub(crate) struct Decoder {
    state: State,
    /// The bytes of an unfinished sequence, character or paste.
    pending: Vec<u8>,
    last_read: Duration,
    /// Whether the last byte was a carriage return, and came a moment ago.
    follows_return: bool,
    decoded: Vec<Input>,
    /// A mouse sends streams of sequences, so that an Esc is then less likely to be the key.
    pub expects_mouse: bool,
}

impl Decoder {
    /// Takes the bytes of one read, which came at `now`.
    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Input> {
        if bytes.is_empty() {
            return Vec::new();
        }
        self.decoded = self.expire(now);

        let gap = now.saturating_sub(self.last_read);
        self.last_read = now;
        self.resume(bytes, gap);
        self.follows_return &= gap < STALL;

        for &byte in bytes {
            self.push(byte);
            self.follows_return = byte == b'\r';
        }
        std::mem::take(&mut self.decoded)
    }

    /// When [`Self::expire`] will have something to give, if nothing more comes.
    pub fn deadline(&self) -> Option<Duration> {
        let wait = if self.expects_mouse { STALL } else { ESC_WAIT };
        self.holds_only_escapes().then_some(self.last_read + wait)
    }

    /// Takes an Esc that has waited long enough for the key.
    pub fn expire(&mut self, now: Duration) -> Vec<Input> {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.finish();
            self.state = State::AfterEscKey;
        }
        std::mem::take(&mut self.decoded)
    }

    fn holds_only_escapes(&self) -> bool {
        self.state == State::Keys && matches!(self.pending[..], [ESC] | [ESC, ESC])
    }

    /// Decides whether a new read goes on with what the last one left unfinished.
    fn resume(&mut self, bytes: &[u8], gap: Duration) {
        let goes_on = match self.state {
            State::Paste => gap < PASTE_STALL || !is_one_key(bytes),
            State::ControlString => gap < STALL || !is_one_key(bytes),
            State::AfterEscKey => follows_esc(bytes, gap),
            // Alt sends its Esc together with the key, so otherwise this one was pressed by itself.
            State::Keys if self.holds_only_escapes() => follows_esc(bytes, gap),
            State::Keys | State::LateTail => gap < STALL || self.is_likely_tail(bytes),
        };

        if !goes_on {
            self.finish();
        } else if self.state == State::AfterEscKey {
            self.pending.push(ESC);
            self.state = State::LateTail;
        }
    }

    fn is_likely_tail(&self, bytes: &[u8]) -> bool {
        match self.pending[..] {
            [ESC, b'[', b'M', ..] => true,
            [ESC, b'[' | b'O', ..] => {
                let ending = bytes.iter().find(|byte| !(b'0'..=b'?').contains(byte));
                ending.is_none_or(|ending| USUAL_ENDINGS.contains(ending))
            }
            _ => true,
        }
    }

    fn push(&mut self, byte: u8) {
        match self.state {
            // Whatever has gone wrong, this must get through.
            _ if byte == CTRL_C => {
                self.finish();
                self.push_key(byte);
            }
            State::Paste => self.push_pasted(byte),
            State::ControlString if byte == BELL => self.finish(),
            // It ends with Esc and a backslash. Any other sequence breaks it off.
            State::ControlString if self.pending == [ESC] => {
                self.state = State::Keys;
                if byte == b'\\' {
                    self.pending.clear();
                } else {
                    self.push_key(byte);
                }
            }
            State::ControlString if byte == ESC => self.pending.push(byte),
            State::ControlString => {}
            // Some terminals send one Enter as CR LF, or as CR NUL.
            _ if self.follows_return && matches!(byte, b'\n' | 0) => {}
            State::Keys | State::AfterEscKey | State::LateTail => self.push_key(byte),
        }
    }

    fn push_key(&mut self, byte: u8) {
        if self.pending == [ESC, ESC] {
            self.pending.pop();
            // Some terminals send an arrow with Alt held as Esc and then the arrow.
            if !matches!(byte, b'[' | b'O') {
                self.decoded.push(esc_key());
            }
        }
        if !self.can_take(byte) {
            self.finish();
        }
        self.pending.push(byte);

        if self.pending == PASTE_START {
            self.pending.clear();
            self.state = State::Paste;
        } else if self.pending == [ESC, byte] && STRING_OPENERS.contains(&byte) {
            self.pending.clear();
            self.state = State::ControlString;
        } else if is_whole(&self.pending) {
            if self.state != State::LateTail {
                self.decoded.extend(parse(&self.pending));
            }
            self.pending.clear();
            self.state = State::Keys;
        } else if self.pending.len() > LONGEST_SEQUENCE {
            // No key is this long, so only its end still matters.
            self.pending.pop();
        }
    }

    fn can_take(&self, byte: u8) -> bool {
        match self.pending[..] {
            [] | [ESC] => true,
            [ESC, b'[', b'M', ..] => byte >= b' ',
            [ESC, b'[' | b'O', ..] => byte.is_ascii_graphic(),
            // The rest of a character in UTF-8.
            _ => matches!(byte, 0x80..=0xbf),
        }
    }

    fn push_pasted(&mut self, byte: u8) {
        if self.pending.len() > LONGEST_PASTE {
            // The last few bytes are kept, since they may be a part of the end mark.
            self.pending.remove(self.pending.len() - PASTE_END.len());
        }
        self.pending.push(byte);

        if self.pending.ends_with(PASTE_END) {
            self.pending.truncate(self.pending.len() - PASTE_END.len());
            self.finish();
        }
    }

    /// Makes what it can of the pending bytes, and starts afresh.
    fn finish(&mut self) {
        if self.state == State::Paste {
            let text = String::from_utf8_lossy(&self.pending).into_owned();
            self.decoded.push(Input::Event(Event::Paste(text)));
        } else if self.holds_only_escapes() {
            self.decoded.extend(self.pending.iter().map(|_| esc_key()));
        }
        self.pending.clear();
        self.state = State::Keys;
    }
}

fn esc_key() -> Input {
    Input::Event(Event::Key(KeyCode::Esc.into()))
}

/// Whether a read that came this long after an Esc is the rest of its sequence.
fn follows_esc(bytes: &[u8], gap: Duration) -> bool {
    match bytes {
        // A person may type one of these, but not so soon.
        [b'[' | b'O'] => gap < STALL,
        [b'[' | b'O', ..] => true,
        [opener, _, ..] => STRING_OPENERS.contains(opener),
        _ => false,
    }
}

/// Whether a read is what one press of a key sends, as opposed to a burst of text.
fn is_one_key(bytes: &[u8]) -> bool {
    let is_end_mark = matches!(bytes, PASTE_END | b"~" | b"\x1b\\" | b"\\" | [BELL]);
    let first_whole = (1..=bytes.len()).find(|&length| is_whole(&bytes[..length]));
    !is_end_mark && (first_whole == Some(bytes.len()) || bytes == [ESC])
}

#[cfg(test)]
mod tests;
