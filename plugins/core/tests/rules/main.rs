//! The rules of the game, tested through the public test kit. Each module is one topic.

mod actions;
mod changed_rules;
mod clock;
mod collisions;
mod commands;
mod drivers;
mod extra_moves;
mod food;
mod handover;
mod hooks;
mod input;
mod kit;
mod levels;
mod lookahead;
mod mistakes;
mod overlay;
mod properties;
mod recordings;
mod registry;
mod rule_systems;
mod seating;
mod slow_pilots;
mod solo;
mod stages;
mod support;
mod unusual_modes;
