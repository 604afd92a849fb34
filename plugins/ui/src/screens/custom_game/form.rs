//! The rows of the form: what each shows, and how it changes the round.

use std::sync::Arc;

use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;

use super::second_person::second_person;
use crate::lifecycle::drop_unoffered_options;
use crate::preferences::next_board;
use crate::widgets::menu::{MenuItem, cycle};
use crate::widgets::pace::Pace;
use crate::widgets::rule_names::{option_title, switches_on};

const FOOD_AMOUNTS: [u32; 6] = [1, 2, 3, 5, 10, 25];

#[derive(Clone, PartialEq)]
pub(super) enum Field {
    Start,
    Mode,
    /// With its name.
    Option(&'static str),
    /// With its seat.
    Player(usize),
    /// The name of the second person at the keyboard.
    SecondName,
    Level,
    Board,
    Difficulty,
    Food,
    /// Folds the rows of the modifiers, and unfolds them.
    Modifiers,
    Wrap,
    /// With its id.
    Modifier(String),
    /// Shows what is for the authors of bots.
    More,
    Address,
}

/// How Wrap and the modifiers are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ModifierRows {
    /// Each on a row, as there is room for beside one seat.
    Listed,
    /// As one row.
    Folded,
    /// Each on a row, under that one.
    Unfolded,
}

/// Present on the form of a round that several share.
#[derive(Clone)]
pub(super) struct Sharing {
    pub title: String,
    /// The ids of modes and modifiers that it leaves out.
    pub without: &'static [&'static str],
}

/// What there is to choose from. In its methods, `request` is what the player has asked for, and
/// `shown` is that as its mode completed it.
pub(super) struct Form<'a> {
    pub registry: &'a Registry,
    pub progress: &'a Progress,
    pub usual_board: Size,
    pub most_people: usize,
    /// The bot that takes a seat which a mode needs filled.
    pub opponent: &'a str,
    pub takes_addresses: bool,
    pub sharing: Option<Sharing>,
    /// Whether it offers what is for the authors of bots.
    pub shows_more: bool,
    pub modifiers: ModifierRows,
}

