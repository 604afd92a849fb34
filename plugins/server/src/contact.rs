//! A guest, as other threads know them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::mailbox::Mailbox;
use crate::name::GuestName;
use crate::probe::Probe;

pub(crate) struct Contact {
    pub name: GuestName,
    pub mailbox: Arc<Mailbox>,
    pub probe: Probe,
    is_stalled: AtomicBool,
}

impl Contact {
    pub fn new(name: GuestName, mailbox: Arc<Mailbox>) -> Arc<Self> {
        Arc::new(Self {
            name,
            mailbox,
            probe: Probe::default(),
            is_stalled: AtomicBool::new(false),
        })
    }

    /// Whether their terminal has stopped taking what it is sent.
    pub fn is_stalled(&self) -> bool {
        self.is_stalled.load(Ordering::Relaxed)
    }

    pub fn set_stalled(&self, is_stalled: bool) {
        self.is_stalled.store(is_stalled, Ordering::Relaxed);
    }
}
