//! What a guest types, on its way to their game.

use std::sync::Arc;
use std::time::Instant;

use crate::limits::TYPED_BYTES;
use crate::mailbox::Mailbox;
use crate::rate::Bucket;
use crate::refusal::Departure;

pub(crate) struct Typing {
    mailbox: Arc<Mailbox>,
    allowance: Bucket,
}

impl Typing {
    pub fn new(mailbox: Arc<Mailbox>) -> Self {
        Self {
            mailbox,
            allowance: Bucket::full(TYPED_BYTES, Instant::now()),
        }
    }

    /// Too much at once ends the game.
    pub fn pass_on(&mut self, bytes: &[u8]) {
        if self.allowance.take(bytes.len() as f64, Instant::now()) {
            self.mailbox.post_bytes(bytes);
        } else {
            self.mailbox.dismiss(Departure::Flooded);
        }
    }
}