impl Form<'_> {
    pub fn items(&self, request: &RoundSpec, shown: &RoundSpec) -> Vec<MenuItem<Field>> {
        let mode = self.registry.title(Kind::Mode, &shown.mode);
        let mut items = vec![MenuItem::new(Field::Mode, say!("mode")).adjusting(mode)];
        items.extend(self.option_items(shown, |option| !option.is_for_bot_authors()));
        items.extend(self.seat_items(request, shown));

        let level = match &shown.level {
            Some(level) => self.registry.level_title(level),
            None => say!("none"),
        };
        let speed = match shown.tick_ms {
            Some(millis) => Pace::title_of_tick(millis),
            None => Pace::of_round(shown).title(),
        };
        let food = MenuItem::new(Field::Food, say!("food"));
        items.extend([
            MenuItem::new(Field::Level, say!("level")).adjusting(level),
            MenuItem::new(Field::Board, say!("board")).adjusting(shown.size),
            MenuItem::new(Field::Difficulty, say!("difficulty")).adjusting(speed),
            // Only a rule can take the food away, and then the player cannot bring it back.
            match shown.food {
                0 => food.showing(say!("none")),
                amount => food.adjusting(amount),
            },
        ]);

        if self.modifiers != ModifierRows::Listed {
            let value = match &switches_on(self.registry, shown)[..] {
                [] => say!("none"),
                [only] => only.clone(),
                several => say!("modifiers-on", count = several.len()),
            };
            items.push(MenuItem::new(Field::Modifiers, say!("modifiers")).adjusting(value));
        }
        if self.modifiers != ModifierRows::Folded {
            items.extend(self.modifier_items(shown));
        }

        items.extend(self.items_for_bot_authors(shown));
        items
    }

    fn modifier_items(&self, shown: &RoundSpec) -> Vec<MenuItem<Field>> {
        let mut items = vec![MenuItem::new(Field::Wrap, say!("wrap")).switch(shown.wrap)];
        let is_on = |id: &str| shown.modifiers.contains(id);
        for id in self.rules_on_offer(Kind::Modifier, is_on) {
            if !is_on(&id) && self.sharing.is_some() && !self.goes_with(shown, &id) {
                continue;
            }
            let title = self.registry.title(Kind::Modifier, &id);
            items.push(MenuItem::new(Field::Modifier(id.clone()), title).switch(is_on(&id)));
        }
        items
    }

    fn goes_with(&self, shown: &RoundSpec, modifier: &str) -> bool {
        let mut changed = shown.clone();
        changed.modifiers.insert(modifier.to_owned());
        self.registry.prepare(changed, self.progress).is_ok()
    }

    fn items_for_bot_authors(&self, shown: &RoundSpec) -> Vec<MenuItem<Field>> {
        let state = if self.shows_more {
            say!("more-shown")
        } else {
            say!("more-hidden")
        };
        let mut items = vec![MenuItem::new(Field::More, say!("more")).adjusting(state)];
        if !self.shows_more {
            return items;
        }

        items.extend(self.option_items(shown, RuleOption::is_for_bot_authors));
        if self.takes_addresses
            && self.sharing.is_none()
            && self.registry.schemes().next().is_some()
        {
            items.push(MenuItem::new(Field::Address, say!("add-address")));
        }
        items
    }

    fn option_items(
        &self,
        shown: &RoundSpec,
        is_wanted: fn(&RuleOption) -> bool,
    ) -> Vec<MenuItem<Field>> {
        let mut items = Vec::new();
        for option in self.registry.options(shown) {
            let name = option.name();
            if !is_wanted(option) || option.choices(self.progress).is_empty() {
                continue;
            }

            let title = option_title(self.registry, name);
            let value = shown.option(name).map_or(say!("default"), str::to_owned);
            items.push(MenuItem::new(Field::Option(name), title).adjusting(value));
        }
        items
    }

    /// A row for each player, and an empty one if the mode takes more.
    fn seat_items(&self, request: &RoundSpec, shown: &RoundSpec) -> Vec<MenuItem<Field>> {
        let rows = shown.players.len() + usize::from(self.takes_another_player(request, shown));
        let mut items = Vec::new();
        for seat in 0..rows {
            let label = match rows {
                1 => say!("only-player"),
                _ => say!("player", number = seat + 1),
            };
            let item = MenuItem::new(Field::Player(seat), label);

            let player = shown.players.get(seat);
            let name = match player {
                Some(Player::Human) => say!("a-person"),
                Some(Player::Bot(id)) => self.registry.title(Kind::Bot, id),
                Some(_) => say!("the-rules"),
                None => say!("nobody"),
            };
            let is_filled_by_mode = player != request.players.get(seat);
            items.push(if is_filled_by_mode {
                item.showing(name)
            } else {
                item.adjusting(name)
            });

            if second_person(shown) == Some(seat) {
                let name = shown.name_of(seat).map_or(say!("none"), str::to_owned);
                items.push(MenuItem::new(Field::SecondName, say!("second-name")).showing(name));
            }
        }
        items
    }

    /// A mode may keep a seat for itself, as the campaign does for its duels, so it is asked.
    fn takes_another_player(&self, request: &RoundSpec, shown: &RoundSpec) -> bool {
        let mut larger = request.clone();
        larger.players.push(Player::Rule);
        // The player may yet change these to suit.
        larger.modifiers.clear();
        larger.level = None;
        drop_unoffered_options(self.registry, &mut larger);

        let prepared = self.registry.prepare(larger, self.progress);
        prepared.is_ok_and(|spec| spec.players.len() > shown.players.len())
    }

    /// Gives the request as many players as its mode takes, with a bot in each new seat.
    pub fn fill_seats(&self, request: &mut RoundSpec) {
        let filler = match self.registry.entry(Kind::Bot, self.opponent) {
            Ok(bot) => Player::Bot(bot.id.clone()),
            Err(_) => Player::Human,
        };
        let least = self.least_players(request);
        let most = self.most_players(request);
        let count = request.players.len().clamp(least, most);
        request.players.resize(count, filler);
    }

    pub fn adjust(&self, request: &mut RoundSpec, shown: &RoundSpec, field: &Field, steps: i32) {
        match field {
            Field::Start | Field::SecondName | Field::Modifiers | Field::More | Field::Address => {}
            Field::Mode => self.change_mode(request, steps),
            Field::Option(name) => self.change_option(request, shown, name, steps),
            Field::Player(seat) => self.change_player(request, *seat, steps),
            Field::Level => request.level = self.next_level(request, steps),
            Field::Board => {
                request.level = None;
                request.size = next_board(request.size, steps);
            }
            Field::Difficulty => Pace::of_round(request).next(steps).put_in_round(request),
            Field::Food => request.food = cycle(&FOOD_AMOUNTS, &request.food, steps),
            Field::Wrap => request.wrap = !request.wrap,
            Field::Modifier(id) => {
                if !request.modifiers.remove(id) {
                    request.modifiers.insert(id.clone());
                }
            }
        }
        drop_unoffered_options(self.registry, request);
    }

    fn change_mode(&self, request: &mut RoundSpec, steps: i32) {
        if self.registry.board(&request.mode).is_some() {
            request.size = self.usual_board;
        }
        let modes = self.rules_on_offer(Kind::Mode, |id| id == request.mode);
        request.mode = cycle(&modes, &request.mode, steps);
        if let Some(own_board) = self.registry.board(&request.mode) {
            request.size = own_board;
        }
        self.fill_seats(request);
    }

    fn change_option(&self, request: &mut RoundSpec, shown: &RoundSpec, name: &str, steps: i32) {
        if let Some(option) = self.option(shown, name) {
            let current = shown.option(name).unwrap_or_default().to_owned();
            let choices = option.choices(self.progress);
            request.set_option(name, cycle(&choices, &current, steps));
        }
    }

    fn change_player(&self, request: &mut RoundSpec, seat: usize, steps: i32) {
        // The mode may have added seats of its own.
        if seat > request.players.len() {
            return;
        }
        let current = request.players.get(seat).cloned();

        let mut choices = Vec::new();
        let takes_a_person = self.sharing.is_none() && request.humans() < self.most_people;
        if current == Some(Player::Human) || takes_a_person {
            choices.push(Some(Player::Human));
        }
        for id in self.bots_on_offer() {
            choices.push(Some(Player::Bot(id)));
        }
        let is_last = seat + 1 >= request.players.len();
        if is_last && seat >= self.least_players(request) {
            choices.push(None);
        }

        match (cycle(&choices, &current, steps), current) {
            (Some(next), Some(_)) => request.players[seat] = next,
            (Some(next), None) => request.players.push(next),
            (None, _) => request.players.truncate(seat),
        }
    }

    /// Those for the authors of bots come only with More, or while they are in use.
    fn rules_on_offer(&self, kind: Kind, is_in_use: impl Fn(&str) -> bool) -> Vec<String> {
        let mut ids = Vec::new();
        for entry in self.registry.entries(kind) {
            let is_offered = (self.shows_more || !entry.is_for_bot_authors)
                && self.suits_sharing(kind, &entry.id);
            if is_offered || is_in_use(&entry.id) {
                ids.push(entry.id.clone());
            }
        }
        ids
    }

    fn suits_sharing(&self, kind: Kind, id: &str) -> bool {
        let Some(sharing) = &self.sharing else {
            return true;
        };
        let is_for_one = kind == Kind::Mode
            && self
                .registry
                .players(id)
                .is_ok_and(|players| *players.start() < 2);
        !is_for_one && !sharing.without.contains(&id)
    }

    /// The opponents come first, and the other bots only with More.
    fn bots_on_offer(&self) -> Vec<String> {
        let (mut opponents, others): (Vec<_>, Vec<_>) = self
            .registry
            .entries(Kind::Bot)
            .map(|entry| entry.id.clone())
            .partition(|id| self.registry.is_opponent(id));
        if self.shows_more {
            opponents.extend(others);
        }
        opponents
    }

    /// Among those with a start for every player.
    fn next_level(&self, request: &RoundSpec, steps: i32) -> Option<Arc<Level>> {
        let mut choices = vec![None];
        for entry in self.registry.entries(Kind::Level) {
            if let Ok(level) = self.registry.level(&entry.id)
                && level.starts().len() >= request.players.len()
            {
                choices.push(Some(entry.id.as_str()));
            }
        }

        let current = request.level.as_ref().map(|level| level.id());
        let id = cycle(&choices, &current, steps)?;
        self.registry.level(id).ok().cloned()
    }

    pub fn explain(&self, shown: &RoundSpec, field: &Field) -> String {
        match field {
            Field::Start | Field::Mode => self.registry.help(Kind::Mode, &shown.mode),
            Field::Option(name) => {
                let english = self.option(shown, name).map_or("", RuleOption::help);
                self.registry
                    .phrase(&format!("option-{name}-help"), english)
            }
            Field::Player(_) if self.sharing.is_some() => say!("shared-seat-help"),
            Field::Player(seat) => match shown.players.get(*seat) {
                Some(Player::Bot(id)) => self.registry.help(Kind::Bot, id),
                Some(Player::Rule) => say!("the-rules-help"),
                _ => say!("player-help"),
            },
            Field::SecondName => say!("second-name-help"),
            Field::Level => say!("level-help"),
            Field::Board => say!("board-help"),
            Field::Difficulty => Pace::of_round(shown).help(),
            Field::Food if shown.food == 0 => say!("no-food-help"),
            Field::Food => say!("food-help"),
            Field::Modifiers => say!("modifiers-help"),
            Field::Wrap => say!("wrap-help"),
            Field::Modifier(id) => self.registry.help(Kind::Modifier, id),
            Field::More => say!("more-help"),
            Field::Address => say!("address-help"),
        }
    }

    fn option(&self, spec: &RoundSpec, name: &str) -> Option<&RuleOption> {
        let mut options = self.registry.options(spec).into_iter();
        options.find(|option| option.name() == name)
    }

    fn least_players(&self, spec: &RoundSpec) -> usize {
        let players = self.registry.players(&spec.mode);
        players.map_or(1, |players| *players.start())
    }

    fn most_players(&self, spec: &RoundSpec) -> usize {
        let players = self.registry.players(&spec.mode);
        players.map_or(1, |players| *players.end())
    }
}
