//! The terminal as a device for a Bevy app.
//!
//! Systems read the [`Inbox`], draw on the [`Canvas`] and set the [`Alarm`]. A [`Session`] turns a
//! terminal's bytes into those events, and each frame into bytes, with no I/O of its own. A [`Host`]
//! carries the bytes and keeps the time: [`local`] is the host for this process's own terminal.

mod abilities;
mod alarm;
mod environment;
mod input;
pub mod local;
mod output;
mod session;

use bevy_app::{App, Last, Plugin};

pub use abilities::{Abilities, Charset, Colours, RoundTrip};
pub use alarm::Alarm;
pub use environment::Environment;
pub use input::events::{Inbox, Request, TerminalEvent};
pub use output::canvas::Canvas;
pub use output::cell::Cell;
pub use output::modes::{MouseReports, Reports};
pub use output::style::{Color, Style};
pub use output::text::{fit, width};
pub use session::{Ended, Host, Session, Shutdown};
pub use terminput::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
pub use terminput::{MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

/// Adds the resources, with an 80x24 [`Canvas`], and the render system. It touches no device.
pub struct TerminalPlugin;

impl Plugin for TerminalPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Inbox>()
            .init_resource::<Alarm>()
            .init_resource::<Abilities>()
            .init_resource::<RoundTrip>()
            .init_resource::<Reports>()
            .init_resource::<output::render::Output>()
            .insert_resource(Canvas::new(80, 24))
            .init_schedule(Shutdown)
            .add_systems(Last, output::render::write_changes);
    }
}
