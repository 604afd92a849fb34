//! A round that follows another game, and the seats that are at this keyboard.

use ecsnake_core::host::{Control, Followed, TickInput};

use crate::support::*;

fn seat(index: usize) -> Seat {
    Seat::all().nth(index).unwrap()
}

fn honk(snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
    for (entity, snake) in &snakes {
        commands.score(entity, snake.holds("horn").into());
    }
}

/// A game that leads three people and a bot, and one that follows it from the second seat.
fn leader_and_follower() -> (Game, TestGame) {
    let horn = |rule: Modifier| {
        rule.action(RuleAction::new("horn", "horn", 'b'))
            .on_tick(TickSystems::Input, honk)
    };
    let mut follower = arena().mode("melee").wrap().rule("horn", horn).start();

    let mut spec = follower.round().spec().clone();
    spec.players = vec![Player::Human; 3];
    spec.players.push(Player::Bot("wanderer".to_owned()));
    let mut leader = Game::beside(follower.world());
    leader.start(spec).unwrap();

    let spec = leader.round().spec().clone();
    host::follow_round(follower.world_mut(), spec).unwrap();
    host::seat_followers(follower.world_mut(), Some(seat(1)), Vec::new());
    (leader, follower)
}

fn step_both(leader: &mut Game, follower: &mut TestGame) -> bool {
    let goes_on = leader.step();
    let input = TickInput::of_last_tick(leader.world());
    host::feed_tick(follower.world_mut(), &input);
    goes_on
}

#[test]
fn a_follower_is_the_same_as_its_leader_after_every_tick() {
    let (mut leader, mut follower) = leader_and_follower();
    let mut stream = Stream::new(1, "controls");
    let mut controls = Direction::ALL.map(Control::Turn).to_vec();
    controls.push(Control::Action("horn", KeyPhase::Press));
    controls.push(Control::Action("horn", KeyPhase::Release));

    for _ in 0..200 {
        for index in 0..3 {
            let control = *stream.pick(&controls).unwrap();
            host::queue_control(leader.world_mut(), seat(index), control);
        }
        let goes_on = step_both(&mut leader, &mut follower);

        assert_eq!(
            host::state_hash(follower.world()),
            host::state_hash(leader.world())
        );
        if !goes_on {
            break;
        }
    }
    assert!(leader.round().tick() > 20);
    assert!(leader.score(0) > 0);
}

#[test]
fn a_follower_has_no_clock_and_its_keys_only_ask() {
    let (mut leader, mut follower) = leader_and_follower();
    step_both(&mut leader, &mut follower);

    follower.press(Key::Up).press('p').press('b').press('+');
    follower.advance(ms(1000));

    assert_eq!(follower.round().tick(), 1);
    assert_eq!(host::state(follower.world()), GameState::Running);
    assert_eq!(host::until_next_tick(follower.world()), None);
    assert_eq!(
        follower.world().resource::<Followed>().controls,
        [Control::Turn(Up), Control::Action("horn", KeyPhase::Tap)]
    );
}

#[test]
fn controls_are_queued_one_to_a_tick() {
    let (mut leader, _) = leader_and_follower();
    let back = leader.snake(0).heading().opposite();
    for direction in [Up, back] {
        host::queue_control(leader.world_mut(), seat(0), Control::Turn(direction));
    }

    for direction in [Up, back] {
        leader.step();
        assert_eq!(leader.snake(0).heading(), direction);
    }
}

#[test]
fn a_stopped_round_is_a_timeout_whose_replay_verifies() {
    let (mut leader, mut follower) = leader_and_follower();
    step_both(&mut leader, &mut follower);
    host::stop_round(leader.world_mut());

    assert_eq!(leader.round().outcome(), Some(Outcome::timeout()));
    let recording = leader.recording().unwrap();
    assert_eq!(leader.verify(&recording), Ok(()));
}

#[test]
fn the_local_seats_are_the_followers_own_and_otherwise_every_persons() {
    let (_, mut follower) = leader_and_follower();
    let world = follower.world_mut();
    assert_eq!(world.resource::<LocalSeats>().seats(), [seat(1)]);

    host::start_round(world, RoundSpec::default(), host::Purpose::Play).unwrap();
    assert_eq!(world.resource::<LocalSeats>().seats(), [seat(0)]);
    assert!(!world.contains_resource::<Followed>());
}
