//! What one player did and when, as text: `3U1L` turns up on tick 3 and left one tick later.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::geometry::Direction;
use crate::keys::action::KeyPhase;
use crate::say;

/// An input that a timeline writes as one letter.
pub(crate) trait Lettered: Copy + 'static {
    const ALL: &[Self];

    fn letter(self) -> char;
}

impl Lettered for Direction {
    const ALL: &[Self] = &Direction::ALL;

    fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Right => 'R',
            Self::Down => 'D',
            Self::Left => 'L',
        }
    }
}

impl Lettered for KeyPhase {
    const ALL: &[Self] = &[Self::Tap, Self::Press, Self::Release];

    fn letter(self) -> char {
        match self {
            Self::Tap => 'T',
            Self::Press => 'P',
            Self::Release => 'R',
        }
    }
}

/// It stays text in memory too, where a turn takes two bytes and not sixteen.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String", bound = "T: Lettered")]
pub(crate) struct Timeline<T> {
    text: String,
    last_tick: u64,
    inputs: PhantomData<T>,
}

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Self {
            text: String::new(),
            last_tick: 0,
            inputs: PhantomData,
        }
    }
}

impl<T: Lettered> Timeline<T> {
    pub fn push(&mut self, tick: u64, input: T) {
        let wait = tick - self.last_tick;
        self.text.push_str(&wait.to_string());
        self.text.push(input.letter());
        self.last_tick = tick;
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn last_tick(&self) -> u64 {
        self.last_tick
    }

    pub fn playback(&self) -> Playback<T> {
        Playback {
            text: self.text.clone(),
            bytes_read: 0,
            last_tick: 0,
            inputs: PhantomData,
        }
    }
}

/// Reads a timeline, tick by tick.
pub(crate) struct Playback<T> {
    text: String,
    bytes_read: usize,
    last_tick: u64,
    inputs: PhantomData<T>,
}

impl<T: Lettered> Playback<T> {
    /// The input of this tick, if there was one.
    pub fn at(&mut self, tick: u64) -> Option<T> {
        let entry = Entry::first_of(&self.text[self.bytes_read..])?;
        if self.last_tick + entry.wait != tick {
            return None;
        }
        self.bytes_read += entry.bytes;
        self.last_tick = tick;
        Some(entry.input)
    }
}

/// One wait and its letter, such as `3U`.
struct Entry<T> {
    wait: u64,
    input: T,
    bytes: usize,
}

impl<T: Lettered> Entry<T> {
    fn first_of(text: &str) -> Option<Self> {
        let (digits, letter) = text
            .char_indices()
            .find(|(_, character)| !character.is_ascii_digit())?;
        let wait = text[..digits].parse().ok().filter(|&wait| wait > 0)?;
        let &input = T::ALL.iter().find(|input| input.letter() == letter)?;
        Some(Self {
            wait,
            input,
            bytes: digits + 1,
        })
    }
}

impl<T: Lettered> TryFrom<String> for Timeline<T> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let fault = || say!("bad-turns");
        let mut rest = text.as_str();
        let mut last_tick = 0_u64;
        while !rest.is_empty() {
            let entry = Entry::<T>::first_of(rest).ok_or_else(fault)?;
            last_tick = last_tick.checked_add(entry.wait).ok_or_else(fault)?;
            rest = &rest[entry.bytes..];
        }
        Ok(Self {
            text,
            last_tick,
            inputs: PhantomData,
        })
    }
}

impl<T> From<Timeline<T>> for String {
    fn from(timeline: Timeline<T>) -> Self {
        timeline.text
    }
}
