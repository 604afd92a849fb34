//! The terminal as a device for a Bevy app. This crate knows nothing of Snake.
//!
//! Systems read the [`Inbox`], draw on the [`Canvas`] and set the [`Alarm`]. At the end of each
//! frame the render system writes the cells that changed to the [`Output`]. [`run`] connects those
//! to a real terminal; a test can connect them to an emulator instead.

mod abilities;
mod input;
mod local;
mod output;

use bevy_app::{App, Last, Plugin};

pub use abilities::{Abilities, Charset, Colours, Edge};
pub use input::events::{Inbox, Reports, TerminalEvent};
pub use local::runner::{Alarm, Setup, require_terminal, run};
pub use output::canvas::Canvas;
pub use output::render::Output;
pub use output::style::{Color, Style};
pub use output::text::{fit, width};
pub use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
pub use terminput::{MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

/// Adds the resources, with an 80x24 [`Canvas`], and the render system. It touches no device.
pub struct TerminalPlugin;

impl Plugin for TerminalPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Inbox>()
            .init_resource::<Alarm>()
            .init_resource::<Abilities>()
            .init_resource::<Reports>()
            .init_resource::<Output>()
            .insert_resource(Canvas::new(80, 24))
            .add_systems(Last, output::render::write_changes);
    }
}
