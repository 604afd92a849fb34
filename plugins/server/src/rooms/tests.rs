//! The rooms' logic, with no socket and no thread, on a clock that the test moves.

use std::sync::Arc;
use std::time::Duration;

use bevy_app::App;
use ecsnake_core::host::Control;
use ecsnake_core::prelude::*;

use super::leader::{
    COUNTDOWN, LAST_MOVES, LAST_MOVES_FOR_A_LINK, Leader, Progression, RESULT_TIME, WAIT_FOR_A_LINK,
};
use super::plan::{Plan, usual_request};
use super::room::{Phase, Room};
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
    let no_food = |spec: &mut RoundSpec, _: &Progress| {
        spec.food = 0;
        Ok(())
    };
    let plugin = move |app: &mut App| {
        let effort = RuleOption::new("effort", "").number(1..=9999, 1);
        app.register_mode(Mode::new("versus", "", "").players(2..=8).prepare(no_food))
            .register_bot(Bot::new("circle", "", "", |_, _| Ok(circle)).option(effort));
    };
    Game::new(plugin).unwrap()
}

fn duel() -> Plan {
    let mut request = usual_request("circle");
    request.players.truncate(2);
    Plan::custom(request, "circle", &game()).unwrap()
}

struct TestRoom {
    room: Arc<Room>,
    leader: Leader,
    now: Duration,
    recordings: Vec<Recording>,
}

impl TestRoom {
    fn new(plan: Plan) -> Self {
        let room = Room::new(1, plan);
        Self {
            leader: Leader::new(room.clone(), game(), 7),
            room,
            now: Duration::ZERO,
            recordings: Vec::new(),
        }
    }

