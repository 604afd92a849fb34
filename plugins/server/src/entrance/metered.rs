//! A limit on all that a connection sends, so that no kind of request can be a flood.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, Join, ReadBuf, join};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

use crate::limits::SOCKET_BYTES;
use crate::rate::Bucket;

/// The kind of error with which a [`Metered`] reader ends.
pub(crate) const FLOOD: io::ErrorKind = io::ErrorKind::QuotaExceeded;
/// TCP asks a silent link whether it is there, which also keeps routers from forgetting it.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(30))
    .with_interval(Duration::from_secs(10));

pub(crate) struct Metered<R> {
    reader: R,
    allowance: Bucket,
}

/// A client's socket, set up for a game.
pub(crate) type Stream = Join<Metered<OwnedReadHalf>, OwnedWriteHalf>;

pub(crate) fn stream_of(socket: TcpStream) -> Stream {
    // Without this, a frame may wait 40 ms for the one before it to be acknowledged.
    socket.set_nodelay(true).ok();
    SockRef::from(&socket).set_tcp_keepalive(&KEEPALIVE).ok();

    let (reader, writer) = socket.into_split();
    let allowance = Bucket::full(SOCKET_BYTES, Instant::now());
    join(Metered { reader, allowance }, writer)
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
