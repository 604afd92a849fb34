//! What works in Bevy gives the same round in live play, in a `Game` and in a replay.

use std::time::Duration;

use bevy_app::{App, FixedLast, FixedUpdate, Update};
use bevy_state::prelude::*;
use bevy_time::common_conditions::on_timer;
use bevy_time::{DelayedCommandsExt, Fixed, Time, Virtual};

use crate::support::*;

const TICKS: u64 = 12;

/// The score after [`TICKS`] ticks with the modifier `rule`, which must be the same under every
/// driver, and in later rounds too.
#[track_caller]
fn score_under_every_driver(plugin: fn(&mut App)) -> u32 {
    let builder = TestGame::builder().plugin(plugin).with("rule").wrap();
    let steady = builder.spec(|spec| spec.tick_ms = Some(150));
    let mut live = steady.spec(|spec| spec.food = 0).start();
    let score = live.tick(TICKS).score();
    let recording = Recording::capture(live.world()).unwrap();

    let mut headless = Game::new(plugin).unwrap();
    for round in 1..=3 {
        headless.start(recording.spec.clone()).unwrap();
        for _ in 0..TICKS {
            headless.step();
        }
        assert_eq!(headless.score(0), score, "in headless round {round}");
    }
    Game::beside(live.world()).verify(&recording).unwrap();

    // Watched at sixteen times the speed, frames and ticks no longer go in step.
    live.restart(|_| {}).tick(0);
    live.world_mut().resource_mut::<host::Speed>().shift(4);
    live.frame(ms(0)).advance(ms(150 * TICKS / 16));
    live.tick(TICKS - live.ticks());
    assert_eq!(live.score(), score, "in a fast second round");
    score
}

fn add_point(snake: Single<Entity, With<Snake>>, mut commands: Commands) {
    commands.score(*snake, 1);
}

fn rule() -> Modifier {
    Modifier::new("rule", "", "")
}

#[test]
fn a_system_in_fixed_update_runs_once_a_tick() {
    let plugin = |app: &mut App| {
        app.register_modifier(rule())
            .add_systems(FixedUpdate, add_point);
    };
    assert_eq!(score_under_every_driver(plugin), 12);
}

#[test]
fn every_round_enters_ready_and_then_running() {
    let plugin = |app: &mut App| {
        app.register_modifier(rule())
            .add_systems(OnEnter(GameState::Ready), add_point)
            .add_systems(OnEnter(GameState::Running), add_point);
    };
    assert_eq!(score_under_every_driver(plugin), 2);
}

#[test]
fn every_tick_runs_in_the_running_state() {
    fn plugin(app: &mut App) {
        let system = add_point.run_if(in_state(GameState::Running));
        app.register_modifier(rule().on_tick(TickSystems::Scoring, system));
    }
    assert_eq!(score_under_every_driver(plugin), 12);

    let mut stepped = TestGame::builder().plugin(plugin).with("rule").start();
    stepped.tick(1).press('p').press('n');
    assert_eq!(stepped.score(), 2);
    assert_eq!(stepped.state(), GameState::Paused);
}

#[test]
fn time_is_the_rounds_own() {
    fn score_the_time(
        time: Res<Time>,
        fixed: Res<Time<Fixed>>,
        round: Res<Round>,
        mut score: Single<&mut Score>,
    ) {
        assert_eq!(time.elapsed(), round.elapsed());
        assert_eq!(time.delta(), fixed.timestep());
        score.0 = (time.elapsed().as_millis() / 100) as u32;
    }
    let plugin = |app: &mut App| {
        app.register_modifier(rule().on_tick(TickSystems::Scoring, score_the_time));
    };
    assert_eq!(score_under_every_driver(plugin), 18);
}

#[test]
fn a_run_condition_and_its_system_start_afresh_in_each_round() {
    fn count_runs(mut runs: Local<u32>, mut score: Single<&mut Score>) {
        *runs += 1;
        score.0 += *runs;
    }
    let plugin = |app: &mut App| {
        let twice_a_second = count_runs.run_if(on_timer(Duration::from_millis(500)));
        app.register_modifier(rule().on_tick(TickSystems::Scoring, (twice_a_second, add_point)));
    };
    assert_eq!(score_under_every_driver(plugin), 1 + 2 + 3 + 12);
}

