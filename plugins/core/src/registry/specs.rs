//! What the registered rules make of a round's spec.

use std::collections::BTreeMap;
use std::iter;
use std::ops::RangeInclusive;

use super::Registry;
use super::entry::{Kind, SpecError};
use super::option::RuleOption;
use super::rule::Common;
use super::systems::{OfferedSystems, SlotSystems};
use crate::geometry::Size;
use crate::keys::action::RuleAction;
use crate::round::RoundRules;
use crate::round::progress::Progress;
use crate::round::purpose::Purpose;
use crate::round::schedules::TickSystems;
use crate::snake::outcome::{Outcome, Ranking};
use crate::spec::{Player, RoundSpec};

impl Registry {
    /// Checks a spec for a game with no screen, where a program may steer any number of seats.
    pub fn prepare_headless(
        &self,
        spec: RoundSpec,
        progress: &Progress,
    ) -> Result<RoundSpec, SpecError> {
        let spec = self.complete(spec, progress)?;
        let purpose = Purpose::Simulation {
            max_moves: u64::MAX,
            keeps_turns: false,
        };
        self.check(&spec, purpose)?;
        Ok(spec)
    }

    /// Lets the mode and then the modifiers complete or refuse what the player asked for.
    pub fn prepare(&self, spec: RoundSpec, progress: &Progress) -> Result<RoundSpec, SpecError> {
        let spec = self.complete(spec, progress)?;
        self.check(&spec, Purpose::Play)?;
        Ok(spec)
    }

    /// As [`Self::prepare`], but leaves the checks to whoever starts the round.
    pub(crate) fn complete(
        &self,
        mut spec: RoundSpec,
        progress: &Progress,
    ) -> Result<RoundSpec, SpecError> {
        let mode = &self.mode(&spec.mode)?.common;
        spec.mode.clone_from(&mode.entry.id);
        self.give_defaults(&mut spec);
        self.complete_for(Kind::Mode, mode, &mut spec, progress)?;

        if let Some(level) = &spec.level {
            spec.size = level.size();
        }

        let mut modifiers = Vec::new();
        for id in &spec.modifiers {
            modifiers.push(self.modifier(id)?);
        }
        spec.modifiers = modifiers.iter().map(|rule| rule.entry.id.clone()).collect();
        for modifier in modifiers {
            self.complete_for(Kind::Modifier, modifier, &mut spec, progress)?;
        }

        for player in &mut spec.players {
            if let Player::Bot(id) = player {
                *id = self.bot(id)?.entry.id.clone();
            }
        }
        Ok(spec)
    }

    fn complete_for(
        &self,
        kind: Kind,
        rule: &Common,
        spec: &mut RoundSpec,
        progress: &Progress,
    ) -> Result<(), SpecError> {
        for option in self.options_in_force(rule, spec) {
            // One spelling for each value, so that it has one score table.
            if let Some(number) = option.number_in(spec).map_err(SpecError::Refused)? {
                spec.set_option(option.name(), number);
            }
        }
        if let Some(prepare) = &rule.prepare {
            prepare(spec, progress)
                .map_err(|reason| self.refusal(kind, &rule.entry.id, &reason))?;
        }
        Ok(())
    }

    /// How many snakes a mode takes.
    pub fn players(&self, mode: &str) -> Result<RangeInclusive<usize>, SpecError> {
        Ok(self.mode(mode)?.kind.players.clone())
    }

    /// Whether one snake may play a mode that usually takes more.
    pub fn allows_solo(&self, mode: &str) -> bool {
        self.mode(mode).is_ok_and(|mode| mode.kind.allows_solo)
    }

    /// A mode's own board, if it has one.
    pub fn board(&self, mode: &str) -> Option<Size> {
        self.mode(mode).ok()?.kind.board
    }

    /// How rounds of this spec rank.
    pub fn ranking(&self, spec: &RoundSpec) -> Ranking {
        self.mode(&spec.mode)
            .map_or(Ranking::Unranked, |mode| mode.kind.ranking)
    }

    /// Whether the spec's mode chooses the seed itself.
    pub fn fixes_seed(&self, spec: &RoundSpec) -> bool {
        self.mode(&spec.mode).is_ok_and(|mode| mode.kind.fixes_seed)
    }

    /// Whether the spec's mode brings dead snakes back.
    pub fn revives_snakes(&self, spec: &RoundSpec) -> bool {
        self.mode(&spec.mode)
            .is_ok_and(|mode| mode.kind.revives_snakes)
    }

    /// The round that follows one that ended so, if its mode has one.
    pub fn sequel(&self, spec: &RoundSpec, outcome: Outcome) -> Option<RoundSpec> {
        let sequel = self.mode(&spec.mode).ok()?.kind.sequel.as_ref()?;
        sequel(spec, outcome)
    }

    /// What the spec's mode [says](crate::prelude::Mode::summary) of a saved round, if anything.
    pub fn summary(&self, spec: &RoundSpec) -> Option<String> {
        let summary = self.mode(&spec.mode).ok()?.kind.summary.as_ref()?;
        summary(spec)
    }

    /// The options of one mode, modifier or bot.
    pub fn options_of(&self, kind: Kind, id: &str) -> &[RuleOption] {
        let options = match kind {
            Kind::Mode => self.mode(id).map(|mode| &mode.common.options),
            Kind::Modifier => self.modifier(id).map(|modifier| &modifier.options),
            Kind::Bot => self.bot(id).map(|bot| &bot.options),
            Kind::Level | Kind::Look => return &[],
        };
        options.map_or(&[], Vec::as_slice)
    }

