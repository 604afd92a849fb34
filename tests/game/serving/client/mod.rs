//! A guest with an emulated screen, by SSH or by WebSocket, for the tests and the benchmark. It
//! connects to loopback only, and every wait has a deadline.

#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

pub mod browser;
pub mod ssh;

use std::time::Duration;

use russh::Channel;
use russh::client::Msg;
use serde_json::json;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::Message;

use browser::Browser;
use ssh::Connection;

pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";

const PATIENCE: Duration = Duration::from_secs(30);
const BELL: u8 = 7;
const PING: &[u8] = b"\x1b[c";
const PING_ANSWER: &str = "\x1b[?62c";

pub fn blank_screen(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

enum Transport {
    Ssh(Connection, Channel<Msg>),
    Browser(Browser),
}

enum Received {
    Output(Vec<u8>),
    ExitStatus(u32),
}

pub struct Guest {
    transport: Transport,
    pub screen: vt100::Parser,
    /// How much has been read.
    pub bytes: usize,
    /// How many writes have rung the bell.
    pub bells: usize,
    pub exit_status: Option<u32>,
    has_ended: bool,
}

impl Guest {
    fn over(transport: Transport) -> Self {
        Self {
            transport,
            screen: blank_screen(80, 24),
            bytes: 0,
            bells: 0,
            exit_status: None,
            has_ended: false,
        }
    }

    /// The server may have closed by now.
    pub async fn send(&mut self, keys: &str) -> &mut Self {
        match &self.transport {
            Transport::Ssh(_, channel) => channel.data(keys.as_bytes()).await.unwrap_or_default(),
            Transport::Browser(browser) => browser.send(Message::binary(keys.to_owned())),
        }
        self
    }

    pub async fn resize(&self, columns: u32, rows: u32) {
        match &self.transport {
            Transport::Ssh(_, channel) => channel.window_change(columns, rows, 0, 0).await.unwrap(),
            Transport::Browser(browser) => {
                browser.send_json(json!({ "window": { "columns": columns, "rows": rows } }));
            }
        }
    }

    /// Closes the link, without quitting the game.
    pub async fn hang_up(&self) {
        match &self.transport {
            Transport::Ssh(_, channel) => channel.close().await.unwrap(),
            Transport::Browser(browser) => browser.send(Message::Close(None)),
        }
    }

    pub fn text(&self) -> String {
        self.screen.screen().contents()
    }

    /// Shows the next thing that the server writes. Returns false if nothing comes in time.
    pub async fn read(&mut self, deadline: Instant) -> bool {
        while !self.has_ended {
            let received = async {
                match &mut self.transport {
                    Transport::Ssh(_, channel) => ssh::receive(channel).await,
                    Transport::Browser(browser) => browser.incoming.recv().await,
                }
            };
            match timeout_at(deadline, received).await {
                Ok(Some(Received::Output(bytes))) => {
                    self.show(&bytes).await;
                    return true;
                }
                Ok(Some(Received::ExitStatus(status))) => self.exit_status = Some(status),
                Ok(None) => self.has_ended = true,
                Err(_) => break,
            }
        }
        false
    }

    async fn show(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len();
        self.bells += usize::from(bytes.contains(&BELL));
        self.screen.process(bytes);
        if bytes.windows(PING.len()).any(|part| part == PING) {
            self.send(PING_ANSWER).await;
        }
    }

    /// Reads for this long, and returns how many writes came.
    pub async fn read_for(&mut self, time: Duration) -> usize {
        let deadline = Instant::now() + time;
        let mut writes = 0;
        while self.read(deadline).await {
            writes += 1;
        }
        writes
    }

    pub async fn wait_until(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.text()) {
            let goes_on = self.read(deadline).await;
            assert!(goes_on, "waited in vain for {what}:\n{}", self.text());
        }
        self
    }

    pub async fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contains(text)).await
    }

    pub async fn expect_no(&mut self, text: &str) -> &mut Self {
        let what = format!("{text} to go");
        self.wait_until(&what, |screen| !screen.contains(text))
            .await
    }

    /// Presses a key, and waits for the screen to change.
    pub async fn press(&mut self, key: &str) -> &mut Self {
        let before = self.text();
        self.send(key).await;
        self.wait_until("a change", |screen| screen != before).await
    }

    /// Moves down a menu to this row.
    pub async fn point_at(&mut self, row: &str) -> &mut Self {
        self.expect("▸ ").await;
        for _ in 0..60 {
            if self.text().contains(&format!("▸ {row}")) {
                return self;
            }
            // The rest of the screen may change by itself, as other guests come and go.
            let before = cursor(&self.text());
            let has_moved = |screen: &str| cursor(screen).is_some() && cursor(screen) != before;
            self.send(DOWN).await;
            self.wait_until("the cursor to move", has_moved).await;
        }
        panic!("the cursor never came to {row}:\n{}", self.text());
    }

    /// Waits for a menu that shows this row, and presses Enter on it.
    pub async fn choose(&mut self, row: &str) -> &mut Self {
        self.expect(row).await.point_at(row).await.send("\r").await
    }

    /// Reads to the end, and returns the exit status.
    pub async fn finish(&mut self) -> Option<u32> {
        self.read_for(PATIENCE).await;
        assert!(self.has_ended, "it did not end:\n{}", self.text());
        self.exit_status
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen.screen();
        !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
    }
}

/// The line that a menu's cursor is on, and the label beside it.
fn cursor(screen: &str) -> Option<(usize, String)> {
    screen.lines().enumerate().find_map(|(number, line)| {
        let (_, rest) = line.split_once("▸ ")?;
        let label = rest.split("  ").next()?;
        Some((number, label.to_owned()))
    })
}
