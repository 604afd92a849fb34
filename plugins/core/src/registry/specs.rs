//! Completes and checks round specs against what is registered.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::Registry;
use super::entry::{Kind, SpecError};
use super::option::RuleOption;
use super::rule::{Ranking, RuleSystems, Shared};
use crate::geometry::Size;
use crate::input::action::RuleAction;
use crate::outcome::Outcome;
use crate::progress::Progress;
use crate::round::Purpose;
use crate::say;
use crate::schedules::TickSystems;
use crate::spec::{Player, RoundSpec};

fn require(holds: bool, reason: impl FnOnce() -> String) -> Result<(), SpecError> {
    if holds {
        Ok(())
    } else {
        Err(SpecError::Refused(reason()))
    }
}

fn distinct<'a>(rules: impl Iterator<Item = &'a Shared>) -> Vec<RuleAction> {
    let mut actions: Vec<RuleAction> = Vec::new();
    for action in rules.flat_map(|rule| &rule.actions) {
        if actions.iter().all(|known| known.id() != action.id()) {
            actions.push(action.clone());
        }
    }
    actions
}

impl Registry {
    /// Lets the mode and then the modifiers complete or refuse what the player asked for.
    pub fn prepare(
        &self,
        mut spec: RoundSpec,
        progress: &Progress,
    ) -> Result<RoundSpec, SpecError> {
        let mode = &self.mode(&spec.mode)?.shared;
        spec.mode.clone_from(&mode.entry.id);
        self.complete(Kind::Mode, mode, &mut spec, progress)?;
        let modifiers: Vec<_> = spec
            .modifiers
            .iter()
            .map(|id| self.modifier(id))
            .collect::<Result<_, _>>()?;
        spec.modifiers = modifiers
            .iter()
            .map(|modifier| modifier.shared.entry.id.clone())
            .collect();
        spec.size = spec.level.as_ref().map_or(spec.size, |level| level.size());
        for modifier in modifiers {
            self.complete(Kind::Modifier, &modifier.shared, &mut spec, progress)?;
        }
        for player in &mut spec.players {
            if let Player::Bot(id) = player {
                *id = self.bot(id)?.entry.id.clone();
            }
        }
        self.check(&spec, Purpose::Play)?;
        Ok(spec)
    }

    /// How many snakes a mode takes.
    pub fn players(&self, mode: &str) -> Result<RangeInclusive<usize>, SpecError> {
        Ok(self.mode(mode)?.kind.players.clone())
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

    /// The round that follows one that ended so, if its mode has one.
    pub fn sequel(&self, spec: &RoundSpec, outcome: Outcome) -> Option<RoundSpec> {
        self.mode(&spec.mode).ok()?.kind.sequel.as_ref()?(spec, outcome)
    }

    /// The options of one mode, modifier or bot.
    pub fn options_of(&self, kind: Kind, id: &str) -> &[RuleOption] {
        let shared = match kind {
            Kind::Mode => self.mode(id).map(|mode| &mode.shared).ok(),
            Kind::Modifier => self.modifier(id).map(|modifier| &modifier.shared).ok(),
            Kind::Bot => return self.bot(id).map_or(&[], |bot| &bot.options),
            _ => None,
        };
        shared.map_or(&[], |shared| &shared.options)
    }

    /// The options of the spec's rules and bots, each with the name that it has in this round.
    pub fn options<'a>(&'a self, spec: &RoundSpec) -> Vec<(String, &'a RuleOption)> {
        let mut options: Vec<_> = self
            .rules(spec)
            .flatten()
            .flat_map(|rule| self.named_options(rule, spec))
            .collect();
        for option in spec.bots().flat_map(|id| self.options_of(Kind::Bot, id)) {
            if options.iter().all(|known| known.0 != option.name()) {
                options.push((option.name().to_owned(), option));
            }
        }
        options
    }

    /// The actions of the spec's mode and modifiers. Rules that declare the same id share it.
    pub fn actions(&self, spec: &RoundSpec) -> Vec<RuleAction> {
        distinct(self.rules(spec).flatten())
    }

    /// The actions of every mode and modifier.
    pub fn all_actions(&self) -> Vec<RuleAction> {
        let modifiers = self.modifiers.iter().map(|rule| &rule.shared);
        distinct(self.modes.iter().map(|rule| &rule.shared).chain(modifiers))
    }

    /// The rules version of the spec's mode and of each modifier, by id.
    pub fn versions(&self, spec: &RoundSpec) -> BTreeMap<String, u32> {
        self.rules(spec)
            .flatten()
            .map(|rule| (rule.entry.id.clone(), rule.version))
            .collect()
    }

    pub(crate) fn systems_of(&self, spec: &RoundSpec) -> Result<RuleSystems, SpecError> {
        let mut all = RuleSystems::default();
        for rule in self.rules(spec) {
            let systems = rule?.systems.clone();
            all.on_start.extend(systems.on_start);
            all.on_tick.extend(systems.on_tick);
            all.replacements.extend(systems.replacements);
            all.on_crash.extend(systems.on_crash);
            all.on_draw.extend(systems.on_draw);
            all.on_end.extend(systems.on_end);
        }
        Ok(all)
    }

