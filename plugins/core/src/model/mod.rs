//! A model of the rules, with no ECS.

pub(crate) mod lookahead;
