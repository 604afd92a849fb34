//! Layer 2: the components, resources and messages, as plain data.

pub(crate) mod action;
pub(crate) mod changes;
pub(crate) mod facts;
pub(crate) mod hud;
pub(crate) mod level;
pub(crate) mod look;
pub(crate) mod overlay;
pub(crate) mod pieces;
pub(crate) mod progress;
pub(crate) mod snake;
pub(crate) mod spec;
pub(crate) mod tempo;
pub(crate) mod timeline;
