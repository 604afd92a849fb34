//! Asking for the next frame.

use std::time::Duration;

use bevy_ecs::prelude::*;

/// When the next frame is due. If no system sets it, the app sleeps until an event comes.
#[derive(Resource, Default)]
pub struct Alarm(Option<Duration>);

impl Alarm {
    /// Asks for another frame no later than this.
    pub fn within(&mut self, wait: Duration) {
        self.0 = Some(self.0.map_or(wait, |sooner| sooner.min(wait)));
    }

    /// The shortest wait that was asked for since this frame began.
    pub(crate) fn wait(&self) -> Option<Duration> {
        self.0
    }
}
