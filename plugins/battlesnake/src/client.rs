//! Requests to one address, and to nowhere else.

use std::{sync::LazyLock, time::Duration};

use ureq::http::Response;
use ureq::{Agent, Body, Error};

const MOST_ANSWER_BYTES: u64 = 1 << 20;
/// Enough for eight bots on one server, in each of many games at once.
const MOST_IDLE_CONNECTIONS: usize = 256;

/// Shared, so that connections stay alive from one game to the next.
static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    // A proxy or a redirect would lead to an address that the user did not give.
    let config = Agent::config_builder().proxy(None).max_redirects(0);
    config
        .max_idle_connections(MOST_IDLE_CONNECTIONS)
        .max_idle_connections_per_host(MOST_IDLE_CONNECTIONS)
        .user_agent("ecsnake")
        .build()
        .into()
});

pub(crate) struct Server(pub String);

impl Server {
    pub fn get(&self, timeout: Duration) -> Result<Vec<u8>, Error> {
        read(
            AGENT
                .get(&self.0)
                .config()
                .timeout_global(Some(timeout))
                .build()
                .call()?,
        )
    }

    pub fn post(&self, call: &str, json: &[u8], timeout: Duration) -> Result<Vec<u8>, Error> {
        let request = AGENT.post(format!("{}/{call}", self.0.trim_end_matches('/')));
        let request = request.config().timeout_global(Some(timeout)).build();
        read(request.content_type("application/json").send(json)?)
    }
}

fn read(mut response: Response<Body>) -> Result<Vec<u8>, Error> {
    match response.status() {
        status if status.is_success() => {
            // The limit is the first length that is refused.
            response
                .body_mut()
                .with_config()
                .limit(MOST_ANSWER_BYTES + 1)
                .read_to_vec()
        }
        status => Err(Error::StatusCode(status.as_u16())),
    }
}
