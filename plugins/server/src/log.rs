//! The host's log: one line for each arrival, departure and refusal.
//!
//! It is written on a thread of its own, so that a terminal or a pipe that takes no more output
//! stops no game.

use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use ecsnake_core::host::printable;
use jiff::Timestamp;

use crate::limits::LOGGED_REFUSALS;
use crate::rate::Bucket;
use crate::support::lock;

const MOST_WAITING: usize = 1024;
const LONGEST_LINE: usize = 400;
const FLUSH_WAIT: Duration = Duration::from_secs(1);

enum Entry {
    Line(String),
    /// Answered once everything before it has been written.
    Flush(SyncSender<()>),
}

pub(crate) struct Log {
    entries: SyncSender<Entry>,
    refusals: Mutex<Bucket>,
    /// The lines that were left out since the last that was written.
    skipped: Arc<AtomicU64>,
}

impl Log {
    pub fn new(out: impl Write + Send + 'static) -> Self {
        let (entries, receiver) = sync_channel(MOST_WAITING);
        let skipped = Arc::new(AtomicU64::new(0));
        let skipped_for_writer = skipped.clone();
        thread::spawn(move || write_entries(receiver, &skipped_for_writer, out));

        Self {
            entries,
            refusals: Mutex::new(Bucket::full(LOGGED_REFUSALS, Instant::now())),
            skipped,
        }
    }

    /// Whatever the text holds, it comes out as one plain line.
    pub fn line(&self, text: impl Display) {
        let time = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ");
        let text = printable(&format!("{:.LONGEST_LINE$}", text.to_string()));

        let entry = Entry::Line(format!("{time} {text}"));
        if self.entries.try_send(entry).is_err() {
            self.skipped.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn refusal(&self, who: impl Display, reason: impl Display) {
        if lock(&self.refusals).take(1.0, Instant::now()) {
            self.line(format_args!("refused {who}: {reason}"));
        } else {
            self.skipped.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn flush(&self) {
        let (sender, written) = sync_channel(1);
        if self.entries.try_send(Entry::Flush(sender)).is_ok() {
            written.recv_timeout(FLUSH_WAIT).ok();
        }
    }
}

/// Nobody could be told that the log cannot be written, so its errors are dropped.
fn write_entries(entries: Receiver<Entry>, skipped: &AtomicU64, mut out: impl Write) {
    for entry in entries {
        let count = skipped.swap(0, Ordering::Relaxed);
        if count > 0 {
            writeln!(out, "({count} lines came too fast, and were left out)").ok();
        }

        match entry {
            Entry::Line(line) => writeln!(out, "{line}").ok(),
            Entry::Flush(written) => written.send(()).ok(),
        };
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::NamedTempFile;

    use super::*;

    fn logged(write: impl FnOnce(&Log)) -> String {
        let file = NamedTempFile::new().unwrap();
        let log = Log::new(file.reopen().unwrap());
        write(&log);
        log.flush();
        fs::read_to_string(file).unwrap()
    }

    #[test]
    fn any_text_makes_one_short_plain_line() {
        let text = logged(|log| log.line(format!("a\nb\x1b[2J{}", "c".repeat(9000))));

        assert!(text.contains("Z a?b?[2Jccc"), "{text}");
        assert_eq!(text.lines().count(), 1);
        assert!(text.len() < 500);
    }

    #[test]
    fn a_flood_of_refusals_is_counted_and_not_written() {
        let text = logged(|log| {
            for _ in 0..900 {
                log.refusal("someone", "no");
            }
        });

        assert!(text.matches("refused").count() < 300);
        assert!(text.contains("left out"));
    }
}
