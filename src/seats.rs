//! Who sits where: `--bot NAME=BOT`, and `--option NAME.OPTION=VALUE`.

use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;

use crate::failure::Failure;

const LONGEST_NAME: usize = 32;

/// A player, with its name and its own options.
#[derive(Clone)]
pub(crate) struct Entrant {
    pub player: Player,
    setup: SeatSetup,
}

impl Entrant {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            setup: SeatSetup::default(),
        }
    }

    /// What the user calls it: its name, or else its bot's id.
    pub fn label(&self) -> Option<&str> {
        match (&self.setup.name, &self.player) {
            (Some(name), _) => Some(name),
            (None, Player::Bot(id)) => Some(id),
            (None, _) => None,
        }
    }

    pub fn is_called(&self, label: &str) -> bool {
        self.label()
            .is_some_and(|own| own.eq_ignore_ascii_case(label))
    }
}

/// Reads the values of `--bot`. The game may contact any address among them from then on.
pub(crate) fn read_bots(
    texts: &[String],
    registry: &mut Registry,
) -> Result<Vec<Entrant>, Failure> {
    let mut bots: Vec<Entrant> = Vec::new();
    for text in texts {
        let (name, bot) = split_name(text.trim());
        let mut entrant = Entrant::new(Player::Bot(registry.trust_address(bot)?));
        if let Some(name) = name {
            check_name(name, &bots)?;
            entrant.setup.name = Some(name.to_owned());
        }
        bots.push(entrant);
    }
    Ok(bots)
}

fn split_name(text: &str) -> (Option<&str>, &str) {
    match text.split_once('=') {
        // An address may have an `=` of its own.
        Some((name, bot)) if !name.contains([':', '/', '?', '@']) => {
            (Some(name.trim()), bot.trim())
        }
        _ => (None, text),
    }
}

fn check_name(name: &str, earlier: &[Entrant]) -> Result<(), Failure> {
    let is_allowed = |character: char| character.is_alphanumeric() || "-_.".contains(character);
    let is_well_formed = name.starts_with(char::is_alphabetic)
        && name.chars().all(is_allowed)
        && name.chars().count() <= LONGEST_NAME;
    if !is_well_formed {
        return Err(Failure::usage(format!(
            "--bot: a name is a letter and then letters, digits, dots or dashes, \
             {LONGEST_NAME} at most, not {name:?}"
        )));
    }
    if earlier.iter().any(|other| other.is_called(name)) {
        return Err(Failure::usage(format!("--bot: two bots are called {name}")));
    }
    Ok(())
}

pub(crate) fn entrants_of(spec: &RoundSpec) -> Vec<Entrant> {
    let mut entrants: Vec<Entrant> = spec.players.iter().cloned().map(Entrant::new).collect();
    for (entrant, setup) in entrants.iter_mut().zip(&spec.seats) {
        entrant.setup = setup.clone();
    }
    entrants
}

pub(crate) fn seat(spec: &mut RoundSpec, entrants: Vec<Entrant>) {
    let pairs = entrants.into_iter();
    (spec.players, spec.seats) = pairs.map(|entrant| (entrant.player, entrant.setup)).unzip();
    if spec
        .seats
        .iter()
        .all(|setup| *setup == SeatSetup::default())
    {
        spec.seats.clear();
    }
}

/// Gives each value of `--option` to the round, or to the bots whose name it begins with.
pub(crate) fn set_options(
    spec: &mut RoundSpec,
    options: &[(String, String)],
) -> Result<(), Failure> {
    let mut entrants = entrants_of(spec);
    for (index, (name, value)) in options.iter().enumerate() {
        let is_same = |(earlier, _): &(String, String)| earlier.eq_ignore_ascii_case(name);
        if options[..index].iter().any(is_same) {
            return Err(Failure::usage(format!("--option {name} is given twice")));
        }

        let Some((label, option)) = name.rsplit_once('.') else {
            spec.set_option(name, value);
            continue;
        };
        if !entrants.iter().any(|entrant| entrant.is_called(label)) {
            return Err(Failure::usage(format!(
                "--option {name}: no bot is called {label}; name one with --bot {label}=BOT"
            )));
        }
        for entrant in &mut entrants {
            if entrant.is_called(label) {
                let options = &mut entrant.setup.options;
                options.insert(option.to_owned(), value.clone());
            }
        }
    }
    seat(spec, entrants);
    Ok(())
}

pub(crate) fn options_of_bots(spec: &RoundSpec, registry: &Registry) -> Vec<&'static str> {
    let mut names = Vec::new();
    for player in &spec.players {
        if let Player::Bot(id) = player {
            let options = registry.options_of(Kind::Bot, id);
            names.extend(options.iter().map(RuleOption::name));
        }
    }
    names
}
