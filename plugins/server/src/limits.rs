//! Every limit that the server keeps. `docs/serving.md` states them for hosts.

use std::time::Duration;

use ecsnake_storage::Quota;

use crate::rate::Rate;

/// The limits that a host, or a test, may change.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Guests at once.
    pub guests: usize,
    /// Guests at once from one address.
    pub guests_per_address: usize,
    /// Rooms at once.
    pub rooms: usize,
    /// Connections that have no game yet.
    pub logins: usize,
    /// The same, from one address.
    pub logins_per_address: usize,
    /// Keys that are remembered on disk.
    pub remembered: usize,
    /// What each guest may keep there.
    pub quota: Quota,
    /// The time from connecting to asking for the game.
    pub login_time: Duration,
    /// The time that a browser has for its request, and then for its first message.
    pub request_time: Duration,
    /// The time for which a guest may press no key.
    pub idle_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            guests: 64,
            guests_per_address: 16,
            rooms: 32,
            logins: 64,
            logins_per_address: 8,
            remembered: 1000,
            quota: Quota {
                saves: 50,
                // The daily round adds one a day.
                best_replays: 2000,
            },
            login_time: Duration::from_secs(5 * 60),
            request_time: Duration::from_secs(10),
            idle_time: Duration::from_secs(15 * 60),
        }
    }
}

impl Limits {
    /// The files that a full server may have open: a socket for each connection, one more file for
    /// each guest, and some of its own.
    pub(crate) fn open_files(&self) -> u64 {
        (self.logins + 2 * self.guests + 32) as u64
    }

    /// New connections from one address. An address that may have more guests may make more.
    pub(crate) fn connections(&self) -> Rate {
        let guests = self.guests_per_address as f64;
        Rate {
            burst: (4.0 * guests).max(32.0),
            per_second: (guests / 16.0).max(1.0),
        }
    }
}

/// Wrong invitation codes from one address.
pub(crate) const WRONG_CODES: Rate = Rate {
    burst: 3.0,
    per_second: 0.1,
};

/// The bytes that a guest types. A held key sends a few hundred a second.
pub(crate) const TYPED_BYTES: Rate = Rate {
    burst: 4096.0,
    per_second: 1000.0,
};

/// The bytes that a connection sends, whatever they are for.
pub(crate) const SOCKET_BYTES: Rate = Rate {
    burst: 128.0 * 1024.0,
    per_second: 16.0 * 1024.0,
};

/// The bytes of a browser's request, with its headers, and of each of its messages.
pub(crate) const LONGEST_REQUEST: usize = 16 * 1024;
/// The browsers that are being told why they are refused, and the proxy's requests that are being
/// read: this many of each at once.
pub(crate) const MOST_UNCOUNTED: usize = 64;

/// The seconds of work that one guest's game, or one room, may take. Bots are most of that.
pub(crate) const WORK: Rate = Rate {
    burst: 0.5,
    per_second: 0.2,
};

/// The refusals that are logged. Anyone can cause one, so they must not fill the disk.
pub(crate) const LOGGED_REFUSALS: Rate = Rate {
    burst: 200.0,
    per_second: 1.0,
};

/// A larger window is drawn in only as far as this, in columns and rows.
pub(crate) const LARGEST_WINDOW: (u16, u16) = (300, 100);

/// The cells of a room's board.
pub(crate) const MOST_CELLS: usize = 4000;
/// The players and watchers in one room.
pub(crate) const MOST_MEMBERS: usize = 16;
/// The guests whose wins the lobby counts.
pub(crate) const MOST_CHAMPIONS: usize = 1000;
/// The moves of a shared round.
pub(crate) const MOST_MOVES: u64 = 2000;

/// The shared rounds whose replays are kept.
pub(crate) const MOST_REPLAYS: usize = 10_000;

/// The least time between two phrases of one guest.
pub(crate) const BETWEEN_PHRASES: Duration = Duration::from_secs(3);
