//! The host that a test gives the game: a clock that moves only when told to, and no terminal.

use std::ops::ControlFlow;
use std::time::Duration;

use bevy_time::TimeUpdateStrategy;
use ecsnake_storage::WriteQueue;
use ecsnake_terminal::{Host, Session};

/// A screen that always asks for another frame at once must not hang a test.
const MOST_INSTANT_FRAMES: u32 = 1000;

#[derive(Default)]
pub(super) struct MockHost {
    now: Duration,
    /// The length of the next frame, whatever the app has asked for.
    forced_frame: Option<Duration>,
    /// How much time is to pass after that.
    time_left: Duration,
    instant_frames: u32,
    /// Whether writes to the disk, and work that is sliced across frames, are left unfinished.
    pub leaves_work: bool,
    /// Everything that the terminal has been sent since it was last resized.
    pub output: String,
}

impl MockHost {
    /// Plans one frame of this length, and then this much time with a frame whenever one is due.
    pub fn plan(&mut self, first_frame: Duration, time: Duration) {
        self.forced_frame = Some(first_frame);
        self.time_left = time;
        self.instant_frames = 0;
    }

    fn next_frame_length(&mut self, session: &mut Session) -> Option<Duration> {
        if let Some(length) = self.forced_frame.take() {
            return Some(length);
        }

        let due = session.next_frame(self.now);
        let is_writing = session.world().resource::<WriteQueue>().are_pending();
        let has_work = is_writing || due == Some(Duration::ZERO);
        if has_work && !self.leaves_work && self.instant_frames < MOST_INSTANT_FRAMES {
            WriteQueue::collect(session.world_mut(), Duration::MAX);
            self.instant_frames += 1;
            return Some(Duration::ZERO);
        }

        if self.time_left.is_zero() {
            return None;
        }
        let wait = due.filter(|due| !due.is_zero());
        let length = wait.map_or(self.time_left, |wait| wait.min(self.time_left));
        self.time_left -= length;
        self.instant_frames = 0;
        Some(length)
    }
}

impl Host for MockHost {
    type Stop = ();

    fn now(&self) -> Duration {
        self.now
    }

    fn wait(&mut self, session: &mut Session) -> ControlFlow<()> {
        let Some(length) = self.next_frame_length(session) else {
            return ControlFlow::Break(());
        };
        self.now += length;
        let world = session.world_mut();
        world.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        ControlFlow::Continue(())
    }

    fn write(&mut self, frame: &str) {
        self.output.push_str(frame);
    }
}
