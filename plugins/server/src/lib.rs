//! Serves the game over SSH and to browsers, so that friends can play with nothing installed.
//!
//! One thread carries the connections (`ssh` and `web`), which come in by the same `entrance`. Each
//! guest has a thread with an ordinary app (`guest`), and each room a thread with a headless game
//! (`rooms`). They meet in the `lobby`.
//!
//! `screens` has the lobby and the room as players see them, `folder` what is kept on disk, and
//! `control` the host's commands. `hosting` runs all this inside the game, from its main menu.

mod config;
mod contact;
mod control;
mod entrance;
mod folder;
mod guest;
mod hosting;
mod limits;
mod lobby;
mod log;
mod mailbox;
mod name;
mod network;
mod probe;
mod public_url;
mod rate;
mod refusal;
mod rooms;
mod screens;
mod server;
mod signals;
mod ssh;
mod support;
mod web;
mod web_link;

use ecsnake_core::prelude::Catalogue;

pub use config::{Config, DEFAULT_ADDRESS, WebConfig};
pub use control::commands::{HostCommand, Report};
pub use control::socket::run_command;
pub use folder::Folder;
pub use folder::invitation::Invitation;
pub use hosting::HostingPlugin;
pub use limits::Limits;
pub use name::GuestName;
pub use public_url::PublicUrl;
pub use refusal::Refusal;
pub use server::{Server, StartError, Stopper};
pub use web_link::{WebLink, without_seams};

/// What the server has to say to guests.
pub static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);
