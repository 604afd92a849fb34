//! A guest, as other threads know them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use crate::mailbox::Mailbox;
use crate::name::GuestName;
use crate::probe::Probe;
use crate::support::lock;

pub(crate) struct Contact {
    pub name: GuestName,
    pub mailbox: Arc<Mailbox>,
    pub probe: Probe,
    is_stalled: AtomicBool,
    last_seat: Mutex<Option<usize>>,
}

impl Contact {
    pub fn new(name: GuestName, mailbox: Arc<Mailbox>) -> Arc<Self> {
        Arc::new(Self {
            name,
            mailbox,
            probe: Probe::default(),
            is_stalled: AtomicBool::new(false),
            last_seat: Mutex::default(),
        })
    }

    /// Whether their terminal has stopped taking what it is sent.
    pub fn is_stalled(&self) -> bool {
        self.is_stalled.load(Ordering::Relaxed)
    }

    /// In any room.
    pub fn last_seat(&self) -> Option<usize> {
        *lock(&self.last_seat)
    }

    pub fn set_last_seat(&self, seat: usize) {
        *lock(&self.last_seat) = Some(seat);
    }

    pub fn set_stalled(&self, is_stalled: bool) {
        self.is_stalled.store(is_stalled, Ordering::Relaxed);
    }
}
