//! What a room plays, and whether it may.

use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;

use crate::limits::MOST_CELLS;

/// A quick match has at least this many snakes, and grows as guests come.
const QUICK_SNAKES: usize = 4;
const QUICK_FOOD: u32 = 3;

#[derive(Clone)]
pub(crate) struct Plan {
    /// Its players are those of a round with no guest in it.
    pub request: RoundSpec,
    pub is_quick_match: bool,
    /// The bot that takes a seat which nobody else has.
    pub opponent: String,
}

/// The round that a quick match plays, and that a new room starts out from.
pub(crate) fn usual_request(opponent: &str) -> RoundSpec {
    let mut request = RoundSpec::default();
    request.mode = "versus".to_owned();
    request.food = QUICK_FOOD;
    request.players = vec![Player::Bot(opponent.to_owned()); QUICK_SNAKES];
    request.players[0] = Player::Human;
    request
}

impl Plan {
    pub fn quick_match(opponent: &str) -> Self {
        Self {
            is_quick_match: true,
            ..Self::unchecked(usual_request(opponent), opponent)
        }
    }

    /// The room that a guest asks for, or the reason why they cannot have it.
    pub fn custom(request: RoundSpec, opponent: &str, game: &Game) -> Result<Self, String> {
        if request.players.len() < 2 {
            return Err(say!("room-needs-snakes", most = Seat::COUNT));
        }
        let mut plan = Self::unchecked(request, opponent);

        // A bot's options, such as its effort, are not a guest's to raise.
        plan.request.seats.clear();
        let registry = game.world().resource::<Registry>();
        let mut without_bots = plan.request.clone();
        without_bots.players.fill(Player::Human);
        let of_rules = registry.options(&without_bots);
        plan.request
            .options
            .retain(|name, _| of_rules.iter().any(|option| option.name() == name));

        let prepared = registry.prepare(plan.request_for(1), game.world().resource());
        let size = prepared.map_err(|refusal| refusal.to_string())?.size;
        if size.area() > MOST_CELLS {
            return Err(say!("board-too-large", size, most = MOST_CELLS));
        }
        Ok(plan)
    }

    fn unchecked(mut request: RoundSpec, opponent: &str) -> Self {
        request.tick_ms = Some(steady_step_ms(request.difficulty));
        for player in &mut request.players {
            if *player == Player::Human {
                *player = Player::Bot(opponent.to_owned());
            }
        }

        Self {
            request,
            is_quick_match: false,
            opponent: opponent.to_owned(),
        }
    }

    /// How many guests can play at once.
    pub fn seats(&self) -> usize {
        if self.is_quick_match {
            Seat::COUNT
        } else {
            self.request.players.len()
        }
    }

    /// The round with this many guests in its first seats.
    pub fn request_for(&self, guests: usize) -> RoundSpec {
        let mut request = self.request.clone();
        let snakes = request.players.len().max(guests);
        request.players.resize(snakes, Player::Human);
        request.players[..guests].fill(Player::Human);
        request
    }
}

/// Slower than at home, and never rising, since a guest's keys and frames take time to travel.
fn steady_step_ms(difficulty: Difficulty) -> u32 {
    match difficulty {
        Difficulty::Easy => 240,
        Difficulty::Hard => 120,
        _ => 180,
    }
}
