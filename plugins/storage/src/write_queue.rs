//! Writes happen on a thread of their own, in order, so that the screen never waits for the disk.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::Language;
use ecsnake_core::prelude::say;

use crate::error::FileError;
use crate::store::Store;

type Chore = Box<dyn FnOnce() -> Sequel + Send>;
type Sequel = Box<dyn FnOnce(&mut World) + Send>;

/// What the player has yet to be told about their files.
#[derive(Resource, Default, Debug)]
pub struct Notices(pub Vec<String>);

/// The writes that are under way.
#[derive(Resource, Default)]
pub struct WriteQueue {
    /// Started by the first write.
    worker: Option<(Sender<Chore>, Mutex<Receiver<Sequel>>)>,
    given: u64,
    done: u64,
}

impl WriteQueue {
    /// Whether any write has yet to report back.
    pub fn are_pending(&self) -> bool {
        self.done < self.given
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
        let (store, language) = (world.resource::<Store>().clone(), Language::spoken());
        let chore = move || -> Sequel {
            language.speak();
            let mut notices = Vec::new();
            let written = write(&store, &mut notices);
            let written = written
                .map_err(|error| notices.push(say!("could-not-save", what, error)))
                .ok();
            Box::new(move |world| {
                world.resource_mut::<Notices>().0.extend(notices);
                then(world, written);
            })
        };
        let mut queue = world.resource_mut::<Self>();
        queue.given += 1;
        let (sender, _) = queue.worker.get_or_insert_with(|| {
            let ((sender, inbox), (outbox, receiver)) = (channel::<Chore>(), channel());
            thread::spawn(move || inbox.into_iter().for_each(|chore| _ = outbox.send(chore())));
            (sender, receiver.into())
        });
        sender
            .send(Box::new(chore))
            .expect("the writing thread should be alive");
    }

    /// Takes in the writes that are done, waiting up to `patience` for each of the others.
    pub fn collect(world: &mut World, patience: Duration) {
        while world.resource::<Self>().are_pending() {
            let mut queue = world.resource_mut::<Self>();
            let worker = queue
                .worker
                .as_mut()
                .and_then(|(_, receiver)| receiver.get_mut().ok());
            let Some(sequel) = worker.and_then(|it| it.recv_timeout(patience).ok()) else {
                return;
            };
            queue.done += 1;
            sequel(world);
        }
    }
}
