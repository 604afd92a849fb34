//! One snake's turns, as text: `3U1L` turns up on tick 3 and left one tick later.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::geometry::Direction;

/// In the order of [`Direction::ALL`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Turns {
    text: String,
    last_tick: u64,
}

impl Turns {
    pub fn push(&mut self, tick: u64, direction: Direction) {
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{}{}", tick - self.last_tick, LETTERS[direction as usize]);
        self.last_tick = tick;
    }

    pub fn last_tick(&self) -> u64 {
        self.last_tick
    }

    pub fn script(&self) -> Script {
        let mut script = Script { text: self.text.clone(), read: 0, next: None };
        script.read_on(0);
        script
    }
}

/// Plays turns back.
pub(crate) struct Script {
    text: String,
    read: usize,
    next: Option<(u64, Direction)>,
}

impl Script {
    pub fn turn_at(&mut self, tick: u64) -> Option<Direction> {
        let (_, direction) = self.next.filter(|&(due, _)| due == tick)?;
        self.read_on(tick);
        Some(direction)
    }

    fn read_on(&mut self, tick: u64) {
        self.next = first_turn(&self.text[self.read..]).and_then(|(wait, direction, length)| {
            self.read += length;
            Some((tick.checked_add(wait)?, direction))
        });
    }
}

/// The wait, the direction, and the bytes that they took.
fn first_turn(text: &str) -> Option<(u64, Direction, usize)> {
    let (digits, letter) = text.char_indices().find(|(_, c)| !c.is_ascii_digit())?;
    let direction = Direction::ALL[LETTERS.iter().position(|&known| known == letter)?];
    let wait = text[..digits].parse().ok().filter(|&wait| wait > 0)?;
    Some((wait, direction, digits + 1))
}

impl TryFrom<String> for Turns {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const FAULT: &str = "turns are a wait and a letter each, such as 3U1L";
        let (mut read, mut last_tick) = (0, 0_u64);
        while read < text.len() {
            let (wait, _, length) = first_turn(&text[read..]).ok_or(FAULT)?;
            last_tick = last_tick.checked_add(wait).ok_or(FAULT)?;
            read += length;
        }
        Ok(Self { text, last_tick })
    }
}

impl From<Turns> for String {
    fn from(turns: Turns) -> Self {
        turns.text
    }
}