    /// What every spec must satisfy, whether it came from a player or from a file.
    pub(crate) fn check(&self, spec: &RoundSpec, purpose: Purpose) -> Result<(), SpecError> {
        self.rules(spec).try_for_each(|rule| rule.map(drop))?;
        match spec.bots().try_for_each(|id| self.bot(id).map(drop)) {
            // A replay holds a bot's turns, so it needs neither the bot nor its options.
            Err(_) if purpose == Purpose::Replay => {}
            known => known.and_then(|()| self.check_options(spec))?,
        }
        self.check_players(spec)?;
        self.check_replacements(spec)?;
        require(
            spec.level
                .as_ref()
                .is_none_or(|level| level.size() == spec.size),
            || say!("size-not-levels"),
        )?;
        for (what, value, range) in [
            ("food-range", Some(spec.food), RoundSpec::FOOD),
            ("tick-range", spec.tick_ms, RoundSpec::TICK_MS),
        ] {
            require(value.is_none_or(|value| range.contains(&value)), || {
                say!(what, least = range.start(), most = range.end())
            })?;
        }
        Ok(())
    }

    fn complete(
        &self,
        kind: Kind,
        rule: &Shared,
        spec: &mut RoundSpec,
        progress: &Progress,
    ) -> Result<(), SpecError> {
        for (name, option) in self.named_options(rule, spec) {
            // One spelling for each value, so that it has one score table.
            if let Some(number) = option.number_in(spec, &name).map_err(SpecError::Refused)? {
                spec.set_option(&name, number);
            }
        }
        let prepared = rule
            .prepare
            .as_ref()
            .map_or(Ok(()), |prepare| prepare(spec, progress));
        prepared.map_err(|reason| self.refusal(kind, &rule.entry.id, &reason))
    }

    /// A bundled rule's option goes by `RULE.NAME` in a round where an outsider's has its name.
    fn named_options<'a>(
        &self,
        rule: &'a Shared,
        spec: &RoundSpec,
    ) -> Vec<(String, &'a RuleOption)> {
        let name_of = |option: &RuleOption| {
            let has_it =
                |other: &&Shared| other.options.iter().any(|it| it.name() == option.name());
            let mut owners = self.rules(spec).flatten().filter(has_it);
            match rule.entry.bundled && owners.any(|owner| !owner.entry.bundled) {
                true => format!("{}.{}", rule.entry.id, option.name()),
                false => option.name().to_owned(),
            }
        };
        rule.options
            .iter()
            .map(|option| (name_of(option), option))
            .collect()
    }

    fn check_options(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        let mut known = Vec::new();
        for (name, option) in self.options(spec) {
            require(!known.contains(&name), || {
                say!("option-twice", name = format!("{name:?}"))
            })?;
            option.number_in(spec, &name).map_err(SpecError::Refused)?;
            known.push(name);
        }
        let Some(name) = spec.options.keys().find(|name| !known.contains(name)) else {
            return Ok(());
        };
        let owner = self.entries.iter().find(|(kind, entry)| {
            self.options_of(*kind, &entry.id)
                .iter()
                .any(|option| option.name() == name)
        });
        let name = format!("{name:?}");
        Err(SpecError::Refused(match owner {
            Some((kind, entry)) => say!("option-needs", name, kind, id = entry.id),
            None => say!(
                "unknown-option",
                name,
                count = known.len(),
                known = known.join(", ")
            ),
        }))
    }

    fn check_replacements(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        let mut replaced: Vec<(TickSystems, &String)> = Vec::new();
        for rule in self.rules(spec).flatten() {
            let (stages, other) = (
                rule.systems.replacements.iter().map(|it| it.0),
                &rule.entry.id,
            );
            if let Some((stage, one)) = replaced
                .iter()
                .find(|it| stages.clone().any(|stage| stage == it.0))
            {
                return Err(SpecError::Refused(say!(
                    "both-replace",
                    one,
                    other,
                    stage = format!("{stage:?}")
                )));
            }
            replaced.extend(stages.map(|stage| (stage, other)));
        }
        Ok(())
    }

    fn check_players(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        let (mode, count, size) = (&spec.mode, spec.players.len(), spec.size);
        let (least, most) = self.players(mode)?.into_inner();
        require((least..=most).contains(&count), || {
            say!("snakes-for-mode", mode, least, most, count)
        })?;
        require(spec.humans() <= RoundSpec::MOST_HUMANS, || {
            say!("too-many-people", most = RoundSpec::MOST_HUMANS)
        })?;
        match spec.level.as_ref().map(|level| level.starts().len()) {
            Some(starts) => require(count <= starts, || say!("too-few-starts", starts, count)),
            None => require(
                count == 1 || (size.height() as usize >= count && size.width() >= 4),
                || say!("too-few-rows", count, size),
            ),
        }
    }

    /// The mode, then the modifiers in order of id.
    fn rules<'a>(
        &'a self,
        spec: &RoundSpec,
    ) -> impl Iterator<Item = Result<&'a Shared, SpecError>> {
        let modifiers = spec
            .modifiers
            .iter()
            .map(|id| self.modifier(id).map(|rule| &rule.shared));
        std::iter::once(self.mode(&spec.mode).map(|rule| &rule.shared)).chain(modifiers)
    }
}
