//! The test kit itself: it must fail when it should, and say why.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::support::*;

fn failure<T>(test: impl FnOnce() -> T) -> String {
    let panic = catch_unwind(AssertUnwindSafe(test))
        .err()
        .expect("it should have failed");
    panic
        .downcast::<&str>()
        .map_or_else(|any| *any.downcast().unwrap(), |text| text.to_string())
}

#[test]
fn a_failed_comparison_shows_both_pictures_and_marks_the_rows_that_differ() {
    let mut game = TestGame::from_picture("oo>.\n...#");
    assert_eq!(
        failure(|| {
            game.tick(1).assert_board("oo>.\n?..#");
        }),
        "the board differs after tick 1\n\
         expected   actual\n\
         oo>.       .oo>   <- differs\n\
         ?..#       ...#"
    );
}

#[test]
fn a_picture_of_another_size_differs() {
    let game = TestGame::from_picture("oo>.\n....");
    for expected in ["oo>.", "oo>\n...", "oo>.\n....\n????", ""] {
        assert!(failure(|| game.assert_board(expected)).contains("<- differs"));
    }
}

#[test]
fn a_picture_reads_back_as_it_was_drawn() {
    for picture in ["oo>*#%.%", "^.v\no..", "<bb.o>", "b>.>", "<.b>.c>"] {
        assert_eq!(TestGame::from_picture(picture).picture(), picture);
    }
}

#[test]
fn a_faulty_picture_is_refused_with_the_reason() {
    for (picture, reason) in [
        ("oo>\n..", "must be a rectangle"),
        ("....", "needs one to eight heads"),
        ("o>x", "'x' at 2,0 is not in the picture's legend"),
        ("o>.o", "do not make one line"),
        ("oo>\noo.\noo.", "number it from 1"),
        ("o>.c>", "its own body letter"),
        ("o>%", "must come in pairs"),
    ] {
        let error = TestGame::builder()
            .picture(picture)
            .try_start()
            .unwrap_err();
        assert!(error.contains(reason), "{picture}: {error}");
    }
}

#[test]
fn broken_invariants_are_caught() {
    let mut game = TestGame::from_picture("oo>.");
    game.world_mut().spawn((Wall, at(1, 0)));
    assert!(failure(|| game.assert_invariants()).contains("overlaps something at 1,0"));

    let mut game = TestGame::from_picture("oo>.");
    let tail = game.board().entity(at(0, 0)).unwrap();
    game.world_mut().entity_mut(tail).insert(at(3, 0));
    assert!(failure(|| game.assert_invariants()).contains("the segment of 0,0 is elsewhere"));
}

#[test]
fn a_round_that_depends_on_anything_but_its_spec_and_turns_does_not_replay() {
    let mut game = arena().start();
    game.command(|commands, snake| commands.score(snake, 5))
        .tick(1);
    let report = failure(|| game.assert_replays());
    assert!(
        report.contains("the result differs")
            && report.contains("after tick 1, with scores [5] and [0]\nlive")
    );
    let pictured = endless().start();
    assert!(failure(|| pictured.assert_replays()).contains("a picture"));
}

#[test]
fn a_rule_that_keeps_state_from_an_earlier_round_does_not_replay() {
    #[derive(Resource, Default)]
    struct Rounds(u32);

    fn score_rounds(mut rounds: ResMut<Rounds>, mut score: Single<&mut Score>) {
        rounds.0 += 1;
        score.0 = rounds.0;
    }
    let round = arena().plugin(offering(|app| {
        app.init_resource::<Rounds>();
    }));
    let game = round
        .rule("count", |rule| rule.on_start(score_rounds))
        .start();
    assert!(failure(|| game.assert_replays()).contains("recorded as [1] but comes to [2]"));
}

#[test]
fn checking_the_replay_can_end_a_chain_and_the_game_plays_on() {
    let mut game = arena().start();
    game.tick(9).assert_replays();
    assert_eq!(game.steer(Up).tick(2).assert_replays().ticks(), 11);
}

#[test]
fn tick_runs_exactly_that_many_even_just_after_the_tempo_changes() {
    let mut game = endless().start();
    game.tick(1)
        .run_system(|mut tempo: ResMut<Tempo>| tempo.set_step(ms(1)));
    assert_eq!(game.tick(3).ticks(), 4);
}

#[test]
fn a_bots_option_is_taken_and_checked_with_a_picture_as_without() {
    let round = || {
        let turner = |app: &mut bevy_app::App| {
            let steer = |view: &View| Direction::ALL[view.spec().number("way") as usize];
            let bot = Bot::new("turner", "", "", move |_, _| Ok(steer));
            app.register_bot(bot.option(RuleOption::new("way", "").number(0..=3, 1)));
        };
        arena().plugin(turner).bot("turner").picture("o>.\n...")
    };
    let mut game = round().option("way", 2).start();
    game.tick(1).assert_board(".o.\n.v.");

    let refusal = round().option("way", 4).try_start().unwrap_err();
    assert_eq!(refusal, "option way is a whole number from 0 to 3");
}

#[test]
fn bots_set_off_at_once_and_a_person_is_waited_for() {
    assert_eq!(arena().bot("greedy").start().advance(ms(450)).ticks(), 3);

    let mut with_person = arena().mode("melee").bot("greedy").start();
    assert_eq!(with_person.advance(ms(450)).state(), GameState::Ready);
}
