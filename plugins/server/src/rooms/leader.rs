//! Plays a room's rounds: a countdown, the round, its result, and again. It reads no clock.

use std::sync::Arc;
use std::time::Duration;

use ecsnake_core::host::{Control, Registry, TickInput, queue_control, state_hash, stop_round};
use ecsnake_core::prelude::*;

use super::room::{Lineup, Phase, PlayedTick, Room};
use crate::limits::MOST_MOVES;
use crate::name::GuestName;

pub(super) const COUNTDOWN: Duration = Duration::from_secs(3);
/// In the last part of the countdown the seats stay as they are, so that all can find their snakes.
const SEATS_FIXED: Duration = Duration::from_secs(1);
/// How often a countdown looks for guests who have come or gone.
const COUNTDOWN_STEP: Duration = Duration::from_millis(250);
pub(super) const RESULT_TIME: Duration = Duration::from_secs(4);
/// The moves that bots get once every guest is out. Nobody came to watch them.
pub(super) const LAST_MOVES: u32 = 15;
/// The same, while a bot steers for a guest who may come back, and others wait to play.
pub(super) const LAST_MOVES_FOR_A_LINK: u32 = 50;
/// How long a round that nobody watches is kept for a guest whose link has dropped.
pub(super) const WAIT_FOR_A_LINK: Duration = Duration::from_secs(5 * 60);
/// How often it looks whether anyone is back.
const WAITING_STEP: Duration = Duration::from_millis(500);

pub(crate) struct Leader {
    room: Arc<Room>,
    game: Game,
    seeds: Stream,
    /// When [`Self::advance`] is next to be called, on its caller's clock.
    due: Duration,
    countdown_ends: Duration,
    /// When a guest last had a working link.
    watched_at: Duration,
    /// The guests who were given seats, in order.
    seated: Vec<GuestName>,
    /// By seat, the bot that steers while a guest cannot.
    stand_ins: [Option<Box<dyn Pilot>>; Seat::COUNT],
    moves_without_guests: u32,
}

/// What one step came to.
pub(crate) enum Progression {
    GoesOn,
    RoundEnded(Box<Recording>),
    Closed,
}

/// What a person's seat does on one tick.
enum Steering {
    Guest(Vec<Control>),
    /// A bot, until the guest is back.
    GuestIsAway,
    /// A bot, since the guest has gone.
    GuestHasLeft,
}

/// The best reason that the living snakes give to play on, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Living {
    Bots,
    /// Bots that steer for guests who may come back.
    StandIns,
    Guests,
}

impl Leader {
    pub fn new(room: Arc<Room>, mut game: Game, entropy: u64) -> Self {
        game.limit_moves(MOST_MOVES);
        Self {
            room,
            game,
            seeds: Stream::new(entropy, "room"),
            due: Duration::ZERO,
            countdown_ends: Duration::ZERO,
            watched_at: Duration::ZERO,
            seated: Vec::new(),
            stand_ins: Default::default(),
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
            Phase::Opening | Phase::Over => {
                self.countdown_ends = now + COUNTDOWN;
                self.set_up_round(phase == Phase::Over)?;
                self.count_down(now)?;
            }
            Phase::Countdown { .. } => self.count_down(now)?,
            Phase::Playing => return Ok(self.play_tick(now)),
            Phase::Closed => return Ok(Progression::Closed),
        }
        Ok(Progression::GoesOn)
    }

    /// With every link down, the room stands still. One that has dropped is given up in the end.
    fn wait_for_a_guest(&mut self, now: Duration) {
        if now - self.watched_at >= WAIT_FOR_A_LINK {
            self.room.state().expected.clear();
        }
        self.due = now + WAITING_STEP;
        self.countdown_ends += WAITING_STEP;
    }

    /// If there are too many, those who have waited longest play, unless their links have stalled.
    /// They are in the order that they came, so that colours seldom change.
    fn choose_players(&self) -> Vec<GuestName> {
        let state = self.room.state();
        let mut chosen = state.queue.clone();
        chosen.sort_by_cached_key(|name| state.is_stalled(name));
        chosen.truncate(self.room.plan.seats());

        let mut players = state.names();
        players.retain(|name| chosen.contains(name));
        players
    }

    fn set_up_round(&mut self, follows_a_round: bool) -> Result<(), Refusal> {
        let players = self.choose_players();
        let mut request = self.room.plan.request_for(players.len());
        if follows_a_round && players == self.seated {
            request = self.sequel().unwrap_or(request);
        }
        // Short enough to type after `--seed`.
        request.seed = self.seeds.bits() >> 32;
        self.game.start(request)?;

        // A mode may have added seats of its own.
        let spec = self.game.round().spec().clone();
        let mut unseated = players.iter().cloned();
        let mut guests = Vec::new();
        for player in &spec.players {
            guests.push(match player {
                Player::Human => unseated.next(),
                _ => None,
            });
        }

        self.seated = players;
        self.stand_ins = Default::default();
        self.moves_without_guests = 0;

        let mut state = self.room.state();
        state.lineup = Some(Arc::new(Lineup { spec, guests }));
        state.ticks = Vec::new();
        state.phase = Phase::Opening;
        for member in &mut state.members {
            member.controls.clear();
        }
        Ok(())
    }

