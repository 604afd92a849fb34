//! Servers for the tests: on a thread of this process, or as the real binary. Both bind to loopback.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ecsnake::BundledPlugins;
use ecsnake::prelude::GamePlugins;
use ecsnake_core::host::{Recipe, game_app};
use ecsnake_server::{
    Config, Folder, HostCommand, Limits, Server, Stopper, WebConfig, run_command,
};
use tempfile::{TempDir, tempdir};

use super::client::Guest;
use super::client::browser::{Browser, hello};
use super::client::ssh::{Connection, key};
use crate::commands::BINARY;

/// Text that only the first screen has.
pub const LOBBY: &str = "Quick match";

/// Where a test's guests connect.
pub struct Door {
    pub way: Way,
    pub port: u16,
    pub code: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Ssh,
    Browser,
}

/// Makes two tests of each of these functions, which take the way that their guests come by.
macro_rules! by_both_ways {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::serving::host::Way;

            #[tokio::test]
            async fn by_ssh() {
                super::$test(Way::Ssh).await;
            }

            #[tokio::test]
            async fn by_browser() {
                super::$test(Way::Browser).await;
            }
        }
    )*};
}
pub(super) use by_both_ways;

impl Door {
    pub async fn connect(&self, user: &str) -> Connection {
        Connection::open(self.port, user).await.unwrap()
    }

    /// Logs in with the code and no key.
    pub async fn log_in(&self, user: &str) -> Connection {
        let mut connection = self.connect(user).await;
        assert!(connection.answer(&self.code).await);
        connection
    }

    /// Logs in with a key, and with the code if it is asked for.
    pub async fn log_in_with_key(&self, user: &str, number: u8) -> Connection {
        let mut connection = self.connect(user).await;
        assert!(connection.prove(key(number)).await || connection.answer(&self.code).await);
        connection
    }

    /// Asks for the game, with the code and perhaps with the key or the secret of this number.
    pub async fn enter(&self, user: &str, key: Option<u8>) -> Guest {
        match (self.way, key) {
            (Way::Ssh, None) => self.log_in(user).await.play().await,
            (Way::Ssh, Some(number)) => self.log_in_with_key(user, number).await.play().await,
            (Way::Browser, _) => {
                let browser = Browser::open(self.port, &[]).await;
                browser.say_hello(hello(user, &self.code, key))
            }
        }
    }

    /// A guest with no key, in the lobby.
    pub async fn visitor(&self, user: &str) -> Guest {
        in_lobby(self.enter(user, None).await).await
    }

    /// A guest with a key, in the lobby.
    pub async fn member(&self, user: &str, number: u8) -> Guest {
        in_lobby(self.enter(user, Some(number)).await).await
    }
}

async fn in_lobby(mut guest: Guest) -> Guest {
    guest.expect(LOBBY).await;
    guest
}

/// Checks that a guest is told this, and that their client fails.
pub async fn assert_refused(mut guest: Guest, reason: &str) {
    assert_eq!(guest.finish().await, Some(1), "{}", guest.text());
    assert!(guest.text().contains(reason), "{}", guest.text());
    assert!(guest.is_restored());
}

