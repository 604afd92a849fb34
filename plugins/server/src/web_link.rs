//! The link by which a browser joins.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::config::{Config, WebConfig};
use crate::folder::invitation::Invitation;
use crate::network::{is_private, own_addresses};

/// The page's address and the invitation code. The code is its fragment, which browsers never send.
#[derive(Clone, PartialEq)]
pub struct WebLink(String);

impl WebLink {
    /// One for each address by which browsers can come, the likeliest first.
    pub(crate) fn all(config: &Config, code: &Invitation) -> Vec<Self> {
        let fragment = if config.is_open {
            String::new()
        } else {
            format!("#{code}")
        };
        let pages = config.web.iter().flat_map(pages);
        pages.map(|page| Self(page + &fragment)).collect()
    }

    /// Its QR code in half blocks, which are to be dark, with no margin. A link that is too long for
    /// one has no rows.
    pub fn qr_code(&self) -> Vec<String> {
        // A screen does not smudge, so the least correction will do, and is the smallest.
        let Ok(code) = QrCode::with_error_correction_level(&self.0, EcLevel::L) else {
            return Vec::new();
        };
        let picture = code.render::<Dense1x2>().quiet_zone(false).build();
        picture.lines().map(str::to_owned).collect()
    }
}

/// What to draw for a character of a QR code, and whether with its colours swapped. A font's upper
/// blocks often leave seams, which spoil the code for a reader.
pub fn without_seams(block: char) -> (char, bool) {
    match block {
        '█' => (' ', true),
        '▀' => ('▄', true),
        _ => (block, false),
    }
}

impl fmt::Display for WebLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn pages(web: &WebConfig) -> Vec<String> {
    if let Some(url) = &web.public_url {
        return vec![url.to_string()];
    }

    let mut addresses = vec![web.address.ip()];
    if web.address.ip().is_unspecified() {
        addresses = likeliest_first(own_addresses().into_iter().map(|(_, address)| address));
    }
    let page = |address| format!("http://{}/", SocketAddr::new(address, web.address.port()));
    addresses.into_iter().map(page).collect()
}

/// Homes mostly use 192.168 and offices 10. Containers and VPNs use the other private ranges.
fn likeliest_first(addresses: impl Iterator<Item = IpAddr>) -> Vec<IpAddr> {
    let mut private: Vec<IpAddr> = addresses.filter(|&address| is_private(address)).collect();
    private.sort_by_key(|address| match address {
        IpAddr::V4(address) if address.octets()[0] == 192 => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        _ => 2,
    });

    if private.is_empty() {
        private.push(Ipv4Addr::LOCALHOST.into());
    }
    private
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(addresses: &[&str]) -> Vec<String> {
        let ordered = likeliest_first(addresses.iter().map(|text| text.parse().unwrap()));
        ordered.iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn a_home_network_is_offered_first_and_a_public_address_never() {
        let own = ["172.17.0.1", "192.0.2.7", "10.0.0.5", "192.168.1.20"];
        assert_eq!(order(&own), ["192.168.1.20", "10.0.0.5", "172.17.0.1"]);
        assert_eq!(order(&["192.0.2.7"]), ["127.0.0.1"]);
    }
}
