//! Modes and modifiers: named bundles of systems that run only in rounds that choose them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::entry::Entry;
use super::option::RuleOption;
use super::systems::{RuleSystems, Slot, SlotSystems};
use crate::bevy_internals::Systems;
use crate::geometry::Size;
use crate::keys::action::RuleAction;
use crate::round::progress::Progress;
use crate::round::schedules::{RuleSchedule, TickSystems};
use crate::snake::outcome::{Outcome, Ranking};
use crate::spec::RoundSpec;
use crate::spec::seat::Seat;

type Prepare = Arc<dyn Fn(&mut RoundSpec, &Progress) -> Result<(), String> + Send + Sync>;
type Sequel = Arc<dyn Fn(&RoundSpec, Outcome) -> Option<RoundSpec> + Send + Sync>;
type Summary = Arc<dyn Fn(&RoundSpec) -> Option<String> + Send + Sync>;

/// A way to play. Each round has exactly one.
pub type Mode = Rule<ModeKind>;

/// A rule that stacks with the mode and with other modifiers.
pub type Modifier = Rule<ModifierKind>;

/// A [`Mode`] or a [`Modifier`], built up method by method.
///
/// Where a method takes systems, give one, or a tuple of them to run in that order. Each may have
/// a `run_if`. Their `Local` state is new for each round.
#[must_use]
pub struct Rule<K> {
    pub(super) common: Common,
    pub(super) kind: K,
    pub(super) systems: SlotSystems,
}

/// What the registry keeps of a mode.
#[derive(Clone)]
pub(super) struct ListedMode {
    pub common: Common,
    pub kind: ModeKind,
}

/// Makes a [`Rule`] a [`Mode`].
#[derive(Clone)]
pub struct ModeKind {
    pub(super) players: RangeInclusive<usize>,
    pub(super) allows_solo: bool,
    pub(super) board: Option<Size>,
    pub(super) ranking: Ranking,
    pub(super) fixes_seed: bool,
    pub(super) takes_positions: bool,
    pub(super) revives_snakes: bool,
    pub(super) sequel: Option<Sequel>,
    pub(super) summary: Option<Summary>,
}

impl Default for ModeKind {
    fn default() -> Self {
        Self {
            players: 1..=1,
            allows_solo: false,
            board: None,
            ranking: Ranking::HighestScore,
            fixes_seed: false,
            takes_positions: false,
            revives_snakes: false,
            sequel: None,
            summary: None,
        }
    }
}

/// Makes a [`Rule`] a [`Modifier`].
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct ModifierKind;

/// What modes and modifiers both have.
#[derive(Clone)]
pub(super) struct Common {
    pub entry: Entry,
    pub version: u32,
    /// The oldest version that it still replays, if that is not the current one.
    pub oldest_version: Option<u32>,
    pub options: Vec<RuleOption>,
    pub actions: Vec<RuleAction>,
    pub replaced_stages: Vec<TickSystems>,
    pub prepare: Option<Prepare>,
    /// A method that was called twice, and can be called only once.
    pub repeated_method: Option<&'static str>,
}

impl<K: Default> Rule<K> {
    /// A rule that does nothing yet. The id goes on the command line and into files, so it must
    /// not change; the title goes in menus, and the help is one line.
    pub fn new(id: &str, title: &str, help: &str) -> Self {
        let common = Common {
            entry: Entry::new(id, title, help),
            version: 1,
            oldest_version: None,
            options: Vec::new(),
            actions: Vec::new(),
            replaced_stages: Vec::new(),
            prepare: None,
            repeated_method: None,
        };
        Self {
            common,
            kind: K::default(),
            systems: Vec::new(),
        }
    }

    /// Runs systems once, after the walls and snakes are placed and before the food is.
    pub fn on_start<M>(self, systems: impl RuleSystems<M>) -> Self {
        self.add(Slot::In(RuleSchedule::OnStart), systems.into_list())
    }

    /// Runs systems on every tick, after the game's own for that stage.
    pub fn on_tick<M>(self, stage: TickSystems, systems: impl RuleSystems<M>) -> Self {
        self.add(Slot::After(stage), systems.into_list())
    }

    /// Runs systems in place of the game's own for that stage. Two rules that replace one stage
    /// do not go together. Without its own `Input`, the game still reads and records each
    /// [wish](crate::prelude::Snake::wish), but turns no snake.
    pub fn replace<M>(mut self, stage: TickSystems, systems: impl RuleSystems<M>) -> Self {
        self.common.replaced_stages.push(stage);
        self.add(Slot::InPlaceOf(stage), systems.into_list())
    }

