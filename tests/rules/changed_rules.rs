//! Rules that step in on the game's own.

use crate::support::*;

type Crashing<'w, 's> = Query<'w, 's, (Entity, &'static Crash)>;

fn spare_all(crashing: Crashing, mut commands: Commands) {
    for (snake, _) in crashing.iter() {
        commands.spare(snake);
    }
}

#[test]
fn a_spared_snake_passes_through_but_never_leaves_the_board() {
    let mut game = arena()
        .rule("ghost", |rule| rule.on_crash(spare_all))
        .picture("oo>#.")
        .start();
    game.tick(5).assert_board("..o#>").assert_invariants();
    assert!(game.snake().is_alive());
}

#[test]
fn holding_one_snake_puts_its_tail_in_anothers_way() {
    let stop = |crashing: Crashing, mut commands: Commands| {
        for (snake, _) in crashing
            .iter()
            .filter(|(_, crash)| crash.cause == Cause::Wall)
        {
            commands.spare(snake);
            commands.hold(snake);
        }
    };
    let plugin = offering(move |app| {
        app.register_modifier(Modifier::new("stop", "", "").on_crash(stop));
    });
    let mut game = arena().plugin(plugin).with("stop").picture("b>o>#").start();
    game.tick(1).assert_board("..o>#");
    assert_eq!(game.winner(), Some(0));
}

#[test]
fn a_snake_can_be_turned_away_from_its_crash() {
    fn swerve(crashing: Crashing, mut commands: Commands) {
        for (snake, _) in &crashing {
            commands.spare(snake);
            commands.turn(snake, Down);
        }
    }
    let mut game = arena()
        .rule("swerve", |rule| rule.on_crash(swerve))
        .picture("oo>#\n....")
        .start();
    game.tick(1).assert_board(".oo#\n..v.").assert_invariants();
}

#[test]
fn a_held_snake_cannot_be_walked_round_into_its_neck() {
    let mut game = TestGame::from_picture("....\noo>.");
    game.steer(Up)
        .command(|commands, snake| commands.hold(snake))
        .tick(1)
        .assert_board("....\noo^.");
    game.steer(Left).tick(1).assert_board("..^.\n.oo.");
}

#[test]
fn a_head_can_be_sent_and_a_snake_placed() {
    let mut game = TestGame::from_picture("oo>...\n......");
    game.command(|commands, snake| commands.send(snake, at(0, 1)))
        .tick(2)
        .assert_board("..o...\no>....")
        .assert_invariants();
    game.command(|commands, snake| commands.place(snake, [at(5, 1); 3], Up))
        .steer(Left)
        .tick(1);
    assert_eq!(
        game.assert_board("......\n....<o")
            .assert_invariants()
            .snake()
            .length(),
        3
    );
}

#[test]
fn a_stage_can_be_replaced_for_one_round_only() {
    fn every_other_tick(round: Res<Round>, mut commands: Commands) {
        if round.tick().is_multiple_of(2) {
            commands.advance(round.snakes()[0]);
        }
    }
    let mut game = arena()
        .rule("slow", |rule| {
            rule.replace(TickSystems::Movement, every_other_tick)
        })
        .start();
    assert_eq!(game.tick(6).snake().head(), at(18, 10));
    assert_eq!(
        game.restart(|spec| spec.modifiers.clear())
            .tick(6)
            .snake()
            .head(),
        at(21, 10)
    );
    assert_eq!(
        game.restart(|spec| {
            spec.modifiers.insert("slow".into());
        })
        .tick(2)
        .snake()
        .head(),
        at(16, 10)
    );
    game.assert_replays();
}

#[test]
fn a_replaced_input_still_reads_and_records() {
    fn mirror(snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
        for (entity, snake) in &snakes {
            if let Some(wish) = snake.wish() {
                commands.turn(entity, wish.opposite());
            }
        }
    }
    let mut game = arena()
        .rule("mirror", |rule| rule.replace(TickSystems::Input, mirror))
        .start();
    assert_eq!(game.press('w').tick(2).snake().head(), at(15, 12));
    game.assert_replays();
}

#[test]
fn two_rules_that_replace_one_stage_are_refused_by_name() {
    let replace = |rule: Modifier| rule.replace(TickSystems::Judge, || {});
    let refusal = arena()
        .rule("one", replace)
        .rule("two", replace)
        .try_start()
        .unwrap_err();
    assert_eq!(
        refusal,
        "one and two both replace the Judge stage, so they do not go together"
    );
}

#[test]
fn scenery_does_not_fill_a_board() {
    let mut game = arena().legend('+', ()).picture("oo>*\n++++\n++++").start();
    assert_eq!(
        (game.tick(1).ending(), game.board().food().len()),
        (None, 1)
    );
}

#[test]
fn a_gap_in_the_border_is_still_a_wall_and_is_mended_for_the_next_round() {
    let mut game = arena().size(4, 4).start();
    let wall = game.board().entity(at(4, 2)).unwrap();
    game.world_mut().despawn(wall);
    assert_eq!(
        game.tick(2).assert_invariants().cause_of_death(),
        Some(Cause::Wall)
    );
    assert!(
        game.restart(|_| {})
            .assert_invariants()
            .board()
            .entity(at(4, 2))
            .is_some()
    );
}

#[test]
#[should_panic = "a plugin despawned a segment"]
fn despawning_a_segment_names_the_mistake() {
    let mut game = TestGame::from_picture("oo>.");
    let segment = game.board().entity(at(1, 0)).unwrap();
    game.world_mut().despawn(segment);
}

#[test]
fn running_the_schedule_by_hand_counts_the_tick() {
    let mut game = TestGame::from_picture("oo>.");
    game.world_mut().run_schedule(Tick);
    assert_eq!((game.ticks(), game.round().elapsed()), (1, ms(150)));
}

#[test]
fn a_late_reader_sees_the_same_messages_live_and_in_a_replay() {
    #[derive(Message)]
    struct Ping;
    let late = |round: Res<Round>,
                mut meals: MessageReader<Ate>,
                mut pings: MessageReader<Ping>,
                mut commands: Commands| {
        if round.tick().is_multiple_of(50) || round.outcome().is_some() {
            commands.score(
                round.snakes()[0],
                (meals.read().count() + 100 * pings.read().count()) as i32,
            );
        }
    };
    let plugin = offering(move |app| {
        let ping = |mut pings: MessageWriter<Ping>| {
            pings.write(Ping);
        };
        let rule = Modifier::new("late", "", "")
            .on_tick(TickSystems::Judge, (ping, late))
            .on_end(late);
        app.add_message::<Ping>().register_modifier(rule);
    });
    let mut game = arena()
        .plugin(plugin)
        .with("late")
        .bot("greedy")
        .size(12, 12)
        .start();
    assert_eq!(game.tick(50).score() / 100, 2);
    game.advance(ms(100_000));
    game.assert_replays();
}
