//! Each person's record against each opponent, kept in [`Progress`].

use std::cmp::Ordering;
use std::collections::BTreeSet;

use ecsnake_core::prelude::*;

/// Who is in a seat, as far as one match can be told from another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Contestant {
    /// The first person at the keyboard, by the name that goes on their scores.
    Named(String),
    /// By the name that they were given for the match, if any.
    SecondPerson(Option<String>),
    /// By its id.
    Bot(String),
}

impl Contestant {
    /// Who is in each seat. A snake that a rule steers is nobody.
    pub fn by_seat(spec: &RoundSpec, name: &str) -> Vec<Option<Self>> {
        let first_person = spec
            .players
            .iter()
            .position(|player| *player == Player::Human);
        let contestant = |(seat, player): (usize, &Player)| match player {
            Player::Human if first_person == Some(seat) => Some(Self::Named(name.to_owned())),
            Player::Human => Some(Self::SecondPerson(spec.name_of(seat).map(str::to_owned))),
            Player::Bot(id) => Some(Self::Bot(id.clone())),
            _ => None,
        };
        spec.players.iter().enumerate().map(contestant).collect()
    }

    pub fn title(&self, titles: &Titles) -> String {
        match self {
            Self::Named(name) | Self::SecondPerson(Some(name)) => name.clone(),
            Self::SecondPerson(None) => say!("second-person"),
            Self::Bot(id) => titles.bot(id),
        }
    }

    fn is_person(&self) -> bool {
        !matches!(self, Self::Bot(_))
    }

    fn key(&self) -> String {
        match self {
            Self::Named(name) => format!("name:{name}"),
            Self::SecondPerson(None) => "second".to_owned(),
            Self::SecondPerson(Some(name)) => format!("second:{}", without_spaces(name)),
            Self::Bot(id) => format!("bot:{id}"),
        }
    }

    fn from_key(key: &str) -> Option<Self> {
        match key.split_once(':') {
            Some(("name", name)) => Some(Self::Named(name.to_owned())),
            Some(("bot", id)) => Some(Self::Bot(id.to_owned())),
            Some(("second", name)) => Some(Self::SecondPerson(Some(with_spaces(name)))),
            None if key == "second" => Some(Self::SecondPerson(None)),
            _ => None,
        }
    }
}

/// A space ends an opponent's part of a key, so any in a name is percent-encoded.
fn without_spaces(name: &str) -> String {
    name.replace('%', "%25").replace(' ', "%20")
}

fn with_spaces(encoded: &str) -> String {
    encoded.replace("%20", " ").replace("%25", "%")
}

/// A person and an opponent. Two people have one pairing, from the first one's side.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) struct Pairing {
    pub person: Contestant,
    pub opponent: Contestant,
}

/// What is counted.
#[derive(Clone, Copy)]
pub(super) enum Contest {
    Round,
    Match,
}

/// From the person's side.
pub(super) struct Record {
    pub won: u64,
    pub lost: u64,
    pub drawn: u64,
}

impl Pairing {
    /// Those among these seats. A bot that has several seats is one opponent.
    pub fn among(seats: &[Option<Contestant>]) -> BTreeSet<Self> {
        let mut pairings = BTreeSet::new();
        for person in seats.iter().flatten().filter(|seat| seat.is_person()) {
            for opponent in seats.iter().flatten().filter(|&seat| seat > person) {
                pairings.insert(Self {
                    person: person.clone(),
                    opponent: opponent.clone(),
                });
            }
        }
        pairings
    }

    /// Every pairing that has a record.
    pub fn stored(progress: &Progress) -> BTreeSet<Self> {
        let keys = progress.entries().map(|(key, _)| key);
        keys.filter_map(Self::from_key).collect()
    }

    pub fn record(&self, progress: &Progress, contest: Contest) -> Record {
        let count = |result| progress.get(&self.key(contest, result));
        Record {
            won: count(Ordering::Greater),
            lost: count(Ordering::Less),
            drawn: count(Ordering::Equal),
        }
    }

    /// `result` is how the person did, compared with the opponent.
    pub fn count(&self, progress: &mut Progress, contest: Contest, result: Ordering) {
        let key = self.key(contest, result);
        progress.update(move |progress| progress.set(&key, progress.get(&key).saturating_add(1)));
    }

    /// Such as `versus.rounds-won.bot:hard name:Ada`. A name may have spaces, so it comes last.
    fn key(&self, contest: Contest, result: Ordering) -> String {
        let contests = match contest {
            Contest::Round => "rounds",
            Contest::Match => "matches",
        };
        let result = match result {
            Ordering::Greater => "won",
            Ordering::Less => "lost",
            Ordering::Equal => "drawn",
        };
        let opponent = self.opponent.key();
        let person = self.person.key();
        format!("versus.{contests}-{result}.{opponent} {person}")
    }

    fn from_key(key: &str) -> Option<Self> {
        let (_, pairing) = key.strip_prefix("versus.")?.split_once('.')?;
        let (opponent, person) = pairing.split_once(' ')?;
        Some(Self {
            person: Contestant::from_key(person)?,
            opponent: Contestant::from_key(opponent)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_person_is_paired_with_each_opponent_once_and_is_found_again_under_any_name() {
        let bot = |id: &str| Player::Bot(id.to_owned());
        let mut spec = RoundSpec::default();
        spec.players = vec![
            bot("easy"),
            Player::Human,
            bot("http://127.0.0.1:8000/a.b"),
            bot("easy"),
            Player::Human,
        ];

        for name in ["Ada", "second", "bot:easy", "A. B: c d", "100%20 %"] {
            spec.seats = vec![SeatSetup::default(); 5];
            spec.seats[4].name = (name != "Ada").then(|| name.to_owned());
            let pairings = Pairing::among(&Contestant::by_seat(&spec, name));
            assert_eq!(pairings.len(), 5);

            let mut progress = Progress::default();
            for pairing in &pairings {
                pairing.count(&mut progress, Contest::Round, Ordering::Less);
            }
            assert_eq!(Pairing::stored(&progress), pairings);
        }
    }
}
