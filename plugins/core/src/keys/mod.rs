//! Keys, and what they are bound to.

pub(crate) mod action;
pub(crate) mod bindings;
pub(crate) mod key;
pub(crate) mod layouts;
pub(crate) mod presets;
