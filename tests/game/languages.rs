//! Every screen, in every language.

use std::collections::BTreeSet;
use std::fs;

use ecsnake::prelude::Key::{Backspace, Char, Down, End, Enter, Esc, F1, Right, Up};
use ecsnake::prelude::*;
use ecsnake::testing::{AppBuilder, TestApp};
use ecsnake_core::host::{Kind, Language, Registry};

use tempfile::{TempDir, tempdir};

use crate::commands::run_in;
use crate::layers::{crates, sources};
use crate::support::{self, Playing, SECOND, scoring, spec};

/// Names of keys, of keyboards and of the game, and what stands in examples.
const THE_SAME_IN_CHINESE: &[&str] = &[
    "Esc",
    "Tab",
    "Home",
    "End",
    "Delete",
    "WASD",
    "ASCII",
    "QWERTY",
    "UTC",
    "ecsnake",
    "Battlesnake",
    "Ctrl",
    "http",
    "Ada",
];

fn speaking(home: &TempDir, locale: &str) -> AppBuilder {
    support::builder(home.path()).locale(locale)
}

/// The notices that the player has been shown.
fn told(app: &TestApp) -> &[String] {
    &app.world().resource::<ecsnake_ui::ShownNotices>().0
}

/// At the main menu under this locale, with these files in the config folder.
fn with_files(locale: &str, files: &[(&str, &str)]) -> (TestApp, TempDir) {
    let home = tempdir().unwrap();
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    (speaking(&home, locale).start(), home)
}

fn keys_of(file: &str) -> BTreeSet<String> {
    file.lines()
        .filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()))
        .map(|line| line.split(" =").next().unwrap().to_owned())
        .collect()
}

/// The files of every crate for one language, joined.
fn all_words(tag: &str) -> String {
    crates()
        .into_iter()
        .filter_map(|folder| fs::read_to_string(folder.join(format!("words/{tag}.ftl"))).ok())
        .collect()
}

#[test]
fn each_message_that_the_code_names_exists_and_each_has_its_chinese() {
    for tag in ["en", "zh-CN"] {
        let home = tempdir().unwrap();
        fs::write(home.path().join(format!("{tag}.ftl")), all_words(tag)).unwrap();
        assert_eq!(told(&speaking(&home, tag).start()), [""; 0]);
    }

    let english = keys_of(&all_words("en"));
    let chinese = keys_of(&all_words("zh-CN"));
    let template = keys_of(&run_in(tempdir().unwrap().path(), "words").out);
    assert!(english.is_subset(&template));
    assert_eq!(template.difference(&chinese).collect::<Vec<_>>(), [""; 0]);

    for file in crates()
        .iter()
        .flat_map(|folder| sources(&folder.join("src")))
    {
        let code: String = fs::read_to_string(&file)
            .unwrap()
            .lines()
            .map(str::trim)
            .filter(|line| !line.starts_with("//"))
            .collect();
        for call in code.split("say!(\"").skip(1) {
            let (key, _) = call.split_once('"').unwrap();
            assert!(english.contains(key), "{} says {key}", file.display());
        }
    }
}

fn assert_is_translated(text: &str) {
    // The settings name their file, which is at a path of any letters.
    let text = text.split("保存在").next().unwrap();
    let is_date_format = |word: &str| word.chars().all(|letter| "YMD".contains(letter));
    let english = text
        .split(|character: char| !character.is_ascii_alphabetic())
        .find(|word| {
            word.len() > 2 && !THE_SAME_IN_CHINESE.contains(word) && !is_date_format(word)
        });
    assert_eq!(english, None, "a word is not translated:\n{text}");
}

fn assert_boxes_line_up(text: &str) {
    let edge_columns = |line: &str| -> Vec<i32> {
        line.match_indices(['║', '╔', '╗', '╚', '╝'])
            .map(|(offset, _)| ecsnake::screen::width(&line[..offset]))
            .collect()
    };
    let boxes: BTreeSet<_> = text
        .lines()
        .map(edge_columns)
        .filter(|columns| !columns.is_empty())
        .collect();
    assert!(boxes.len() <= 1, "a box is out of line:\n{text}");
}

/// Looks at the screen and at its help.
fn inspect(app: &mut TestApp, locale: &str) {
    for _ in 0..2 {
        let text = app.text();
        assert!(!text.contains('…'), "something is cut off:\n{text}");
        assert_boxes_line_up(&text);
        if locale != "en" {
            assert_is_translated(&text);
        }
        app.press(F1);
    }
}

fn visit(app: &mut TestApp, locale: &str, keys: &[Key]) {
    for &key in keys {
        inspect(app.press(key), locale);
    }
}

