//! What the page and the server say to each other in JSON. The terminal's own bytes go beside this,
//! as binary messages.

use ecsnake_core::prelude::Key;
use ecsnake_ui::Controls;
use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::Message;

use crate::guest::terminal::window_size;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum FromPage {
    /// The first message.
    Hello(Hello),
    Window(Window),
    /// The answer to [`ToPage::Probe`]. A hidden tab gives none.
    Here,
}

#[derive(Deserialize)]
pub(super) struct Hello {
    pub name: String,
    /// Empty if the link has none.
    pub code: String,
    /// A browser that stores nothing has none.
    pub secret: Option<Secret>,
    /// The most wanted first.
    pub languages: Vec<String>,
    pub window: Window,
    pub touch: bool,
}

/// 256 random bits, in hexadecimal.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Secret(pub String);

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            Ok(Self(text))
        } else {
            Err("a secret has 64 hexadecimal digits")
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Window {
    columns: u32,
    rows: u32,
}

impl Window {
    pub fn size(&self) -> (u16, u16) {
        window_size(self.columns, self.rows)
    }
}

#[derive(Serialize)]
#[serde(
    tag = "type",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub(super) enum ToPage {
    /// Shows the page that the link is alive, and asks whether the guest is there.
    Probe,
    Controls {
        buttons: Vec<PageButton>,
        is_steering: bool,
        takes_text: bool,
    },
    /// There will be no game.
    Refused { reason: &'static str },
    /// The game is over. Its last words came before, as text.
    Ended { reason: &'static str },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PageButton {
    key: String,
    label: String,
    is_held: bool,
}

impl From<Controls> for ToPage {
    fn from(controls: Controls) -> Self {
        let buttons = controls.buttons.into_iter().map(|button| PageButton {
            key: browser_name(button.key),
            label: button.label,
            is_held: button.is_held,
        });
        Self::Controls {
            buttons: buttons.collect(),
            is_steering: controls.is_steering,
            takes_text: controls.takes_text,
        }
    }
}

impl From<ToPage> for Message {
    fn from(message: ToPage) -> Self {
        Self::text(serde_json::to_string(&message).expect("it has no maps"))
    }
}

/// As in a browser's `KeyboardEvent.key`.
fn browser_name(key: Key) -> String {
    match key {
        Key::Char(typed) => typed.to_string(),
        Key::Esc => "Escape".to_owned(),
        Key::Up | Key::Down | Key::Left | Key::Right => format!("Arrow{key:?}"),
        _ => format!("{key:?}"),
    }
}
