//! The systems of modes and modifiers: when they run, and in what order.

use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings};

use crate::support::*;

#[derive(Resource, Default)]
struct Log(Vec<String>);

fn says(word: &'static str) -> impl Fn(ResMut<Log>) + Clone + Send + Sync {
    move |mut log| log.0.push(word.to_owned())
}

fn logging() -> Builder {
    arena().wrap().plugin(offering(|app| {
        app.init_resource::<Log>();
    }))
}

fn take_log(game: &mut TestGame) -> String {
    std::mem::take(&mut game.world_mut().resource_mut::<Log>().0).join(" ")
}

/// A mode and two modifiers, registered in the reverse of the order that they run in.
fn crowded() -> Builder {
    use TickSystems::{Input, Judge, Spawn};
    let mode = offering(|app| {
        app.register_mode(Mode::new("zoo", "", "").on_tick(Spawn, says("zoo")));
    });
    let b = |rule: Modifier| rule.on_tick(Spawn, says("b")).on_tick(Input, says("first"));
    let a = |rule: Modifier| {
        let rule = rule.on_tick(Judge, says("last"));
        rule.on_tick(Spawn, (says("a1"), says("a2")))
            .on_tick(Spawn, says("a3"))
    };
    logging().offer("b", b).offer("a", a).plugin(mode)
}

#[test]
fn only_the_chosen_rules_run_and_always_in_the_same_order() {
    let rounds: [(&str, &[&str], &str); 5] = [
        ("classic", &[], ""),
        ("classic", &["b"], "first b"),
        ("zoo", &[], "zoo"),
        ("classic", &["a"], "a1 a2 a3 last"),
        ("zoo", &["b", "a"], "first zoo a1 a2 a3 b last"),
    ];
    let mut game = crowded().start();
    let mut stream = Stream::new(1, "rounds");
    for _ in 0..200 {
        let &(mode, modifiers, expected) = stream.pick(&rounds).unwrap();
        game.restart(|spec| {
            spec.mode = mode.to_owned();
            spec.modifiers = modifiers.iter().map(ToString::to_string).collect();
        });
        // Some rounds are left before their first tick.
        for _ in 0..stream.below(3) {
            assert_eq!(take_log(game.tick(1)), expected);
        }
    }
}

#[test]
fn the_tick_has_no_ambiguous_order() {
    for builder in [crowded(), crowded().mode("zoo").with("a").with("b")] {
        let mut game = builder.start();
        game.tick(1).restart(|_| {});
        game.world_mut().schedule_scope(Tick, |world, tick| {
            let strict = ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..Default::default()
            };
            // Adding to a schedule makes it build again.
            tick.set_build_settings(strict)
                .add_systems((|| {}).before(TickSystems::Input));
            assert!(tick.initialize(world).unwrap().is_some());
        });
    }
}

#[test]
fn locals_are_fresh_in_each_round() {
    let count = |rule: Modifier| {
        rule.on_tick(
            TickSystems::Judge,
            |mut ticks: Local<u32>, mut log: ResMut<Log>| {
                *ticks += 1;
                log.0.push(ticks.to_string());
            },
        )
    };
    let mut game = logging().rule("count", count).start();
    assert_eq!(take_log(game.tick(3).restart(|_| {}).tick(2)), "1 2 3 1 2");
}

#[test]
fn a_rule_sees_the_commands_of_the_systems_before_it() {
    let build = |mut commands: Commands| {
        commands.spawn((Wall, at(0, 0)));
    };
    let look = |board: Res<Board>, mut log: ResMut<Log>| {
        log.0.push(format!("{:?}", board.tile(at(0, 0))));
    };
    let plugin = offering(move |app| {
        app.register_modifier(Modifier::new("a", "", "").on_tick(TickSystems::Aim, build))
            .register_modifier(Modifier::new("b", "", "").on_tick(TickSystems::Aim, look));
    });
    let mut game = logging().plugin(plugin).with("a").with("b").start();
    for _ in 0..3 {
        assert_eq!(take_log(game.restart(|_| {}).tick(1)), "Wall");
    }
}

#[test]
fn start_systems_see_the_snake_but_no_food_and_end_systems_run_once() {
    let rule = |rule: Modifier| {
        let start = |snakes: Query<&Snake>, board: Res<Board>, mut log: ResMut<Log>| {
            log.0.push(format!(
                "snakes={} food={}",
                snakes.count(),
                board.food().len()
            ));
        };
        rule.on_start(start).on_end(says("end"))
    };
    let mut game = logging()
        .rule("rule", rule)
        .spec(|spec| spec.wrap = false)
        .start();
    assert_eq!(take_log(game.tick(1)), "snakes=1 food=0");
    host::run_until(game.tick(99).world_mut(), 999);
    assert_eq!(take_log(&mut game), "end");
}

#[test]
fn a_rule_in_an_early_stage_hears_every_meal_once_whatever_drives_the_ticks() {
    let listen = |rule: Modifier| {
        rule.on_tick(
            TickSystems::Input,
            |mut meals: MessageReader<Ate>, mut log: ResMut<Log>| {
                log.0.extend(meals.read().map(|_| "meal".to_owned()));
            },
        )
    };
    let drivers: [fn(&mut TestGame); 2] = [
        |game| {
            game.tick(1)
                .frame(ms(1))
                .frame(ms(1))
                .press('p')
                .frame(ms(1))
                .press('p');
        },
        |game| {
            let next = game.ticks() + 1;
            host::run_until(game.world_mut(), next);
        },
    ];
    for drive in drivers {
        let feast = logging().size(600, 4).spec(|spec| spec.food = 1_000_000);
        let mut game = feast.rule("listen", listen).start();
        for _ in 0..550 {
            drive(&mut game);
        }
        assert_eq!(take_log(&mut game).matches("meal").count(), 549);
        let kept = game.world().resource::<Messages<Ate>>().len();
        assert!(kept < 512, "old messages are dropped, but {kept} were kept");
    }
}

#[test]
fn a_new_round_has_nothing_of_the_last() {
    let litter = |rule: Modifier| {
        rule.on_start(|mut commands: Commands, mut hud: ResMut<Hud>| {
            commands.spawn(InRound).with_child(InRound);
            commands.spawn_on_free_cell("litter", LookId("wall"));
            hud.set("Litter", 1);
        })
    };
    let count = |entities: Query<(), With<InRound>>| entities.count();
    let mut game = arena().offer("litter", litter).start();
    let picture = game.picture();
    let entities = game.run_system(count);
    game.restart(|spec| {
        spec.modifiers.insert("litter".to_owned());
    })
    .tick(99);
    game.restart(|spec| spec.modifiers.clear())
        .assert_board(&picture);
    assert_eq!(game.run_system(count), entities);
    assert_eq!(game.world().resource::<Hud>().lines().count(), 0);
    assert_eq!(
        game.run_system(|deaths: MessageReader<Died>| deaths.len()),
        0
    );

    host::leave_round(game.world_mut());
    assert_eq!(
        (game.frame(ms(999)).state(), game.run_system(count)),
        (GameState::Menu, 0)
    );
}
