//! Every screen, in every language.

use std::collections::BTreeSet;
use std::fs;

use ecsnake::prelude::*;
use ecsnake_terminal::KeyCode::{self, Backspace, Down, End, Enter, Esc, F, Right, Up};
use tempfile::{TempDir, tempdir};

use crate::commands::run_in;
use crate::layers::{crates, sources};
use crate::rig::{Rig, SECOND, scoring, spec, ui};

/// Names of keys, of keyboards and of the game, and what stands in examples.
const THE_SAME_IN_CHINESE: &str =
    "Esc Tab Home End Delete WASD ASCII QWERTY UTC ecsnake Battlesnake Ctrl http Ada";

fn speaking(home: &TempDir, locale: &str) -> Rig {
    let (mut options, abilities) = ui(false, true);
    options.locales = vec![locale.to_owned()];
    Rig::with(home.path(), (options, abilities))
}

fn keys_of(file: &str) -> BTreeSet<String> {
    let lines = file
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    lines
        .map(|line| line.split(" =").next().unwrap().to_owned())
        .collect()
}

#[test]
fn each_message_that_the_code_names_exists_and_each_has_its_chinese() {
    let read = |tag: &str| {
        let files = crates()
            .into_iter()
            .filter_map(|it| fs::read_to_string(it.join(format!("words/{tag}.ftl"))).ok());
        files.collect::<String>()
    };
    for tag in ["en", "zh-CN"] {
        assert_eq!(
            ecsnake_core::host::Language::new(tag)
                .with_file(&read(tag))
                .1,
            [],
            "{tag}"
        );
    }
    let (english, chinese) = (keys_of(&read("en")), keys_of(&read("zh-CN")));
    let template = keys_of(&run_in(tempdir().unwrap().path(), "words").out);
    assert!(english.is_subset(&template));
    assert_eq!(template.difference(&chinese).collect::<Vec<_>>(), [""; 0]);
    for file in crates()
        .iter()
        .flat_map(|folder| sources(&folder.join("src")))
    {
        let code = fs::read_to_string(&file).unwrap();
        let code: String = code
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .map(str::trim)
            .collect();
        for key in code
            .split("say!(\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
        {
            assert!(english.contains(key), "{} says {key}", file.display());
        }
    }
}

/// Looks at the screen and at its help.
fn inspect(rig: &mut Rig, locale: &str) {
    for _ in 0..2 {
        let text = rig.text();
        assert!(!text.contains('…'), "something is cut off:\n{text}");
        // The settings name their file, which is at a path of any letters.
        let text = text.split("保存在").next().unwrap();
        let mut words = text
            .split(|c: char| !c.is_ascii_alphabetic())
            .filter(|word| word.len() > 2);
        let english = words.find(|word| {
            !THE_SAME_IN_CHINESE.contains(word) && !word.chars().all(|c| "YMD".contains(c))
        });
        assert!(
            locale == "en" || english.is_none(),
            "{english:?} is not translated:\n{text}"
        );
        let edges = |y| {
            (0..80)
                .filter(|&x| {
                    "║╔╗╚╝".contains(rig.screen().cell(y, x).unwrap().contents())
                        && rig.screen().cell(y, x).unwrap().has_contents()
                })
                .collect::<Vec<_>>()
        };
        let boxes: BTreeSet<_> = (0..24).map(edges).filter(|it| !it.is_empty()).collect();
        assert!(boxes.len() <= 1, "a box is out of line:\n{text}");
        rig.key(F(1));
    }
}

fn visit(rig: &mut Rig, locale: &str, keys: &[KeyCode]) {
    for &key in keys {
        inspect(rig.key(key), locale);
    }
}

#[test]
fn every_screen_fits_80x24_and_is_translated() {
    for locale in ["en", "zh_CN.UTF-8"] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("settings.toml"), "name = 'Ada'").unwrap();
        let play = |round| speaking(&home, locale).open(round);
        // A round: waiting, paused, stepped, its menu, its end, its name, its replay, its table.
        visit(
            &mut play(scoring()),
            locale,
            &[
                Right,
                KeyCode::Char('n'),
                Esc,
                Down,
                Esc,
                KeyCode::Char('q'),
            ],
        );
        play(scoring()).key(Up).moves(1).typed("q");
        let mut rig = play(scoring());
        inspect(rig.crash(), locale);
        visit(
            &mut rig,
            locale,
            &[Down, Enter, Esc, Down, Enter, Down, End, Esc, Down, Enter],
        );

        let registry = rig
            .world()
            .resource::<ecsnake_core::host::Registry>()
            .clone();
        let ids = |kind| {
            registry
                .entries(kind)
                .map(|entry| entry.id.clone())
                .collect::<Vec<_>>()
        };
        let modes = ids(ecsnake_core::host::Kind::Mode).into_iter().map(|mode| {
            let seats = *registry.players(&mode).unwrap().start();
            spec(|spec| (spec.mode, spec.players) = (mode, vec![Player::Human; seats]))
        });
        let modifiers = ids(ecsnake_core::host::Kind::Modifier)
            .into_iter()
            .map(|id| spec(|spec| _ = spec.modifiers.insert(id)));
        for round in modes.chain(modifiers) {
            let mut rig = play(round);
            inspect(&mut rig, locale);
            inspect(rig.key(Up).wait(20 * SECOND), locale);
        }

        // Each row of the main menu but the last, and each row and value of what it opens.
        for row in 1..12 {
            let mut rig = speaking(&home, locale).at_menu();
            (0..row).fold(&mut rig, |rig, _| rig.key(Down));
            visit(&mut rig, locale, &[Enter, Backspace]);
            for _ in 0..20 {
                let is_settings = rig.text().contains("ASCII");
                visit(
                    &mut rig,
                    locale,
                    if is_settings { &[Down] } else { &[Down, Right] },
                );
            }
        }
        visit(
            &mut speaking(&home, locale).at_menu(),
            locale,
            &[Up, Up, Enter, Up, Up, Enter, Up, Up, Enter],
        );
    }
}

