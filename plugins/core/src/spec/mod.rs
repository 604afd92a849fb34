//! Everything that decides a round, other than the turns made in it.

pub(crate) mod address;
pub(crate) mod level;
pub(crate) mod position;
pub(crate) mod seat;
pub(crate) mod typos;
pub(crate) mod versions;

use std::collections::{BTreeMap, BTreeSet};
use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize};

use crate::geometry::Size;
use crate::spec::address::without_secrets;
use crate::spec::level::Level;
use position::StartPosition;
use seat::Seat;
use typos::Name;

/// How fast a round starts.
#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Debug,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Difficulty {
    /// 200 ms a move.
    Easy,
    /// 150 ms a move.
    #[default]
    Normal,
    /// 100 ms a move.
    Hard,
}

impl Difficulty {
    /// The milliseconds that a move takes at level 1.
    pub const fn first_tick_ms(self) -> u32 {
        match self {
            Self::Easy => 200,
            Self::Normal => 150,
            Self::Hard => 100,
        }
    }
}

/// Who steers a snake.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Player {
    /// A person at the keyboard.
    Human,
    /// The bot of this id.
    Bot(#[serde(deserialize_with = "read_bot_id")] String),
    /// Nobody: it goes straight on unless a rule [turns](crate::prelude::RoundCommands::turn) it.
    Rule,
}

/// What sets one player apart from the others.
#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SeatSetup {
    /// What results and screens call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Values for its bot's options, which it sees in place of the round's.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, String>,
    /// Its team, counting from 0. A team has one colour, and wins together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
}

/// The description of a round. The same spec and turns always give the same round.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoundSpec {
    /// The mode's id.
    pub mode: String,
    /// The modifiers' ids.
    pub modifiers: BTreeSet<String>,
    /// Values for the mode's and the modifiers' [options](crate::prelude::RuleOption).
    #[serde(deserialize_with = "read_options")]
    pub options: BTreeMap<String, String>,
    /// The playable cells. A level sets this.
    pub size: Size,
    /// The drawn board, if any.
    pub level: Option<Arc<Level>>,
    /// Whether opposite edges are joined.
    pub wrap: bool,
    /// The amount of food kept on the board.
    pub food: u32,
    /// The starting speed.
    pub difficulty: Difficulty,
    /// A constant time for each move, in milliseconds, in place of the difficulty's.
    pub tick_ms: Option<u32>,
    /// One for each snake, in seat order.
    pub players: Vec<Player>,
    /// Names and options for the players, in seat order. Seats past its end have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<SeatSetup>,
    /// The seed of every random stream.
    pub seed: u64,
    /// Other seeds for the rules' streams, each from the end of the tick that it is listed under.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub reseeds: BTreeMap<u64, u64>,
    /// Where everything starts, if not where the mode would put it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Arc<StartPosition>>,
    #[serde(skip)]
    pub(crate) defaults: Defaults,
}

