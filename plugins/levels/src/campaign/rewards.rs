//! The patterns that stars unlock for the player's snake.

use bevy_app::App;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::chapters::stages;
use super::record::StarTotal;

pub(super) struct Reward {
    /// The message `pattern-ID` is its title.
    id: &'static str,
    stars: usize,
    head: u8,
    body: &'static [u8],
}

/// They have no pale colours, which would be lost on sand or snow.
/// From the cheapest. The last needs stars from the last chapter.
static REWARDS: [Reward; 4] = [
    Reward {
        id: "coral",
        stars: 12,
        head: 236,
        body: &[203, 203, 203, 236, 172, 236],
    },
    Reward {
        id: "tiger",
        stars: 30,
        head: 202,
        body: &[208, 208, 94],
    },
    Reward {
        id: "rainbow",
        stars: 55,
        head: 57,
        body: &[197, 203, 208, 214, 178, 70, 35, 37, 33, 27, 93, 163],
    },
    Reward {
        id: "royal",
        stars: 84,
        head: 172,
        body: &[55, 55, 91, 172],
    },
];

pub(super) fn plugin(app: &mut App) {
    for reward in &REWARDS {
        let pattern = Pattern::new(reward.id, reward.id, reward.head, reward.body);
        app.register_pattern(
            pattern.locked(|progress| (!reward.is_earned(progress)).then(|| reward.price())),
        );
    }
}

impl Reward {
    /// The cheapest that is still locked.
    pub fn next(progress: &Progress) -> Option<&'static Self> {
        REWARDS.iter().find(|reward| !reward.is_earned(progress))
    }

    pub fn is_earned(&self, progress: &Progress) -> bool {
        StarTotal::of(progress, stages()).earned >= self.stars
    }

    pub fn price(&self) -> String {
        say!("reward-price", stars = self.stars, pattern = self.title())
    }

    pub fn news(&self) -> String {
        say!("reward-unlocked", pattern = self.title())
    }

    fn title(&self) -> String {
        say!(&format!("pattern-{}", self.id))
    }
}
