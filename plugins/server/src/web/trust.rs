//! Which requests are taken, and whom they are from.

use std::net::IpAddr;

use tokio_tungstenite::tungstenite::handshake::server::Request;
use tokio_tungstenite::tungstenite::http::uri::Authority;

use crate::config::WebConfig;
use crate::network::is_private;
use crate::public_url::PublicUrl;
use crate::refusal::Refusal;

const FORWARDED_FOR: &str = "x-forwarded-for";
/// A request with any of these has come through a proxy.
const SIGNS_OF_A_PROXY: [&str; 3] = [FORWARDED_FOR, "forwarded", "x-real-ip"];

/// The last value of a header, which is the one that the nearest proxy wrote.
pub(super) fn header<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    let value = request.headers().get_all(name).iter().next_back()?;
    value.to_str().ok()
}

/// The address of the guest who made a request, which came from `peer`.
pub(super) fn guest_address(
    web: &WebConfig,
    request: &Request,
    peer: IpAddr,
) -> Result<IpAddr, Refusal> {
    if web.proxy != Some(peer) {
        let is_forwarded = SIGNS_OF_A_PROXY
            .iter()
            .any(|&name| request.headers().contains_key(name));
        return if is_forwarded {
            Err(Refusal::UnknownProxy)
        } else {
            Ok(peer)
        };
    }
    if !request.headers().contains_key(FORWARDED_FOR) {
        return Ok(peer);
    }

    // The guest may have made up all but the last of the list.
    let list = header(request, FORWARDED_FOR).unwrap_or_default();
    let last = list.rsplit(',').next().unwrap_or_default();
    let address: IpAddr = last.trim().parse().map_err(|_| Refusal::BadRequest)?;
    Ok(address.to_canonical())
}

/// Any site can point a name of its own at this computer, which is called DNS rebinding. So the
/// only name that is taken is the one that the host gave.
pub(super) fn check_host(web: &WebConfig, request: &Request) -> Result<(), Refusal> {
    let host = host_of(request).ok_or(Refusal::BadRequest)?;
    let public_host = web.public_url.as_ref().map(PublicUrl::host);

    if is_local(&host) || public_host == Some(&host) {
        Ok(())
    } else {
        Err(Refusal::UnknownHost)
    }
}

/// Any page may open a socket to any address, but the browser says whose page it is.
pub(super) fn check_origin(web: &WebConfig, request: &Request) -> Result<(), Refusal> {
    let mut own_origins = Vec::from_iter(web.public_url.as_ref().map(PublicUrl::origin));
    if host_of(request).is_some_and(|host| is_local(&host)) {
        own_origins.extend(header(request, "host").map(|host| format!("http://{host}")));
    }

    match header(request, "origin") {
        Some(origin) if own_origins.iter().any(|own| own == origin) => Ok(()),
        _ => Err(Refusal::OtherSite),
    }
}

/// In lower case, and without its port.
fn host_of(request: &Request) -> Option<String> {
    let authority: Authority = header(request, "host")?.parse().ok()?;
    Some(authority.host().to_ascii_lowercase())
}

/// A public address is not, since a tunnel may bring it to loopback from the internet.
fn is_local(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse();
    host == "localhost" || address.is_ok_and(is_private)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "10.0.0.1";

    fn behind_a_proxy() -> WebConfig {
        WebConfig {
            address: "10.0.0.2:8022".parse().unwrap(),
            public_url: "https://snake.example.org".parse().ok(),
            proxy: PROXY.parse().ok(),
        }
    }

    fn request(headers: &[(&str, &str)]) -> Request {
        let mut request = Request::builder();
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        request.body(()).unwrap()
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_the_proxy() {
        let address = |peer: &str, headers: &[(&str, &str)]| {
            guest_address(&behind_a_proxy(), &request(headers), peer.parse().unwrap())
                .map(|address| address.to_string())
        };
        let forwarded = [
            (FORWARDED_FOR, "10.9.9.9"),
            (FORWARDED_FOR, "10.8.8.8, 192.0.2.7"),
        ];

        assert_eq!(address(PROXY, &forwarded).unwrap(), "192.0.2.7");
        assert_eq!(address(PROXY, &[]).unwrap(), PROXY);
        assert_eq!(
            address(PROXY, &[(FORWARDED_FOR, "unknown")]),
            Err(Refusal::BadRequest)
        );
        assert_eq!(address("10.0.0.3", &forwarded), Err(Refusal::UnknownProxy));
        assert_eq!(address("10.0.0.3", &[]).unwrap(), "10.0.0.3");
    }

    #[test]
    fn only_the_servers_own_page_may_open_a_socket() {
        let check = |host, origin| {
            let request = request(&[("host", host), ("origin", origin)]);
            check_host(&behind_a_proxy(), &request).and(check_origin(&behind_a_proxy(), &request))
        };

        for (host, origin) in [
            ("10.0.0.2:8022", "http://10.0.0.2:8022"),
            ("[::1]:8022", "http://[::1]:8022"),
            ("localhost:8022", "http://localhost:8022"),
            ("snake.example.org", "https://snake.example.org"),
            ("10.0.0.2:8022", "https://snake.example.org"),
        ] {
            assert_eq!(check(host, origin), Ok(()), "{origin}");
        }
        for (host, origin) in [
            ("localhost:8022", "http://localhost:3000"),
            ("localhost:8022", "null"),
            ("10.0.0.2:8022", "https://other.example"),
            ("snake.example.org", "http://snake.example.org"),
        ] {
            assert_eq!(check(host, origin), Err(Refusal::OtherSite), "{origin}");
        }
        for (host, origin) in [
            ("rebound.example:8022", "http://rebound.example:8022"),
            ("192.0.2.1:8022", "http://192.0.2.1:8022"),
        ] {
            assert_eq!(check(host, origin), Err(Refusal::UnknownHost), "{host}");
        }
    }
}
