//! A limit on all that a connection sends, so that no kind of request can be a flood.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use tokio::io::{AsyncRead, ReadBuf};

use crate::limits::SOCKET_BYTES;
use crate::rate::Bucket;

/// The kind of error with which a [`Metered`] reader ends.
pub(crate) const FLOOD: io::ErrorKind = io::ErrorKind::QuotaExceeded;

pub(crate) struct Metered<R> {
    reader: R,
    allowance: Bucket,
}

impl<R> Metered<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            allowance: Bucket::full(SOCKET_BYTES, Instant::now()),
        }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Metered<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let filled_before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;

        let count = buffer.filled().len() - filled_before;
        if !self.allowance.take(count as f64, Instant::now()) {
            buffer.set_filled(filled_before);
            return Poll::Ready(Err(FLOOD.into()));
        }
        Poll::Ready(Ok(()))
    }
}
