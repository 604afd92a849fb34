//! Why a connection ended before it asked for a game, for the host's log.

use std::io::ErrorKind;

use russh::{AlgorithmKind, Error};

use crate::entrance::metered::FLOOD;

/// How far a client has got.
#[derive(Clone, Copy, Default)]
pub(super) enum Stage {
    #[default]
    Connected,
    LoggingIn,
    LoggedIn,
}

/// There is no error if the client said goodbye.
pub(super) fn why_it_ended(error: Option<Error>, stage: Stage) -> String {
    match error {
        None | Some(Error::Disconnect | Error::HUP) => left_at(stage).to_owned(),
        Some(Error::IO(error)) => match error.kind() {
            ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe => {
                left_at(stage).to_owned()
            }
            FLOOD => "the client sent too much".to_owned(),
            _ => format!("the link failed: {error}"),
        },
        Some(Error::Version) => "the client does not speak SSH 2".to_owned(),
        Some(Error::NoCommonAlgo { kind, theirs, .. }) => {
            let kind = name_of(kind);
            let theirs = theirs.join(", ");
            format!("the client has no {kind} in common with the server, only {theirs}")
        }
        Some(error) => format!("the client broke the rules of SSH: {error}"),
    }
}

fn left_at(stage: Stage) -> &'static str {
    match stage {
        Stage::Connected => {
            "the client left before logging in, as it does if it doubts the host key"
        }
        Stage::LoggingIn => "the client left while logging in, with no code and no known key",
        Stage::LoggedIn => "the client left before it asked for a game",
    }
}

fn name_of(kind: AlgorithmKind) -> &'static str {
    match kind {
        AlgorithmKind::Kex => "key exchange",
        AlgorithmKind::Key => "kind of host key",
        AlgorithmKind::Cipher => "cipher",
        AlgorithmKind::Compression => "compression",
        AlgorithmKind::Mac => "MAC",
    }
}
