//! How a round ended, in words.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use ecsnake_storage::{LastResult, MatchOver, Standing};
use ecsnake_terminal::{Style, fit};

use super::podium::PLACES;
use crate::shown::Playtest;
use crate::shown::round::ShownRound;
use crate::widgets::paint::{Painter, wrap};
use crate::widgets::rule_names::list;

/// The round on the screen, for a screen that says how it ended.
#[derive(SystemParam)]
pub struct FinishedRound<'w, 's> {
    pub(super) round: Res<'w, Round>,
    pub(super) registry: Res<'w, Registry>,
    snakes: Query<'w, 's, (&'static Snake, &'static Score)>,
    hud: Res<'w, Hud>,
    shown: Option<Res<'w, ShownRound>>,
    last_result: Option<Res<'w, LastResult>>,
    match_over: Query<'w, 's, (), With<MatchOver>>,
    playtest: Option<Res<'w, Playtest>>,
}

pub(super) struct Report {
    pub title: String,
    pub lines: Vec<Line>,
}

pub(super) struct Line {
    pub text: String,
    pub style: Style,
}

impl Line {
    fn new(text: String, style: Style) -> Self {
        Self { text, style }
    }

    fn festive(text: String, paint: &Painter) -> Self {
        let star = paint.pick("★", "!!");
        let style = paint.role(Role::Prize).bold();
        Self::new(format!("{star} {text} {star}"), style)
    }
}

impl FinishedRound<'_, '_> {
    /// What was stored of it. Nothing is, of a playtest or of a round on a server.
    pub(super) fn result(&self) -> Option<&LastResult> {
        if self.playtest.is_some() || self.round.is_replay() {
            return None;
        }
        self.last_result.as_deref()
    }

    pub(super) fn shown(&self) -> Option<&ShownRound> {
        self.shown.as_deref()
    }

    fn name_of(&self, seat: Seat) -> String {
        let shown = self.shown.as_ref();
        shown.map_or_else(String::new, |shown| shown.name_of(seat))
    }

    /// With no line wider than `columns`.
    pub(super) fn report(&self, paint: &Painter, columns: i32) -> Option<Report> {
        let outcome = self.round.outcome()?;
        let mut report = match self.seats()[..] {
            [(snake, score)] => self.solo_report(snake, score, outcome, paint),
            _ if self.round.ranking() == Ranking::TeamScore => self.team_report(outcome, paint),
            _ => self.contest_report(outcome, paint),
        };

        for text in self.hud.summary() {
            let style = paint.role(Role::Prize).bold();
            report.lines.push(Line::new(text.clone(), style));
        }

        let mut wrapped = Vec::new();
        for line in report.lines {
            let parts = wrap(&line.text, columns).into_iter();
            wrapped.extend(parts.map(|text| Line::new(text, line.style)));
        }
        report.lines = wrapped;
        Some(report)
    }

    /// Each snake with its points, in seat order.
    fn seats(&self) -> Vec<(&Snake, u32)> {
        let entities = self.round.snakes().iter();
        let snakes = entities.filter_map(|&entity| self.snakes.get(entity).ok());
        snakes.map(|(snake, score)| (snake, score.0)).collect()
    }

    fn solo_report(&self, snake: &Snake, score: u32, outcome: Outcome, paint: &Painter) -> Report {
        let how_it_ended = triumph(outcome, paint).unwrap_or_else(|| {
            let text = match outcome.ending {
                Ending::Timeout => say!("made-it"),
                _ => say!("fate", cause = self.cause_of_death(snake)),
            };
            Line::new(text, Style::PLAIN)
        });
        let length = snake.length();
        let figures = if self.hud.shows(PanelItem::Score) {
            say!("score-and-length", score, length)
        } else {
            format!("{} {length}", say!("length"))
        };

        let mut lines = vec![how_it_ended, Line::new(figures, Style::PLAIN.bold())];
        lines.extend(self.standing(paint));
        Report {
            title: title(outcome),
            lines,
        }
    }

    fn team_report(&self, outcome: Outcome, paint: &Painter) -> Report {
        let scores = self.seats().into_iter().map(|(_, score)| score);
        let score = scores.fold(0, u32::saturating_add);

        let mut lines = Vec::from_iter(triumph(outcome, paint));
        lines.push(Line::new(say!("team-score", score), Style::PLAIN.bold()));
        lines.extend(self.fates());
        lines.extend(self.standing(paint));
        Report {
            title: title(outcome),
            lines,
        }
    }

