//! A copy of all that is drawn of a round. Whatever draws it needs to know of no world.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::board::cells::Figures;
use crate::board::layout::Layout;
use crate::theme::skin::Skin;

/// Present while a screen shows a round, as that was when the frame came to be drawn.
#[derive(Resource, Clone)]
pub(crate) struct ShownRound {
    pub spec: RoundSpec,
    pub state: GameState,
    pub tick: u64,
    pub tempo: Tempo,
    pub ranking: Ranking,
    pub has_ended: bool,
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

    /// The seat's number, as its head wears it, and who is in it.
    pub fn seat_name(&self) -> String {
        let number = self.seat.index() + 1;
        match &self.name {
            Some(name) => say!("named-player", number, name),
            None => say!("player", number),
        }
    }
}
