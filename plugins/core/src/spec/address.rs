//! The address of a bot, which keeps its secrets out of everything but the requests to it.

use std::fmt;

use fluent_uri::Uri;

use crate::say;

/// A URL that the user typed. It is shown and stored without its user, password and query, any of
/// which may be a key. Only [`Self::url_of`] has those.
#[derive(Clone, PartialEq, Eq)]
pub struct Address {
    scheme: String,
    user_and_password: Option<String>,
    host_and_port: String,
    path: String,
    query: Option<String>,
}

impl Address {
    /// Or the reason why it is not one, which never quotes a secret.
    pub fn parse(text: &str) -> Result<Self, String> {
        let malformed = || say!("address-malformed", address = without_secrets(text));
        Self::read(text).ok_or_else(malformed)
    }

    fn read(text: &str) -> Option<Self> {
        let uri = Uri::parse(text).ok()?;
        let authority = uri.authority()?;
        // A password with a `/` or a `#` in it would put its own end where it can be seen.
        let mut segments = uri.path().as_str().split('/');
        let has_stray_at = segments.any(|segment| segment.rfind('@') > Some(0));
        if authority.host().is_empty() || has_stray_at || uri.has_fragment() {
            return None;
        }

        let host_and_port = match authority.port_to_u16().ok()? {
            Some(port) => format!("{}:{port}", authority.host()),
            None => authority.host().to_owned(),
        };
        Some(Self {
            scheme: uri.scheme().as_str().to_ascii_lowercase(),
            user_and_password: authority.userinfo().map(|part| part.as_str().to_owned()),
            host_and_port,
            path: uri.path().as_str().to_owned(),
            query: uri.query().map(|part| part.as_str().to_owned()),
        })
    }

    /// Such as `http`.
    pub fn scheme(&self) -> &str {
        &self.scheme
    }

    /// The scheme, the host and the port, which together name a server.
    pub fn origin(&self) -> String {
        format!("{}://{}", self.scheme, self.host_and_port)
    }

    /// The whole URL, secrets included, with one more segment in its path unless that is empty.
    pub fn url_of(&self, segment: &str) -> String {
        let mut url = format!("{}://", self.scheme);
        if let Some(user_and_password) = &self.user_and_password {
            url += &format!("{user_and_password}@");
        }
        url += &self.host_and_port;
        if segment.is_empty() && !self.path.is_empty() {
            url += &self.path;
        } else {
            url += &format!("{}/{segment}", self.path.trim_end_matches('/'));
        }
        if let Some(query) = &self.query {
            url += &format!("?{query}");
        }
        url
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin(), self.path)
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As much of an address, or of an attempt at one, as may be shown.
pub fn without_secrets(text: &str) -> String {
    if !text.contains(['@', '?']) {
        return text.to_owned();
    }
    if let Some(address) = Address::read(text) {
        return address.to_string();
    }
    // There is no telling where the secrets of a malformed address begin and end.
    match text.split_once("://") {
        Some((scheme, _)) if !scheme.contains([':', '@', '?']) => format!("{scheme}://..."),
        _ => "...".to_owned(),
    }
}

/// An address that is still being typed, with a dot for each character that may be secret.
pub fn mask_secrets(text: &str) -> String {
    let start = text.find("://").map_or(0, |index| index + "://".len());
    let (scheme, rest) = text.split_at(start);
    let (rest, query) = rest.split_at(rest.find('?').map_or(rest.len(), |index| index + 1));
    let dots = |secret: &str| ".".repeat(secret.chars().count());

    let rest = if let Some((user_and_password, host)) = rest.rsplit_once('@') {
        format!("{}@{host}", dots(user_and_password))
    } else if let Some((user, password)) = unfinished_password(rest) {
        format!("{user}:{}", dots(password))
    } else {
        rest.to_owned()
    };
    format!("{scheme}{rest}{}", dots(query))
}

/// Until its `@` comes, a password looks like a port that is not a number.
fn unfinished_password(text: &str) -> Option<(&str, &str)> {
    let (user, password) = text.split_once(':')?;
    let port = password.split(['/', '?']).next()?;
    let is_ipv6 = user.starts_with('[');
    if is_ipv6 || port.chars().all(|character| character.is_ascii_digit()) {
        return None;
    }
    Some((user, password))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_request_has_the_secrets() {
        let address = Address::parse("HTTP://ann:secret@[::1]:8000/two/?key=1").unwrap();
        assert_eq!(address.to_string(), "http://[::1]:8000/two/");
        assert_eq!(format!("{address:?}"), "http://[::1]:8000/two/");
        assert_eq!(
            address.url_of("move"),
            "http://ann:secret@[::1]:8000/two/move?key=1"
        );
    }

    #[test]
    fn a_malformed_address_is_refused_without_its_secrets() {
        for text in [
            "http://127.0.0.1:80000",
            "http://127.0.0.1:80a0",
            "http://:8000",
            "http://ann:secret@127.0.0.1:80000",
            "http://ann:a/secret@127.0.0.1",
            "http://ann:1/secret@127.0.0.1",
            "http://ann:secret?@127.0.0.1",
            "http://127.0.0.1?a b=secret",
            "ann:secret@127.0.0.1:8000",
        ] {
            let reason = Address::parse(text).unwrap_err();
            assert!(!reason.contains("secret"), "{reason}");
        }
    }

    #[test]
    fn secrets_are_masked_as_they_are_typed() {
        for (typed, shown) in [
            ("http://127.0.0.1:8000/a", "http://127.0.0.1:8000/a"),
            ("http://[::1]:8000", "http://[::1]:8000"),
            ("http://ann:sec", "http://ann:..."),
            ("http://ann:1234@host:80?k=1", "http://........@host:80?..."),
        ] {
            assert_eq!(mask_secrets(typed), shown);
        }
    }
}
