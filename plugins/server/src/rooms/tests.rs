//! The rooms' logic, with no socket and no thread, on a clock that the test moves.

use std::sync::Arc;
use std::time::Duration;

use bevy_app::App;
use ecsnake_arcade::ArcadePlugin;
use ecsnake_core::host::Control;
use ecsnake_core::prelude::*;

use super::leader::{
    COUNTDOWN, IDLE_STEP, LAST_MOVES, LAST_MOVES_FOR_A_LINK, Leader, MATCH_RESULT_TIME,
    MOST_MOVES_WITHOUT_GUESTS, OWNER_IDLE_TIME, Progression, SKIPPING_SPEED, WAIT_FOR_A_LINK,
};
use super::plan::{Plan, usual_request};
use super::room::{Phase, Room};
use super::seats::Hands;
use super::steering::{HANDOVER_TIME, MOST_HANDOVER_DELAY};
use crate::contact::Contact;
use crate::limits::{MOST_MEMBERS, MOST_MOVES};

const STEP: Duration = Duration::from_millis(180);
/// Enough for a snake that nobody steers to reach the border.
const ACROSS_THE_BOARD: u32 = 30;

/// Goes round a square of four cells, and so lives for ever in a world with no food.
fn circle(view: &View) -> Direction {
    match view.me().heading() {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}

fn game() -> Game {
    let bots = |app: &mut App| {
        let effort = RuleOption::new("effort", "").number(1..=9999, 1);
        app.register_bot(Bot::new("circle", "", "", |_, _| Ok(circle)).option(effort));
        for id in ["easy", "medium"] {
            app.register_bot(Bot::new(id, "", "", |_, _| Ok(circle)));
        }
    };
    Game::new((ArcadePlugin, bots)).unwrap()
}

/// With no food, so that the bots live until the walls come.
fn versus(snakes: usize, rounds_to_win: u32) -> Plan {
    let mut request = usual_request("circle");
    request.mode = "versus".to_owned();
    request.food = 0;
    request.players.truncate(snakes);
    request.set_option("rounds", rounds_to_win);
    Plan::custom(request, "circle", &game()).unwrap()
}

struct TestRoom {
    room: Arc<Room>,
    leader: Leader,
    now: Duration,
    recordings: Vec<Recording>,
    champions: Vec<String>,
}

impl TestRoom {
    fn new(plan: Plan) -> Self {
        let room = Room::new(1, plan);
        Self {
            leader: Leader::new(room.clone(), game(), 7),
            room,
            now: Duration::ZERO,
            recordings: Vec::new(),
            champions: Vec::new(),
        }
    }

    fn quick() -> Self {
        Self::new(Plan::quick_match("circle", &game()).unwrap())
    }

    fn join(&self, name: &str) -> Arc<Contact> {
        let contact = Contact::new(name.parse().unwrap(), Arc::default());
        assert!(self.room.join(&contact));
        contact
    }

    fn turn(&self, guest: &Contact, directions: &[Direction]) {
        let controls = directions.iter().copied().map(Control::Turn).collect();
        self.room.send_controls(&guest.name, controls);
    }

    /// One move, in which this guest goes round and round.
    fn circle(&mut self, guest: &Contact) {
        let seat = self.room.state().seats.seat_of(&guest.name).unwrap();
        if self.phase() == Phase::Playing {
            self.turn(guest, &[self.leader.game().view(seat.index(), circle)]);
        }
        self.pass(STEP);
    }

    fn pass(&mut self, time: Duration) {
        self.now += time;
        while self.leader.due() <= self.now && self.phase() != Phase::Closed {
            let progression = self.leader.advance(self.leader.due()).unwrap();
            if let Progression::RoundEnded {
                recording,
                champions,
            } = progression
            {
                self.recordings.push(*recording);
                self.champions
                    .extend(champions.iter().map(ToString::to_string));
            }
        }
    }

    /// Has the owner start a match, and waits for its first move to be due.
    fn start(&mut self) {
        while self.phase() != Phase::Waiting {
            self.pass(IDLE_STEP);
        }
        let owner = self.room.state().owner.clone().unwrap();
        self.room.toggle_ready(&owner);
        while self.phase() != Phase::Playing {
            self.pass(IDLE_STEP);
        }
    }

    fn play_to_the_end(&mut self) {
        let rounds = self.recordings.len();
        while self.recordings.len() == rounds {
            self.pass(STEP);
        }
    }

    /// Who sits in each of so many matches of one round. Nobody steers, so each is soon over.
    fn seatings(&mut self, matches: usize) -> Vec<String> {
        let mut seatings = Vec::new();
        for _ in 0..matches {
            self.start();
            seatings.push(self.seats());
            while self.phase() != (Phase::Over { ends_match: true }) {
                let first = self.room.state().seats.0[0].guest.clone().unwrap();
                let first = self
                    .room
                    .state()
                    .member_mut(&first)
                    .unwrap()
                    .contact
                    .clone();
                self.circle(&first);
            }
        }
        seatings
    }

    fn phase(&self) -> Phase {
        self.room.state().phase
    }

    fn ticks(&self) -> usize {
        self.room.state().ticks.len()
    }

    fn seats(&self) -> String {
        let state = self.room.state();
        let sitters = &state.seats.0[..state.plan.request.players.len()];
        let name = |guest: &Option<_>| guest.as_ref().map_or("-".to_owned(), ToString::to_string);
        Vec::from_iter(sitters.iter().map(|sitter| name(&sitter.guest))).join(" ")
    }

    fn hands(&self, seat: usize) -> Hands {
        self.room.state().seats.0[seat].hands
    }

    fn snake(&self, seat: usize) -> &Snake {
        self.leader.game().snake(seat)
    }
}

#[test]
fn a_quick_match_is_a_party_with_a_countdown_that_needs_no_key() {
    let mut test = TestRoom::quick();
    test.join("mei");

    test.pass(Duration::ZERO);
    assert_eq!(test.seats(), "mei - - - - - - -");
    assert_eq!(test.leader.game().round().spec().mode, "party");
    assert_eq!(test.phase(), Phase::Countdown { seconds: 3 });

    test.pass(COUNTDOWN + STEP * 5);
    assert_eq!(test.phase(), Phase::Playing);
    assert_eq!(test.ticks(), 5);
}

#[test]
fn guests_who_come_during_the_countdown_are_seated_and_move_nobody() {
    let mut test = TestRoom::quick();
    test.join("a");
    test.pass(COUNTDOWN / 3);
    let head = test.snake(0).head();
    for name in ["b", "c", "d", "e"] {
        test.join(name);
    }

    test.pass(COUNTDOWN * 2 / 3);
    assert_eq!(test.seats(), "a b c d e - - -");
    assert_eq!(test.phase(), Phase::Playing);
    assert_eq!(test.snake(0).head(), head);
}

#[test]
fn a_guest_who_comes_in_mid_party_has_a_snake_after_a_warning() {
    let mut test = TestRoom::quick();
    test.join("a");
    test.pass(COUNTDOWN + STEP * 10);

    let late = test.join("late");
    test.pass(STEP);
    let seat = test.room.state().seats.seat_of(&late.name).unwrap().index();
    assert_eq!(test.hands(seat), Hands::HandingOver { seconds: 2 });

    test.pass(HANDOVER_TIME + MOST_HANDOVER_DELAY + STEP);
    assert_eq!(test.hands(seat), Hands::Guest);
    test.play_to_the_end();
    assert_eq!(game().verify(&test.recordings[0]), Ok(()));
}

#[test]
fn a_latecomer_is_not_handed_a_snake_that_is_about_to_crash() {
    let mut test = TestRoom::quick();
    test.join("a");
    test.pass(COUNTDOWN + STEP);
    let late = test.join("late");
    test.pass(STEP);
    let seat = test.room.state().seats.seat_of(&late.name).unwrap().index();

    while test.hands(seat) != Hands::Guest {
        test.pass(STEP);
    }
    test.pass(STEP * 3);
    assert!(test.snake(seat).is_alive());
}

#[test]
fn a_turn_shows_on_the_next_tick_and_two_are_queued() {
    let mut test = TestRoom::new(versus(2, 1));
    let mei = test.join("mei");
    test.start();
    let back = test.snake(0).heading().opposite();

    test.turn(&mei, &[Direction::Down, back]);
    test.pass(STEP);
    assert_eq!(test.snake(0).heading(), Direction::Down);
    test.pass(STEP);
    assert_eq!(test.snake(0).heading(), back);
}

#[test]
fn only_the_last_key_of_the_countdown_counts() {
    let mut test = TestRoom::quick();
    let mei = test.join("mei");
    test.pass(STEP);

    test.turn(&mei, &[Direction::Up, Direction::Down]);
    test.pass(COUNTDOWN);
    assert_eq!(test.snake(0).heading(), Direction::Down);
}

#[test]
fn a_room_waits_for_its_owner_and_for_nobody_else() {
    let mut test = TestRoom::new(versus(3, 1));
    let owner = test.join("a");
    let keen = test.join("b");
    test.join("idle");
    test.pass(IDLE_STEP);

    test.room.toggle_ready(&keen.name);
    test.pass(COUNTDOWN * 5);
    assert_eq!(test.phase(), Phase::Waiting);

    test.room.toggle_ready(&owner.name);
    test.pass(IDLE_STEP + COUNTDOWN);
    assert_eq!(test.phase(), Phase::Playing);
    assert_eq!(test.seats(), "a b idle");
}

#[test]
fn an_idle_owner_gives_way_to_a_guest_who_is_not() {
    let mut test = TestRoom::new(versus(2, 1));
    test.join("idle");
    let keen = test.join("keen");
    test.pass(OWNER_IDLE_TIME / 2);

    test.room.note_key(&keen.name);
    test.room.toggle_ready(&keen.name);
    test.pass(OWNER_IDLE_TIME / 2 + IDLE_STEP);
    assert_eq!(test.room.state().owner.as_ref(), Some(&keen.name));
    assert_eq!(test.phase(), Phase::Waiting);
}

#[test]
fn the_rules_change_only_between_matches() {
    let mut test = TestRoom::new(versus(2, 1));
    test.join("mei");
    test.pass(IDLE_STEP);

    assert!(test.room.change_plan(versus(4, 1)));
    test.start();
    assert_eq!(test.seats(), "mei - - -");
    assert!(!test.room.change_plan(versus(3, 1)));
}

#[test]
fn a_match_keeps_its_seats_and_its_count_and_ends_with_its_winner() {
    let mut test = TestRoom::new(versus(2, 3));
    test.join("a");
    let winner = test.join("b");
    test.join("c");
    test.start();

    while test.champions.is_empty() {
        assert_eq!(test.seats(), "a b");
        test.circle(&winner);
    }
    assert_eq!(test.champions, ["b"]);
    assert_eq!(test.recordings.len(), 3);
    assert_ne!(test.recordings[1].spec.seed, test.recordings[2].spec.seed);
    for recording in &test.recordings {
        assert_eq!(game().verify(recording), Ok(()));
    }

    test.pass(MATCH_RESULT_TIME + IDLE_STEP);
    assert_eq!(test.phase(), Phase::Waiting);
    assert_eq!(test.seats(), "a c");
}

#[test]
fn a_watcher_steers_nothing_and_has_the_walls_end_the_round_in_about_30_seconds() {
    let mut test = TestRoom::new(versus(2, 1));
    let guest = test.join("a");
    test.join("b").set_stalled(true);
    test.start();
    for _ in 0..300 {
        test.circle(&guest);
    }
    assert_eq!(test.phase(), Phase::Playing);

    let watcher = test.join("c");
    let came = test.now;
    test.turn(&watcher, &[Direction::Up, Direction::Left, Direction::Left]);
    while test.recordings.is_empty() {
        test.circle(&guest);
    }
    assert!((3..=33).contains(&(test.now - came).as_secs()));
    assert_eq!(game().verify(&test.recordings[0]), Ok(()));
}

#[test]
fn whoever_has_waited_longest_is_seated_and_whoever_stays_keeps_their_seat() {
    let mut test = TestRoom::new(versus(2, 1));
    for name in ["a", "b", "c", "d", "e"] {
        test.join(name);
    }

    assert_eq!(test.seatings(4), ["a b", "c d", "e a", "c b"]);
}

#[test]
fn a_stalled_guest_takes_no_seat_from_another_and_keeps_their_turn() {
    let mut test = TestRoom::new(versus(2, 1));
    let stalled = test.join("a");
    stalled.set_stalled(true);
    test.join("b");
    test.join("c");
    assert_eq!(test.seatings(2), ["b c", "b c"]);

    stalled.set_stalled(false);
    assert_eq!(test.seatings(1), ["b a"]);
}

#[test]
fn a_bot_steers_for_a_dropped_link_until_its_guest_is_back_and_warned() {
    let mut test = TestRoom::new(versus(2, 1));
    let mei = test.join("mei");
    let other = test.join("other");
    test.start();

    test.room.leave(&mei.name, true);
    for _ in 0..2 * ACROSS_THE_BOARD {
        test.circle(&other);
    }
    assert!(test.snake(0).is_alive());
    assert_eq!(test.hands(0), Hands::Bot);

    test.join("mei");
    test.circle(&other);
    assert_eq!(test.hands(0), Hands::HandingOver { seconds: 2 });
    while test.recordings.is_empty() {
        test.circle(&other);
    }
    assert_eq!(test.champions, ["other"]);
}

#[test]
fn a_room_stands_still_while_its_last_link_is_down_and_goes_on_when_that_is_back() {
    let mut test = TestRoom::quick();
    let mei = test.join("mei");
    test.pass(COUNTDOWN + STEP);

    mei.set_stalled(true);
    test.pass(STEP * 100);
    test.room.leave(&mei.name, true);
    test.pass(STEP * 100);
    assert_eq!(test.ticks(), 1);

    test.join("mei");
    test.pass(STEP * 5);
    assert!((2..=6).contains(&test.ticks()));
}

#[test]
fn a_room_gives_up_on_a_dropped_link_and_keeps_its_replay() {
    let mut test = TestRoom::quick();
    let mei = test.join("mei");
    test.pass(COUNTDOWN + STEP);
    test.room.leave(&mei.name, true);

    test.pass(WAIT_FOR_A_LINK + COUNTDOWN);
    assert_eq!(game().verify(&test.recordings[0]), Ok(()));
    assert_eq!(test.phase(), Phase::Closed);
    assert!(!test.room.join(&mei));
}

#[test]
fn a_shared_round_has_a_last_move() {
    let mut test = TestRoom::new(versus(2, 1));
    let mei = test.join("mei");
    test.start();

    while test.recordings.is_empty() {
        test.circle(&mei);
    }
    assert_eq!(test.recordings[0].ticks, MOST_MOVES);
}

#[test]
fn a_room_that_everyone_has_left_closes_at_once() {
    let mut test = TestRoom::quick();
    let mei = test.join("mei");
    test.pass(COUNTDOWN + STEP);

    test.room.leave(&mei.name, false);
    test.pass(STEP);
    assert_eq!(test.phase(), Phase::Closed);
    assert_eq!(game().verify(&test.recordings[0]), Ok(()));
}

#[test]
fn bots_do_not_play_on_for_long_once_every_guest_is_out() {
    for (has_stalled_guest, last_moves) in [(false, LAST_MOVES), (true, LAST_MOVES_FOR_A_LINK)] {
        let mut test = TestRoom::new(versus(4, 1));
        test.join("mei");
        if has_stalled_guest {
            test.join("stalled").set_stalled(true);
        }
        test.start();
        while test.snake(0).is_alive() {
            test.pass(STEP);
        }

        let out_at = test.now;
        test.play_to_the_end();
        let steps = last_moves + MOST_MOVES_WITHOUT_GUESTS / SKIPPING_SPEED;
        assert!(test.now - out_at <= STEP * steps);
    }
}

#[test]
fn a_stall_causes_no_burst_of_moves() {
    let mut test = TestRoom::quick();
    test.join("mei");
    test.pass(COUNTDOWN);

    let late = test.now + STEP * 10;
    test.leader.advance(late).unwrap();
    assert!(test.leader.due() > late);
}

#[test]
fn a_room_takes_only_so_many_members_and_so_many_keys() {
    let test = TestRoom::quick();
    let members: Vec<_> = (0..MOST_MEMBERS)
        .map(|number| test.join(&number.to_string()))
        .collect();
    let extra = Contact::new("extra".parse().unwrap(), Arc::default());
    assert!(!test.room.join(&extra));

    test.turn(&members[0], &[Direction::Up; 1000]);
    assert_eq!(test.room.state().members[0].controls.len(), 32);
}

#[test]
fn a_room_has_a_limited_board_a_steady_speed_and_bots_at_their_usual_effort() {
    let plan = |change: fn(&mut RoundSpec)| {
        let mut request = usual_request("circle");
        change(&mut request);
        Plan::custom(request, "circle", &game()).map(|plan| plan.request)
    };

    let huge = plan(|request| request.size = Size::new(100, 60).unwrap());
    assert!(huge.unwrap_err().contains("4000 cells"));
    let lonely = plan(|request| request.players.truncate(1));
    assert!(lonely.unwrap_err().contains("2 to 8 snakes"));

    let request = plan(|request| {
        request.set_option("effort", 9999);
        request.tick_ms = Some(1);
    });
    assert_eq!(request.as_ref().unwrap().option("effort"), None);
    assert_eq!(request.unwrap().tick_ms, Some(180));
}
