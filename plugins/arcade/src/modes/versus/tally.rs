//! The rounds that each snake has won in this match.
//!
//! The tally is an option of the spec, so a saved round and a replay keep it too.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

pub(super) const TALLY: &str = "tally";
pub(super) const ROUNDS: &str = "rounds";
/// The most that fits the side panel.
const MOST_WINS: u32 = 9999;

/// The rounds won, by seat.
pub(super) struct Tally(pub Vec<u32>);

impl Tally {
    /// As it stood before the round, unless the option is malformed.
    pub fn of(spec: &RoundSpec) -> Option<Self> {
        let seats = spec.players.len();
        let Some(text) = spec.option(TALLY) else {
            return Some(Self(vec![0; seats]));
        };

        let mut wins = Vec::new();
        for number in text.split('-') {
            wins.push(number.trim().parse().ok()?);
        }
        let fits = wins.len() == seats && wins.iter().all(|&count| count <= MOST_WINS);
        fits.then_some(Self(wins))
    }

    /// The seat that has won the match.
    pub fn champion(&self, spec: &RoundSpec) -> Option<usize> {
        let goal = goal(spec)?;
        self.0.iter().position(|&wins| wins >= goal)
    }

    /// The winner's whole team gains a round.
    pub fn after(mut self, spec: &RoundSpec, outcome: Option<Outcome>) -> Self {
        let winner = outcome.and_then(|outcome| outcome.winner);
        for (seat, wins) in Seat::all().zip(&mut self.0) {
            if winner.is_some_and(|winner| spec.are_allies(winner, seat)) {
                *wins = (*wins + 1).min(MOST_WINS);
            }
        }
        self
    }
}

/// The rounds that win the match. The first release's matches have no end.
fn goal(spec: &RoundSpec) -> Option<u32> {
    spec.option(ROUNDS)?.parse().ok()
}

fn dashed(wins: &[u32]) -> String {
    let numbers: Vec<_> = wins.iter().map(u32::to_string).collect();
    numbers.join("-")
}

/// Such as `wins 2-1`.
pub(super) fn tally_in_words(spec: &RoundSpec) -> Option<String> {
    Some(say!("saved-tally", tally = dashed(&Tally::of(spec)?.0)))
}

pub(super) fn check_tally(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if Tally::of(spec).is_none() {
        let example = dashed(&vec![0; spec.players.len()]);
        return Err(say!("bad-tally", most = MOST_WINS, example));
    }
    Ok(())
}

pub(super) fn show_tally(round: Res<Round>, mut hud: ResMut<Hud>) {
    let Some(tally) = Tally::of(round.spec()) else {
        return;
    };
    let Tally(wins) = tally.after(round.spec(), round.outcome());

    if let Some(goal) = goal(round.spec()) {
        hud.set("First to", goal);
    }

    if wins.len() == 2 {
        hud.set("Wins", dashed(&wins));
    } else {
        for (seat, wins) in Seat::all().zip(wins) {
            hud.set_wins(seat, wins);
        }
    }
}

/// The next round of the match or, once that is won, the first of a rematch.
pub(super) fn next_round(spec: &RoundSpec, outcome: Outcome) -> Option<RoundSpec> {
    let tally = Tally::of(spec)?.after(spec, Some(outcome));

    let mut next = spec.clone();
    next.seed = spec.seed.wrapping_add(1);
    if tally.champion(spec).is_some() {
        next.options.remove(TALLY);
    } else {
        next.set_option(TALLY, dashed(&tally.0));
    }
    Some(next)
}

#[cfg(test)]
mod tests {
    use ecsnake_core::testing::TestGame;

    use super::*;

    #[test]
    fn the_next_round_has_a_new_seed_and_carries_the_tally() {
        let game = TestGame::builder()
            .plugin(crate::ArcadePlugin)
            .mode("versus")
            .start();
        let won = |seat| Outcome::won(game.snake_in(seat).seat());
        let mut spec = game.round().spec().clone();
        for (outcome, tally) in [(won(1), "0-1"), (Outcome::died(), "0-1"), (won(0), "1-1")] {
            let next = next_round(&spec, outcome).unwrap();
            assert_eq!(next.option(TALLY), Some(tally));
            assert_ne!(next.seed, spec.seed);
            spec = next;
        }
    }
}
