//! A Battlesnake server as a bot.

mod answer;
mod http;
mod pilot;
mod request;

use std::sync::Arc;

use bevy_app::App;
use ecsnake_core::prelude::*;

use http::Servers;
use pilot::ServerPilot;
pub use request::move_request;

pub(crate) fn plugin(app: &mut App) {
    for scheme in ["http", "https"] {
        // Games that run side by side share the registry's bots, and so their connections.
        let servers = Arc::new(Servers::default());
        let connect = move |view: &View, address: &Address| {
            if scheme == "https" && !cfg!(feature = "https") {
                return Err(say!("https-is-not-built"));
            }
            ServerPilot::connect(view, servers.client(address))
        };
        let help = "A Battlesnake server at this address";
        app.register_bot(Bot::at_addresses(scheme, "Battlesnake", help, connect));
    }
}
