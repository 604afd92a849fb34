//! Writes happen on a thread of their own, in order, so that the screen never waits for the disk.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::Language;
use ecsnake_core::prelude::say;

use crate::file::error::FileError;
use crate::store::Store;

/// Past this many, the app does wait. Keys can ask for writes faster than a disk makes them.
const MOST_WAITING: usize = 32;

/// A write. It runs on the worker's thread.
type Job = Box<dyn FnOnce() -> Report + Send>;
/// Tells the app how a write went. It runs on the app's thread.
type Report = Box<dyn FnOnce(&mut World) + Send>;

/// What the player has yet to be told about their files.
#[derive(Resource, Default, Debug)]
pub struct Notices(pub Vec<String>);

/// Triggered when a write has failed. Unlike its notice it names no file, so a guest may see it.
#[derive(Event)]
pub struct WriteFailed(pub String);

/// The writes that are under way.
#[derive(Resource, Default)]
pub struct WriteQueue {
    /// Started by the first write.
    worker: Option<Worker>,
    pushed: u64,
    done: u64,
}

struct Worker {
    jobs: SyncSender<Job>,
    /// A resource must be `Sync`, which a receiver alone is not.
    reports: Mutex<Receiver<Report>>,
}

impl Worker {
    fn start() -> Self {
        let (jobs, job_receiver) = sync_channel::<Job>(MOST_WAITING);
        let (report_sender, reports) = channel();
        thread::spawn(move || {
            for job in job_receiver {
                // The app may have gone, and the writes must still be made.
                report_sender.send(job()).ok();
            }
        });

        Self {
            jobs,
            reports: Mutex::new(reports),
        }
    }
}

impl WriteQueue {
    /// Whether any write has yet to report back.
    pub fn are_pending(&self) -> bool {
        self.done < self.pushed
    }

    /// How many have. What was read from the disk before this changed may be stale.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// Has `write` run, and then `then` with its result. A failure becomes a notice that names
    /// `what` was not saved, as does anything that `write` adds to its list.
    pub fn push<T: Send + 'static>(
        world: &mut World,
        what: &'static str,
        write: impl FnOnce(&Store, &mut Vec<String>) -> Result<T, FileError> + Send + 'static,
        then: impl FnOnce(&mut World, Option<T>) + Send + 'static,
    ) {
        let store = world.resource::<Store>().clone();
        let language = Language::spoken();
        let job = move || -> Report {
            language.speak();
            let mut notices = Vec::new();
            let written = write(&store, &mut notices);
            let mut failure = None;
            if let Err(error) = &written {
                notices.push(say!("could-not-save", what, error));
                let error = error.fault.without_paths();
                failure = Some(WriteFailed(say!("could-not-save", what, error)));
            }

            Box::new(move |world| {
                world.resource_mut::<Notices>().0.extend(notices);
                if let Some(failure) = failure {
                    world.trigger(failure);
                }
                then(world, written.ok());
            })
        };

        let mut queue = world.resource_mut::<Self>();
        queue.pushed += 1;
        let worker = queue.worker.get_or_insert_with(Worker::start);
        worker
            .jobs
            .send(Box::new(job))
            .expect("the writing thread should be alive");
    }

    /// Takes in the writes that are done, waiting up to `patience` for each of the others.
    pub fn collect(world: &mut World, patience: Duration) {
        while let Some(report) = world.resource_mut::<Self>().next_report(patience) {
            report(world);
        }
    }

    fn next_report(&mut self, patience: Duration) -> Option<Report> {
        if !self.are_pending() {
            return None;
        }
        let reports = self.worker.as_mut()?.reports.get_mut().ok()?;
        let report = reports.recv_timeout(patience).ok()?;
        self.done += 1;
        Some(report)
    }
}
