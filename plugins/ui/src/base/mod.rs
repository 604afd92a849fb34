//! Layer 1: the look, the language, and the parts that screens are drawn with.

pub(crate) mod files;
pub(crate) mod frame;
pub(crate) mod language;
pub(crate) mod menu;
pub(crate) mod options;
pub(crate) mod paint;
pub(crate) mod preferences;
pub(crate) mod rect;
pub(crate) mod seeds;
pub(crate) mod shown;
pub(crate) mod skin;
pub(crate) mod theme;
pub(crate) mod vocabulary;
pub(crate) use crate::board::thumbnail;
