//! HTTP requests to the addresses that the user gave, and to nowhere else.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use ecsnake_core::prelude::*;
use ureq::config::Config;
use ureq::http::{Request, StatusCode, Uri};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use ureq::{Agent, Error};

use super::answer::{GreetingError, check_greeting};

const MOST_ANSWER_BYTES: u64 = 1 << 20;
/// Enough for eight bots on one server, in each of many games at once.
const MOST_IDLE_CONNECTIONS: usize = 256;
const GREETING_TIMEOUT: Duration = Duration::from_secs(2);
/// A server that ignores a second connection for this long is taken to serve one at a time.
const SECOND_CONNECTION_TIMEOUT: Duration = Duration::from_secs(1);

/// The servers that have been contacted, by origin. Their connections outlast each game.
#[derive(Default)]
pub(super) struct Servers(Mutex<HashMap<String, Arc<Server>>>);

impl Servers {
    pub fn client(&self, address: &Address) -> Client {
        let mut servers = lock(&self.0);
        let server = servers.entry(address.origin()).or_insert_with(Server::new);
        Client {
            server: server.clone(),
            address: address.clone(),
        }
    }
}

struct Server {
    agent: Agent,
    resolver: CachingResolver,
    has_been_greeted: Mutex<bool>,
    /// Whether it has one thread, which serves a connection for as long as that stays open. Its
    /// clients must then take turns on a single connection.
    takes_one_connection: OnceLock<bool>,
    turn: Mutex<()>,
}

impl Server {
    fn new() -> Arc<Self> {
        let resolver = CachingResolver::default();
        Arc::new(Self {
            agent: new_agent(&resolver),
            resolver,
            has_been_greeted: Mutex::new(false),
            takes_one_connection: OnceLock::new(),
            turn: Mutex::new(()),
        })
    }
}

/// An agent has a pool of connections to itself.
fn new_agent(resolver: &CachingResolver) -> Agent {
    let config = Agent::config_builder()
        // Either would lead to an address that the user did not give.
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .max_idle_connections(MOST_IDLE_CONNECTIONS)
        .max_idle_connections_per_host(MOST_IDLE_CONNECTIONS)
        .user_agent("ecsnake")
        .build();
    Agent::with_parts(config, DefaultConnector::new(), resolver.clone())
}

/// Looks one host up once, during its greeting. ureq's own would start a thread for each request.
#[derive(Clone, Default, Debug)]
struct CachingResolver(Arc<OnceLock<ResolvedSocketAddrs>>);

impl Resolver for CachingResolver {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        if let Some(known) = self.0.get() {
            return Ok(known.clone());
        }
        let found = DefaultResolver::default().resolve(uri, config, timeout)?;
        Ok(self.0.get_or_init(|| found).clone())
    }
}

/// What came of a request.
pub(super) struct Exchange {
    pub body: Result<Vec<u8>, Error>,
    /// Without any wait for its turn.
    pub took: Duration,
}

/// One seat's way to its server.
pub(super) struct Client {
    server: Arc<Server>,
    address: Address,
}

impl Client {
    /// Sends `GET /`, and once more if that fails.
    pub fn greet(&self) -> Result<(), GreetingError> {
        let mut has_been_greeted = lock(&self.server.has_been_greeted);
        // One reference is in `Servers`, and one is here.
        let has_other_clients = Arc::strong_count(&self.server) > 2;
        if *has_been_greeted && has_other_clients {
            let one_only = &self.server.takes_one_connection;
            one_only.get_or_init(|| self.ignores_second_connection());
        }

        self.greet_once().or_else(|_| self.greet_once())?;
        *has_been_greeted = true;
        Ok(())
    }

    pub fn post(&self, call: &str, json: &[u8], timeout: Duration) -> Exchange {
        self.exchange(Call::Post { call, json }, timeout)
    }

    fn greet_once(&self) -> Result<(), GreetingError> {
        match self.exchange(Call::Greeting, GREETING_TIMEOUT).body {
            Ok(body) => check_greeting(&body),
            Err(error @ (Error::Io(_) | Error::HostNotFound)) => {
                Err(GreetingError::Unreachable(error.to_string()))
            }
            // The text of some others quotes the URL.
            Err(error) => Err(GreetingError::Missed(reason_for_miss(&error))),
        }
    }

    fn ignores_second_connection(&self) -> bool {
        let other_pool = new_agent(&self.server.resolver);
        let timeout = SECOND_CONNECTION_TIMEOUT;
        let answer = self.send(&other_pool, Call::Greeting, timeout, Connection::New);
        matches!(answer, Err(Error::Timeout(_)))
    }

    fn exchange(&self, call: Call, timeout: Duration) -> Exchange {
        let server = &self.server;
        let _turn = match server.takes_one_connection.get() {
            Some(true) => Some(lock(&server.turn)),
            _ => None,
        };

        let began = Instant::now();
        let mut body = self.send(&server.agent, call, timeout, Connection::KeptAlive);
        // A server may close a connection that was kept alive just as it is used again.
        if let Err(Error::Io(_)) = body {
            let time_left = timeout.saturating_sub(began.elapsed());
            body = self.send(&server.agent, call, time_left, Connection::New);
        }

        let took = began.elapsed();
        if took > timeout {
            body = Err(Error::Timeout(ureq::Timeout::Global));
        }
        Exchange {
            body,
            took: took.min(timeout),
        }
    }

    fn send(
        &self,
        agent: &Agent,
        call: Call,
        timeout: Duration,
        connection: Connection,
    ) -> Result<Vec<u8>, Error> {
        match call {
            Call::Greeting => {
                let request = Request::get(self.address.url_of("")).body(())?;
                run(agent, request, timeout, connection)
            }
            Call::Post { call, json } => {
                let request = Request::post(self.address.url_of(call))
                    .header("Content-Type", "application/json")
                    .body(json)?;
                run(agent, request, timeout, connection)
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Call<'a> {
    Greeting,
    Post { call: &'a str, json: &'a [u8] },
}

#[derive(PartialEq)]
enum Connection {
    KeptAlive,
    New,
}

fn run(
    agent: &Agent,
    request: Request<impl ureq::AsSendBody>,
    timeout: Duration,
    connection: Connection,
) -> Result<Vec<u8>, Error> {
    let mut config = agent.configure_request(request);
    config = config.timeout_global(Some(timeout));
    if connection == Connection::New {
        config = config.max_idle_age(Duration::ZERO);
    }
    let mut response = agent.run(config.build())?;

    // The limit is the first length that is refused.
    let reader = response.body_mut().with_config();
    let body = reader.limit(MOST_ANSWER_BYTES + 1).read_to_vec();
    match response.status() {
        StatusCode::OK => body,
        status => Err(Error::StatusCode(status.as_u16())),
    }
}

pub(super) fn reason_for_miss(error: &Error) -> Miss {
    match error {
        Error::Timeout(_) => Miss::Late,
        Error::StatusCode(status) => Miss::Status(*status),
        Error::BodyExceedsLimit(_) => Miss::TooLong,
        _ => Miss::NoConnection,
    }
}

/// No panic can leave any of these values half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_looked_up_only_once() {
        let resolver = CachingResolver::default();
        let port_of = |uri: &'static str| {
            let uri = Uri::from_static(uri);
            let found = resolver.resolve(&uri, &Config::default(), NextTimeout::default());
            found.unwrap()[0].port()
        };
        assert_eq!(port_of("http://127.0.0.1:1"), 1);
        assert_eq!(port_of("http://127.0.0.1:2"), 1);
    }
}
