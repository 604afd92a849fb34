//! Which addresses are those of a private network.

use std::net::{IpAddr, Ipv4Addr};

/// Whether it is this computer's, or one that the internet does not carry.
pub(crate) fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            address.is_loopback()
                || address.is_private()
                || address.is_link_local()
                || is_shared(address)
        }
        IpAddr::V6(address) => {
            address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local()
        }
    }
}

/// 100.64.0.0/10, which VPNs such as Tailscale use.
fn is_shared(address: Ipv4Addr) -> bool {
    matches!(address.octets(), [100, 64..128, ..])
}

/// The IPv4 address of each network that this computer is on, with the name of its interface.
/// The system lists them, so nobody is contacted.
pub(crate) fn own_addresses() -> Vec<(String, IpAddr)> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        let address = interface.ip();
        if address.is_ipv4() && interface.is_oper_up() && !interface.is_loopback() {
            addresses.push((interface.name, address));
        }
    }
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn homes_offices_and_vpns_are_private_and_the_internet_is_not() {
        let is_private = |text: &str| is_private(text.parse().unwrap());

        let private = "127.0.0.1 10.1.2.3 172.31.0.1 192.168.1.20 169.254.0.1 100.64.0.1 \
                       100.127.0.1 ::1 fd00::1 fe80::1 ::ffff:10.0.0.1";
        let public = "192.0.2.1 172.32.0.1 100.128.0.1 0.0.0.0 2001:db8::1 ::ffff:192.0.2.1";
        assert!(private.split(' ').all(is_private));
        assert!(!public.split(' ').any(is_private));
    }
}
