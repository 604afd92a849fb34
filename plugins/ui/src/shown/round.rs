//! A copy of all that is drawn of a round. Whatever draws it needs to know of no world.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::board::cells::Figures;
use crate::board::layout::Layout;
use crate::theme::skin::Skin;
use crate::widgets::rect::Rect;

/// Present while a screen shows a round, as that was when the frame came to be drawn.
#[derive(Resource, Clone)]
pub(crate) struct ShownRound {
    pub spec: RoundSpec,
    pub state: GameState,
    pub tick: u64,
    pub tempo: Tempo,
    /// The real time that a move takes, at the speed that it is watched at.
    pub move_time: Duration,
    pub ranking: Ranking,
    pub has_ended: bool,
    pub revives_snakes: bool,
    pub counts: bool,
    pub origin: Origin,
    pub a_person_steers: bool,
    /// The name of its score table.
    pub table: Arc<str>,
    pub actions: Vec<RuleAction>,
    pub local_seats: LocalSeats,
    /// In seat order.
    pub snakes: Vec<ShownSnake>,
    pub hud: Hud,
    /// The ids of the looks that it has had on its board, food first.
    pub looks: Vec<&'static str>,
    /// Unless the window has no room for the board.
    pub layout: Option<Layout>,
    pub figures: Figures,
    /// The look of its board.
    pub skin: Skin,
}

/// Where a round's turns come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Live,
    Replay,
    Server,
}

#[derive(Clone)]
pub(crate) struct ShownSnake {
    pub seat: Seat,
    /// Who is in its seat, if that is known.
    pub name: Option<String>,
    pub head: Position,
    pub tail: Position,
    pub has_moved: bool,
    pub length: usize,
    pub score: u32,
    pub gauges: Vec<(&'static str, u32)>,
    pub last_answer: Option<Answer>,
    pub death: Option<Death>,
}

impl ShownRound {
    /// The round's snake, if it has only one.
    pub fn lone_snake(&self) -> Option<&ShownSnake> {
        match &self.snakes[..] {
            [snake] => Some(snake),
            _ => None,
        }
    }

    /// Where the crashes that ended it are on the screen, each with the cells round it.
    pub fn crash_areas(&self) -> Vec<Rect> {
        let Some(layout) = self.layout else {
            return Vec::new();
        };
        if !self.has_ended || self.revives_snakes {
            return Vec::new();
        }

        let with_margin = |cell: Rect| cell.inset(-cell.width, -cell.height);

        let deaths = self.snakes.iter().filter_map(|snake| snake.death);
        let last_deaths = deaths.filter(|death| death.tick == self.tick);
        last_deaths
            .map(|death| with_margin(layout.place(death.at)))
            .collect()
    }

    /// What to call a snake in a sentence. Namesakes are told apart by the numbers on their heads.
    pub fn name_of(&self, seat: Seat) -> String {
        let number = seat.index() + 1;
        let Some(name) = &self.snakes[seat.index()].name else {
            return say!("player", number);
        };

        let is_namesake =
            |snake: &ShownSnake| snake.seat != seat && snake.name.as_ref() == Some(name);
        if self.snakes.iter().any(is_namesake) {
            say!("numbered-name", name, number)
        } else {
            name.clone()
        }
    }

    /// A snake and its teammates.
    fn side_of(&self, seat: Seat) -> impl Iterator<Item = &ShownSnake> {
        let snakes = self.snakes.iter();
        snakes.filter(move |snake| self.spec.are_allies(seat, snake.seat))
    }

    /// The points of a seat's team, or its own if it has none.
    pub fn side_score(&self, seat: Seat) -> u32 {
        let scores = self.side_of(seat).map(|snake| snake.score);
        scores.fold(0, u32::saturating_add)
    }

    /// From the best, with each team together, if the round is for points. Otherwise by seat.
    pub fn in_order_of_rank(&self) -> Vec<&ShownSnake> {
        let mut snakes = Vec::from_iter(&self.snakes);
        if self.hud.ranks_by_score() {
            snakes.sort_by_key(|snake| {
                let team = self.spec.team_of(snake.seat);
                (
                    Reverse(self.side_score(snake.seat)),
                    team,
                    Reverse(snake.score),
                )
            });
        }
        snakes
    }

    /// The best snake of each team, or every snake if there are none, from the best.
    pub fn sides(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self
            .in_order_of_rank()
            .iter()
            .map(|snake| snake.seat)
            .collect();
        seats.dedup_by(|one, other| self.spec.are_allies(*one, *other));
        seats
    }

    /// The names of a snake and its teammates.
    pub fn side_names(&self, seat: Seat) -> Vec<String> {
        self.side_of(seat)
            .map(|snake| self.name_of(snake.seat))
            .collect()
    }

    /// Each snake that has won a round of this match, with its wins, from the most.
    pub fn leaders(&self) -> Vec<(String, u32)> {
        let mut leaders = Vec::new();
        for snake in &self.snakes {
            if let wins @ 1.. = self.hud.wins(snake.seat) {
                leaders.push((self.name_of(snake.seat), wins));
            }
        }
        leaders.sort_by_key(|&(_, wins)| Reverse(wins));
        leaders
    }

    /// The score of a lone snake or of a team. Rivals have no one score.
    pub fn total_score(&self) -> Option<u32> {
        let has_one_score = self.snakes.len() == 1 || self.ranking == Ranking::TeamScore;
        let scores = self.snakes.iter().map(|snake| snake.score);
        has_one_score.then(|| scores.fold(0, u32::saturating_add))
    }
}

impl ShownSnake {
    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }
}
