//! Asking whether a guest's link is still there. One can die with no word to the server.

use tokio::sync::Notify;

#[derive(Default)]
pub(crate) struct Probe {
    wanted: Notify,
    answered: Notify,
}

impl Probe {
    /// Returns once the client has answered. If its link is dead, that is never.
    pub async fn send(&self) {
        let answered = self.answered.notified();
        self.wanted.notify_one();
        answered.await;
    }

    /// For the connection: waits until it is to ask its client.
    pub async fn until_wanted(&self) {
        self.wanted.notified().await;
    }

    pub fn note_answer(&self) {
        self.answered.notify_waiters();
    }
}
