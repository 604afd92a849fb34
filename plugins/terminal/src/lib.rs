//! The terminal as a device for a Bevy app. This crate knows nothing of Snake.
//!
//! Systems read the [`Inbox`], draw on the [`Canvas`] and set the [`Alarm`]. At the end of each
//! frame the render system writes the cells that changed to the [`Output`]. [`run`] connects those
//! to a real terminal; a test can connect them to an emulator instead.

mod abilities;
mod canvas;
mod cell;
mod code;
mod device;
mod events;
mod render;
mod runner;
mod session;
mod style;
mod text;
mod writer;

use bevy_app::{App, Last, Plugin};

pub use abilities::{Abilities, Charset, Colours, Edge};
pub use canvas::Canvas;
pub use events::{Inbox, Reports, TerminalEvent};
pub use render::Output;
pub use runner::{Alarm, Setup, require_terminal, run};
pub use style::{Color, Style};
pub use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
pub use terminput::{MouseButton, MouseEvent, MouseEventKind, ScrollDirection};
pub use text::{fit, width};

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
            .add_systems(Last, render::write_changes);
    }
}
