//! Plays a room's matches: a wait, a countdown, a round, its result, and again. It reads no clock.
//!
//! The mode keeps the match's tally, and says when it is won, just as it does at home.

use std::sync::Arc;
use std::time::Duration;

use ecsnake_core::host::{Registry, TickInput, snakes, state_hash, stop_round};
use ecsnake_core::prelude::*;
use ecsnake_storage::MatchOver;

use super::plan::Plan;
use super::room::{Phase, PlayedTick, Room};
use super::seats::Hands;
use super::steering::{Steering, StillIn};
use crate::limits::MOST_MOVES;
use crate::name::GuestName;

pub(super) const COUNTDOWN: Duration = Duration::from_secs(3);
/// In the last part of the countdown a newcomer would have no time to find their snake.
const SEATS_FIXED: Duration = Duration::from_secs(1);
/// How often a room that is not playing looks for guests who have come or gone.
pub(super) const IDLE_STEP: Duration = Duration::from_millis(250);
pub(super) const RESULT_TIME: Duration = Duration::from_secs(4);
pub(super) const MATCH_RESULT_TIME: Duration = Duration::from_secs(7);
/// An owner who presses no key for this long gives way to the next guest who has.
pub(super) const OWNER_IDLE_TIME: Duration = Duration::from_secs(60);
/// How long a round that nobody watches is kept for a guest whose link has dropped.
pub(super) const WAIT_FOR_A_LINK: Duration = Duration::from_secs(5 * 60);

/// The moves that bots get at the usual speed once every guest is out. Nobody came to watch them.
pub(super) const LAST_MOVES: u32 = 15;
/// The same, while a bot steers for a guest who may come back, and others wait to play.
pub(super) const LAST_MOVES_FOR_A_LINK: u32 = 50;
/// The rest is skipped through, at this many moves a step, so that the round has a winner.
pub(super) const SKIPPING_SPEED: u32 = 10;
/// Unless it takes more than this.
pub(super) const MOST_MOVES_WITHOUT_GUESTS: u32 = 300;

pub(crate) struct Leader {
    room: Arc<Room>,
    game: Game,
    seeds: Stream,
    /// When [`Self::advance`] is next to be called, on its caller's clock.
    due: Duration,
    countdown_ends: Duration,
    /// When a guest last had a working link.
    watched_at: Duration,
    /// What the round on the board was set up from, but for its players.
    request: RoundSpec,
    plan: Arc<Plan>,
    steering: Steering,
    moves_without_guests: u32,
}

/// What one step came to.
pub(crate) enum Progression {
    GoesOn,
    RoundEnded {
        recording: Box<Recording>,
        /// The guests who have won a match with it.
        champions: Vec<GuestName>,
    },
    Closed,
}

impl Leader {
    pub fn new(room: Arc<Room>, mut game: Game, entropy: u64) -> Self {
        game.limit_moves(MOST_MOVES);
        let plan = room.state().plan.clone();
        Self {
            room,
            game,
            seeds: Stream::new(entropy, "room"),
            due: Duration::ZERO,
            countdown_ends: Duration::ZERO,
            watched_at: Duration::ZERO,
            request: plan.request.clone(),
            plan,
            steering: Steering::default(),
            moves_without_guests: 0,
        }
    }

