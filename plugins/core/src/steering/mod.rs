//! Who steers a snake: the keyboard, a bot or a replay.

pub(crate) mod controller;
pub(crate) mod known_rules;
pub(crate) mod pilot;
pub(crate) mod slow;
pub(crate) mod timeline;
pub(crate) mod view;
