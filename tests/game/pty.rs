//! A process on a pseudo-terminal. It waits for what should happen, never for a set time.

use std::io::{Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};
use std::{ffi::OsStr, path::Path, process::Child};

use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub struct Session {
    /// Until the terminal is closed.
    pty: Option<Pty>,
    pub pts: OwnedFd,
    child: Child,
    pub screen: vt100::Parser,
    /// All that it has written.
    pub output: Vec<u8>,
}

impl Session {
    pub fn start(program: impl AsRef<OsStr>, args: &str, home: &Path) -> Self {
        Self::start_with(
            program,
            args.split_whitespace(),
            home,
            (80, 24),
            &[("LANG", "C.UTF-8")],
        )
    }

    /// With this window size reported, and these variables set.
    pub fn start_with<'a>(
        program: impl AsRef<OsStr>,
        args: impl IntoIterator<Item = &'a str>,
        home: &Path,
        (columns, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        let command = Command::new(program)
            .args(args)
            .env_clear()
            .envs(variables.iter().copied())
            .env("ECSNAKE_HOME", home)
            .env("ON_A_PTY", "1");
        let our_pts = pts.as_fd().try_clone_to_owned().unwrap();
        let child = command.spawn(pts).unwrap();

        let screen = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            pty: Some(pty),
            pts: our_pts,
            child,
            screen,
            output: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty
            .as_mut()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.pty
            .as_ref()
            .unwrap()
            .resize(pty_process::Size::new(rows, columns))
            .unwrap();
        self
    }

    /// Waits for the exit status without reading what is written.
    pub fn finish_unread(&mut self) -> Option<i32> {
        let began = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "it did not exit");
            std::thread::sleep(POLL_INTERVAL);
        }
        self.child.wait().unwrap().code()
    }

    pub fn close_terminal(&mut self) {
        self.pty = None;
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(|session| {
            session
                .screen
                .screen()
                .contents()
                .contains(text)
                .then_some(())
        });
        self
    }

    /// Waits for the exit status.
    #[track_caller]
    pub fn finish(&mut self) -> Option<i32> {
        let status = self.until(|session| session.child.try_wait().unwrap());
        while self.read() {}
        status.code()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen.screen();
        let cooked = tcgetattr(self.pty.as_ref().unwrap())
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO);
        cooked && !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
    }

    #[track_caller]
    pub fn until<T>(&mut self, mut done: impl FnMut(&mut Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(value) = done(self) {
                return value;
            }
            assert!(
                began.elapsed() < PATIENCE,
                "gave up at\n{}",
                self.screen.screen().contents()
            );
            self.read();
        }
    }

    /// Returns whether there was anything to read.
    fn read(&mut self) -> bool {
        let Some(pty) = &mut self.pty else {
            std::thread::sleep(POLL_INTERVAL);
            return false;
        };
        let timeout = Timespec::try_from(POLL_INTERVAL).unwrap();
        let mut watched = [PollFd::new(pty, PollFlags::IN)];
        if poll(&mut watched, Some(&timeout)) != Ok(1) {
            return false;
        }

        let mut bytes = [0; 4096];
        let count = pty.read(&mut bytes).unwrap_or(0);
        self.screen.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // It may have exited already.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
