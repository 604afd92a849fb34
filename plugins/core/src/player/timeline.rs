//! What one player did and when, as text: `3U1L` turns up on tick 3 and left one tick later.

use std::{fmt::Write, marker::PhantomData};

use serde::{Deserialize, Serialize};

use crate::geometry::Direction;
use crate::input::action::KeyPhase;
use crate::say;

/// Something that a timeline writes as one letter.
pub(crate) trait Sign: Copy + PartialEq + 'static {
    const LETTERS: &[(Self, char)];
}

impl Sign for Direction {
    const LETTERS: &[(Self, char)] = &[
        (Self::Up, 'U'),
        (Self::Right, 'R'),
        (Self::Down, 'D'),
        (Self::Left, 'L'),
    ];
}

impl Sign for KeyPhase {
    const LETTERS: &[(Self, char)] = &[(Self::Tap, 'T'), (Self::Press, 'P'), (Self::Release, 'R')];
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String", bound = "S: Sign")]
pub(crate) struct Timeline<S> {
    text: String,
    last_tick: u64,
    signs: PhantomData<S>,
}

impl<S> Default for Timeline<S> {
    fn default() -> Self {
        Self {
            text: String::new(),
            last_tick: 0,
            signs: PhantomData,
        }
    }
}

impl<S: Sign> Timeline<S> {
    pub fn push(&mut self, tick: u64, sign: S) {
        for (_, letter) in S::LETTERS.iter().filter(|known| known.0 == sign) {
            // Writing to a string cannot fail.
            let _ = write!(self.text, "{}{letter}", tick - self.last_tick);
        }
        self.last_tick = tick;
    }

    pub fn last_tick(&self) -> u64 {
        self.last_tick
    }

    pub fn playback(&self) -> Playback<S> {
        let mut playback = Playback {
            text: self.text.clone(),
            read: 0,
            next: None,
        };
        playback.read_on(0);
        playback
    }
}

/// Reads a timeline, tick by tick.
pub(crate) struct Playback<S> {
    text: String,
    read: usize,
    next: Option<(u64, S)>,
}

impl<S: Sign> Playback<S> {
    pub fn at(&mut self, tick: u64) -> Option<S> {
        let (_, sign) = self.next.filter(|&(due, _)| due == tick)?;
        self.read_on(tick);
        Some(sign)
    }

    fn read_on(&mut self, tick: u64) {
        self.next = first_sign(&self.text[self.read..]).and_then(|(wait, sign, length)| {
            self.read += length;
            Some((tick.checked_add(wait)?, sign))
        });
    }
}

/// The wait, the sign, and the bytes that they took.
fn first_sign<S: Sign>(text: &str) -> Option<(u64, S, usize)> {
    let (digits, letter) = text.char_indices().find(|(_, c)| !c.is_ascii_digit())?;
    let &(sign, _) = S::LETTERS.iter().find(|known| known.1 == letter)?;
    let wait = text[..digits].parse().ok().filter(|&wait| wait > 0)?;
    Some((wait, sign, digits + 1))
}

impl<S: Sign> TryFrom<String> for Timeline<S> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let fault = || say!("bad-turns");
        let (mut read, mut last_tick) = (0, 0_u64);
        while read < text.len() {
            let (wait, _, length) = first_sign::<S>(&text[read..]).ok_or_else(fault)?;
            last_tick = last_tick.checked_add(wait).ok_or_else(fault)?;
            read += length;
        }
        Ok(Self {
            text,
            last_tick,
            signs: PhantomData,
        })
    }
}

impl<S> From<Timeline<S>> for String {
    fn from(timeline: Timeline<S>) -> Self {
        timeline.text
    }
}