    /// Runs systems when snakes are about to crash. Each of those has a
    /// [`Crash`](crate::prelude::Crash), and dies unless it is
    /// [spared](crate::prelude::RoundCommands::spare).
    pub fn on_crash<M>(self, systems: impl RuleSystems<M>) -> Self {
        self.add(Slot::In(RuleSchedule::OnCrash), systems.into_list())
    }

    /// Runs systems in [`Draw`](crate::prelude::Draw), before each frame.
    pub fn on_draw<M>(self, systems: impl RuleSystems<M>) -> Self {
        self.add(Slot::In(RuleSchedule::OnDraw), systems.into_list())
    }

    /// Runs systems once, after the last tick.
    pub fn on_end<M>(self, systems: impl RuleSystems<M>) -> Self {
        self.add(Slot::In(RuleSchedule::OnEnd), systems.into_list())
    }

    /// Gives each player a key to press.
    pub fn action(mut self, action: RuleAction) -> Self {
        self.common.actions.push(action);
        self
    }

    /// Completes the spec before a new round, or refuses it with a reason for the player.
    /// A rule has at most one such function.
    ///
    /// This is the place to look outside the round, at [`Progress`] or at the
    /// [`WallClock`](crate::prelude::WallClock), and to write what was found into the spec. It must
    /// also accept a spec that it completed before.
    pub fn prepare(
        mut self,
        prepare: impl Fn(&mut RoundSpec, &Progress) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        if self.common.prepare.is_some() {
            self.common.repeated_method = Some("prepare");
        }
        self.common.prepare = Some(Arc::new(prepare));
        self
    }

    /// Accepts `--option NAME=VALUE`.
    pub fn option(mut self, option: RuleOption) -> Self {
        self.common.options.push(option);
        self
    }

    /// Has Custom game offer it only under More. The command line always takes it.
    pub fn for_bot_authors(mut self) -> Self {
        self.common.entry.is_for_bot_authors = true;
        self
    }

    /// Sets the rules version, which starts at 1. Raise it when the same turns would give another
    /// round: scores then go on a new table, and older replays are refused with the reason.
    pub fn version(mut self, version: u32) -> Self {
        self.common.version = version;
        self
    }

    /// Keeps playing the replays and saves of earlier versions, from this one on. Its systems
    /// learn from [`RecordedVersions`](crate::prelude::RecordedVersions) which to play by.
    pub fn replays_since(mut self, version: u32) -> Self {
        self.common.oldest_version = Some(version);
        self
    }

    fn add(mut self, slot: Slot, systems: Vec<Systems>) -> Self {
        for system in systems {
            self.systems.push((slot, system));
        }
        self
    }
}

impl Mode {
    /// How many snakes it takes, up to [`Seat::COUNT`]. The default is exactly one.
    pub fn players(mut self, count: RangeInclusive<usize>) -> Self {
        let (least, most) = count.into_inner();
        self.kind.players = least.max(1)..=most.min(Seat::COUNT);
        self
    }

    /// Lets one snake play alone if that is asked for, though the mode usually takes more.
    pub fn allow_solo(mut self) -> Self {
        self.kind.allows_solo = true;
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

    /// Says that its [`prepare`](Self::prepare) chooses the seed, as the daily round's does. The
    /// same round can then be played again, so the player's best run comes back as a ghost.
    pub fn fixes_seed(mut self) -> Self {
        self.kind.fixes_seed = true;
        self
    }

    /// Says that its `on_start` sets up any [`position`](RoundSpec::position) that the spec has.
    pub fn takes_positions(mut self) -> Self {
        self.kind.takes_positions = true;
        self
    }

    /// Says that its rules [bring dead snakes back](crate::prelude::RoundCommands::revive). Nobody
    /// is then out of the round for having died, and only a rule ends it.
    pub fn revives_snakes(mut self) -> Self {
        self.kind.revives_snakes = true;
        self
    }

    /// Says in a few words how far a saved round with this spec has got, in place of its points.
    pub fn summary(
        mut self,
        summary: impl Fn(&RoundSpec) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        if self.kind.summary.is_some() {
            self.common.repeated_method = Some("summary");
        }
        self.kind.summary = Some(Arc::new(summary));
        self
    }

    /// Gives the round that comes after one with this spec and outcome, in place of a retry.
    pub fn sequel(
        mut self,
        sequel: impl Fn(&RoundSpec, Outcome) -> Option<RoundSpec> + Send + Sync + 'static,
    ) -> Self {
        if self.kind.sequel.is_some() {
            self.common.repeated_method = Some("sequel");
        }
        self.kind.sequel = Some(Arc::new(sequel));
        self
    }
}