/// What [`RoundSpec::number`] gives for each option that has no value. Files do not hold these.
#[derive(Clone, Default, Eq, Debug)]
pub(crate) struct Defaults(pub BTreeMap<&'static str, u32>);

/// A spec that is read from a file equals the one that was written.
impl PartialEq for Defaults {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl RoundSpec {
    /// The amounts of [`Self::food`] that a player may ask for. A rule may also set it to 0.
    pub const FOOD: RangeInclusive<u32> = 1..=1_000_000;
    /// The values that [`Self::tick_ms`] may take.
    pub const TICK_MS: RangeInclusive<u32> = 1..=60_000;
    /// The most people at one keyboard.
    pub const MOST_HUMANS: usize = 2;

    /// The number of people playing.
    pub fn humans(&self) -> usize {
        self.players
            .iter()
            .filter(|player| **player == Player::Human)
            .count()
    }

    pub(crate) fn bots(&self) -> impl Iterator<Item = &str> {
        self.players.iter().filter_map(|player| match player {
            Player::Bot(id) => Some(id.as_str()),
            Player::Human | Player::Rule => None,
        })
    }

    /// The ticks that count as played when the round starts.
    pub fn first_tick(&self) -> u64 {
        self.position.as_ref().map_or(0, |position| position.turn)
    }

    /// The name that the player in a seat was given, if any.
    pub fn name_of(&self, seat: usize) -> Option<&str> {
        self.seats.get(seat)?.name.as_deref()
    }

    /// The team that a seat is in, if any.
    pub fn team_of(&self, seat: Seat) -> Option<u8> {
        self.seats.get(seat.index())?.team
    }

    /// Whether two seats are the same one, or are in one team.
    pub fn are_allies(&self, one: Seat, other: Seat) -> bool {
        let team = self.team_of(one);
        one == other || (team.is_some() && team == self.team_of(other))
    }

    /// The spec as the bot in a seat sees it, with its own options.
    pub(crate) fn for_seat(&self, seat: usize) -> Self {
        let mut spec = self.clone();
        if let Some(setup) = self.seats.get(seat) {
            spec.options.extend(setup.options.clone());
        }
        spec
    }

    /// Whether it keeps its difficulty's starting speed throughout.
    pub fn is_steady(&self) -> bool {
        self.tick_ms == Some(self.difficulty.first_tick_ms())
    }

    /// Sets the starting speed, and whether it stays the same.
    pub fn set_speed(&mut self, difficulty: Difficulty, is_steady: bool) {
        self.difficulty = difficulty;
        self.tick_ms = is_steady.then_some(difficulty.first_tick_ms());
    }

    /// The value of an option, if it was given.
    pub fn option(&self, name: &str) -> Option<&str> {
        let value = self.options.get(name);
        if value.is_none() {
            typos::note_unknown(|| Name::Option(name.to_owned()));
        }
        value.map(String::as_str)
    }

    /// The value of a [number option](crate::prelude::RuleOption::number), or else its default.
    ///
    /// # Panics
    ///
    /// If it has neither: nothing declares such a number, or the game has not yet prepared or
    /// started this spec.
    #[track_caller]
    pub fn number(&self, name: &str) -> u32 {
        let given = self.option(name).and_then(|text| text.parse().ok());
        let default = || self.defaults.0.get(name).copied();
        let Some(number) = given.or_else(default) else {
            panic!(
                "`number` was asked for the option {name:?}, which no mode, modifier or bot \
                 declares as a number"
            );
        };
        number
    }

    /// Gives an option a value.
    pub fn set_option(&mut self, name: &str, value: impl ToString) {
        self.options.insert(name.to_owned(), value.to_string());
    }
}

impl Default for RoundSpec {
    fn default() -> Self {
        Self {
            mode: "classic".to_owned(),
            modifiers: BTreeSet::new(),
            options: BTreeMap::new(),
            size: Size::default(),
            level: None,
            wrap: false,
            food: 1,
            difficulty: Difficulty::default(),
            tick_ms: None,
            players: vec![Player::Human],
            seats: Vec::new(),
            seed: 0,
            reseeds: BTreeMap::new(),
            position: None,
            defaults: Defaults::default(),
        }
    }
}

/// Stored files may name the game's own option `RULE.NAME`, where a plugin had taken its name.
/// The plugin's value is under `NAME` beside it, and is the one that counts.
fn read_options<'de, D: Deserializer<'de>>(file: D) -> Result<BTreeMap<String, String>, D::Error> {
    let stored = BTreeMap::<String, String>::deserialize(file)?;
    let is_shadowed = |name: &str| {
        name.split_once('.')
            .is_some_and(|(_, plain_name)| stored.contains_key(plain_name))
    };

    let mut options = stored.clone();
    options.retain(|name, _| !is_shadowed(name));
    Ok(options)
}

/// Older files hold a bot's whole address. Its secrets must not be shown, or written again.
fn read_bot_id<'de, D: Deserializer<'de>>(file: D) -> Result<String, D::Error> {
    Ok(without_secrets(&String::deserialize(file)?))
}
