//! A server in a seat. Every request is made on a thread of its own, so the screen never waits.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use ecsnake_core::prelude::*;

use super::answer::{GreetingError, read_move};
use super::http::{Client, reason_for_miss};
use super::request::RequestWriter;
use crate::options::TIMEOUT;

/// Long enough to hear of a server that is down, and too short for a player to notice much.
const WAIT_FOR_GREETING: Duration = Duration::from_millis(200);
/// The longest that the game waits for `/end` to go out, before it exits or starts another round.
const WAIT_FOR_END: Duration = Duration::from_millis(200);

enum Job {
    Move(Vec<u8>, Reply),
    End(Vec<u8>),
}

pub(super) struct ServerPilot {
    requests: RequestWriter,
    jobs: Sender<Job>,
    /// The thread sends how the greeting went, and hangs up when it is done. The mutex is never
    /// locked, and only makes the pilot `Sync`.
    from_thread: Mutex<Receiver<Result<(), GreetingError>>>,
    has_greeted: bool,
    has_ended: bool,
}

impl ServerPilot {
    pub fn connect(view: &View, client: Client) -> Result<Self, String> {
        let mut requests = RequestWriter::new(view, &game_id(view))?;
        let start = requests.write(view);
        let timeout = Duration::from_millis(TIMEOUT.of(view.spec()).into());

        let (jobs, inbox) = channel();
        let (to_pilot, from_thread) = channel();
        let work = move || {
            let greeting = client.greet();
            let is_welcome = greeting.is_ok();
            let is_still_wanted = to_pilot.send(greeting).is_ok();
            if is_welcome && is_still_wanted {
                // Whatever it makes of this, it plays.
                client.post("start", &start, timeout);
            }
            do_jobs(client, inbox, timeout);
        };
        let thread = std::thread::Builder::new().spawn(work);
        thread.map_err(|error| error.to_string())?;

        let mut pilot = Self {
            requests,
            jobs,
            from_thread: Mutex::new(from_thread),
            has_greeted: false,
            has_ended: false,
        };
        pilot.wait_for_greeting(WAIT_FOR_GREETING)?;
        Ok(pilot)
    }

    /// Fails only if the greeting fails within this time.
    fn wait_for_greeting(&mut self, time: Duration) -> Result<(), String> {
        if !self.has_greeted
            && let Ok(greeting) = self.receiver().recv_timeout(time)
        {
            self.has_greeted = true;
            return greeting.map_err(|error| say!("server-is-down", error = error.describe()));
        }
        Ok(())
    }

    fn receiver(&mut self) -> &Receiver<Result<(), GreetingError>> {
        self.from_thread.get_mut().expect("it is never locked")
    }
}

impl SlowPilot for ServerPilot {
    fn ask(&mut self, view: &View, reply: Reply) {
        // With the thread gone the reply is dropped, which counts as a miss.
        let job = Job::Move(self.requests.write(view), reply);
        self.jobs.send(job).ok();
    }

    /// The thread keeps the time, so that a wait for `/start` or for another game does not count.
    fn patience(&self) -> Duration {
        Duration::MAX
    }

    fn wait_until_ready(&mut self) -> Result<(), String> {
        self.wait_for_greeting(Duration::MAX)
    }

    fn finish(&mut self, view: &View) {
        let job = Job::End(self.requests.write(view));
        self.has_ended = self.jobs.send(job).is_ok();
    }
}

impl Drop for ServerPilot {
    fn drop(&mut self) {
        if self.has_ended {
            // A greeting may still be unread. After that comes the hang-up.
            while self.receiver().recv_timeout(WAIT_FOR_END).is_ok() {}
        }
    }
}

fn do_jobs(client: Client, jobs: Receiver<Job>, timeout: Duration) {
    for job in jobs {
        match job {
            Job::Move(request, reply) => ask_for_move(&client, &request, timeout, reply),
            Job::End(request) => {
                client.post("end", &request, timeout);
                return;
            }
        }
    }
}

fn ask_for_move(client: &Client, request: &[u8], timeout: Duration, reply: Reply) {
    let exchange = client.post("move", request, timeout);
    let answer = match exchange.body {
        Ok(body) => read_move(&body),
        Err(error) => Err(reason_for_miss(&error)),
    };

    let reply = reply.took(exchange.took);
    match answer {
        Ok(answer) => reply.shout(answer.shout).send(answer.direction),
        Err(reason) => reply.miss(reason),
    }
}

/// New for each round, even one that is played twice, and the same for all of its seats.
fn game_id(view: &View) -> String {
    // The seats of a round are filled in order, on one thread, so the first server draws for all.
    thread_local!(static LATEST: Cell<u64> = const { Cell::new(0) });

    let is_server = |player: &Player| matches!(player, Player::Bot(id) if id.contains("://"));
    let first_server = view.spec().players.iter().position(is_server);
    if first_server == Some(view.me().seat().index()) {
        LATEST.set(RandomState::new().hash_one(LATEST.get()));
    }
    format!("seed-{}-{:016x}", view.spec().seed, LATEST.get())
}
