//! An SSH client with an emulated screen, for the tests and the benchmark. It connects to loopback
//! only, and every wait has a deadline.

#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use russh::client::{self, Handle, KeyboardInteractiveAuthResponse as Response, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};

pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";

const PATIENCE: Duration = Duration::from_secs(30);
const BELL: u8 = 7;
const PING: &[u8] = b"\x1b[c";
const PING_ANSWER: &[u8] = b"\x1b[?62c";

/// The same key for the same number.
pub fn key(number: u8) -> PrivateKey {
    Ed25519Keypair::from_seed(&[number; 32]).into()
}

pub fn blank_screen(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

pub struct TrustsAnyHost;

impl client::Handler for TrustsAnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

pub struct Connection {
    pub ssh: Handle<TrustsAnyHost>,
    user: String,
    /// What the server has asked so far.
    pub questions: Vec<String>,
}

impl Connection {
    pub async fn open(port: u16, user: &str) -> Result<Self, russh::Error> {
        let socket = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
        socket.set_nodelay(true)?;
        let ssh = client::connect_stream(Arc::default(), socket, TrustsAnyHost).await?;
        Ok(Self {
            ssh,
            user: user.to_owned(),
            questions: Vec::new(),
        })
    }

    /// Returns whether the key alone let it in.
    pub async fn prove(&mut self, key: PrivateKey) -> bool {
        let key = PrivateKeyWithHashAlg::new(Arc::new(key), None);
        let result = self.ssh.authenticate_publickey(&self.user, key).await;
        result.unwrap().success()
    }

    /// Gives this answer to any question, and returns whether that let it in.
    pub async fn answer(&mut self, code: &str) -> bool {
        let ssh = &mut self.ssh;
        let mut response = ssh
            .authenticate_keyboard_interactive_start(&self.user, None)
            .await;
        if let Ok(Response::InfoRequest { prompts, .. }) = response {
            self.questions
                .extend(prompts.into_iter().map(|prompt| prompt.prompt));
            response = ssh
                .authenticate_keyboard_interactive_respond(vec![code.into()])
                .await;
        }
        matches!(response, Ok(Response::Success))
    }

    /// A channel on which nothing has been asked for yet.
    pub async fn channel(self) -> Guest {
        Guest {
            channel: self.ssh.channel_open_session().await.unwrap(),
            connection: self,
            screen: blank_screen(80, 24),
            bytes: 0,
            bells: 0,
            exit_status: None,
            has_ended: false,
        }
    }

    /// Asks for the game in a window of 80x24, as `ssh` does.
    pub async fn play(self) -> Guest {
        let guest = self.channel().await;
        guest.ask_for_terminal().await;
        guest.channel.request_shell(true).await.unwrap();
        guest
    }
}

pub struct Guest {
    pub connection: Connection,
    pub channel: Channel<Msg>,
    pub screen: vt100::Parser,
    /// How much has been read.
    pub bytes: usize,
    /// How many writes have rung the bell.
    pub bells: usize,
    pub exit_status: Option<u32>,
    has_ended: bool,
}

impl Guest {
    pub async fn ask_for_terminal(&self) {
        let asked = self
            .channel
            .request_pty(true, "xterm-256color", 80, 24, 0, 0, &[]);
        asked.await.unwrap();
    }

    pub async fn send(&mut self, keys: &str) -> &mut Self {
        self.channel.data(keys.as_bytes()).await.unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.screen.screen().contents()
    }

    /// Shows the next thing that the server writes. Returns false if nothing comes in time.
    pub async fn read(&mut self, deadline: Instant) -> bool {
        while !self.has_ended {
            let Ok(message) = timeout_at(deadline, self.channel.wait()).await else {
                break;
            };
            match message {
                Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. }) => {
                    self.show(&data).await;
                    return true;
                }
                Some(ChannelMsg::ExitStatus { exit_status }) => {
                    self.exit_status = Some(exit_status)
                }
                Some(ChannelMsg::Close) | None => self.has_ended = true,
                Some(_) => {}
            }
        }
        false
    }

    async fn show(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len();
        self.bells += usize::from(bytes.contains(&BELL));
        self.screen.process(bytes);
        if bytes.windows(PING.len()).any(|part| part == PING) {
            // The server may have closed by now.
            self.channel.data(PING_ANSWER).await.ok();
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