/// A round of each mode, and one with each modifier.
fn every_rule(registry: &Registry) -> Vec<RoundSpec> {
    let mut rounds = Vec::new();
    for mode in registry.entries(Kind::Mode) {
        let seats = *registry.players(&mode.id).unwrap().start();
        rounds.push(spec(|spec| {
            spec.mode = mode.id.clone();
            spec.players = vec![Player::Human; seats];
        }));
    }
    for modifier in registry.entries(Kind::Modifier) {
        let mut round = spec(|spec| spec.modifiers.extend([modifier.id.clone()]));
        if modifier.id == "royale" {
            round.mode = "battlesnake".to_owned();
        }
        if modifier.id == "teams" {
            round.mode = "party".to_owned();
            round.players.resize(4, Player::Bot("easy".to_owned()));
        }
        rounds.push(round);
    }
    rounds
}

/// The cursor comes round to the first again.
fn rows_of_main_menu(app: &mut TestApp) -> usize {
    let cursor = |app: &TestApp| app.text().lines().position(|line| line.contains('▸'));
    let first = cursor(app.advance(10 * SECOND));
    let rows = (1..30).find(|_| cursor(app.press(Down)) == first).unwrap();
    assert!(rows > 8, "{}", app.text());
    rows
}

#[test]
fn every_screen_fits_80x24_and_is_translated() {
    visit_every_screen(80, 24);
}

#[test]
fn nothing_is_cut_off_at_40_columns() {
    visit_every_screen(40, 24);
}

fn visit_every_screen(columns: u16, rows: u16) {
    let speaking = |home: &TempDir, locale| speaking(home, locale).window(columns, rows);
    for locale in ["en", "zh_CN.UTF-8"] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("settings.toml"), "name = 'Ada'").unwrap();
        let play = |round| speaking(&home, locale).round(round).start();

        // A round: waiting, paused, stepped, its menu, its end, its name, its replay, its table.
        let during = [Right, Char('n'), Esc, Down, Esc, Char('q')];
        visit(&mut play(scoring()), locale, &during);
        play(scoring()).press(Right).tick(12).press('q');
        let mut app = play(scoring());
        inspect(app.crash(), locale);
        let after = [Down, Enter, Esc, Down, Enter, Down, End, Esc, Down, Enter];
        visit(&mut app, locale, &after);

        for round in every_rule(app.world().resource()) {
            let mut app = play(round);
            inspect(&mut app, locale);
            inspect(app.press(Up).advance(20 * SECOND), locale);
        }

        // Each row of the main menu but the last, and each row and value of what it opens.
        for row in 1..rows_of_main_menu(&mut speaking(&home, locale).start()) - 1 {
            let mut app = speaking(&home, locale).start();
            for _ in 0..row {
                app.press(Down);
            }
            visit(&mut app, locale, &[Enter, Backspace]);
            for _ in 0..20 {
                visit(&mut app, locale, &[Down]);
                let is_settings = app.text().contains("ASCII");
                if !is_settings {
                    visit(&mut app, locale, &[Right]);
                }
            }
        }
        let to_the_keys = [Up, Up, Enter, Up, Up, Enter, Up, Up, Enter];
        visit(&mut speaking(&home, locale).start(), locale, &to_the_keys);
    }
}

#[test]
fn the_flag_wins_over_the_setting_and_that_over_the_locale_and_ascii_over_all() {
    let home = tempdir().unwrap();
    speaking(&home, "fr-FR").start().assert_shows("Settings");
    speaking(&home, "zh-TW").start().assert_shows("设置");

    speaking(&home, "en-GB")
        .start()
        .choose("Settings")
        .select("Language")
        .press(Right)
        .press(Right)
        .assert_shows("简体中文")
        .press(Esc);
    speaking(&home, "en-GB").start().assert_shows("设置");

    speaking(&home, "zh-CN")
        .language("en")
        .start()
        .assert_shows("Settings");
    let mut ascii = speaking(&home, "zh-CN").ascii().start();
    assert!(ascii.assert_shows("Settings").output().is_ascii());
}

#[test]
fn two_apps_in_one_process_keep_their_own_language_window_and_files() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let start = |index: usize| {
        let builder = support::builder(homes[index].path()).round(scoring());
        match index {
            0 => builder.language("zh-CN").window(100, 30).start(),
            _ => builder.start(),
        }
    };
    let mut chinese = start(0);
    let mut english = start(1);

    chinese.press(Right);
    english.press(Up);
    for _ in 0..10 {
        chinese.advance(SECOND);
        english.advance(SECOND);
    }

    chinese.assert_shows("游戏结束").assert_lacks("Score");
    english.assert_shows("Game over").assert_shows("hit a wall");
    assert_eq!(chinese.text().lines().count(), 30);
    assert_eq!(english.text().lines().count(), 24);
    assert!(homes[0].path().join("scores.json").exists());
    assert!(!homes[1].path().join("scores.json").exists());
    assert_eq!(Language::spoken().tag(), "en");
}

