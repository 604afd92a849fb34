//! What the host asks of the user interface.

use bevy_ecs::prelude::*;
use ecsnake_storage::LanguageChoice;

/// How to set the user interface up.
#[derive(Resource, Clone, Default, Debug)]
pub struct UiOptions {
    /// Draw in ASCII whatever the settings say.
    pub ascii: bool,
    /// Whether the player has a touch screen, and no keys.
    pub is_touch: bool,
    /// Speak this language whatever the settings say, until it is changed there.
    pub language: Option<LanguageChoice>,
    /// The system's locales, the most wanted first.
    pub locales: Vec<String>,
    /// Where the seeds of new rounds come from.
    pub entropy: u64,
    /// The bot that "Watch a bot" starts.
    pub featured_bot: String,
    /// The bot that takes a seat which a mode needs filled.
    pub opponent: String,
}
