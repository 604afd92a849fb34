//! What every connection needs.

use std::sync::Arc;
use std::time::Duration;

use ecsnake_core::host::Recipe;
use tokio::sync::watch;

use super::door::Door;
use crate::lobby::roster::Lobby;

/// How long a client has for each step of closing.
pub(crate) const CLOSING_TIME: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct Service {
    pub lobby: Arc<Lobby>,
    pub door: Arc<Door>,
    pub recipe: Recipe,
    /// Changes when the server stops.
    pub stopping: watch::Receiver<bool>,
}
