//! The schedules, and the stages of a move.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;

/// The schedule of one move. Play, tests, simulations and replays all run it once a tick, and again
/// for each extra move of a snake that [hurries](crate::prelude::RoundCommands::hurry).
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub struct Tick;

/// The stages of a [`Tick`], in order. In each, the game's own systems run first, then those of
/// the round's mode, then those of its modifiers in order of id.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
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

impl TickSystems {
    pub(crate) const ALL: [Self; 9] = [
        Self::Input,
        Self::Aim,
        Self::Collision,
        Self::Movement,
        Self::Growth,
        Self::Scoring,
        Self::Difficulty,
        Self::Spawn,
        Self::Judge,
    ];
}

/// The game's own systems in a stage. They are skipped in a round whose rules replace them.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct BuiltIn(pub TickSystems);

/// The systems that the round's rules add to the stages.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct AddedByRules;

/// Runs before each frame of a round that is on a screen, and never in a simulation. Its systems
/// may read the round and change the [`Overlay`](crate::prelude::Overlay), and nothing else. Unlike a rule's
/// `on_draw` systems, those that are added here keep their `Local`s from round to round.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub struct Draw;

/// The schedules that hold the systems of a round's mode and modifiers, but for those of the tick.
#[derive(ScheduleLabel, Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[expect(
    clippy::enum_variant_names,
    reason = "each is named for a method of `Rule`"
)]
pub(crate) enum RuleSchedule {
    OnStart,
    OnCrash,
    OnDraw,
    OnEnd,
}

impl RuleSchedule {
    /// Runs it, if the round's rules have put any systems in it.
    pub fn run(self, world: &mut World) {
        let _ = world.try_run_schedule(self);
    }
}
