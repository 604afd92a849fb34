//! What a guest's thread sleeps on. Its connection, its room and the lobby all post here.
//!
//! Nothing in it grows: the newest window size replaces the last, and waking twice is waking once.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::refusal::Departure;
use crate::support::lock;

/// More than a guest may type while their thread is busy for a few seconds.
const MOST_UNREAD_BYTES: usize = 16 * 1024;

/// What has come since the guest's thread last looked.
#[derive(Default)]
pub(crate) struct Mail {
    /// Each read from the terminal, and when it came.
    pub reads: Vec<(Instant, Vec<u8>)>,
    unread_bytes: usize,
    pub window: Option<(u16, u16)>,
    /// Whether the guest's room, or the lobby, has changed.
    pub has_news: bool,
    pub departure: Option<Departure>,
}

impl Mail {
    fn is_empty(&self) -> bool {
        self.reads.is_empty() && self.window.is_none() && !self.has_news && self.departure.is_none()
    }
}

#[derive(Default)]
pub(crate) struct Mailbox {
    mail: Mutex<Mail>,
    arrived: Condvar,
}

impl Mailbox {
    pub fn post_bytes(&self, bytes: &[u8]) {
        self.post(|mail| {
            if mail.unread_bytes + bytes.len() > MOST_UNREAD_BYTES {
                mail.departure.get_or_insert(Departure::Flooded);
            } else if !bytes.is_empty() {
                mail.unread_bytes += bytes.len();
                mail.reads.push((Instant::now(), bytes.to_vec()));
            }
        });
    }

    pub fn post_window(&self, size: (u16, u16)) {
        self.post(|mail| mail.window = Some(size));
    }

    pub fn post_news(&self) {
        self.post(|mail| mail.has_news = true);
    }

    /// Ends the guest's game. The first reason stands.
    pub fn dismiss(&self, reason: Departure) {
        self.post(|mail| {
            mail.departure.get_or_insert(reason);
        });
    }

    /// Takes the mail, waiting up to this long for there to be any.
    pub fn take(&self, patience: Duration) -> Mail {
        let waited = self
            .arrived
            .wait_timeout_while(lock(&self.mail), patience, |mail| mail.is_empty());
        let (mut mail, _) = waited.unwrap_or_else(PoisonError::into_inner);
        std::mem::take(&mut mail)
    }

    fn post(&self, change: impl FnOnce(&mut Mail)) {
        change(&mut lock(&self.mail));
        self.arrived.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thread_that_does_not_read_its_mail_is_sent_no_more() {
        let mailbox = Mailbox::default();
        for _ in 0..1000 {
            mailbox.post_bytes(&[b'w'; 1000]);
        }

        let mail = mailbox.take(Duration::ZERO);
        assert_eq!(mail.reads.len(), 16);
        assert_eq!(mail.departure, Some(Departure::Flooded));
    }
}