#[test]
fn a_computed_state_follows_the_games() {
    #[derive(Clone, PartialEq, Eq, Hash, Debug)]
    struct HasRound;

    impl ComputedStates for HasRound {
        type SourceStates = GameState;
        const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

        fn compute(state: GameState) -> Option<Self> {
            (state != GameState::Menu).then_some(Self)
        }
    }

    let plugin = |app: &mut App| {
        let system = add_point.run_if(in_state(HasRound));
        app.add_computed_state::<HasRound>()
            .add_systems(OnEnter(HasRound), add_point)
            .register_modifier(rule().on_tick(TickSystems::Scoring, system));
    };
    assert_eq!(score_under_every_driver(plugin), 13);
}

#[test]
fn a_plugins_own_state_changes_between_ticks() {
    #[derive(States, Clone, Default, PartialEq, Eq, Hash, Debug)]
    enum Sky {
        #[default]
        Day,
        Night,
    }

    fn dawn(mut next: ResMut<NextState<Sky>>) {
        next.set(Sky::Day);
    }

    fn dusk_on_the_fifth_tick(round: Res<Round>, mut next: ResMut<NextState<Sky>>) {
        if round.tick() == 5 {
            next.set(Sky::Night);
        }
    }

    let plugin = |app: &mut App| {
        let rule = rule()
            .on_start(dawn)
            .on_tick(TickSystems::Input, dusk_on_the_fifth_tick)
            .on_tick(TickSystems::Scoring, add_point.run_if(in_state(Sky::Night)));
        app.init_state::<Sky>().register_modifier(rule);
    };
    assert_eq!(score_under_every_driver(plugin), 7);
}

#[derive(States, Clone, Default, PartialEq, Eq, Hash, Debug)]
enum Tide {
    #[default]
    Low,
    High,
}

fn rise_on_the_fifth_tick(round: Res<Round>, mut next: ResMut<NextState<Tide>>) {
    if round.tick() == 5 {
        next.set(Tide::High);
    }
}

#[test]
fn a_state_that_on_start_resets_does_not_leave_the_last_rounds() {
    let plugin = |app: &mut App| {
        let rule = rule()
            .on_start(|mut next: ResMut<NextState<Tide>>| next.set(Tide::Low))
            .on_tick(TickSystems::Input, rise_on_the_fifth_tick);
        app.init_state::<Tide>()
            .add_systems(OnExit(Tide::High), add_point)
            .register_modifier(rule);
    };
    assert_eq!(score_under_every_driver(plugin), 0);
}

#[test]
fn a_state_its_substate_and_its_entities_need_no_reset() {
    #[derive(SubStates, Clone, Default, PartialEq, Eq, Hash, Debug)]
    #[source(Tide = Tide::High)]
    struct Waves;

    #[derive(Component)]
    struct Crab;

    fn score_crabs(crabs: Query<&Crab>, mut score: Single<&mut Score>) {
        score.0 += 100 * crabs.count() as u32;
    }
    let plugin = |app: &mut App| {
        let spawn_crab = |mut commands: Commands| {
            commands.spawn((Crab, DespawnOnExit(Waves)));
        };
        let rule = rule()
            .on_tick(TickSystems::Input, (rise_on_the_fifth_tick, score_crabs))
            .on_tick(TickSystems::Scoring, add_point.run_if(in_state(Waves)));
        app.init_state::<Tide>()
            .add_sub_state::<Waves>()
            .add_systems(OnEnter(Waves), spawn_crab)
            .register_modifier(rule);
    };
    assert_eq!(score_under_every_driver(plugin), 707);
}

#[test]
fn a_change_from_another_change_or_from_fixed_last_is_made_before_the_next_tick() {
    #[derive(States, Clone, Default, PartialEq, Eq, Hash, Debug)]
    struct Flooded(bool);

    let plugin = |app: &mut App| {
        let flood = |mut next: ResMut<NextState<Flooded>>| next.set(Flooded(true));
        let point = add_point.run_if(in_state(Flooded(true)));
        app.init_state::<Tide>()
            .init_state::<Flooded>()
            .add_systems(FixedLast, rise_on_the_fifth_tick)
            .add_systems(OnEnter(Tide::High), flood)
            .register_modifier(rule().on_tick(TickSystems::Input, point));
    };
    assert_eq!(score_under_every_driver(plugin), 7);
}

#[test]
fn timers_and_locals_start_afresh_in_any_schedule_of_a_round() {
    fn count_runs(mut runs: Local<u32>, mut score: Single<&mut Score>) {
        *runs += 1;
        score.0 += 10 * *runs;
    }
    let plugin = |app: &mut App| {
        app.register_modifier(rule())
            .add_systems(FixedUpdate, add_point.run_if(on_timer(ms(1100))))
            .add_systems(Tick, add_point.run_if(run_once))
            .add_systems(OnEnter(GameState::Ready), count_runs);
    };
    assert_eq!(score_under_every_driver(plugin), 12);
}

