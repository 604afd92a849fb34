//! What a host decides.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::folder::Folder;
use crate::limits::Limits;

/// Reachable from this computer only.
pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 2222);

/// How to serve.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where to listen.
    pub address: SocketAddr,
    /// Where the server's files are.
    pub folder: Folder,
    /// Whether anyone may come, with no invitation.
    pub is_open: bool,
    /// How much it takes on.
    pub limits: Limits,
    /// The bot that "Watch a bot" suggests.
    pub featured_bot: String,
    /// The bot that takes an empty seat, and steers for a guest whose link is down.
    pub opponent: String,
}
