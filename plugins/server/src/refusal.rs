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
    #[error("that name is another guest's: choose your own with ssh NAME@HOST")]
    NameTaken,
    /// The server has no memory for another thread.
    #[error("the server could not start a game: its log says why")]
    Failed,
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
    /// For the log.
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
