//! A Battlesnake server as a pilot, with a thread of its own to wait on it.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::client::Server;
use crate::options::TIMEOUT;
use crate::protocol::{Request, Teller, read_move};

/// A server that has not answered its greeting by then is down.
const GREETING: Duration = Duration::from_secs(2);
/// The longest that the game waits for `/end` to go out, before it exits or starts another round.
const PARTING: Duration = Duration::from_millis(200);

pub(crate) fn plugin(app: &mut App) {
    for scheme in ["http", "https"] {
        let help = "A Battlesnake server at this address";
        let connect = move |view: &View, _| match scheme == "http" || cfg!(feature = "https") {
            true => Remote::connect(view),
            false => Err(say!("https-is-not-built")),
        };
        app.register_bot(Bot::slow(scheme, "Battlesnake", help, connect).at_addresses());
    }
}

enum Call {
    Move(Request, Reply),
    End(Request),
}

struct Remote {
    teller: Teller,
    timeout: Duration,
    calls: Sender<Call>,
    /// Hangs up when the thread is done.
    done: Mutex<Receiver<()>>,
    has_ended: bool,
}

fn address(player: &Player) -> Option<&str> {
    match player {
        Player::Bot(id) if id.contains("://") => Some(id),
        _ => None,
    }
}

/// New for each round, even one that is played twice, and the same for all of its seats.
fn game_id(view: &View) -> String {
    // The seats of a round are filled in order, on one thread.
    thread_local!(static LATEST: Cell<u64> = const { Cell::new(0) });
    if view.spec().players[..view.me().seat().index()]
        .iter()
        .all(|it| address(it).is_none())
    {
        LATEST.set(RandomState::new().hash_one(LATEST.get()));
    }
    format!("seed-{}-{:016x}", view.spec().seed, LATEST.get())
}

impl Remote {
    fn connect(view: &View) -> Result<Self, String> {
        let player = &view.spec().players[view.me().seat().index()];
        let server = Server(address(player).unwrap_or_default().to_owned());
        let mut teller = Teller::new(view, &game_id(view))?;
        let timeout = Duration::from_millis(TIMEOUT.of(view.spec()).into());
        server
            .get(GREETING)
            .map_err(|error| say!("server-is-down", error))?;
        // Whatever it makes of this, it plays.
        let _ = server.post(
            "start",
            &teller.describe(view).json_with(Duration::ZERO),
            timeout,
        );

        let ((calls, inbox), (working, done)) = (channel(), channel());
        let serve = move || {
            make_calls(&server, &inbox, timeout);
            drop(working);
        };
        std::thread::Builder::new()
            .spawn(serve)
            .map_err(|error| error.to_string())?;
        Ok(Self {
            teller,
            timeout,
            calls,
            done: done.into(),
            has_ended: false,
        })
    }
}

fn make_calls(server: &Server, inbox: &Receiver<Call>, timeout: Duration) {
    let mut latency = Duration::ZERO;
    while let Ok(call) = inbox.recv() {
        // Behind a slow server, only the newest turn is still wanted.
        match inbox.try_iter().last().unwrap_or(call) {
            Call::Move(mut request, reply) => {
                let asked = Instant::now();
                let answer = server.post("move", &request.json_with(latency), timeout);
                latency = asked.elapsed();
                if let Some(direction) = answer.ok().and_then(|answer| read_move(&answer)) {
                    reply.send(direction);
                }
            }
            Call::End(mut request) => {
                return drop(server.post("end", &request.json_with(latency), timeout));
            }
        }
    }
}

impl SlowPilot for Remote {
    fn ask(&mut self, view: &View, reply: Reply) {
        // With the thread gone the reply is dropped, which counts as a miss.
        let _ = self
            .calls
            .send(Call::Move(self.teller.describe(view), reply));
    }

    fn patience(&self) -> Duration {
        self.timeout
    }

    fn finish(&mut self, view: &View) {
        self.has_ended = self
            .calls
            .send(Call::End(self.teller.describe(view)))
            .is_ok();
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        if let (true, Ok(done)) = (self.has_ended, self.done.get_mut()) {
            let _ = done.recv_timeout(PARTING);
        }
    }
}