#[test]
fn the_flag_wins_over_the_setting_and_that_over_the_locale_and_ascii_over_all() {
    let home = tempdir().unwrap();
    speaking(&home, "fr-FR").at_menu().sees("Settings");
    speaking(&home, "zh-TW").at_menu().sees("设置");
    speaking(&home, "en-GB")
        .at_menu()
        .choose("Settings")
        .select("Language")
        .key(Right)
        .key(Right)
        .sees("简体中文")
        .key(Esc);
    speaking(&home, "en-GB").at_menu().sees("设置");
    let (mut options, abilities) = ui(false, true);
    options.language = "en".parse().ok();
    Rig::with(home.path(), (options, abilities))
        .at_menu()
        .sees("Settings");
    assert!(
        Rig::with(home.path(), ui(true, true))
            .at_menu()
            .sees("Settings")
            .written
            .is_ascii()
    );
}

#[test]
fn one_file_adds_a_language_and_a_bad_line_is_named() {
    let home = tempdir().unwrap();
    let file = "\u{feff}language-name = Deutsch\r\nquit = Ende\u{1b}[2J\r\nscores { Punkte\r\nmode-classic = Klassisch\r\nsettings = { $nothing }\r\n";
    fs::write(home.path().join("de.ftl"), file).unwrap();
    let mut rig = speaking(&home, "de_AT").at_menu();
    rig.sees("de.ftl, line 3")
        .key(Enter)
        .sees("Klassisch")
        .sees("Scores")
        .sees("Ende?[2J");
    rig.choose("Settings")
        .select("Language")
        .key(Right)
        .sees("Deutsch");
}

#[test]
fn what_is_stored_is_not_translated() {
    let home = tempdir().unwrap();
    speaking(&home, "zh-CN")
        .open(scoring())
        .crash()
        .sees("游戏结束");
    assert!(
        fs::read_to_string(home.path().join("scores.json"))
            .unwrap()
            .contains("classic 30x20 normal")
    );
}
