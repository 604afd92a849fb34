//! The parts that screens are drawn with.

pub(crate) mod button;
pub(crate) mod clicks;
pub(crate) mod key_names;
pub(crate) mod menu;
pub(crate) mod mouse;
pub(crate) mod pace;
pub(crate) mod page;
pub(crate) mod paint;
mod placement;
pub(crate) mod question;
pub(crate) mod rect;
pub(crate) mod rule_names;
pub(crate) mod zoom;

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