#[test]
fn one_file_adds_a_language_and_a_bad_line_is_named() {
    let home = tempdir().unwrap();
    let file = "\u{feff}language-name = Deutsch\r\nquit = Ende\u{1b}[2J\r\nscores { Punkte\r\nmode-classic = Klassisch\r\nsettings = { $nothing }\r\n";
    fs::write(home.path().join("de.ftl"), file).unwrap();

    let mut app = speaking(&home, "de_AT").start();
    app.assert_shows("de.ftl, line 3").press(Enter);
    app.assert_shows("Klassisch")
        .assert_shows("Scores")
        .assert_shows("Ende?[2J");
    app.choose("Settings")
        .select("Language")
        .press(Right)
        .assert_shows("Deutsch");
}

#[test]
fn each_kind_of_mistake_in_a_translation_is_named_by_line_and_the_rest_is_used() {
    let braces = format!("quit = {}1{}", "{".repeat(50_000), "}".repeat(50_000));
    let calls = format!("quit = {{ {}", "NUMBER(".repeat(500));
    for (entry, cause) in [
        ("qiut = Ende", "no message qiut"),
        ("mode-clasic = Klassisch", "no message mode-clasic"),
        ("no-such-language = { $tga }", "no variable $tga"),
        ("quit = { missing }", "missing is not defined"),
        (
            "quit = { 1 ->\n [2] { -brand }\n *[1] Quit\n}",
            "-brand is not defined",
        ),
        ("quit = { SHOUT(1) }", "SHOUT is not defined"),
        ("quit = { quit }", "refer to itself"),
        ("quit = {\"\\u00é\"}", "four hexadecimal digits"),
        ("quit = {\"\\U0000蛇\"}", "four hexadecimal digits"),
        (
            "quit = { 1.000000000000000000000001 ->\n *[one] Ende\n}",
            "10 digits",
        ),
        (&braces, "40 pairs of brackets"),
        (&calls, "40 pairs of brackets"),
    ] {
        let file = format!("# Deutsch\n\n{entry}\nscores = Punkte\n");
        let (mut app, _home) = with_files("de", &[("de.ftl", &file)]);

        let [notice] = told(&app) else {
            panic!("{cause}: {:?}", told(&app));
        };
        assert!(notice.contains("de.ftl, line 3"), "{notice}");
        assert!(notice.contains(cause), "{notice}");
        app.press(Enter).assert_shows("Punkte").assert_shows("Quit");
    }
}

#[test]
fn a_hundred_thousand_bad_lines_give_ten_notices() {
    let file = "bad {\n".repeat(100_000) + "quit = Ende";
    let (mut app, _home) = with_files("de", &[("de.ftl", &file)]);
    assert_eq!(told(&app).len(), 10);
    app.press(Esc).assert_shows("Ende");
}

#[test]
fn a_translation_may_use_terms_helpers_functions_and_several_lines() {
    let file = "\
-game = Spiel
verb = beenden
quit = { -game }
    { verb }
scores = { NUMBER(2, minimumFractionDigits: 999999999) } { DATETIME(\"heute\") }
settings = { NUMBER(\"6.75\", maximumFractionDigits: 1) } { NUMBER(\"6.70\") }
";
    let (mut app, _home) = with_files("de", &[("de.ftl", file)]);
    assert_eq!(told(&app), [""; 0]);
    app.assert_shows("Spiel beenden")
        .assert_shows("2.000000 heute")
        .assert_shows("6.8 6.70");
}

#[test]
fn the_file_for_the_nearest_script_and_region_is_used_over_the_games_own_words() {
    let any_chinese = ("zh.ftl", "quit = 走了");
    let taiwan = ("zh-TW.ftl", "quit = 離開");
    for (locale, files, shown) in [
        ("zh_CN", &[any_chinese][..], "走了"),
        ("zh_HK", &[taiwan], "離開"),
        ("zh_HK", &[any_chinese, taiwan], "離開"),
        ("zh_CN", &[taiwan], "退出"),
    ] {
        let (mut app, _home) = with_files(locale, files);
        app.assert_shows(shown).assert_shows("设置");
    }

    let (mut american, _home) = with_files("en_US", &[("en-GB.ftl", "quit = Cheerio")]);
    american.assert_shows("Quit");
}

#[test]
fn a_translation_of_a_released_template_has_no_faults() {
    let file = include_str!("../fixtures/5b1ecf4/de.ftl");
    let (app, _home) = with_files("de", &[("de.ftl", file)]);
    assert_eq!(told(&app), [""; 0], "list a removed key as RETIRED");
}

#[test]
fn what_is_stored_is_not_translated() {
    let home = tempdir().unwrap();
    let mut app = speaking(&home, "zh-CN").round(scoring()).start();
    app.crash().assert_shows("游戏结束");

    let scores = fs::read_to_string(home.path().join("scores.json")).unwrap();
    assert!(scores.contains("classic 30x20") && scores.contains("normal"));
}
