//! Keys, and the queue of turns.

use crate::support::*;

/// The heading on each of the next ticks.
fn headings<const N: usize>(game: &mut TestGame) -> [Direction; N] {
    std::array::from_fn(|_| game.tick(1).snake().heading())
}

#[test]
fn the_snake_waits_for_a_direction_key() {
    let mut game = endless().start();
    game.press(Key::Enter)
        .press(' ')
        .press('x')
        .advance(ms(10_000));
    assert_eq!((game.state(), game.ticks()), (GameState::Ready, 0));
    assert_eq!(game.press(Key::Right).advance(ms(150)).ticks(), 1);
}

#[test]
fn a_reversal_does_not_start_the_round_and_says_why() {
    let mut game = endless().start();
    assert_eq!(game.press(Key::Left).state(), GameState::Ready);
    assert!(game.take_hints()[0].contains("cannot reverse"));
}

#[test]
fn arrows_wasd_and_hjkl_steer_in_any_case_and_on_a_cyrillic_layout() {
    let typed = [
        "wasd", "WASD", "khjl", "KHJL", "цфыв", "ЦФЫВ", "лрод", "цфів",
    ];
    let typed = typed.map(|keys| keys.chars().map(Key::Char).collect());
    for keys in typed
        .into_iter()
        .chain([vec![Key::Up, Key::Left, Key::Down, Key::Right]])
    {
        let mut game = TestGame::builder().start();
        for (key, direction) in keys.into_iter().zip([Up, Left, Down, Right]) {
            assert_eq!(
                game.press(key).tick(1).snake().heading(),
                direction,
                "{key}"
            );
        }
    }
}

#[test]
fn a_fast_u_turn_takes_one_turn_a_tick() {
    let mut game = TestGame::from_picture("oo>.\n....");
    game.press('s')
        .press('a')
        .tick(2)
        .assert_board("..o.\n.<o.");
}

#[test]
fn mashed_keys_play_on_for_three_ticks_at_most() {
    let mut game = TestGame::builder().start();
    for key in "wdsdwdsd".chars() {
        game.press(key);
    }
    assert_eq!(headings(&mut game), [Up, Right, Down, Down, Down]);
}

#[test]
fn a_reversal_or_a_repeat_is_dropped_and_takes_no_tick() {
    let mut game = TestGame::builder().start();
    for key in "dawwsa".chars() {
        game.press(key);
    }
    assert_eq!(headings(&mut game), [Up, Left, Left]);
}

#[test]
fn holding_a_key_neither_speeds_the_snake_nor_delays_the_next_turn() {
    let mut game = endless().start();
    for _ in 0..50 {
        game.press('d').advance(ms(30));
    }
    assert_eq!(game.ticks(), 10);
    assert_eq!(headings(game.press('d').press('w')), [Up]);
}

#[test]
fn only_a_snake_with_no_neck_can_reverse() {
    TestGame::from_picture(".>.")
        .steer(Left)
        .tick(1)
        .assert_board("<..");
    TestGame::from_picture("o>.")
        .steer(Left)
        .tick(1)
        .assert_board(".o>");
}

#[test]
fn a_bot_that_reverses_goes_straight_on() {
    let contrary = offering(|app| {
        app.register_bot(Bot::new("contrary", "", "", |_, _| Ok(|_: &View| Left)));
    });
    let mut game = TestGame::builder()
        .plugin(contrary)
        .bot("contrary")
        .picture("o>.")
        .start();
    game.tick(1).assert_board(".o>");
}

#[test]
fn turns_queued_before_a_pause_ends_are_forgotten() {
    let mut game = endless().start();
    game.press('w').press('p').press('a').press('p');
    assert_eq!(headings(&mut game), [Right, Right]);
}

#[test]
fn two_people_each_have_a_hand_and_a_queue() {
    let mut game = arena().mode("melee").start();
    game.press('w')
        .press(Key::Down)
        .press('d')
        .press(Key::Right)
        .press('s')
        .press(Key::Up);
    let both = |_| [0, 1].map(|seat| game.tick(u64::from(seat == 0)).snake_in(seat).heading());
    assert_eq!([(); 3].map(both), [[Up, Down], [Right, Right], [Down, Up]]);
}

#[test]
fn one_person_among_bots_has_both_hands() {
    let mut game = arena().mode("melee").bot("greedy").start();
    assert_eq!(headings(game.press('w').press(Key::Left)), [Up, Left]);
}

#[test]
fn a_rebound_key_replaces_the_old_ones() {
    let mut game = TestGame::builder().start();
    game.world_mut()
        .resource_mut::<host::Bindings>()
        .bind(host::Action::Up, [Key::Char('I')]);
    assert_eq!(headings(game.press('w')), [Right]);
    assert_eq!(headings(game.press('i')), [Up]);
}

#[test]
fn any_layout_or_input_method_steers_and_pauses() {
    for keys in [
        "WASDP",
        "цфывз",
        "ｗＡｓｄ\u{3000}",
        "ςΑσδπ",
        "صشسيح",
        "ㅈㅁㄴㅇㅔ",
        "ไฟหกย",
    ] {
        let mut game = TestGame::builder().start();
        let mut keys = keys.chars();
        for (way, key) in [Up, Left, Down, Right].into_iter().zip(&mut keys) {
            assert_eq!(game.press(key).tick(2).snake().heading(), way, "{key}");
        }
        assert_eq!(game.press(keys.next().unwrap()).state(), GameState::Paused);
    }
}

#[test]
fn no_preset_has_two_actions_on_one_key() {
    use strum::VariantArray;
    for preset in host::Preset::VARIANTS {
        let bindings = preset.bindings();
        assert_eq!(
            host::Action::VARIANTS
                .iter()
                .find_map(|&action| bindings.clash(action)),
            None,
            "{preset}"
        );
    }
}