    fn quick() -> Self {
        Self::new(Plan::quick_match("circle"))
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

    fn pass(&mut self, time: Duration) {
        self.now += time;
        while self.leader.due() <= self.now && self.phase() != Phase::Closed {
            let progression = self.leader.advance(self.leader.due()).unwrap();
            if let Progression::RoundEnded(recording) = progression {
                self.recordings.push(*recording);
            }
        }
    }

    fn play_to_the_end(&mut self) {
        let rounds = self.recordings.len();
        while self.recordings.len() == rounds {
            self.pass(STEP);
        }
    }

    fn phase(&self) -> Phase {
        self.room.state().phase
    }

    fn ticks(&self) -> usize {
        self.room.state().ticks.len()
    }

    fn seats(&self) -> String {
        let lineup = self.room.state().lineup.clone().unwrap();
        let name = |guest: &Option<_>| guest.as_ref().map_or("bot".to_owned(), ToString::to_string);
        let names: Vec<String> = lineup.guests.iter().map(name).collect();
        names.join(" ")
    }

    fn snake(&self, seat: usize) -> &Snake {
        self.leader.game().snake(seat)
    }
}

#[test]
fn a_lone_guest_gets_bots_and_a_countdown_that_needs_no_key() {
    let mut test = TestRoom::quick();
    test.join("mei");

    test.pass(Duration::ZERO);
    assert_eq!(test.seats(), "mei bot bot bot");
    assert_eq!(test.phase(), Phase::Countdown { seconds: 3 });

    test.pass(COUNTDOWN + STEP * 5);
    assert_eq!(test.phase(), Phase::Playing);
    assert_eq!(test.ticks(), 5);
}

#[test]
fn guests_who_come_during_the_countdown_are_seated_and_do_not_hold_it_up() {
    let mut test = TestRoom::quick();
    test.join("a");
    test.pass(COUNTDOWN / 3);
    for name in ["b", "c", "d", "e"] {
        test.join(name);
    }

    test.pass(COUNTDOWN * 2 / 3);
    assert_eq!(test.seats(), "a b c d e");
    assert_eq!(test.phase(), Phase::Playing);
}

#[test]
fn a_turn_shows_on_the_next_tick_and_two_are_queued() {
    let mut test = TestRoom::quick();
    let mei = test.join("mei");
    test.pass(COUNTDOWN + STEP);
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
fn a_latecomer_watches_and_then_all_sit_out_in_turn() {
    let mut test = TestRoom::new(duel());
    test.join("a");
    test.join("b");
    test.pass(COUNTDOWN + STEP);
    let late = test.join("c");

    test.turn(&late, &[Direction::Up]);
    test.pass(STEP);
    assert_eq!(test.seats(), "a b");
    assert!((0..2).all(|seat| test.snake(seat).heading() != Direction::Up));

    let mut rounds = Vec::new();
    for _ in 0..3 {
        test.play_to_the_end();
        test.pass(RESULT_TIME);
        rounds.push(test.seats());
    }
    assert_eq!(rounds, ["a c", "b c", "a b"]);
}

/// Who sits in each of so many rounds.
fn seatings(test: &mut TestRoom, rounds: usize) -> Vec<String> {
    let mut seatings = Vec::new();
    for _ in 0..rounds {
        test.play_to_the_end();
        seatings.push(test.seats());
    }
    seatings
}

#[test]
fn whoever_has_waited_longest_is_seated() {
    let mut test = TestRoom::new(duel());
    for name in ["a", "b", "c", "d", "e"] {
        test.join(name);
    }

    let expected = ["a b", "c d", "a e", "b c", "d e", "a b"];
    assert_eq!(seatings(&mut test, 6), expected);
}

#[test]
fn a_stalled_guest_takes_no_seat_from_another_and_keeps_their_turn() {
    let mut test = TestRoom::new(duel());
    let stalled = test.join("a");
    stalled.set_stalled(true);
    test.join("b");
    test.join("c");
    assert_eq!(seatings(&mut test, 2), ["b c", "b c"]);

    stalled.set_stalled(false);
    assert_eq!(seatings(&mut test, 1), ["a b"]);
}

#[test]
fn a_guests_wins_outlast_a_dropped_link() {
    let mut test = TestRoom::new(duel());
    let mei = test.join("mei");
    test.join("bo");
    test.room.state().tally.count_win(Some(&mei.name));

    test.room.leave(&mei.name, true);
    test.play_to_the_end();
    assert_eq!(test.room.state().tally.wins_of(&mei.name), 1);
}

#[test]
fn the_tally_runs_on_and_each_round_is_a_replay_that_verifies() {
    let mut test = TestRoom::new(duel());
    let mei = test.join("mei");
    test.play_to_the_end();
    assert_eq!(test.room.state().tally.bots, 1);

    test.join("bo");
    mei.set_stalled(true);
    test.play_to_the_end();
    test.play_to_the_end();

    assert_eq!(test.room.state().tally.wins_of(&mei.name), 2);
    assert_ne!(test.recordings[1].spec.seed, test.recordings[2].spec.seed);
    for recording in &test.recordings {
        assert_eq!(game().verify(recording), Ok(()));
    }
}

#[test]
fn a_bot_steers_for_a_dropped_link_until_its_guest_is_back() {
    let mut test = TestRoom::quick();
    let mei = test.join("mei");
    test.pass(COUNTDOWN + STEP);

    test.join("watcher");
    test.room.leave(&mei.name, true);
    test.pass(STEP * (ACROSS_THE_BOARD + 10));
    assert!(test.snake(0).is_alive());
    assert_eq!(test.phase(), Phase::Playing);

    test.join("mei");
    test.pass(STEP * ACROSS_THE_BOARD);
    assert!(!test.snake(0).is_alive());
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
    let mut test = TestRoom::quick();
    let mei = test.join("mei");
    test.pass(COUNTDOWN);

    while test.recordings.is_empty() {
        let direction = test.leader.game().view(0, circle);
        test.turn(&mei, &[direction]);
        test.pass(STEP);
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
    let mut test = TestRoom::quick();
    test.join("mei");
    test.play_to_the_end();

    let death = test.snake(0).death().unwrap();
    assert_eq!(test.recordings[0].ticks, death.tick + u64::from(LAST_MOVES));
}

#[test]
fn a_stalled_guests_bot_does_not_keep_the_others_waiting() {
    let mut test = TestRoom::quick();
    test.join("mei");
    test.join("stalled").set_stalled(true);
    test.play_to_the_end();

    let death = test.snake(0).death().unwrap();
    assert!(test.snake(1).is_alive());
    assert_eq!(
        test.recordings[0].ticks,
        death.tick + u64::from(LAST_MOVES_FOR_A_LINK)
    );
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
