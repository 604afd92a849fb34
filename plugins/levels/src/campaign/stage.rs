//! What a stage is made of, and the round that it asks for.

use std::sync::Arc;

use ecsnake_core::prelude::*;

use super::stars::{Measure, StarRule};
use crate::library::built_in;

pub(super) const MODE: &str = "campaign";
pub(super) const OPTION: &str = "stage";

/// A constant speed earns stars if it is no slower than the easiest difficulty.
const SLOWEST_TICK_MS: u32 = 200;
/// With one food, a duel would go to whoever it fell nearer to.
const FOOD_IN_A_DUEL: u32 = 3;

#[derive(Debug)]
pub(super) struct Stage {
    /// Such as `3` or `3b`. Progress, saves and replays store it, so it never changes.
    pub number: &'static str,
    /// The id of its level. The message `level-ID` is its title.
    level: &'static str,
    /// For rules that take no level: the width and height of an open board in its place.
    open_board: Option<(usize, usize)>,
    /// The food to eat for a win.
    pub quota: u32,
    pub star_rule: StarRule,
    /// The message that says what is new here.
    news: Option<&'static str>,
    modifiers: &'static [&'static str],
    wraps: bool,
    /// The time allowed, as moves at the starting speed, so that it suits every difficulty.
    pub clock: Option<u32>,
    pub extra_length: u32,
    pub rival: Option<Rival>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rival {
    bot: &'static str,
    /// The food that wins the duel for it.
    pub quota: u32,
}

/// The words that [`super::chapters`] is written in.
impl Stage {
    pub const fn new(number: &'static str, level: &'static str, quota: u32) -> Self {
        Self {
            number,
            level,
            open_board: None,
            quota,
            star_rule: StarRule::USUAL,
            news: None,
            modifiers: &[],
            wraps: false,
            clock: None,
            extra_length: 0,
            rival: None,
        }
    }

    pub const fn teaching(mut self, news: &'static str) -> Self {
        self.news = Some(news);
        self
    }

    pub const fn with(mut self, modifiers: &'static [&'static str]) -> Self {
        self.modifiers = modifiers;
        self
    }

    pub const fn on_open_board(mut self, width: usize, height: usize) -> Self {
        self.open_board = Some((width, height));
        self
    }

    pub const fn wrapping(mut self) -> Self {
        self.wraps = true;
        self
    }

    pub const fn within_moves(mut self, moves: u32) -> Self {
        self.clock = Some(moves);
        self
    }

    pub const fn longer_by(mut self, segments: u32) -> Self {
        self.extra_length = segments;
        self
    }

    pub const fn against(mut self, bot: &'static str, quota: u32) -> Self {
        self.rival = Some(Rival { bot, quota });
        self
    }

    pub const fn stars(mut self, measure: Measure, two: u32, three: u32) -> Self {
        self.star_rule = StarRule {
            measure,
            two,
            three,
        };
        self
    }
}

impl Stage {
    pub fn title(&self) -> String {
        say!(&format!("level-{}", self.level))
    }

    pub fn goal(&self) -> String {
        let title = self.title();
        let quota = self.quota;
        match self.rival {
            Some(rival) => say!("stage-goal-duel", title, quota, rival = rival.quota),
            None => say!("stage-goal", title, quota),
        }
    }

    pub fn news(&self) -> Option<String> {
        self.news.map(|message| say!(message))
    }

    pub fn level(&self) -> Option<&'static Arc<Level>> {
        built_in(self.level)
    }

    pub fn size(&self) -> Size {
        match self.open_board {
            Some((width, height)) => Size::new(width, height).ok(),
            None => self.level().map(|level| level.size()),
        }
        .expect("the tests play every stage")
    }

    /// Adds what the stage needs to a spec, and leaves whatever else the player asked for.
    pub fn complete(&self, spec: &mut RoundSpec) {
        spec.set_option(OPTION, self.number);
        spec.level = self.level().cloned();
        spec.size = self.size();
        spec.wrap |= self.wraps;
        spec.modifiers
            .extend(self.modifiers.iter().map(|&id| id.to_owned()));

        if let Some(rival) = self.rival {
            spec.food = spec.food.max(FOOD_IN_A_DUEL);
            if spec.players.len() == 1 {
                spec.players.push(Player::Bot(rival.bot.to_owned()));
            }
        }
    }

    /// The stage under its own rules. Only the first player, the speed and the seed are the
    /// player's to choose, and those come from `choices`.
    pub fn own_round(&self, choices: &RoundSpec) -> RoundSpec {
        let mut spec = RoundSpec::default();
        spec.mode = MODE.to_owned();
        spec.players = choices.players.iter().take(1).cloned().collect();
        spec.difficulty = choices.difficulty;
        spec.tick_ms = choices
            .tick_ms
            .filter(|&tick_ms| tick_ms <= SLOWEST_TICK_MS);
        spec.seed = choices.seed;

        self.complete(&mut spec);
        spec
    }

    pub fn has_own_rules(&self, spec: &RoundSpec) -> bool {
        *spec == self.own_round(spec)
    }
}
