//! The rules that a score table is for.

use std::{collections::BTreeMap, fmt, hash::Hasher};

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Registry, printable};
use ecsnake_core::prelude::{Difficulty, Level, Round, RoundSpec, Size};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::seed_origin::SeedOrigin;

/// What rounds must have in common to rank against each other.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct TableRules {
    /// The mode.
    pub mode: VersionedRule,
    /// The options of the mode and the modifiers.
    pub options: BTreeMap<String, String>,
    /// The modifiers, in order of id.
    pub modifiers: Vec<VersionedRule>,
    /// What it is played on.
    pub board: TableBoard,
    /// Whether opposite edges are joined.
    pub wrap: bool,
    /// The amount of food.
    pub food: u32,
    /// How many snakes make up the team.
    pub snakes: usize,
    /// The seed, if the player chose it.
    pub seed: Option<u64>,
    /// How fast it is played.
    pub speed: TableSpeed,
}

/// A mode or a modifier.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct VersionedRule {
    /// Its id.
    pub id: String,
    /// Its rules version, from 1.
    pub version: u32,
}

/// What a table's rounds are played on.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TableBoard {
    /// An empty board.
    Plain(Size),
    /// A level.
    Level {
        /// Its id.
        id: String,
        /// A hash of its drawing, since an edited level is another level.
        mark: String,
    },
}

/// How fast a table's rounds are played.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableSpeed {
    /// Starting at this difficulty's speed.
    Difficulty(Difficulty),
    /// At a constant number of milliseconds a move.
    TickMs(u32),
}

impl TableRules {
    /// The rules of the round in this world, which must have one.
    pub fn of_round(world: &World) -> Self {
        let spec = world.resource::<Round>().spec();
        Self::new(spec, world.resource(), SeedOrigin::of(world))
    }

    /// The rules of a round of this spec.
    pub fn new(spec: &RoundSpec, registry: &Registry, seed_origin: SeedOrigin) -> Self {
        let versions = registry.versions(spec);
        let versioned = |id: &String| VersionedRule {
            id: id.clone(),
            version: versions.get(id).copied().unwrap_or(1),
        };

        Self {
            mode: versioned(&spec.mode),
            options: spec.options.clone(),
            modifiers: spec.modifiers.iter().map(versioned).collect(),
            board: match &spec.level {
                Some(level) => TableBoard::of_level(level),
                None => TableBoard::Plain(spec.size),
            },
            wrap: spec.wrap,
            food: spec.food,
            snakes: spec.players.len(),
            seed: (seed_origin == SeedOrigin::Player).then_some(spec.seed),
            speed: match spec.tick_ms {
                Some(millis) => TableSpeed::TickMs(millis),
                None => TableSpeed::Difficulty(spec.difficulty),
            },
        }
    }

    /// The table's name, such as `classic +bonus 30x20 wrap normal`.
    /// Stored scores are filed under it, so it must never change for rules that exist today.
    pub fn name(&self) -> String {
        let mut words = vec![self.mode.to_string()];
        for (option, value) in &self.options {
            words.push(format!("{option}={value}"));
        }
        for modifier in &self.modifiers {
            words.push(format!("+{modifier}"));
        }

        words.push(match &self.board {
            TableBoard::Plain(size) => size.to_string(),
            TableBoard::Level { id, mark } => format!("{id}#{mark}"),
        });
        if self.wrap {
            words.push("wrap".to_owned());
        }
        if self.food != 1 {
            words.push(format!("food={}", self.food));
        }
        if self.snakes != 1 {
            words.push(format!("snakes={}", self.snakes));
        }
        if let Some(seed) = self.seed {
            words.push(format!("seed={seed}"));
        }
        words.push(match self.speed {
            TableSpeed::Difficulty(difficulty) => difficulty.to_string(),
            TableSpeed::TickMs(millis) => format!("{millis}ms"),
        });

        printable(&words.join(" "))
    }

    /// The rules of a table from an earlier release, which stored only its name.
    pub(crate) fn from_old_name(name: &str) -> Option<Self> {
        let mut words: Vec<&str> = name.split(' ').collect();

        // A level's id may have spaces in it, so take the other words off both ends first.
        let speed = TableSpeed::from_word(words.pop()?)?;
        let food = match words.pop_if(|word| word.starts_with("food=")) {
            Some(word) => word.strip_prefix("food=")?.parse().ok()?,
            None => 1,
        };
        let wrap = words.pop_if(|word| *word == "wrap").is_some();

        let mut words = words.into_iter().peekable();
        let mode = VersionedRule::from_word(words.next()?)?;
        let mut options = BTreeMap::new();
        while let Some(word) = words.next_if(|word| word.contains('=')) {
            let (option, value) = word.split_once('=')?;
            options.insert(option.to_owned(), value.to_owned());
        }
        let mut modifiers = Vec::new();
        while let Some(word) = words.next_if(|word| word.starts_with('+')) {
            modifiers.push(VersionedRule::from_word(&word[1..])?);
        }

        let board = TableBoard::from_words(&words.collect::<Vec<_>>().join(" "))?;
        Some(Self {
            mode,
            options,
            modifiers,
            board,
            wrap,
            food,
            snakes: 1,
            seed: None,
            speed,
        })
    }
}

impl VersionedRule {
    fn from_word(word: &str) -> Option<Self> {
        let (id, version) = word.split_once("/v").unwrap_or((word, "1"));
        Some(Self {
            id: id.to_owned(),
            version: version.parse().ok()?,
        })
    }
}

impl fmt::Display for VersionedRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.version {
            0 | 1 => f.write_str(&self.id),
            version => write!(f, "{}/v{version}", self.id),
        }
    }
}

impl TableBoard {
    /// This level, as it is drawn now.
    pub fn of_level(level: &Level) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(level.size().to_string().as_bytes());
        for row in level.rows() {
            hasher.write(row.trim_end().as_bytes());
            hasher.write(b"\n");
        }

        Self::Level {
            id: level.id().to_owned(),
            mark: format!("{:06x}", hasher.finish() >> 40),
        }
    }

    fn from_words(words: &str) -> Option<Self> {
        match words.rsplit_once('#') {
            Some((id, mark)) => Some(Self::Level {
                id: id.to_owned(),
                mark: mark.to_owned(),
            }),
            None => words.parse().ok().map(Self::Plain),
        }
    }
}

impl TableSpeed {
    fn from_word(word: &str) -> Option<Self> {
        match word.strip_suffix("ms") {
            Some(millis) => millis.parse().ok().map(Self::TickMs),
            None => word.parse().ok().map(Self::Difficulty),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_name_gives_rules_that_have_that_name() {
        for name in [
            "classic 30x20 normal",
            "blitz/v2 +bonus +fog/v3 10x10 wrap food=2 70ms",
            "campaign stage=1 garden#1113c8 hard",
            "classic my wrap maze#00aa11 wrap easy",
        ] {
            assert_eq!(TableRules::from_old_name(name).unwrap().name(), name);
        }
    }

    #[test]
    fn a_level_id_keeps_its_spaces() {
        let rules = TableRules::from_old_name("classic my wrap maze#00aa11 easy").unwrap();
        let level = TableBoard::Level {
            id: "my wrap maze".to_owned(),
            mark: "00aa11".to_owned(),
        };

        assert_eq!(rules.board, level);
        assert!(!rules.wrap);
    }
}