    fn contest_report(&self, outcome: Outcome, paint: &Painter) -> Report {
        let mut lines = vec![Line::festive(self.verdict(outcome), paint)];
        if let Some(shown) = self.shown().filter(|shown| shown.hud.ranks_by_score()) {
            lines.extend(below_the_podium(shown));
            return Report {
                title: say!("time-up"),
                lines,
            };
        }

        lines.extend(self.fates());
        // A match's tally is on the panel, and a small window has none.
        for (label, value) in self.hud.lines() {
            let text = format!("{} {value}", self.registry.label(label));
            lines.push(Line::new(text, Style::PLAIN.bold()));
        }
        let leaders = self.shown.iter().flat_map(|shown| shown.leaders());
        let tally: Vec<_> = leaders
            .map(|(name, wins)| say!("name-and-state", name, state = wins))
            .collect();
        if !tally.is_empty() {
            lines.push(Line::new(list(&tally), Style::PLAIN.bold()));
        }
        Report {
            title: say!("round-over"),
            lines,
        }
    }

    fn verdict(&self, outcome: Outcome) -> String {
        let names = match (outcome.winner, self.shown()) {
            (Some(seat), Some(shown)) => shown.side_names(seat),
            _ => return say!("draw"),
        };
        let ends_match = !self.match_over.is_empty();
        match &names[..] {
            [name] if ends_match => say!("wins-match", name),
            [name] => say!("wins", name),
            team if ends_match => say!("team-wins-match", names = list(team)),
            team => say!("team-wins", names = list(team)),
        }
    }

    /// What became of each snake but the winners, from the one that lasted longest.
    fn fates(&self) -> Vec<Line> {
        let mut snakes: Vec<&Snake> = self.seats().into_iter().map(|(snake, _)| snake).collect();
        snakes.retain(|snake| !self.round.is_won_by(snake.seat()));
        snakes.sort_by_key(|snake| Reverse(snake.death().map_or(u64::MAX, |death| death.tick)));

        let fates = snakes.into_iter().map(|snake| self.fate(snake));
        fates.map(|text| Line::new(text, Style::PLAIN)).collect()
    }

    fn fate(&self, snake: &Snake) -> String {
        let name = self.name_of(snake.seat());
        let Some(killer) = snake.death().and_then(|death| death.killer) else {
            return say!("fate-of", name, cause = self.cause_of_death(snake));
        };

        let rival = self.name_of(killer.seat);
        if killer.head_to_head {
            say!("fate-head-on", name, rival)
        } else {
            say!("fate-ran-into", name, rival)
        }
    }

    /// The word for it, which a plugin's catalogue may translate as `cause-WORD`.
    fn cause_of_death(&self, snake: &Snake) -> String {
        let word = match snake.death() {
            Some(death) => death.cause.to_string(),
            None => "none".to_owned(),
        };
        self.registry.phrase(&format!("cause-{word}"), &word)
    }

    /// What became of the score, if that is worth a line.
    fn standing(&self, paint: &Painter) -> Option<Line> {
        let has_table = self.round.ranking() != Ranking::Unranked;
        let text = match self.result()?.standing {
            Standing::Ranked { place: 0, .. } => {
                return Some(Line::festive(say!("new-record"), paint));
            }
            Standing::Ranked {
                place: place @ ..10,
                ..
            } => say!("top-ten-place", place = place + 1),
            Standing::Ranked { place, .. } => say!("table-place", place = place + 1),
            Standing::NoRoom => say!("tables-full"),
            Standing::FinishedBefore => say!("finished-before"),
            Standing::NotEligible if has_table => say!("does-not-rank"),
            Standing::NotEligible | Standing::TooLow => return None,
        };
        Some(Line::new(text, paint.faint()))
    }
}

/// In columns, so that a place, a name and a score fit on one line of the box.
const LONGEST_LISTED_NAME: i32 = 20;

fn below_the_podium(round: &ShownRound) -> Vec<Line> {
    let mut lines = Vec::new();
    for (place, seat) in (1..).zip(round.sides()).skip(PLACES) {
        let name = fit(&round.name_of(seat), LONGEST_LISTED_NAME);
        let text = say!(
            "place-and-score",
            place,
            name,
            score = round.side_score(seat)
        );
        lines.push(Line::new(text, Style::PLAIN));
    }
    lines
}

fn title(outcome: Outcome) -> String {
    match outcome.ending {
        Ending::Filled | Ending::Won => say!("you-win"),
        Ending::Timeout => say!("time-up"),
        _ => say!("game-over"),
    }
}

/// How the round was won, if it was.
fn triumph(outcome: Outcome, paint: &Painter) -> Option<Line> {
    match outcome.ending {
        Ending::Filled => Some(Line::festive(say!("board-full"), paint)),
        Ending::Won => Some(Line::festive(say!("goal-reached"), paint)),
        _ => None,
    }
}
