//! The `versus` mode: the last snake alive wins the round, and enough rounds win the match.

mod match_result;
mod record;
mod records_screen;
mod tally;

use std::cmp::Ordering;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use match_result::MatchResult;
use record::{Contest, Contestant, Pairing};
use tally::{ROUNDS, TALLY, Tally, check_tally, next_round, show_tally, tally_in_words};

/// The box at the end of a round has room for the records of this many pairings.
const RECORDS_SHOWN: usize = 2;

pub(crate) fn plugin(app: &mut App) {
    let open = |world: &mut World| {
        let mut request = world.resource::<Settings>().usual_round();
        request.mode = "versus".to_owned();
        Go::open(CustomGame::new(request).remembering())
    };
    app.register_entry(
        MenuEntry::new("versus", "Versus", open)
            .way_to_play()
            .open_to_guests(),
    );

    let tally = RuleOption::new(
        TALLY,
        "The rounds that each snake has won so far, as in 2-1",
    );
    app.register_mode(
        Mode::new(
            "versus",
            "Versus",
            "Two to eight snakes: the last one alive wins",
        )
        .players(2..=Seat::COUNT)
        .ranking(Ranking::Unranked)
        .option(tally.carried_over())
        .option(RuleOption::new(ROUNDS, "The rounds to win for the match").number(1..=9, 3))
        .prepare(check_tally)
        .on_start(show_tally)
        .on_end((show_tally, update_records, end_match))
        .summary(tally_in_words)
        .sequel(next_round),
    );
}

/// The seat that has won the match, if this round has decided it.
fn champion(round: &Round) -> Option<usize> {
    let tally = Tally::of(round.spec())?.after(round.spec(), round.outcome());
    tally.champion(round.spec())
}

/// How long a snake lasted. The later variants beat the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Survival {
    DiedOnTick(u64),
    GaveUp,
    Lived,
    Won,
}

impl Survival {
    fn of(snake: &Snake, round: &Round) -> Self {
        if let Some(death) = snake.death() {
            return Self::DiedOnTick(death.tick);
        }

        let is_person = round.spec().players[snake.seat().index()] == Player::Human;
        match round.outcome() {
            Some(outcome) if outcome.winner == Some(snake.seat()) => Self::Won,
            // A round is lost with a person alive only if they restart it.
            Some(Outcome {
                ending: Ending::Died | Ending::Won,
                ..
            }) if is_person => Self::GaveUp,
            _ => Self::Lived,
        }
    }
}

/// A person wins a round against each opponent that they outlast, whoever else is in it.
fn update_records(
    round: Res<Round>,
    snakes: Query<&Snake>,
    settings: If<Res<Settings>>,
    titles: Titles,
    mut progress: ResMut<Progress>,
    mut hud: ResMut<Hud>,
) {
    // The records are of one against one.
    let has_teams = round.spec().seats.iter().any(|setup| setup.team.is_some());
    if !round.is_live() || has_teams {
        return;
    }
    if round.is_assisted() {
        hud.sum_up(say!("match-practice"));
        return;
    }

    let seats = Contestant::by_seat(round.spec(), settings.name.as_str());
    let champion = champion(&round).and_then(|seat| seats[seat].as_ref());
    let longest_survival = |contestant: &Contestant| {
        let is_theirs = |snake: &&Snake| seats[snake.seat().index()].as_ref() == Some(contestant);
        let theirs = snakes.iter().filter(is_theirs);
        theirs.map(|snake| Survival::of(snake, &round)).max()
    };

    let pairings = Pairing::among(&seats);
    for pairing in &pairings {
        let result = longest_survival(&pairing.person).cmp(&longest_survival(&pairing.opponent));
        pairing.count(&mut progress, Contest::Round, result);

        if champion == Some(&pairing.person) {
            pairing.count(&mut progress, Contest::Match, Ordering::Greater);
        } else if champion == Some(&pairing.opponent) {
            pairing.count(&mut progress, Contest::Match, Ordering::Less);
        }
    }

    for pairing in pairings.iter().take(RECORDS_SHOWN) {
        let record = pairing.record(&progress, Contest::Round);
        hud.sum_up(say!(
            "record-of-rounds",
            person = pairing.person.title(&titles),
            won = record.won,
            lost = record.lost,
            opponent = pairing.opponent.title(&titles)
        ));
    }
}

fn end_match(round: Res<Round>, settings: Option<Res<Settings>>, mut commands: Commands) {
    if champion(&round).is_some() {
        commands.spawn(MatchOver);
    }
    if let Some(result) = settings.and_then(|settings| match_result(&round, settings.name.as_str()))
    {
        commands.insert_resource(EndScreen::new(result));
    }
}

/// The closing screen, if this round has decided the match.
fn match_result(round: &Round, name: &str) -> Option<MatchResult> {
    let spec = round.spec();
    let Tally(wins) = Tally::of(spec)?.after(round.spec(), round.outcome());
    Some(MatchResult {
        champion: champion(round)?,
        is_practice: round.is_assisted(),
        wins,
        seats: Contestant::by_seat(spec, name),
        rematch: next_round(spec, round.outcome()?)?,
        menu: Menu::default(),
    })
}
