//! The fixed phrases that go by one key. Each guest reads them in their own language.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::Bindings;

use crate::rooms::room::Phrase;

const PHRASES: [Phrase; 4] = [
    Phrase::Again,
    Phrase::WellPlayed,
    Phrase::Oops,
    Phrase::Goodbye,
];

/// Each has the next digit that the guest does not play with.
pub(super) fn phrase_keys(bindings: &Bindings) -> impl Iterator<Item = (Key, Phrase)> {
    let digits = ('1'..='9').map(Key::Char);
    digits
        .filter(|&key| bindings.action(key).is_none())
        .zip(PHRASES)
}

pub(super) fn in_words(phrase: Phrase) -> String {
    match phrase {
        Phrase::Again => say!("phrase-again"),
        Phrase::WellPlayed => say!("phrase-well-played"),
        Phrase::Oops => say!("phrase-oops"),
        Phrase::Goodbye => say!("phrase-goodbye"),
    }
}
