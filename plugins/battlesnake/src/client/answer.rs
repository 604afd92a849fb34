//! What a server says, read as Battlesnake's own engine reads it.

use ecsnake_core::prelude::*;
use serde_json::Value;

const LONGEST_SHOUT: usize = 256;

#[derive(PartialEq, Debug)]
pub(super) struct Move {
    pub direction: Direction,
    pub shout: String,
}

pub(super) fn read_move(body: &[u8]) -> Result<Move, Miss> {
    let answer = read_json(body).ok_or(Miss::NotJson)?;
    let word = text_field(&answer, "move").ok_or(Miss::NoMove)?;
    let shout = text_field(&answer, "shout").ok_or(Miss::NoMove)?;

    let mut directions = Direction::ALL.into_iter();
    let direction = directions.find(|direction| direction.to_string() == word);
    Ok(Move {
        direction: direction.ok_or(Miss::NoMove)?,
        shout: shout.chars().take(LONGEST_SHOUT).collect(),
    })
}

/// Why a server cannot be seated. It is put in words on the game's thread, which has the language.
#[derive(PartialEq, Debug)]
pub(super) enum GreetingError {
    /// In the system's words.
    Unreachable(String),
    Missed(Miss),
    NoVersion,
    NotText(&'static str),
}

impl GreetingError {
    pub fn describe(self) -> String {
        match self {
            Self::Unreachable(reason) => reason,
            Self::Missed(Miss::Late) => say!("greeting-is-late"),
            Self::Missed(reason) => reason.describe(),
            Self::NoVersion => say!("greeting-lacks-version"),
            Self::NotText(field) => say!("greeting-field-is-not-text", field),
        }
    }
}

/// Checks the answer to `GET /`.
pub(super) fn check_greeting(body: &[u8]) -> Result<(), GreetingError> {
    let greeting = read_json(body).ok_or(GreetingError::Missed(Miss::NotJson))?;
    if text_field(&greeting, "apiversion") != Some("1") {
        return Err(GreetingError::NoVersion);
    }
    for field in ["author", "color", "head", "tail", "version"] {
        if text_field(&greeting, field).is_none() {
            return Err(GreetingError::NotText(field));
        }
    }
    Ok(())
}

fn read_json(body: &[u8]) -> Option<Value> {
    serde_json::from_str(&String::from_utf8_lossy(body)).ok()
}

/// As in Go, a key may be in any letter case, and one that is absent or null is an empty string.
/// `None` if it holds anything else, or if this is not an object.
fn text_field<'a>(object: &'a Value, name: &str) -> Option<&'a str> {
    let mut text = "";
    for (key, value) in object.as_object()? {
        if key.eq_ignore_ascii_case(name) && !value.is_null() {
            text = value.as_str()?;
        }
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_passes_where_the_official_engine_passes_it() {
        for (body, expected) in [
            (r#"{"move":"up"}"#, Ok(Direction::Up)),
            (r#"{"Move":"left","shout":null,"x":1}"#, Ok(Direction::Left)),
            (r#"{"move":"UP"}"#, Err(Miss::NoMove)),
            (r#"{"move":"up","shout":7}"#, Err(Miss::NoMove)),
            (r#"["up"]"#, Err(Miss::NoMove)),
            ("up", Err(Miss::NotJson)),
            ("", Err(Miss::NotJson)),
        ] {
            let direction = read_move(body.as_bytes()).map(|answer| answer.direction);
            assert_eq!(direction, expected, "{body}");
        }
    }

    #[test]
    fn a_long_shout_is_cut() {
        let body = format!(r#"{{"move":"up","shout":"{}"}}"#, "嘶".repeat(300));
        assert_eq!(read_move(body.as_bytes()).unwrap().shout, "嘶".repeat(256));
    }

    #[test]
    fn a_greeting_needs_version_one_of_the_api() {
        assert_eq!(check_greeting(br#"{"APIVersion":"1"}"#), Ok(()));
        for body in [
            "ok",
            "{}",
            r#"{"apiversion":1}"#,
            r#"{"apiversion":"1","version":2}"#,
        ] {
            assert!(check_greeting(body.as_bytes()).is_err(), "{body}");
        }
    }
}
