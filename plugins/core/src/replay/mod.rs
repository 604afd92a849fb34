//! Recording a round, and playing it again.

pub(crate) mod error;
pub(crate) mod hash;
pub(crate) mod recording;
pub(crate) mod resume;
