//! Why a round is being run, and what follows from that.

/// Why a round is being run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Purpose {
    /// Live, on a screen. It is the only one that ranks and is saved.
    Play,
    /// On a screen, to try a level.
    Playtest,
    /// A save is played again up to where it was left, and then becomes [`Self::Play`].
    Resuming,
    /// With no screen.
    Simulation {
        /// The tick on which it times out.
        max_moves: u64,
        /// Whether to keep the turns, which takes memory in step with the game.
        keeps_turns: bool,
    },
    /// Its turns come from a recording.
    Replay,
    /// Its turns come from another game, as they are made.
    Following,
    /// It is set up only to be looked at.
    Preview,
}

impl Purpose {
    /// Otherwise their turns are given, and the bots need not even be in this build.
    pub(crate) fn seats_bots(self) -> bool {
        !matches!(self, Self::Replay | Self::Following | Self::Preview)
    }

    pub(crate) fn keeps_turns(self) -> bool {
        match self {
            Self::Play | Self::Resuming => true,
            Self::Simulation { keeps_turns, .. } => keeps_turns,
            _ => false,
        }
    }

    /// Where nobody watches, nobody would stop bots that go round for ever.
    pub(crate) fn ends_when_stuck(self) -> bool {
        matches!(self, Self::Simulation { .. })
    }

    pub(crate) fn last_tick(self) -> Option<u64> {
        match self {
            Self::Simulation { max_moves, .. } => Some(max_moves),
            _ => None,
        }
    }
}
