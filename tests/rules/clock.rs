//! Time: a tempo that neither drifts nor jumps.

use std::time::Duration;

use crate::support::*;

fn running(builder: Builder) -> TestGame {
    let mut game = builder.start();
    game.tick(0);
    game
}

fn fast() -> Builder {
    endless().spec(|spec| spec.tick_ms = Some(2))
}

fn watching() -> TestGame {
    let straight = offering(|app| {
        app.register_bot(Bot::new("straight", "", "", |_, _| Ok(|_: &View| Right)));
    });
    running(endless().plugin(straight).bot("straight"))
}

/// Checks that the next tick comes after exactly this long.
#[track_caller]
fn assert_next_tick_in(game: &mut TestGame, wait: Duration) {
    let before = game.ticks();
    assert_eq!(game.frame(wait - ms(1)).ticks(), before, "it came early");
    assert_eq!(game.frame(ms(1)).ticks(), before + 1, "it came late");
}

#[test]
fn a_frame_holds_no_tick_until_a_whole_step_has_passed() {
    let mut game = running(endless());
    assert_eq!(
        [60, 60, 60, 60, 60].map(|time| game.frame(ms(time)).ticks()),
        [0, 0, 1, 1, 2]
    );
}

#[test]
fn a_frame_holds_several_ticks_when_the_step_is_shorter_than_a_frame() {
    let mut game = running(fast());
    assert_eq!(host::until_next_tick(game.world()), Some(host::FRAME));
    assert_eq!(
        [17, 17, 17].map(|time| game.frame(ms(time)).ticks()),
        [8, 17, 25]
    );
}

#[test]
fn several_ticks_in_a_frame_take_one_turn_each() {
    let mut game = fast().start();
    game.steer(Down).steer(Left).frame(ms(6));
    assert!(game.snake().cells().eq([at(0, 1), at(1, 1), at(2, 1)]));
}

#[test]
fn a_death_stops_the_frames_other_ticks() {
    let mut game = running(
        arena()
            .picture("o>*.#.")
            .spec(|spec| spec.tick_ms = Some(1)),
    );
    game.world_mut().spawn((Food, at(5, 0)));
    game.frame(ms(16));
    assert_eq!((game.ticks(), game.state()), (3, GameState::Over));
}

#[test]
fn late_frames_cause_no_drift() {
    let mut game = running(endless());
    let mut stream = Stream::new(1, "lateness");
    let mut passed = Duration::ZERO;
    for tick in 1..=500 {
        let late = ms(stream.below(30) as u64);
        let frame = host::until_next_tick(game.world()).unwrap() + late;
        passed += frame;
        assert_eq!(game.frame(frame).ticks(), tick);
        assert_eq!(passed, ms(150 * tick) + late);
    }
}

#[test]
fn a_new_level_keeps_the_time_that_a_late_frame_brought() {
    let mut game = running(endless());
    game.command(|commands, snake| commands.score(snake, 50))
        .frame(ms(155));
    assert_next_tick_in(&mut game, ms(135));
}

#[test]
fn a_step_of_seconds_is_not_cut_short() {
    let mut game = running(endless().spec(|spec| spec.tick_ms = Some(5000)));
    assert_next_tick_in(&mut game, ms(5000));
}

#[test]
fn a_stall_brings_one_tick_and_then_most_of_a_step() {
    for saved in [0, 149] {
        let mut game = running(endless());
        assert_eq!(game.frame(ms(saved)).frame(ms(60_000)).ticks(), 1);
        assert_eq!(game.frame(ms(110)).ticks(), 1);
    }
}

#[test]
fn a_stall_at_high_speed_brings_only_a_few_frames_of_ticks() {
    assert_eq!(running(fast()).frame(ms(60_000)).ticks(), 26);
}

#[test]
fn a_pause_stops_the_clock_and_a_whole_step_follows_it() {
    for key in [' ', 'p'] {
        let mut game = running(endless());
        game.frame(ms(149)).press(key).frame(ms(60_000));
        assert_eq!((game.state(), game.ticks()), (GameState::Paused, 0));
        assert_eq!(host::until_next_tick(game.world()), None);
        assert_next_tick_in(game.press(key), ms(150));
    }
}

#[test]
fn a_whole_step_follows_a_restart() {
    let mut game = running(TestGame::builder());
    game.command(|commands, snake| commands.score(snake, 200))
        .tick(1)
        .frame(ms(100));
    game.restart(|_| {}).frame(ms(60_000)).press('d');
    assert_next_tick_in(&mut game, ms(150));
}

#[test]
fn a_key_handled_inside_a_frame_is_not_owed_the_wait_before_it() {
    let start = |world: &mut World| {
        if world.remove_resource::<KeyArrived>().is_some() {
            host::press(world, Key::Right);
        }
    };
    #[derive(Resource)]
    struct KeyArrived;
    let reader = offering(move |app| {
        app.add_systems(bevy_app::PreUpdate, start);
    });
    let mut game = endless().plugin(reader).start();
    game.world_mut().insert_resource(KeyArrived);
    assert_eq!(game.frame(ms(60_000)).ticks(), 0);
    assert_next_tick_in(&mut game, ms(150));
}

#[test]
fn watching_faster_does_not_spend_saved_time_on_a_burst() {
    let mut game = watching();
    game.press('-').press('-').frame(ms(599));
    "+++++".chars().for_each(|key| {
        game.press(key);
    });
    assert_eq!(game.ticks(), 0);
    assert_eq!(game.advance(ms(1500)).ticks(), 80);
}

#[test]
fn holding_the_slower_key_does_not_stop_the_round() {
    let mut game = watching();
    for _ in 0..20 {
        game.press('-').frame(ms(30));
    }
    assert_eq!(game.ticks(), 1);
}

#[test]
fn a_rule_that_shortens_the_step_causes_no_burst() {
    let hurry = |mut tempo: ResMut<Tempo>| tempo.set_step(ms(20));
    let mut game = endless().spec(|spec| spec.tick_ms = Some(1000)).start();
    game.tick(0).frame(ms(999)).run_system(hurry);
    assert_eq!(game.frame(ms(1)).ticks(), 0);
}

#[test]
fn speed_keys_do_nothing_while_a_person_steers() {
    assert_next_tick_in(running(endless()).press('+'), ms(150));
}

#[test]
fn game_time_is_the_sum_of_the_steps_whatever_the_speed() {
    assert_eq!(watching().press('+').tick(4).round().elapsed(), ms(600));
}

#[test]
fn n_runs_exactly_one_tick_and_only_while_paused() {
    let mut game = running(endless());
    assert_eq!(game.press('n').ticks(), 0);
    assert!(game.round().counts());
    game.press('p')
        .press('s')
        .press('n')
        .press('n')
        .advance(ms(1000));
    assert_eq!(
        (game.state(), game.snake().head()),
        (GameState::Paused, at(2, 2))
    );
    assert!(!game.round().counts());
}

#[test]
fn stepping_into_a_wall_ends_the_round() {
    let mut game = running(arena().picture(".o>"));
    game.press('p').press('n').press('n');
    assert_eq!((game.state(), game.ticks()), (GameState::Over, 1));
}
