//! The render system, which writes the cells that changed.

use std::{io, time::Duration};

use bevy_ecs::prelude::*;

use crate::input::events::Reports;
use crate::local::{self as device, screen as session};
use crate::output::canvas::Canvas;

/// Where frames go: to the terminal under [`run`](crate::run), and otherwise into a buffer.
#[derive(Resource, Default)]
pub struct Output {
    /// Commands on their way out.
    pub(crate) queued: String,
    /// How many of their bytes the terminal has taken.
    sent: usize,
    pub(crate) connected: bool,
}

impl Output {
    /// What has been written to the buffer since the last call.
    pub fn take(&mut self) -> String {
        self.sent = 0;
        std::mem::take(&mut self.queued)
    }

    /// Hands the terminal what it takes within `wait`, and returns whether that was everything.
    pub(crate) fn send(&mut self, wait: Duration) -> io::Result<bool> {
        if self.sent < self.queued.len() {
            self.sent += device::write(&self.queued.as_bytes()[self.sent..], wait)?;
        }
        if self.sent == self.queued.len() {
            self.queued.clear();
            self.sent = 0;
        }
        Ok(self.queued.is_empty())
    }
}

pub(crate) fn write_changes(
    mut canvas: ResMut<Canvas>,
    mut output: ResMut<Output>,
    reports: Res<Reports>,
) {
    canvas.flush(&mut output.queued);
    if output.connected {
        session::ask_for(*reports, &mut output.queued);
        // The runner sees to what is left, and meets any error again.
        let _ = output.send(Duration::ZERO);
    }
}