    /// Whether the bot of this id is an [opponent](crate::prelude::Bot::opponent).
    pub fn is_opponent(&self, id: &str) -> bool {
        self.bot(id).is_ok_and(|bot| bot.is_opponent)
    }

    /// The options of the spec's rules and bots. A bot's gives way to a rule's of the same name.
    pub fn options(&self, spec: &RoundSpec) -> Vec<&RuleOption> {
        let mut options: Vec<&RuleOption> = self
            .rules(spec)
            .flat_map(|rule| self.options_in_force(rule, spec))
            .collect();

        for option in spec.bots().flat_map(|id| self.options_of(Kind::Bot, id)) {
            if options.iter().all(|known| known.name() != option.name()) {
                options.push(option);
            }
        }
        options
    }

    /// Whether the spec gives one of its bots' options a value.
    pub fn has_tuned_bot(&self, spec: &RoundSpec) -> bool {
        let is_a_rules = |name: &str| {
            let mut options = self.rules(spec).flat_map(|rule| &rule.options);
            options.any(|option| option.name() == name)
        };
        let is_given = |name: &str| spec.options.contains_key(name) && !is_a_rules(name);

        let mut of_bots = spec.bots().flat_map(|id| self.options_of(Kind::Bot, id));
        let has_seat_options = spec.seats.iter().any(|seat| !seat.options.is_empty());
        has_seat_options || of_bots.any(|option| is_given(option.name()))
    }

    /// A rule's options, less those that the game bundles and an outsider's rule has taken over.
    fn options_in_force<'a>(&self, rule: &'a Common, spec: &RoundSpec) -> Vec<&'a RuleOption> {
        let is_taken_over = |option: &RuleOption| {
            self.rules(spec)
                .filter(|other| rule.entry.bundled && !other.entry.bundled)
                .flat_map(|outsider| &outsider.options)
                .any(|theirs| theirs.name() == option.name())
        };
        rule.options
            .iter()
            .filter(|option| !is_taken_over(option))
            .collect()
    }

    /// The mode, modifier or bot that has an option of this name, if any has.
    pub(crate) fn owner_of_option(&self, name: &str) -> Option<(Kind, &str)> {
        for kind in [Kind::Mode, Kind::Modifier, Kind::Bot] {
            for entry in self.entries(kind) {
                let options = self.options_of(kind, &entry.id);
                if options.iter().any(|option| option.name() == name) {
                    return Some((kind, &entry.id));
                }
            }
        }
        None
    }

    /// The actions of the spec's mode and modifiers. Rules that declare the same id share it.
    pub fn actions(&self, spec: &RoundSpec) -> Vec<RuleAction> {
        distinct_actions(self.rules(spec))
    }

    /// The actions of every mode and modifier.
    pub(crate) fn all_actions(&self) -> Vec<RuleAction> {
        let modes = self.modes.items().map(|mode| &mode.common);
        let modifiers = self.modifiers.items();
        distinct_actions(modes.chain(modifiers))
    }

    /// Those of them that are not signals.
    pub fn actions_with_keys(&self) -> Vec<RuleAction> {
        let mut actions = self.all_actions();
        actions.retain(RuleAction::has_key);
        actions
    }

    /// The rules version of the spec's mode and of each modifier, by id.
    pub fn versions(&self, spec: &RoundSpec) -> BTreeMap<String, u32> {
        self.rules(spec)
            .map(|rule| (rule.entry.id.clone(), rule.version))
            .collect()
    }

    /// Whether the spec's rule of this id can play a round that was recorded under this version.
    pub(crate) fn replays(&self, spec: &RoundSpec, id: &str, version: u32) -> bool {
        self.rules(spec).any(|rule| {
            let oldest = rule.oldest_version.unwrap_or(rule.version);
            rule.entry.id == id && (oldest..=rule.version).contains(&version)
        })
    }

    pub(crate) fn round_rules(&self, spec: &RoundSpec) -> RoundRules {
        RoundRules {
            actions: self.actions(spec),
            ranking: self.ranking(spec),
            revives_snakes: self.revives_snakes(spec),
            replaces_input: self
                .rules(spec)
                .any(|rule| rule.replaced_stages.contains(&TickSystems::Input)),
        }
    }

    /// Takes the systems of the spec's rules, in the order that they are to run.
    pub(crate) fn systems_of(&self, spec: &RoundSpec, offered: &mut OfferedSystems) -> SlotSystems {
        let kinds = iter::once(Kind::Mode).chain(iter::repeat(Kind::Modifier));
        let rules = kinds.zip(self.rules(spec));
        rules
            .flat_map(|(kind, rule)| offered.take(kind, &rule.entry))
            .collect()
    }

    /// The mode, then the modifiers in order of id, as far as they are registered.
    pub(super) fn rules<'a>(&'a self, spec: &RoundSpec) -> impl Iterator<Item = &'a Common> {
        let mode = self.mode(&spec.mode).map(|mode| &mode.common);
        let modifiers = spec.modifiers.iter().map(|id| self.modifier(id));
        iter::once(mode).chain(modifiers).flatten()
    }
}

fn distinct_actions<'a>(rules: impl Iterator<Item = &'a Common>) -> Vec<RuleAction> {
    let mut actions: Vec<RuleAction> = Vec::new();
    for action in rules.flat_map(|rule| &rule.actions) {
        if actions.iter().all(|known| known.id() != action.id()) {
            actions.push(action.clone());
        }
    }
    actions
}