#[test]
fn delayed_commands_are_given_on_the_same_tick_and_in_no_later_round() {
    fn promise_points(round: Res<Round>, mut commands: Commands) {
        let snake = round.snakes()[0];
        commands.delayed().secs(1.0).score(snake, 1);
    }
    let plugin = |app: &mut App| {
        app.register_modifier(rule().on_tick(TickSystems::Scoring, promise_points));
    };
    assert_eq!(score_under_every_driver(plugin), 5);
}

#[test]
fn the_virtual_clock_shows_the_ticks_time_under_every_driver() {
    fn score_the_clock(clock: Res<Time<Virtual>>, time: Res<Time>, mut score: Single<&mut Score>) {
        assert_eq!(clock.delta(), time.delta());
        assert_eq!((clock.is_paused(), clock.relative_speed()), (false, 1.0));
        score.0 = clock.elapsed().as_millis() as u32;
    }
    let plugin = |app: &mut App| {
        app.register_modifier(rule())
            .add_systems(FixedUpdate, score_the_clock);
    };
    assert_eq!(score_under_every_driver(plugin), 1800);
}

#[test]
fn a_message_lasts_for_its_own_tick_and_the_next() {
    fn score_a_meal_on_tick<const TICK: u64>(app: &mut App) {
        fn feed(round: Res<Round>, mut commands: Commands) {
            let item = commands.spawn_empty().id();
            commands.write_message(Ate::new(round.snakes()[0], item, at(0, 0), 0));
        }
        fn score_meals(mut meals: MessageReader<Ate>, mut score: Single<&mut Score>) {
            score.0 += meals.read().count() as u32;
        }
        let on_tick = |tick| move |round: Res<Round>| round.tick() == tick;

        let rule = rule()
            .on_tick(TickSystems::Growth, feed.run_if(on_tick(3)))
            .on_tick(TickSystems::Judge, score_meals.run_if(on_tick(TICK)));
        app.register_modifier(rule);
    }
    assert_eq!(score_under_every_driver(score_a_meal_on_tick::<3>), 1);
    assert_eq!(score_under_every_driver(score_a_meal_on_tick::<4>), 1);
    assert_eq!(score_under_every_driver(score_a_meal_on_tick::<5>), 0);
}

#[test]
fn a_frame_hears_of_every_meal_however_many_ticks_it_holds() {
    #[derive(Resource, Default)]
    struct Heard(usize);

    fn listen(mut meals: MessageReader<Ate>, mut heard: ResMut<Heard>) {
        heard.0 += meals.read().count();
    }
    let plugin = |app: &mut App| {
        app.init_resource::<Heard>()
            .add_systems(Update, listen)
            .add_systems(Draw, listen);
    };
    let feast = TestGame::builder().plugin(plugin).size(600, 4);
    let mut game = feast.spec(|spec| spec.food = 1_000_000).start();
    game.world_mut().resource_mut::<host::Speed>().shift(9);
    game.tick(1).frame(ms(0)).frame(ms(17)).frame(ms(17));

    assert!(game.ticks() > 100);
    let meals = game.score() as usize / 10;
    assert_eq!(game.world().resource::<Heard>().0, 2 * meals);
}

#[test]
fn a_game_beside_has_the_resources_that_a_plugin_makes_as_it_is_built() {
    #[derive(Resource)]
    struct Bounty(i32);

    /// It is not `Clone`.
    struct BountyPlugin;

    impl bevy_app::Plugin for BountyPlugin {
        fn build(&self, app: &mut App) {
            app.insert_resource(Bounty(7));
        }
    }

    let game = Game::new(BountyPlugin).unwrap();
    let test = TestGame::builder().plugin(BountyPlugin).start();
    for world in [game.world(), test.world()] {
        let beside = Game::beside(Game::beside(world).world());
        assert_eq!(beside.world().resource::<Bounty>().0, 7);
    }
}

#[test]
fn a_round_that_fixed_update_ends_replays() {
    fn stop_after_three_ticks(round: Res<Round>, mut commands: Commands) {
        if round.tick() == 3 {
            commands.score(round.snakes()[0], 5);
            commands.end_round(Outcome::timeout());
        }
    }
    let plugin = |app: &mut App| {
        app.add_systems(FixedUpdate, stop_after_three_ticks);
    };

    let mut game = TestGame::builder().plugin(plugin).start();
    assert_eq!(game.tick(9).ending(), Some(Ending::Timeout));
    game.assert_replays();
}