    pub fn due(&self) -> Duration {
        self.due
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Takes the step that is due. It fails if a mode or a bot refuses the round.
    pub fn advance(&mut self, now: Duration) -> Result<Progression, Refusal> {
        let mut state = self.room.state();
        let phase = state.phase;
        if phase != Phase::Playing && state.members.is_empty() {
            // Under the same lock, so that nobody joins in between.
            state.phase = Phase::Closed;
            return Ok(Progression::Closed);
        }
        let is_anyone_due_back = !state.members.is_empty() || !state.expected.is_empty();
        let is_unwatched = is_anyone_due_back && !state.is_watched();
        drop(state);

        if is_unwatched {
            self.wait_for_a_guest(now);
            return Ok(Progression::GoesOn);
        }
        self.watched_at = now;

        match phase {
            Phase::Opening | Phase::Over { ends_match: true } => {
                self.set_up_match()?;
                if self.plan.is_quick_match {
                    self.begin_countdown(now)?;
                } else {
                    self.wait_for_owner(now)?;
                }
            }
            Phase::Over { ends_match: false } => {
                let sequel = self
                    .sequel()
                    .expect("a match that goes on has a next round");
                self.set_up_new_round(sequel)?;
                self.begin_countdown(now)?;
            }
            Phase::Waiting => self.wait_for_owner(now)?,
            Phase::Countdown { .. } => self.count_down(now)?,
            Phase::Playing => return Ok(self.play(now)),
            Phase::Closed => return Ok(Progression::Closed),
        }
        Ok(Progression::GoesOn)
    }

    /// With every link down, the room stands still. One that has dropped is given up in the end.
    fn wait_for_a_guest(&mut self, now: Duration) {
        if now - self.watched_at >= WAIT_FOR_A_LINK {
            self.room.state().expected.clear();
        }
        self.due = now + IDLE_STEP;
        self.countdown_ends += IDLE_STEP;
    }

    fn set_up_match(&mut self) -> Result<(), Refusal> {
        let mut state = self.room.state();
        self.plan = state.plan.clone();
        state.rotate_seats();
        state.fill_seats(|_| 0);
        drop(state);
        self.set_up_new_round(self.plan.request.clone())
    }

    fn set_up_new_round(&mut self, request: RoundSpec) -> Result<(), Refusal> {
        self.request = request;
        // Short enough to type after `--seed`.
        self.request.seed = self.seeds.bits() >> 32;
        self.fill_seats();
        self.set_up_round()
    }

    /// With the same seed each time, so that nobody is moved by a friend's arrival.
    fn set_up_round(&mut self) -> Result<(), Refusal> {
        let seats = self.room.state().seats.clone();
        let mut request = self.request.clone();
        self.plan
            .seat_players(&mut request, |seat| seats.has_guest(seat));
        self.game.start(request)?;
        self.steering = Steering::default();
        self.moves_without_guests = 0;

        let mut state = self.room.state();
        state.round = Some(Arc::new(self.game.round().spec().clone()));
        state.ticks = Vec::new();
        if matches!(state.phase, Phase::Over { .. }) {
            state.phase = Phase::Opening;
        }
        for sitter in &mut state.seats.0 {
            sitter.hands = Hands::Guest;
        }
        state.tell_members();
        Ok(())
    }

    /// Returns whether anyone has come or gone.
    fn fill_seats(&self) -> bool {
        let world = self.game.world();
        let mut standings = [0; Seat::COUNT];
        for (snake, score) in snakes(world) {
            let wins = world.resource::<Hud>().wins(snake.seat());
            standings[snake.seat().index()] = if self.plan.revives_snakes {
                score
            } else {
                wins
            };
        }
        self.room.state().fill_seats(|seat| standings[seat])
    }

    /// The mode's own next round, unless the last has ended the match.
    fn sequel(&self) -> Option<RoundSpec> {
        let world = self.game.world();
        let mut marks = world.try_query::<&MatchOver>();
        if marks
            .as_mut()
            .is_some_and(|marks| marks.iter(world).next().is_some())
        {
            return None;
        }
        let round = self.game.round();
        world
            .resource::<Registry>()
            .sequel(round.spec(), round.outcome()?)
    }

    fn wait_for_owner(&mut self, now: Duration) -> Result<(), Refusal> {
        let has_new_plan = !Arc::ptr_eq(&self.plan, &self.room.state().plan);
        if has_new_plan {
            self.set_up_match()?;
        } else if self.fill_seats() {
            self.set_up_round()?;
        }
        self.due = now + IDLE_STEP;

        let mut state = self.room.state();
        state.choose_owner(now, OWNER_IDLE_TIME);
        state.enter(Phase::Waiting);
        // A plan that has come since is set up first, at the next step.
        if !state.is_owner_ready() || !Arc::ptr_eq(&self.plan, &state.plan) {
            return Ok(());
        }
        state.unready_all();
        state.phase = Phase::Opening;
        drop(state);
        self.begin_countdown(now)
    }

    fn begin_countdown(&mut self, now: Duration) -> Result<(), Refusal> {
        self.countdown_ends = now + COUNTDOWN;
        for member in &mut self.room.state().members {
            member.controls.clear();
        }
        self.count_down(now)
    }

    fn count_down(&mut self, now: Duration) -> Result<(), Refusal> {
        let left = self.countdown_ends.saturating_sub(now);
        if left.is_zero() {
            self.begin_play(now);
            return Ok(());
        }
        if left >= SEATS_FIXED && self.fill_seats() {
            self.set_up_round()?;
        }

        let seconds = left.as_secs_f32().ceil() as u32;
        self.room.state().enter(Phase::Countdown { seconds });
        self.due = now + left.min(IDLE_STEP);
        Ok(())
    }

    fn begin_play(&mut self, now: Duration) {
        self.due = now + self.step_time();

        let mut state = self.room.state();
        for member in &mut state.members {
            // Of the keys that were tried during the countdown, only the last is meant.
            let last = member.controls.pop();
            member.controls = Vec::from_iter(last);
        }
        for sitter in state
            .seats
            .0
            .iter_mut()
            .filter(|sitter| sitter.guest.is_none())
        {
            sitter.hands = Hands::Bot;
        }
        state.enter(Phase::Playing);
    }

    fn step_time(&self) -> Duration {
        self.game.world().resource::<Tempo>().step()
    }

    fn play(&mut self, now: Duration) -> Progression {
        if self.plan.revives_snakes {
            self.fill_seats();
        }
        for _ in 0..SKIPPING_SPEED {
            let has_dragged_on = self.play_tick(now);
            if !has_dragged_on || self.game.round().outcome().is_some() {
                break;
            }
        }

        let state = self.room.state();
        state.tell_members();
        let is_deserted = state.members.is_empty() && state.expected.is_empty();
        drop(state);

        if is_deserted || self.moves_without_guests >= MOST_MOVES_WITHOUT_GUESTS {
            stop_round(self.game.world_mut());
        }
        if self.game.round().outcome().is_some() {
            return self.end_round(now);
        }

        // Waking late causes no drift, and a stall causes no burst of moves.
        let step = self.step_time();
        self.due = (self.due + step).max(now + step / 2);
        Progression::GoesOn
    }

    /// Returns whether bots have played on their own for long enough.
    fn play_tick(&mut self, now: Duration) -> bool {
        let still_in = self.steering.steer(&self.room, &mut self.game, now);
        self.step_and_publish();

        let last_moves = match still_in {
            StillIn::Guests => {
                self.moves_without_guests = 0;
                return false;
            }
            StillIn::StandIns => LAST_MOVES_FOR_A_LINK,
            StillIn::Bots => LAST_MOVES,
        };
        self.moves_without_guests += 1;
        self.moves_without_guests > last_moves
    }

    fn step_and_publish(&mut self) {
        let ticks_before = self.game.round().tick();
        self.game.step();
        // A rule may have ended the round before its first move.
        if self.game.round().tick() == ticks_before {
            return;
        }

        let played = PlayedTick {
            input: TickInput::of_last_tick(self.game.world()),
            hash: state_hash(self.game.world()),
        };
        self.room.state().ticks.push(Arc::new(played));
    }

    fn end_round(&mut self, now: Duration) -> Progression {
        let ends_match = self.sequel().is_none();
        let round = self.game.round();

        let mut state = self.room.state();
        let mut champions = Vec::new();
        if ends_match {
            let winners = Seat::all()
                .zip(&state.seats.0)
                .filter(|&(seat, _)| round.is_won_by(seat));
            champions.extend(winners.filter_map(|(_, sitter)| sitter.guest.clone()));
            state.send_players_to_the_back();
        }
        state.expected.clear();
        state.enter(Phase::Over { ends_match });

        self.due = match ends_match {
            _ if state.members.is_empty() => now,
            true => now + MATCH_RESULT_TIME,
            false => now + RESULT_TIME,
        };
        let recording = self.game.recording().expect("the game keeps its turns");
        Progression::RoundEnded {
            recording: Box::new(recording),
            champions,
        }
    }
}
