//! The schedules, and the stages of a move.

use bevy_ecs::{prelude::*, schedule::ScheduleLabel};
use strum::VariantArray;

/// The schedule of one move. Play, tests, simulations and replays all run it.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub struct Tick;

/// The stages of a [`Tick`], in order. In each, the game's own system runs first, then those of
/// the round's mode, then those of its modifiers in order of id.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug, VariantArray)]
#[non_exhaustive]
pub enum TickSystems {
    /// Each snake's keys, bot or replay gives at most one turn.
    Input,
    /// Each head's next cell is found, through wrapping edges and portals.
    Aim,
    /// All snakes are judged against the same picture, before any moves.
    Collision,
    /// Each tail entity becomes the new head.
    Movement,
    /// Heads eat, and snakes lengthen.
    Growth,
    /// Meals become points.
    Scoring,
    /// Points become the level and the time a move takes.
    Difficulty,
    /// What was eaten goes, and new food comes.
    Spawn,
    /// The round is won, lost, or goes on.
    Judge,
}

/// Runs before each frame of a round that is on a screen, and never in a simulation. Its systems
/// may read the round and change the [`Overlay`](crate::prelude::Overlay), and nothing else.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub struct Draw;

/// Runs when snakes are about to crash, in rounds whose rules want to know.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct OnCrash;

/// The stages from `Aim` to `Growth` over again, for snakes that hurry.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct ExtraMove;