    /// The mode's own next round, such as the next of a match.
    fn sequel(&self) -> Option<RoundSpec> {
        let round = self.game.round();
        let registry = self.game.world().resource::<Registry>();
        registry.sequel(round.spec(), round.outcome()?)
    }

    fn count_down(&mut self, now: Duration) -> Result<(), Refusal> {
        let left = self.countdown_ends.saturating_sub(now);
        if left.is_zero() {
            self.begin_play(now);
            return Ok(());
        }
        if left >= SEATS_FIXED && self.choose_players() != self.seated {
            self.set_up_round(false)?;
        }

        let seconds = left.as_secs_f64().ceil() as u64;
        let mut state = self.room.state();
        if state.phase != (Phase::Countdown { seconds }) {
            state.phase = Phase::Countdown { seconds };
            state.tell_members();
        }
        self.due = now + left.min(COUNTDOWN_STEP);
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
        state.phase = Phase::Playing;
        state.tell_members();
    }

    fn step_time(&self) -> Duration {
        self.game.world().resource::<Tempo>().step()
    }

    fn play_tick(&mut self, now: Duration) -> Progression {
        let living = self.steer_snakes();
        if living == Living::Guests {
            self.moves_without_guests = 0;
        } else {
            self.moves_without_guests += 1;
        }

        self.step_and_publish();

        let state = self.room.state();
        let is_deserted = state.members.is_empty() && state.expected.is_empty();
        drop(state);

        let has_dragged_on = match living {
            Living::Guests => false,
            Living::StandIns => self.moves_without_guests >= LAST_MOVES_FOR_A_LINK,
            Living::Bots => self.moves_without_guests >= LAST_MOVES,
        };
        if is_deserted || has_dragged_on {
            stop_round(self.game.world_mut());
        }
        if let Some(outcome) = self.game.round().outcome() {
            return self.end_round(outcome, now);
        }

        // Waking late causes no drift, and a stall causes no burst of moves.
        let step = self.step_time();
        self.due = (self.due + step).max(now + step / 2);
        Progression::GoesOn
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
        let mut state = self.room.state();
        state.ticks.push(Arc::new(played));
        state.tell_members();
    }

    /// Gives every person's seat its input.
    fn steer_snakes(&mut self) -> Living {
        let mut living = Living::Bots;
        for (seat, steering) in self.take_steering() {
            if !self.game.snake(seat.index()).is_alive() {
                continue;
            }

            match steering {
                Steering::Guest(controls) => {
                    living = Living::Guests;
                    self.stand_ins[seat.index()] = None;
                    for control in controls {
                        queue_control(self.game.world_mut(), seat, control);
                    }
                }
                Steering::GuestIsAway => {
                    living = living.max(Living::StandIns);
                    self.stand_in(seat.index());
                }
                Steering::GuestHasLeft => self.stand_in(seat.index()),
            }
        }
        living
    }

    fn take_steering(&self) -> Vec<(Seat, Steering)> {
        let mut state = self.room.state();
        let Some(lineup) = state.lineup.clone() else {
            return Vec::new();
        };

        let mut steering = Vec::new();
        for (seat, guest) in Seat::all().zip(&lineup.guests) {
            let Some(name) = guest else { continue };
            let is_expected = state.expected.contains(name);
            let source = match state.member_mut(name) {
                Some(member) if member.contact.is_stalled() => Steering::GuestIsAway,
                Some(member) => Steering::Guest(std::mem::take(&mut member.controls)),
                None if is_expected => Steering::GuestIsAway,
                None => Steering::GuestHasLeft,
            };
            steering.push((seat, source));
        }
        steering
    }

    /// If the bot will not play here, the snake goes straight on.
    fn stand_in(&mut self, seat: usize) {
        let stand_in = &mut self.stand_ins[seat];
        if stand_in.is_none() {
            *stand_in = self.game.pilot(&self.room.plan.opponent, seat).ok();
        }

        if let Some(pilot) = stand_in {
            let direction = self.game.view(seat, |view| pilot.steer(view));
            self.game.steer(seat, direction);
        }
    }

    fn end_round(&mut self, outcome: Outcome, now: Duration) -> Progression {
        let mut state = self.room.state();
        if let (Some(seat), Some(lineup)) = (outcome.winner, state.lineup.clone()) {
            let winner = lineup.guests.get(seat.index()).and_then(Option::as_ref);
            state.tally.count_win(winner);
        }
        // The sort is stable, so those who have played go to the back in their order.
        state.queue.sort_by_key(|name| self.seated.contains(name));
        state.expected.clear();
        state.phase = Phase::Over;
        state.tell_members();

        self.due = if state.members.is_empty() {
            now
        } else {
            now + RESULT_TIME
        };
        let recording = self.game.recording().expect("the game keeps its turns");
        Progression::RoundEnded(Box::new(recording))
    }
}
