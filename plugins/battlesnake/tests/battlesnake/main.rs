//! Battlesnake's rules. It is one binary, because each would take seconds to link.

mod rules;
mod safety;
