//! What a host decides.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::folder::Folder;
use crate::limits::Limits;
use crate::public_url::PublicUrl;

/// Reachable from this computer only.
pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 2222);

/// How to serve.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where to listen for SSH.
    pub address: SocketAddr,
    /// How browsers come, if they may.
    pub web: Option<WebConfig>,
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

/// How to serve browsers.
#[derive(Clone, Debug)]
pub struct WebConfig {
    /// Where to listen for plain HTTP.
    pub address: SocketAddr,
    /// The address that guests open, if it has a name.
    pub public_url: Option<PublicUrl>,
    /// The TLS proxy in front, which is believed when it says where a guest is.
    pub proxy: Option<IpAddr>,
}

impl WebConfig {
    /// With no name and no proxy.
    pub fn at(address: SocketAddr) -> Self {
        Self {
            address,
            public_url: None,
            proxy: None,
        }
    }
}
