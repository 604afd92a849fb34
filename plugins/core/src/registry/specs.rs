//! Completes and checks round specs against what is registered.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::option::RuleOption;
use super::rule::{Ranking, RuleSystems, Shared};
use super::{Kind, Registry};
use crate::progress::Progress;
use crate::round::Outcome;
use crate::round::spec::{Player, RoundSpec};
use crate::round::start::Purpose;

/// Why a round cannot be played.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum SpecError {
    /// It names something that no plugin registered.
    #[error("there is no {kind} {id:?}; {}", list(*kind, known))]
    Unknown {
        /// What was wanted.
        kind: Kind,
        /// Under which id.
        id: String,
        /// The ids that there are.
        known: Vec<String>,
    },
    /// Its parts do not go together, for this reason.
    #[error("{0}")]
    Refused(String),
}

fn list(kind: Kind, known: &[String]) -> String {
    match known {
        [] => format!("there are no {kind}s"),
        _ => format!("the {kind}s are: {}", known.join(", ")),
    }
}

fn require(holds: bool, reason: impl FnOnce() -> String) -> Result<(), SpecError> {
    if holds { Ok(()) } else { Err(SpecError::Refused(reason())) }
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
        mode.prepare(Kind::Mode, &mut spec, progress)?;
        let modifiers: Vec<_> =
            spec.modifiers.iter().map(|id| self.modifier(id)).collect::<Result<_, _>>()?;
        spec.modifiers =
            modifiers.iter().map(|modifier| modifier.shared.entry.id.clone()).collect();
        spec.size = spec.level.as_ref().map_or(spec.size, |level| level.size());
        for modifier in modifiers {
            modifier.shared.prepare(Kind::Modifier, &mut spec, progress)?;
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

    /// How rounds of this spec rank.
    pub fn ranking(&self, spec: &RoundSpec) -> Ranking {
        self.mode(&spec.mode).map_or(Ranking::Unranked, |mode| mode.kind.ranking)
    }

    /// The round that follows one that ended so, if its mode has one.
    pub fn sequel(&self, spec: &RoundSpec, outcome: Outcome) -> Option<RoundSpec> {
        self.mode(&spec.mode).ok()?.kind.sequel.as_ref()?(spec, outcome)
    }

    /// The options of one mode or modifier.
    pub fn options_of(&self, kind: Kind, id: &str) -> &[RuleOption] {
        let shared = match kind {
            Kind::Mode => self.mode(id).map(|mode| &mode.shared).ok(),
            Kind::Modifier => self.modifier(id).map(|modifier| &modifier.shared).ok(),
            _ => None,
        };
        shared.map_or(&[], |shared| &shared.options)
    }

    /// The options of the spec's mode and modifiers.
    pub fn options<'a>(&'a self, spec: &RoundSpec) -> impl Iterator<Item = &'a RuleOption> {
        self.rules(spec).flatten().flat_map(|rule| &rule.options)
    }

    /// The rules version of the spec's mode and of each modifier, by id.
    pub fn versions(&self, spec: &RoundSpec) -> BTreeMap<String, u32> {
        self.rules(spec).flatten().map(|rule| (rule.entry.id.clone(), rule.version)).collect()
    }

    pub(crate) fn systems_of(&self, spec: &RoundSpec) -> Result<RuleSystems, SpecError> {
        let mut all = RuleSystems::default();
        for rule in self.rules(spec) {
            let systems = rule?.systems.clone();
            all.on_start.extend(systems.on_start);
            all.on_tick.extend(systems.on_tick);
            all.on_end.extend(systems.on_end);
        }
        Ok(all)
    }

    /// What every spec must satisfy, whether it came from a player or from a file.
    pub(crate) fn check(&self, spec: &RoundSpec, purpose: Purpose) -> Result<(), SpecError> {
        self.rules(spec).try_for_each(|rule| rule.map(drop))?;
        for player in &spec.players {
            // A replay holds a bot's turns, so it does not need the bot.
            if let (Player::Bot(id), false) = (player, purpose == Purpose::Replay) {
                self.bot(id)?;
            }
        }
        self.check_options(spec)?;
        self.check_players(spec)?;
        require(spec.level.as_ref().is_none_or(|level| level.size() == spec.size), || {
            "the board is not the size of its level".to_owned()
        })?;
        for (what, value, range) in [
            ("food", Some(spec.food), RoundSpec::FOOD),
            ("the tick in milliseconds", spec.tick_ms, RoundSpec::TICK_MS),
        ] {
            require(value.is_none_or(|value| range.contains(&value)), || {
                format!("{what} must be from {} to {}", range.start(), range.end())
            })?;
        }
        Ok(())
    }

    fn check_options(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        let mut known = Vec::new();
        for option in self.options(spec) {
            let name = option.name();
            require(!known.contains(&name), || {
                format!("two of these rules have an option {name:?}, so they do not go together")
            })?;
            option.number_in(spec).map_err(SpecError::Refused)?;
            known.push(name);
        }
        let Some(name) = spec.options.keys().find(|name| !known.contains(&name.as_str())) else {
            return Ok(());
        };
        let owner = self.entries.iter().find(|(kind, entry)| {
            self.options_of(*kind, &entry.id).iter().any(|option| option.name() == name)
        });
        Err(SpecError::Refused(match (owner, &known[..]) {
            (Some((kind, entry)), _) => {
                format!("the option {name:?} needs the {kind} {}", entry.id)
            }
            (None, []) => format!("there is no option {name:?}; this round has no options"),
            (None, _) => {
                format!("there is no option {name:?}; this round has: {}", known.join(", "))
            }
        }))
    }

    fn check_players(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        let (mode, count) = (&spec.mode, spec.players.len());
        let allowed = self.players(mode)?;
        require(allowed.contains(&count), || match allowed.into_inner() {
            (1, 1) => format!("mode {mode} takes one snake, not {count}"),
            (least, most) => format!("mode {mode} takes {least} to {most} snakes, not {count}"),
        })?;
        require(spec.humans() <= RoundSpec::MOST_HUMANS, || {
            format!("at most {} people can share the keyboard", RoundSpec::MOST_HUMANS)
        })?;
        require(count == 1 || spec.level.is_none(), || {
            format!("a level has one start, so it cannot seat {count} snakes")
        })?;
        require(
            count == 1 || (spec.size.height() as usize >= count && spec.size.width() >= 4),
            || {
                format!(
                    "{count} snakes need a board at least {count} high, and this one is {}",
                    spec.size
                )
            },
        )
    }

    /// The mode, then the modifiers in order of id.
    fn rules<'a>(
        &'a self,
        spec: &RoundSpec,
    ) -> impl Iterator<Item = Result<&'a Shared, SpecError>> {
        let modifiers = spec.modifiers.iter().map(|id| self.modifier(id).map(|rule| &rule.shared));
        std::iter::once(self.mode(&spec.mode).map(|rule| &rule.shared)).chain(modifiers)
    }
}
