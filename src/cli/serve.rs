//! The flags and commands of `ecsnake serve`.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Subcommand};
use ecsnake_server::{DEFAULT_ADDRESS, GuestName, Limits, PublicUrl};

#[derive(Args)]
pub(crate) struct ServeArgs {
    #[command(subcommand)]
    pub command: Option<ServeCommand>,
    /// Where to listen for SSH. 0.0.0.0:2222 lets other computers connect
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address, default_value_t = DEFAULT_ADDRESS)]
    pub listen: SocketAddr,
    /// Also listen here for browsers, as on 0.0.0.0:8022, and print a link and its QR code
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address)]
    pub web: Option<SocketAddr>,
    /// The address that browsers open, if it has a name, as in https://snake.example.org
    #[arg(long, value_name = "URL", requires = "web")]
    pub public_url: Option<PublicUrl>,
    /// The address from which your TLS proxy connects, as in 127.0.0.1
    #[arg(long, value_name = "ADDRESS", requires = "public_url")]
    pub proxy: Option<IpAddr>,
    /// Let anyone play, with no invitation code
    #[arg(long)]
    pub open: bool,
    /// The server's files [default: plugins/server in your data folder]
    #[arg(long, value_name = "DIR", global = true)]
    pub folder: Option<PathBuf>,
    /// The most guests at once
    #[arg(long, value_name = "N", value_parser = count(), default_value_t = Limits::default().guests)]
    pub max_guests: usize,
    /// The most guests at once from one address
    #[arg(long, value_name = "N", value_parser = count(), default_value_t = Limits::default().guests_per_address)]
    pub max_per_address: usize,
    /// The most rooms at once
    #[arg(long, value_name = "N", value_parser = count(), default_value_t = Limits::default().rooms)]
    pub max_rooms: usize,
}

#[derive(Subcommand)]
pub(crate) enum ServeCommand {
    /// List who is here and who is remembered, and show the invitation code
    Guests,
    /// End the games of a guest's key, refuse that key, and renew the invitation code
    PutOut {
        /// The guest
        name: GuestName,
    },
    /// Remove a remembered guest's name, settings and progress
    Forget {
        /// The guest
        name: GuestName,
    },
    /// Make a new invitation code
    Renew,
}

/// A name such as `localhost` may stand for several addresses. IPv4's is the one that all can reach.
fn address(text: &str) -> Result<SocketAddr, String> {
    let advice = "write an address of this computer and a port, as in localhost:2222, 0.0.0.0:2222 or [::]:2222";
    let addresses = text
        .to_socket_addrs()
        .map_err(|error| format!("{error}: {advice}"))?;
    addresses
        .min_by_key(SocketAddr::is_ipv6)
        .ok_or(advice.to_owned())
}

fn count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=10_000)
}
