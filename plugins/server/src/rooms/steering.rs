//! Gives each person's seat its input for a tick: a guest's keys, or a bot that stands in.

use std::time::Duration;

use ecsnake_core::host::{Control, queue_control};
use ecsnake_core::prelude::*;

use super::plan::SUDDEN_DEATH;
use super::room::{Room, RoomState};
use super::seats::Hands;

/// A guest who takes over a moving snake has this long to find it first.
pub(super) const HANDOVER_TIME: Duration = Duration::from_secs(2);

/// The bot keeps a snake that has less than this clear ahead of it,
const RUN_UP: usize = 5;
/// but for no longer than this.
pub(super) const MOST_HANDOVER_DELAY: Duration = Duration::from_secs(2);

/// How soon a guest could take a snake over.
#[derive(Clone, Copy, PartialEq)]
enum Course {
    /// It is off the board, or standing under its name.
    NotMoving,
    Clear,
    Tight,
}

impl Course {
    fn of(snake: &Snake, board: &Board) -> Self {
        if !snake.is_alive() || !snake.has_moved() {
            return Self::NotMoving;
        }
        if board.clear_cells_ahead(snake.head(), snake.heading(), RUN_UP) < RUN_UP {
            Self::Tight
        } else {
            Self::Clear
        }
    }
}

/// The best reason that the snakes which are still in give to play on, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum StillIn {
    Bots,
    /// Bots that steer for guests who may come back.
    StandIns,
    Guests,
}

/// By seat. It lasts for one round.
#[derive(Default)]
pub(super) struct Steering {
    stand_ins: [Option<Box<dyn Pilot>>; Seat::COUNT],
    /// When a guest who has come gets the snake.
    handovers: [Option<Duration>; Seat::COUNT],
}

/// What the room has for one seat.
struct Input {
    /// `None` while a bot steers.
    controls: Option<Vec<Control>>,
    is_held_by: StillIn,
}

impl Steering {
    pub fn steer(&mut self, room: &Room, game: &mut Game, now: Duration) -> StillIn {
        let players = Seat::all().zip(&game.round().spec().players);
        let people = players.filter(|(_, player)| **player == Player::Human);
        let seats: Vec<Seat> = people.map(|(seat, _)| seat).collect();

        // No bot's code may run while the lock is held.
        let mut state = room.state();
        let course = |seat: &Seat| Course::of(game.snake(seat.index()), game.world().resource());
        let inputs: Vec<_> = seats
            .iter()
            .map(|seat| self.input(&mut state, seat.index(), course(seat), now))
            .collect();
        let has_watcher = state.has_watcher();
        let plan = state.plan.clone();
        drop(state);

        let mut still_in = StillIn::Bots;
        for (seat, input) in seats.into_iter().zip(inputs) {
            let snake = game.snake(seat.index());
            if game.round().is_still_in(snake) {
                still_in = still_in.max(input.is_held_by);
            }
            if !snake.is_alive() {
                continue;
            }

            match input.controls {
                Some(controls) => {
                    for control in controls {
                        queue_control(game.world_mut(), seat, control);
                    }
                }
                None => self.stand_in(game, seat.index(), plan.bot_in(seat.index())),
            }
            if has_watcher {
                queue_control(
                    game.world_mut(),
                    seat,
                    Control::Action(SUDDEN_DEATH, KeyPhase::Press),
                );
            }
        }
        still_in
    }

    fn input(
        &mut self,
        state: &mut RoomState,
        seat: usize,
        course: Course,
        now: Duration,
    ) -> Input {
        let sitter = state.seats.0[seat].clone();
        let name = sitter.guest.as_ref();
        let is_expected = name.is_some_and(|name| state.expected.contains(name));
        let member = name.and_then(|name| state.member_mut(name));

        let (is_held_by, controls) = match member {
            Some(member) if member.contact.is_stalled() => (StillIn::StandIns, Vec::new()),
            Some(member) => (StillIn::Guests, std::mem::take(&mut member.controls)),
            None if is_expected => (StillIn::StandIns, Vec::new()),
            None => (StillIn::Bots, Vec::new()),
        };

        let hands = match sitter.hands {
            _ if is_held_by != StillIn::Guests => {
                self.handovers[seat] = None;
                Hands::Bot
            }
            Hands::Guest => Hands::Guest,
            _ => self.hand_over(seat, course, now),
        };
        state.seats.0[seat].hands = hands;
        Input {
            controls: (hands == Hands::Guest).then_some(controls),
            is_held_by,
        }
    }

    fn hand_over(&mut self, seat: usize, course: Course, now: Duration) -> Hands {
        let due = *self.handovers[seat].get_or_insert(now + HANDOVER_TIME);
        let is_time = match course {
            Course::NotMoving => true,
            Course::Clear => now >= due,
            Course::Tight => now >= due + MOST_HANDOVER_DELAY,
        };
        if !is_time {
            let seconds = due.saturating_sub(now).as_secs_f32().ceil() as u32;
            return Hands::HandingOver {
                seconds: seconds.max(1),
            };
        }

        self.handovers[seat] = None;
        self.stand_ins[seat] = None;
        Hands::Guest
    }

    /// If the bot will not play here, the snake goes straight on.
    fn stand_in(&mut self, game: &mut Game, seat: usize, bot: &str) {
        let stand_in = &mut self.stand_ins[seat];
        if stand_in.is_none() {
            *stand_in = game.pilot(bot, seat).ok();
        }

        if let Some(pilot) = stand_in {
            let direction = game.view(seat, |view| pilot.steer(view));
            game.steer(seat, direction);
        }
    }
}
