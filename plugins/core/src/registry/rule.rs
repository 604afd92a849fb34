//! Modes and modifiers: named bundles of systems that run only in rounds that choose them.

use std::{ops::RangeInclusive, sync::Arc};

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;

use super::entry::Entry;
use super::option::RuleOption;
use crate::geometry::Size;
use crate::input::action::RuleAction;
use crate::outcome::Outcome;
use crate::progress::Progress;
use crate::schedules::TickSystems;
use crate::seat::Seat;
use crate::spec::RoundSpec;

/// Makes fresh copies of some systems, for a new round.
pub(crate) type Systems = Arc<dyn Fn() -> ScheduleConfigs<ScheduleSystem> + Send + Sync>;
type Prepare = Arc<dyn Fn(&mut RoundSpec, &Progress) -> Result<(), String> + Send + Sync>;
type Sequel = Arc<dyn Fn(&RoundSpec, Outcome) -> Option<RoundSpec> + Send + Sync>;

/// A way to play. Each round has exactly one.
pub type Mode = Rule<ModeKind>;

/// A rule that stacks with the mode and with other modifiers.
pub type Modifier = Rule<ModifierKind>;

/// A [`Mode`] or a [`Modifier`], built up method by method.
///
/// Where a method takes systems, give a function, or a tuple of functions to run in that order.
/// Their `Local` state is new for each round.
#[derive(Clone)]
#[must_use]
pub struct Rule<K> {
    pub(super) shared: Shared,
    pub(super) kind: K,
}

/// Makes a [`Rule`] a [`Mode`].
#[derive(Clone)]
pub struct ModeKind {
    pub(super) players: RangeInclusive<usize>,
    pub(super) board: Option<Size>,
    pub(super) ranking: Ranking,
    pub(super) sequel: Option<Sequel>,
}

/// Makes a [`Rule`] a [`Modifier`].
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct ModifierKind;

/// How the rounds of a mode rank.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Ranking {
    /// A top ten by score, for rounds with one snake.
    HighestScore,
    /// No score table.
    Unranked,
}

#[derive(Clone)]
pub(super) struct Shared {
    pub entry: Entry,
    pub version: u32,
    pub options: Vec<RuleOption>,
    pub systems: RuleSystems,
    pub actions: Vec<RuleAction>,
    pub prepare: Option<Prepare>,
}

#[derive(Clone, Default)]
pub(crate) struct RuleSystems {
    pub on_start: Vec<Systems>,
    pub on_tick: Vec<(TickSystems, Systems)>,
    pub replacements: Vec<(TickSystems, Systems)>,
    pub on_crash: Vec<Systems>,
    pub on_draw: Vec<Systems>,
    pub on_end: Vec<Systems>,
}

impl RuleSystems {
    pub fn is_empty(&self) -> bool {
        let Self {
            on_start,
            on_tick,
            replacements,
            on_crash,
            on_draw,
            on_end,
        } = self;
        [on_tick, replacements].iter().all(|it| it.is_empty())
            && [on_start, on_crash, on_draw, on_end]
                .iter()
                .all(|it| it.is_empty())
    }
}

impl Default for ModeKind {
    fn default() -> Self {
        Self {
            players: 1..=1,
            board: None,
            ranking: Ranking::HighestScore,
            sequel: None,
        }
    }
}

impl<K: Default> Rule<K> {
    /// A rule that does nothing yet. The id goes on the command line and into files, so it must
    /// not change; the title goes in menus, and the help is one line.
    pub fn new(id: &str, title: &str, help: &str) -> Self {
        let entry = Entry::new(id, title, help);
        let shared = Shared {
            entry,
            version: 1,
            options: Vec::new(),
            systems: RuleSystems::default(),
            actions: Vec::new(),
            prepare: None,
        };
        Self {
            shared,
            kind: K::default(),
        }
    }

    /// Runs systems once, after the walls and snakes are placed and before the food is.
    pub fn on_start<M>(
        mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.shared.systems.on_start.push(fresh(systems));
        self
    }

    /// Runs systems on every tick, after the game's own system for that stage.
    pub fn on_tick<M>(
        mut self,
        stage: TickSystems,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.shared.systems.on_tick.push((stage, fresh(systems)));
        self
    }

    /// Runs systems in place of the game's own for that stage. Two rules that replace one stage
    /// do not go together. Without its own `Input`, the game still reads and records each
    /// [wish](crate::prelude::Snake::wish), but turns no snake.
    pub fn replace<M>(
        mut self,
        stage: TickSystems,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.shared
            .systems
            .replacements
            .push((stage, fresh(systems)));
        self
    }

    /// Runs systems when snakes are about to crash. Each of those has a
    /// [`Crash`](crate::prelude::Crash), and dies unless it is [spared](crate::prelude::RoundCommands::spare).
    pub fn on_crash<M>(
        mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.shared.systems.on_crash.push(fresh(systems));
        self
    }

    /// Runs systems in [`Draw`](crate::prelude::Draw), before each frame.
    pub fn on_draw<M>(
        mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.shared.systems.on_draw.push(fresh(systems));
        self
    }

    /// Gives each player a key to press.
    pub fn action(mut self, action: RuleAction) -> Self {
        self.shared.actions.push(action);
        self
    }

    /// Runs systems once, after the last tick.
    pub fn on_end<M>(
        mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.shared.systems.on_end.push(fresh(systems));
        self
    }

    /// Completes the spec before a new round, or refuses it with a reason for the player.
    ///
    /// This is the place to look outside the round, at the date or at [`Progress`], and to write
    /// what was found into the spec. It must also accept a spec that it completed before.
    pub fn prepare(
        mut self,
        prepare: impl Fn(&mut RoundSpec, &Progress) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        self.shared.prepare = Some(Arc::new(prepare));
        self
    }

    /// Accepts `--option NAME=VALUE`.
    pub fn option(mut self, option: RuleOption) -> Self {
        self.shared.options.push(option);
        self
    }

    /// Sets the rules version, which starts at 1. Raise it when the same turns would give another
    /// round: scores then go on a new table, and older replays are refused with the reason.
    pub fn version(mut self, version: u32) -> Self {
        self.shared.version = version;
        self
    }
}

impl Mode {
    /// How many snakes it takes, up to [`Seat::COUNT`]. The default is exactly one.
    pub fn players(mut self, count: RangeInclusive<usize>) -> Self {
        self.kind.players = (*count.start()).max(1)..=(*count.end()).min(Seat::COUNT);
        self
    }

    /// The board that it is played on unless the player chooses another.
    pub fn board(mut self, size: Size) -> Self {
        self.kind.board = Some(size);
        self
    }

    /// How its rounds rank. The default is [`Ranking::HighestScore`].
    pub fn ranking(mut self, ranking: Ranking) -> Self {
        self.kind.ranking = ranking;
        self
    }

    /// Gives the round that comes after one with this spec and outcome, in place of a retry.
    pub fn sequel(
        mut self,
        sequel: impl Fn(&RoundSpec, Outcome) -> Option<RoundSpec> + Send + Sync + 'static,
    ) -> Self {
        self.kind.sequel = Some(Arc::new(sequel));
        self
    }
}

fn fresh<M>(
    systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
) -> Systems {
    Arc::new(move || systems.clone().chain())
}
