//! Why a connection gets no game, and why a game ends.

use ecsnake_core::prelude::say;

/// Why a connection gets no game. It is told before the guest's language is known.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum Refusal {
    /// See [`Limits::logins`](crate::Limits::logins).
    #[error("too many connections are logging in: try again in a minute")]
    TooManyLogins,
    /// See [`Limits::logins_per_address`](crate::Limits::logins_per_address).
    #[error("too many connections from this address: try again in a minute")]
    TooManyConnections,
    /// See [`Limits::login_time`](crate::Limits::login_time).
    #[error("the time to log in ran out")]
    LoginTooSlow,
    /// The invitation code was wrong.
    #[error("that is not the invitation code")]
    WrongCode,
    /// The code was right, and then the host made another.
    #[error("the invitation code has changed: ask the host for the new one")]
    OldCode,
    /// The host has put this key out.
    #[error("the host has put this key out")]
    PutOut,
    /// The client asked for no terminal.
    #[error("the game needs a terminal: use ssh -t")]
    NoTerminal,
    /// The client asked for a command or a subsystem.
    #[error("this server runs no commands: it has only the game")]
    NoCommands,
    /// The client asked for a forwarded port.
    #[error("this server forwards nothing: it has only the game")]
    NoForwarding,
    /// The client asked for a second channel.
    #[error("a connection may have only one game")]
    SecondGame,
    /// See [`Limits::guests`](crate::Limits::guests).
    #[error("the server is full: try again later")]
    Full,
    /// See [`Limits::guests_per_address`](crate::Limits::guests_per_address).
    #[error("too many guests are here from this address")]
    AddressFull,
    /// Another guest has that name.
    #[error("that name is another guest's: choose your own, as with ssh NAME@HOST")]
    NameTaken,
    /// A browser that is not remembered gave no code.
    #[error("the browser gave no invitation code")]
    NoCode,
    /// Plain HTTP came from the internet.
    #[error("plain HTTP is only for private networks: put a TLS proxy in front, and give --proxy")]
    NotPrivate,
    /// A browser asked for the server by a name that the host has not given.
    #[error("the server does not go by that address: give it as --public-url")]
    UnknownHost,
    /// A request was forwarded by a proxy that the host has not named.
    #[error("it was forwarded by a proxy that --proxy does not name")]
    UnknownProxy,
    /// A page that is not the server's opened a socket.
    #[error("another site's page asked for a game, or --public-url is not the page's address")]
    OtherSite,
    /// A browser asked for anything but the page or the game.
    #[error("its request was malformed, too large, or not for the page or the game")]
    BadRequest,
    /// The server has no memory for another thread.
    #[error("the server could not start a game: its log says why")]
    Failed,
}

impl Refusal {
    /// The page has a sentence for each of these.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::TooManyLogins | Self::TooManyConnections => "busy",
            Self::LoginTooSlow => "too-slow",
            Self::WrongCode | Self::OldCode => "wrong-code",
            Self::NoCode => "no-code",
            Self::PutOut => "put-out",
            Self::Full => "full",
            Self::AddressFull => "address-full",
            Self::NameTaken => "name-taken",
            Self::NotPrivate => "not-private",
            Self::UnknownHost | Self::UnknownProxy | Self::OtherSite => "unknown-address",
            Self::NoTerminal
            | Self::NoCommands
            | Self::NoForwarding
            | Self::SecondGame
            | Self::BadRequest => "bad-request",
            Self::Failed => "failed",
        }
    }
}

/// Why a guest's game ends.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Departure {
    Quit,
    LinkLost,
    /// The link did not answer when a new connection came for its name.
    Replaced,
    Idle,
    Flooded,
    PutOut,
    ServerStopped,
    Panicked,
}

impl Departure {
    /// For the log, and for the page.
    pub fn id(self) -> &'static str {
        match self {
            Self::Quit => "quit",
            Self::LinkLost => "link-lost",
            Self::Replaced => "replaced",
            Self::Idle => "idle",
            Self::Flooded => "flooded",
            Self::PutOut => "put-out",
            Self::ServerStopped => "server-stopped",
            Self::Panicked => "panicked",
        }
    }

    /// For the guest.
    pub fn message(self) -> String {
        say!(&format!("goodbye-{}", self.id()))
    }

    pub fn exit_status(self) -> u32 {
        match self {
            Self::Quit | Self::Replaced | Self::ServerStopped => 0,
            Self::LinkLost | Self::Idle | Self::Flooded | Self::PutOut | Self::Panicked => 1,
        }
    }

    /// Whether a room keeps the guest's snake for them.
    pub fn may_come_back(self) -> bool {
        matches!(self, Self::LinkLost | Self::Replaced)
    }
}
