//! The real binary on terminals that are slow, odd or stalled.

use std::io::Write;

use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::process::Signal;
use rustix::termios::{Action, tcflow};
use tempfile::{TempDir, tempdir};

use crate::commands::BINARY;
use crate::processes::{game, under_way};
use crate::pty::Session;

fn play(home: &TempDir, size: (u16, u16), variables: &[(&str, &str)]) -> Session {
    Session::start_with(BINARY, ["play"], home.path(), size, variables)
}

fn wrote(session: &Session, text: &str) -> bool {
    String::from_utf8_lossy(&session.output).contains(text)
}

#[test]
fn the_terminals_answer_chooses_the_look_over_the_locale() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "name = \"小蛇\"").unwrap();
    let utf8 = &[("LANG", "zh_CN.UTF-8")];
    play(&home, (80, 24), &[])
        .expect("oooo@@")
        .expect("????")
        .send("\x1b[1;4R")
        .expect("╭──");
    play(&home, (80, 24), utf8)
        .expect("╭──")
        .send("\x1b[1;5R")
        .expect("oooo@@")
        .expect("小蛇");
    let mut latin = play(&home, (80, 24), utf8);
    latin
        .expect("╭──")
        .send("\x1b[1;7R")
        .expect("oooo@@")
        .expect("????");
    assert!(
        wrote(&latin, "\x1b[0\"q\x1b[m\x1b[2J"),
        "the garbage may be protected"
    );
}

#[test]
fn a_terminal_gets_only_the_colours_that_it_has_and_a_dumb_one_a_message() {
    let home = tempdir().unwrap();
    for (term, has_many) in [
        ("xterm-16color", false),
        ("linux", false),
        ("xterm-256color", true),
        ("xterm-kitty", true),
    ] {
        let mut session = play(&home, (80, 24), &[("TERM", term)]);
        assert_eq!(
            wrote(session.expect("Press a direction key"), "38;5;"),
            has_many,
            "{term}"
        );
    }
    let mut dumb = play(&home, (80, 24), &[("TERM", "dumb")]);
    assert_eq!(dumb.expect("TERM is dumb").finish(), Some(1));
    assert!(!dumb.output.contains(&0x1b));
}

#[test]
fn the_c_locale_speaks_english_whatever_else_is_set() {
    let home = tempdir().unwrap();
    let chinese = ("LANG", "zh_CN.UTF-8");
    play(&home, (80, 24), &[chinese]).expect("长度");
    play(&home, (80, 24), &[chinese, ("LC_ALL", "C.UTF-8")]).expect("Length");
}

#[test]
fn a_release_that_comes_after_ctrl_c_is_not_left_for_the_shell() {
    let home = tempdir().unwrap();
    let mut session = game(home.path(), "play --with boost");
    session.expect("Press a direction key").send("\x1b[99;5u");

    // As over a slow link, the key comes up before the terminal has seen the last commands.
    session.until(|session| wrote(session, "\x1b[?25h\x1b[c").then_some(()));
    session.send("\x1b[99;5:3u").send("\x1b[?62c");

    assert_eq!(session.finish(), Some(130));
    assert!(!wrote(&session, "99;5:3u"), "the release was echoed");
    assert_eq!(rustix::io::ioctl_fionread(&session.pts), Ok(0));
}

#[test]
fn a_window_of_no_size_is_taken_from_the_environment_or_as_80x24() {
    let home = tempdir().unwrap();
    play(&home, (0, 0), &[])
        .expect("Press a direction key")
        .expect("Classic");
    play(&home, (0, 0), &[("COLUMNS", "30"), ("LINES", "9")]).expect("30x9");
}

#[test]
fn unfinished_and_unknown_sequences_block_nothing() {
    let home = tempdir().unwrap();
    for noise in ["\x1b[200~ hello", "\x1b[1", "\x1b[99;99X"] {
        let mut session = game(home.path(), "play");
        session
            .expect("Press a direction key")
            .send(noise)
            .resize(30, 9)
            .expect("30x9");
        assert_eq!(session.send("\x03").finish(), Some(130));
    }
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_clean() {
    let home = tempdir().unwrap();
    let mut session = under_way(home.path());
    session.send("\x03").finish();
    let mut plain = vt100::Parser::default();
    plain.process(
        String::from_utf8_lossy(&session.output)
            .replace("?1049", "?0")
            .as_bytes(),
    );
    assert_eq!(plain.screen().contents().trim(), "");
    assert_eq!(plain.screen().cursor_position(), (0, 0));
}

#[test]
fn a_signal_saves_and_exits_while_output_is_stopped() {
    let home = tempdir().unwrap();
    let mut session = under_way(home.path());
    tcflow(&session.pts, Action::OOff).unwrap();
    session.resize(100, 30).signal(Signal::TERM);
    assert_eq!(session.finish(), Some(143));
    assert!(session.is_restored());
    game(home.path(), "").expect("Continue");
}

/// Fills the terminal's buffer, as a stalled link would, and leaves the terminal non-blocking.
fn stall(session: &mut Session) {
    fcntl_setfl(
        &session.pts,
        fcntl_getfl(&session.pts).unwrap() | OFlags::NONBLOCK,
    )
    .unwrap();
    // Opened afresh, since the game may change the flags of the one that it shares.
    let path = rustix::termios::ttyname(&session.pts, Vec::new()).unwrap();
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY;
    let mut file = std::fs::File::from(rustix::fs::open(path, flags, 0.into()).unwrap());
    for _ in 0..3 {
        while file.write(&[0; 64]).is_ok() {}
        // The kernel makes a little more room behind our back.
        std::thread::sleep(std::time::Duration::from_millis(30));
    }
}

#[test]
fn a_stalled_terminal_is_waited_for_but_not_past_a_signal() {
    let home = tempdir().unwrap();
    let mut session = under_way(home.path());
    stall(&mut session);
    session.send("\x1b");
    stall(&mut session);
    session.expect("Main menu");
    stall(&mut session);
    session.send("s").signal(Signal::TERM);
    assert_eq!(session.finish_unread(), Some(143));
    game(home.path(), "").expect("Continue");
}

#[test]
fn a_suspended_game_that_is_killed_saves_and_exits() {
    let home = tempdir().unwrap();
    let script = format!(
        "set -m; '{BINARY}' play --wrap --food 600 --tick-ms 60000; kill %1; while kill -0 %1; do sleep 0.1; done; echo gone"
    );
    let path = std::env::var("PATH").unwrap();
    let mut shell = Session::start_with(
        "bash",
        ["-c", &script],
        home.path(),
        (80, 24),
        &[("PATH", &path)],
    );
    shell
        .expect("Press a direction key")
        .send("w n")
        .expect("tick 1")
        .send("\x1a")
        .expect("gone");
    assert!(shell.is_restored());
    game(home.path(), "").expect("Continue");
}