/// Waits for a file to hold this text, and returns all that it holds.
pub async fn expect_in_file(path: &Path, text: &str) -> String {
    for _ in 0..1000 {
        let whole = fs::read_to_string(path).unwrap_or_default();
        if whole.contains(text) {
            return whole;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("no {text:?} in {:?}", fs::read_to_string(path));
}

pub struct TestServer {
    /// By SSH, unless the test says [otherwise](Self::by).
    pub door: Door,
    ssh_port: u16,
    web_port: u16,
    pub folder: Folder,
    home: TempDir,
    stopper: Stopper,
    thread: Option<JoinHandle<()>>,
}

impl TestServer {
    pub fn start() -> Self {
        Self::with((), |_| {})
    }

    pub fn limited(change: impl FnOnce(&mut Limits)) -> Self {
        Self::with((), |config| change(&mut config.limits))
    }

    pub fn with<M>(plugins: impl GamePlugins<M>, change: impl FnOnce(&mut Config)) -> Self {
        let home = tempdir().unwrap();
        let folder = Folder::new(home.path().join("server"));
        let mut config = Config {
            address: (Ipv4Addr::LOCALHOST, 0).into(),
            web: Some(WebConfig::at((Ipv4Addr::LOCALHOST, 0).into())),
            folder: folder.clone(),
            is_open: false,
            limits: Limits::default(),
            featured_bot: "autopilot".to_owned(),
            opponent: "medium".to_owned(),
        };
        change(&mut config);

        let app = game_app((BundledPlugins::default(), plugins));
        let recipe = app.world().resource::<Recipe>().clone();
        let log = File::create(home.path().join("log")).unwrap();
        // The server has a runtime of its own, which cannot be started from within the test's.
        let bind = thread::spawn(|| Server::bind(config, recipe, log, io::sink()).unwrap());
        let server = bind.join().unwrap();

        Self {
            ssh_port: server.address().port(),
            web_port: server.web_address().map_or(0, |address| address.port()),
            door: Door {
                way: Way::Ssh,
                port: server.address().port(),
                code: server.invitation().to_string(),
            },
            folder,
            home,
            stopper: server.stopper(),
            thread: Some(thread::spawn(|| server.run())),
        }
    }

    pub fn by(mut self, way: Way) -> Self {
        self.door = self.door_for(way);
        self
    }

    pub fn door_for(&self, way: Way) -> Door {
        let port = match way {
            Way::Ssh => self.ssh_port,
            Way::Browser => self.web_port,
        };
        let code = self.door.code.clone();
        Door { way, port, code }
    }

    /// Runs one of the host's commands, and returns what it says.
    pub fn command(&self, command: HostCommand) -> String {
        let report = run_command(&self.folder, &command).unwrap();
        [report.warnings, report.lines].concat().join("\n")
    }

    /// The folder of each guest who is known by a key.
    pub fn remembered(&self) -> Vec<PathBuf> {
        let folders = fs::read_dir(self.folder.path().join("guests"));
        let folders = folders.into_iter().flatten();
        folders.map(|folder| folder.unwrap().path()).collect()
    }

    pub async fn expect_log(&self, text: &str) -> String {
        expect_in_file(&self.home.path().join("log"), text).await
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.stopper.stop();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

/// `ecsnake serve`, which is killed when this is dropped.
pub struct ServerProcess {
    pub door: Door,
    pub child: Child,
    /// What it printed as it started.
    pub welcome: String,
    window: BufReader<ChildStdout>,
}

/// `ecsnake serve` with these arguments, for the user whose files are in `home`.
pub fn serve_command(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command
        .env("ECSNAKE_HOME", home)
        .arg("serve")
        .args(arguments);
    command
}

/// A server on loopback, started from a shell once that has run `setup`.
#[cfg(unix)]
pub fn serve_command_after(home: &Path, setup: &str) -> Command {
    let script = format!("{setup}; exec \"$0\" serve --listen 127.0.0.1:0 \"$@\"");
    let mut command = Command::new("sh");
    command
        .env("ECSNAKE_HOME", home)
        .args(["-c", &script, BINARY]);
    command
}

impl ServerProcess {
    pub fn start(home: &Path, flags: &[&str]) -> Self {
        let mut command = serve_command(home, &["--listen", "127.0.0.1:0"]);
        command.args(flags);
        Self::spawn(home, command)
    }

    /// With a door for this way in.
    pub fn start_for(home: &Path, way: Way) -> Self {
        match way {
            Way::Ssh => Self::start(home, &[]),
            Way::Browser => Self::start(home, &["--web", "127.0.0.1:0"]),
        }
    }

    /// Starts it from a shell, once that has run `setup`.
    #[cfg(unix)]
    pub fn start_after(home: &Path, setup: &str) -> Self {
        Self::spawn(home, serve_command_after(home, setup))
    }

    fn spawn(home: &Path, mut command: Command) -> Self {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(File::create(home.join("log")).unwrap())
            .spawn()
            .unwrap();

        let mut welcome = String::new();
        let mut printed = BufReader::new(child.stdout.take().unwrap());
        while !welcome.contains("--listen") {
            assert_ne!(printed.read_line(&mut welcome).unwrap(), 0, "{welcome}");
        }

        let (way, before_port) = if welcome.contains("to browsers on") {
            (Way::Browser, "browsers on 127.0.0.1:")
        } else {
            (Way::Ssh, "ssh -p")
        };
        let door = Door {
            way,
            port: word_after(&welcome, before_port)
                .trim_end_matches('.')
                .parse()
                .unwrap(),
            code: word_after(&welcome, "Invitation code:").to_owned(),
        };
        Self {
            door,
            child,
            welcome,
            window: printed,
        }
    }

    /// Waits for the next line that it prints.
    pub fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.window.read_line(&mut line).unwrap();
        line
    }
}

pub fn word_after<'a>(text: &'a str, label: &str) -> &'a str {
    let (_, rest) = text.split_once(label).unwrap();
    rest.split_whitespace().next().unwrap()
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
