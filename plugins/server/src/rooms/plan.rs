//! What a room plays, and whether it may.

use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;

use crate::limits::MOST_CELLS;

/// The modifier that ends a round for which people are waiting, and the signal that starts it.
pub(crate) const SUDDEN_DEATH: &str = "sudden-death";
/// A quick match has every seat from the start, so that whoever comes has one at once.
const QUICK_BOTS: [&str; Seat::COUNT] = [
    "easy", "easy", "medium", "easy", "easy", "medium", "easy", "easy",
];
const USUAL_SNAKES: usize = 4;
const USUAL_FOOD: u32 = 3;

#[derive(Clone, PartialEq)]
pub(crate) struct Plan {
    /// Its players are those of a round with no guest in it.
    pub request: RoundSpec,
    pub is_quick_match: bool,
    /// Whether its mode brings dead snakes back, so that a guest can join in mid-round.
    pub revives_snakes: bool,
    /// The seats that guests can have. A mode may keep some for itself.
    pub open_seats: Vec<usize>,
    /// The bot that steers a seat for which the request has none.
    opponent: String,
}

/// The round that a new room starts out from.
pub(crate) fn usual_request(opponent: &str) -> RoundSpec {
    let mut request = RoundSpec::default();
    request.mode = "party".to_owned();
    request.food = USUAL_FOOD;
    request.players = vec![Player::Bot(opponent.to_owned()); USUAL_SNAKES];
    request
}

impl Plan {
    pub fn quick_match(opponent: &str, game: &Game) -> Result<Self, String> {
        let mut request = usual_request(opponent);
        request.players = QUICK_BOTS.map(|id| Player::Bot(id.to_owned())).into();
        Ok(Self {
            is_quick_match: true,
            ..Self::custom(request, opponent, game)?
        })
    }

    /// The room that a guest asks for, or the reason why they cannot have it.
    pub fn custom(mut request: RoundSpec, opponent: &str, game: &Game) -> Result<Self, String> {
        if request.players.len() < 2 {
            return Err(say!("room-needs-snakes", most = Seat::COUNT));
        }
        let registry = game.world().resource::<Registry>();
        let prepare = |request| registry.prepare_headless(request, game.world().resource());
        request.tick_ms = Some(steady_step_ms(request.difficulty));

        // A bot's options, such as its effort, are not a guest's to raise.
        request.seats.clear();
        let of_rules = registry.options(&all_human(&request));
        request
            .options
            .retain(|name, _| of_rules.iter().any(|option| option.name() == name));

        let revives_snakes = registry.revives_snakes(&request);
        request.modifiers.insert(SUDDEN_DEATH.to_owned());
        if revives_snakes || prepare(all_human(&request)).is_err() {
            request.modifiers.remove(SUDDEN_DEATH);
        }

        let full = prepare(all_human(&request)).map_err(|refusal| refusal.to_string())?;
        if full.size.area() > MOST_CELLS {
            return Err(say!("board-too-large", size = full.size, most = MOST_CELLS));
        }
        let seats = 0..request.players.len();
        Ok(Self {
            open_seats: seats
                .filter(|&seat| full.players.get(seat) == Some(&Player::Human))
                .collect(),
            request,
            is_quick_match: false,
            revives_snakes,
            opponent: opponent.to_owned(),
        })
    }

    /// The id of the bot that steers a seat while no guest does.
    pub fn bot_in(&self, seat: usize) -> &str {
        match self.request.players.get(seat) {
            Some(Player::Bot(id)) => id,
            _ => &self.opponent,
        }
    }

    /// Puts people in the seats that have guests, and bots in the others. Where guests can join in
    /// mid-round every seat is a person's, and the room steers those that are empty.
    pub fn seat_players(&self, request: &mut RoundSpec, has_guest: impl Fn(usize) -> bool) {
        for &seat in &self.open_seats {
            request.players[seat] = if self.revives_snakes || has_guest(seat) {
                Player::Human
            } else {
                Player::Bot(self.bot_in(seat).to_owned())
            };
        }
    }

    /// Fails if the round will not start, or if one of its bots refuses it.
    pub fn try_out(&self, game: &mut Game) -> Result<(), String> {
        let mut request = self.request.clone();
        for &seat in &self.open_seats {
            request.players[seat] = Player::Bot(self.bot_in(seat).to_owned());
        }
        game.start(request).map_err(|refusal| refusal.to_string())
    }
}

fn all_human(request: &RoundSpec) -> RoundSpec {
    let mut request = request.clone();
    request.players.fill(Player::Human);
    request
}

/// Slower than at home, and never rising, since a guest's keys and frames take time to travel.
fn steady_step_ms(difficulty: Difficulty) -> u32 {
    match difficulty {
        Difficulty::Easy => 240,
        Difficulty::Hard => 120,
        _ => 180,
    }
}
