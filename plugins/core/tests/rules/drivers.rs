//! What works in Bevy gives the same round in live play, in a `Game` and in a replay.

use std::time::Duration;

use bevy_app::{App, FixedUpdate};
use bevy_state::prelude::*;
use bevy_time::common_conditions::on_timer;
use bevy_time::{Fixed, Time};

use crate::support::*;

const TICKS: u64 = 12;

/// The score after [`TICKS`] ticks with the modifier `rule`, which must be the same under every
/// driver, and in a second round too.
#[track_caller]
fn score_under_every_driver(plugin: fn(&mut App)) -> u32 {
    let builder = TestGame::builder().plugin(plugin).with("rule").wrap();
    let mut live = builder.spec(|spec| spec.food = 0).start();
    let score = live.tick(TICKS).score();
    let recording = Recording::capture(live.world()).unwrap();

    let mut headless = Game::new(plugin).unwrap();
    for round in 1..=2 {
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
