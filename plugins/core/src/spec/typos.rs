//! Catches misspelt names of actions and options, for the test kit.
//!
//! In play, `snake.pressed("typo")` is just false: a rule may well ask about an action of another
//! rule, which this round lacks. Only the registry can tell the two apart, and neither a snake nor
//! a spec can reach it. So they note each name that they do not know, and the kit checks the list.

use std::cell::RefCell;
use std::collections::BTreeSet;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Name {
    Action(String),
    Option(String),
}

/// The names that were asked about, and that the round did not have.
pub struct UnknownNames(pub(crate) BTreeSet<Name>);

thread_local! {
    /// `None` unless [`collect_unknown_names`] is running.
    static UNKNOWN: RefCell<Option<BTreeSet<Name>>> = const { RefCell::new(None) };
}

pub(crate) fn note_unknown(name: impl FnOnce() -> Name) {
    UNKNOWN.with_borrow_mut(|unknown| {
        if let Some(unknown) = unknown {
            unknown.insert(name());
        }
    });
}

/// Returns the result of `run`, and the names that were noted meanwhile.
pub fn collect_unknown_names<R>(run: impl FnOnce() -> R) -> (R, UnknownNames) {
    let outer = UNKNOWN.replace(Some(BTreeSet::new()));
    let result = run();
    let unknown = UNKNOWN.replace(outer);
    (result, UnknownNames(unknown.unwrap_or_default()))
}
