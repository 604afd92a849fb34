//! The address by which browsers know a server, where that is not the one that it listens on.

use std::fmt;
use std::str::FromStr;

use tokio_tungstenite::tungstenite::http::Uri;

/// An address such as `https://snake.example.org/`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    is_https: bool,
    /// In lower case.
    host: String,
    /// Unless it is the scheme's usual one, which browsers leave out.
    port: Option<u16>,
    path: String,
}

/// A text that is not a [`PublicUrl`].
#[derive(Debug, thiserror::Error)]
#[error("write it as in https://snake.example.org, with no user name, ? or #")]
pub struct BadUrl;

impl PublicUrl {
    /// Whether it is encrypted, which only a proxy can do.
    pub fn is_https(&self) -> bool {
        self.is_https
    }

    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    /// As a browser writes it in the `Origin` header.
    pub(crate) fn origin(&self) -> String {
        let scheme = if self.is_https { "https" } else { "http" };
        match self.port {
            Some(port) => format!("{scheme}://{}:{port}", self.host),
            None => format!("{scheme}://{}", self.host),
        }
    }
}

impl FromStr for PublicUrl {
    type Err = BadUrl;

    fn from_str(text: &str) -> Result<Self, BadUrl> {
        let uri: Uri = text.trim().parse().map_err(|_| BadUrl)?;
        let (is_https, usual_port) = match uri.scheme_str() {
            Some("https") => (true, 443),
            Some("http") => (false, 80),
            _ => return Err(BadUrl),
        };
        let host = uri.host().unwrap_or_default();
        let has_port = uri.authority().is_some_and(|authority| authority != host);
        if host.is_empty() || has_port != uri.port().is_some() || text.contains(['@', '?', '#']) {
            return Err(BadUrl);
        }

        Ok(Self {
            is_https,
            host: host.to_ascii_lowercase(),
            port: uri.port_u16().filter(|&port| port != usual_port),
            path: uri.path().to_owned(),
        })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin(), self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_written_as_a_browser_would_write_it() {
        for (typed, written) in [
            (
                " HTTPS://Snake.Example.org:443 ",
                "https://snake.example.org/",
            ),
            ("https://example.org/Snake/", "https://example.org/Snake/"),
            ("http://den.local:8022", "http://den.local:8022/"),
        ] {
            assert_eq!(typed.parse::<PublicUrl>().unwrap().to_string(), written);
        }
        for bad in [
            "example.org",
            "ssh://a",
            "https://a/?b",
            "https://a/#b",
            "https://b@a",
            "http://a:99999",
        ] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
