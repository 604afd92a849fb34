//! Recording a round, and playing it again.

pub(crate) mod hash;
pub(crate) mod recording;
