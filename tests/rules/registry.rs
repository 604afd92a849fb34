//! What plugins offer, and the reasons for refusing a round.

use crate::support::*;

#[track_caller]
fn refusal(builder: Builder) -> String {
    builder.try_start().unwrap_err()
}

#[test]
fn a_duplicate_id_fails_at_start_up_naming_it() {
    let level = || Level::new("maze", "Maze", ["@ "]).unwrap();
    let twice = |kind, id| format!("the {kind} id \"{id}\" is registered twice");
    let modifiers = arena().offer("fog", |rule| rule).offer("fog", |rule| rule);
    assert_eq!(refusal(modifiers), twice("modifier", "fog"));
    let mode = offering(|app| {
        app.register_mode(Mode::new("classic", "", ""));
    });
    assert_eq!(refusal(arena().plugin(mode)), twice("mode", "classic"));
    let bot = offering(|app| {
        app.register_bot(Bot::new("greedy", "", "", |_, _| Ok(|_: &View| Up)));
    });
    assert_eq!(refusal(arena().plugin(bot)), twice("bot", "greedy"));
    let look = offering(|app| {
        app.register_look(Look::new("wall", "", Role::Wall));
    });
    assert_eq!(refusal(arena().plugin(look)), twice("look", "wall"));
    let levels = offering(move |app| {
        app.register_level(level()).register_level(level());
    });
    assert_eq!(refusal(arena().plugin(levels)), twice("level", "maze"));
}

#[test]
fn an_id_must_suit_a_command_line() {
    for id in ["", "Fog", "thick fog"] {
        assert!(
            refusal(arena().offer(id, |rule| rule)).contains("must be lower-case"),
            "{id}"
        );
    }
}

#[test]
fn a_look_must_be_two_columns_and_leave_heads_and_food_their_glyphs() {
    for (unicode, ascii) in [("x", "xx"), ("🍎🍎", "xx"), ("xx", "éé"), ("xx", "@@")] {
        let look = Look::new("odd", "Odd", Role::Prize).glyphs(unicode, ascii);
        let plugin = offering(move |app| {
            app.register_look(look.clone());
        });
        assert!(refusal(arena().plugin(plugin)).starts_with("the look \"odd\" needs"));
    }
}

#[test]
fn an_unknown_id_lists_the_known_ones() {
    let game = || arena().offer("fog", |rule| rule).offer("ice", |rule| rule);
    assert_eq!(
        refusal(game().mode("x")),
        "there is no mode \"x\"; the modes are: classic, melee"
    );
    assert_eq!(
        refusal(game().with("x")),
        "there is no modifier \"x\"; the modifiers are: fog, ice"
    );
    assert_eq!(
        refusal(game().bot("x")),
        "there is no bot \"x\"; the bots are: greedy, wanderer"
    );
}

#[test]
fn an_unknown_id_of_a_kind_that_has_none_says_so() {
    assert_eq!(
        refusal(arena().with("x")),
        "there is no modifier \"x\"; there are no modifiers"
    );
}

#[test]
fn ids_are_found_in_any_letter_case_and_stored_as_registered() {
    let game = arena()
        .offer("fog", |rule| rule)
        .mode("CLASSIC")
        .with("Fog")
        .bot("GREEDY")
        .start();
    let spec = game.round().spec();
    assert_eq!(spec.mode, "classic");
    assert!(spec.modifiers.iter().eq(["fog"]));
    assert_eq!(spec.players, [Player::Bot("greedy".to_owned())]);
}

#[test]
fn a_rule_or_a_bot_may_refuse_a_round_with_a_reason() {
    let fussy = |rule: Modifier| rule.prepare(|_, _| Err("not today".to_owned()));
    assert_eq!(
        refusal(arena().rule("fussy", fussy)),
        "modifier fussy: not today"
    );
    let shy = offering(|app| {
        let factory = |_: &View, _| Err::<fn(&View) -> Direction, _>("too big".to_owned());
        app.register_bot(Bot::new("shy", "", "", factory));
    });
    assert_eq!(refusal(arena().plugin(shy).bot("shy")), "bot shy: too big");
}

#[test]
fn a_rule_may_complete_the_spec() {
    let feast = |rule: Modifier| {
        rule.option(RuleOption::new("dishes", "How many"))
            .prepare(|spec, _| {
                spec.food = spec
                    .option("dishes")
                    .map_or(2, |dishes| dishes.parse().unwrap());
                Ok(())
            })
    };
    assert_eq!(arena().rule("feast", feast).start().board().food().len(), 2);
    assert_eq!(
        arena()
            .rule("feast", feast)
            .option("dishes", 5)
            .start()
            .board()
            .food()
            .len(),
        5
    );
    assert_eq!(
        refusal(arena().rule("feast", feast).option("plates", 5)),
        "there is no option \"plates\"; this round has: dishes"
    );
}

#[test]
fn a_spec_whose_parts_do_not_go_together_is_refused_with_the_reason() {
    for (builder, reason) in [
        (
            arena().bot("greedy").bot("greedy"),
            "mode classic takes one snake, not 2",
        ),
        (
            arena().mode("melee").rows(&["@ "]),
            "a level has one start, so it cannot seat 2 snakes",
        ),
        (
            arena()
                .mode("melee")
                .spec(|spec| spec.players = vec![Player::Human; 3]),
            "at most 2 people can share the keyboard",
        ),
        (
            arena().spec(|spec| spec.food = 1_000_001),
            "food must be from 0 to 1000000",
        ),
        (
            arena().spec(|spec| spec.tick_ms = Some(0)),
            "the tick in milliseconds must be from 1 to 60000",
        ),
    ] {
        assert_eq!(refusal(builder), reason);
    }
}

#[test]
fn a_refused_spec_leaves_the_current_round_alone() {
    let mut game = arena().start();
    let mut spec = game.tick(2).round().spec().clone();
    spec.mode = "unknown".to_owned();
    assert!(host::start_round(game.world_mut(), spec, host::Purpose::Play).is_err());
    assert_eq!(game.tick(1).ticks(), 3);
}

fn counting(app: &mut bevy_app::App) {
    for id in ["walls", "holes"] {
        let count = RuleOption::new("count", "How many").number(1..=9, 3);
        app.register_modifier(Modifier::new(id, id, id).option(count));
    }
}

#[test]
fn a_number_option_is_filled_in_checked_and_spelt_one_way() {
    let walls = || TestGame::builder().plugin(counting).with("walls");
    assert_eq!(walls().start().round().spec().number("count"), 3);
    assert_eq!(
        walls()
            .option("count", "+07")
            .start()
            .round()
            .spec()
            .option("count"),
        Some("7")
    );
    let refusal = walls().option("count", 10).try_start().unwrap_err();
    assert_eq!(refusal, "option count is a whole number from 1 to 9");
}

#[test]
fn an_option_needs_exactly_one_rule_that_takes_it() {
    let builder = || TestGame::builder().plugin(counting);
    let alone = builder().option("count", 2).try_start().unwrap_err();
    assert_eq!(alone, "the option \"count\" needs the modifier walls");
    let both = builder()
        .with("walls")
        .with("holes")
        .try_start()
        .unwrap_err();
    assert!(
        both.starts_with("two of these rules have an option"),
        "{both}"
    );
}
