//! The terminal as a device for a Bevy app. This crate knows nothing of Snake.
//!
//! Systems read the [`Inbox`], draw on the [`Canvas`] and set the [`Alarm`]. [`run`] connects
//! those to a real terminal; a test can connect them to an emulator instead.

mod canvas;
mod events;
mod runner;
mod session;
mod style;
mod text;
mod writer;

use bevy_app::{App, Plugin};

pub use canvas::Canvas;
pub use events::{Inbox, TerminalEvent};
pub use runner::{Alarm, require_terminal, run};
pub use style::{Color, Style};
pub use text::{fit, width};

/// Adds the [`Inbox`], an 80x24 [`Canvas`] and the [`Alarm`]. It touches no device.
pub struct TerminalPlugin;

impl Plugin for TerminalPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Inbox>().init_resource::<Alarm>().insert_resource(Canvas::new(80, 24));
    }
}
