//! The `versus` mode: the last snake alive wins the round, and the match keeps a tally.
//!
//! The tally is an option of the spec, so a saved round and a replay keep it too.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::match_result::MatchResult;

const TALLY: &str = "tally";
const ROUNDS: &str = "rounds";
/// The most that fits the side panel.
const MOST_WINS: u32 = 9999;

/// The side panel has room for the leaders of a larger match.
const LEADERS_SHOWN: usize = 4;
const LABELS: [&str; Seat::COUNT] = [
    "P1 wins", "P2 wins", "P3 wins", "P4 wins", "P5 wins", "P6 wins", "P7 wins", "P8 wins",
];

pub(crate) fn plugin(app: &mut App) {
    let open = |world: &mut World| {
        let mut request = world.resource::<Settings>().usual_round();
        request.mode = "versus".to_owned();
        Go::SetUp(request)
    };
    app.register_entry(MenuEntry::new("versus", "Versus", open).way_to_play());
    app.register_mode(
        Mode::new(
            "versus",
            "Versus",
            "Two to eight snakes: the last one alive wins",
        )
        .players(2..=Seat::COUNT)
        .ranking(Ranking::Unranked)
        .option(RuleOption::new(
            TALLY,
            "The rounds that each snake has won so far, as in 2-1",
        ))
        .option(RuleOption::new(ROUNDS, "The rounds to win for the match").number(1..=9, 3))
        .prepare(check_tally)
        .on_start(show_tally)
        .on_end((show_tally, end_match))
        .sequel(next_round),
    );
}

/// The rounds won, by seat.
struct Tally(Vec<u32>);

impl Tally {
    /// As it stood before the round, unless the option is malformed.
    fn of(spec: &RoundSpec) -> Option<Self> {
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

    /// The seat that has won the match. Rounds of the first release have no goal, and so none.
    fn champion(&self, spec: &RoundSpec) -> Option<usize> {
        let goal = spec.number(ROUNDS);
        self.0.iter().position(|&wins| goal > 0 && wins >= goal)
    }

    fn after(mut self, outcome: Option<Outcome>) -> Self {
        let winner = outcome.and_then(|outcome| outcome.winner);
        if let Some(wins) = winner.and_then(|seat| self.0.get_mut(seat.index())) {
            *wins = (*wins + 1).min(MOST_WINS);
        }
        self
    }
}

fn dashed(wins: &[u32]) -> String {
    let numbers: Vec<_> = wins.iter().map(u32::to_string).collect();
    numbers.join("-")
}

fn check_tally(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if Tally::of(spec).is_none() {
        let example = dashed(&vec![0; spec.players.len()]);
        return Err(say!("bad-tally", most = MOST_WINS, example));
    }
    Ok(())
}

fn show_tally(round: Res<Round>, mut hud: ResMut<Hud>) {
    let Some(tally) = Tally::of(round.spec()) else {
        return;
    };
    let Tally(wins) = tally.after(round.outcome());

    let goal = round.spec().number(ROUNDS);
    if goal > 0 {
        hud.set("First to", goal);
    }

    if wins.len() == 2 {
        hud.set("Wins", dashed(&wins));
    } else {
        show_leaders(&wins, &mut hud);
    }
}

fn show_leaders(wins: &[u32], hud: &mut Hud) {
    let mut leaders: Vec<usize> = (0..wins.len()).filter(|&seat| wins[seat] > 0).collect();
    leaders.sort_by_key(|&seat| std::cmp::Reverse(wins[seat]));
    leaders.truncate(LEADERS_SHOWN);

    for label in LABELS {
        hud.remove(label);
    }
    for seat in leaders {
        hud.set(LABELS[seat], wins[seat]);
    }
}

fn end_match(round: Res<Round>, mut commands: Commands) {
    if let Some(result) = match_result(&round) {
        commands.spawn(MatchOver);
        commands.insert_resource(EndScreen::new(result));
    }
}

/// The closing screen, if this round has decided the match.
fn match_result(round: &Round) -> Option<MatchResult> {
    let spec = round.spec();
    let tally = Tally::of(spec)?.after(round.outcome());
    let champion = tally.champion(spec)?;
    let rematch = next_round(spec, round.outcome()?)?;
    Some(MatchResult::new(champion, tally.0, rematch))
}

/// The next round of the match or, once that is won, the first of a rematch.
fn next_round(spec: &RoundSpec, outcome: Outcome) -> Option<RoundSpec> {
    let tally = Tally::of(spec)?.after(Some(outcome));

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
        let game = TestGame::builder().plugin(plugin).mode("versus").start();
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
