//! What an app's other threads can ask of the runner.

use std::cell::Cell;
use std::sync::mpsc::Sender;

use bevy_ecs::prelude::*;

use super::wake::Wake;

thread_local! {
    static CATCHES_PANICS: Cell<bool> = const { Cell::new(false) };
}

/// Says that this thread catches its own panics, so that one of them does not end the app.
pub fn catch_own_panics() {
    CATCHES_PANICS.set(true);
}

pub(super) fn catches_own_panics() -> bool {
    CATCHES_PANICS.get()
}

/// Asks for a frame from any thread. An app has one while it runs on the local terminal.
#[derive(Resource, Clone)]
pub struct Waker(pub(super) Sender<Wake>);

impl Waker {
    /// Once the app has ended, this does nothing.
    pub fn wake(&self) {
        self.0.send(Wake::Frame).ok();
    }
}
