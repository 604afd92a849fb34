//! Just enough HTTP: one GET request, and one answer.

use httparse::{EMPTY_HEADER, Status};
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::{Request, create_response, write_response};
use tokio_tungstenite::tungstenite::http::StatusCode;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::entrance::metered::Stream;
use crate::limits::LONGEST_REQUEST;
use crate::refusal::Refusal;

const MOST_HEADERS: usize = 100;
/// More than a frame that fills the largest window.
const MOST_UNSENT: usize = 2 << 20;
/// The page loads nothing, talks only to its own server, and cannot be put in another site's frame.
const FIXED_HEADERS: &str = "Content-Security-Policy: default-src 'none'; \
    script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; \
    form-action 'none'; frame-ancestors 'none'\r\n\
    X-Content-Type-Options: nosniff\r\n\
    Cache-Control: no-store\r\n\
    Connection: close\r\n";

pub(super) type Socket = WebSocketStream<Stream>;

/// There is none if the client hangs up first.
pub(super) async fn read_request(stream: &mut Stream) -> Option<Result<Request, Refusal>> {
    let mut bytes = Vec::new();
    while bytes.len() < LONGEST_REQUEST {
        let already_read = bytes.len();
        let room = LONGEST_REQUEST - already_read;
        if stream.take(room as u64).read_buf(&mut bytes).await.ok()? == 0 {
            return None;
        }
        // Only the end of a line can make it whole.
        if !bytes[already_read..].contains(&b'\n') {
            continue;
        }

        let mut headers = [EMPTY_HEADER; MOST_HEADERS];
        let mut parsed = httparse::Request::new(&mut headers);
        match parsed.parse(&bytes) {
            Ok(Status::Partial) => {}
            Ok(Status::Complete(_)) => return Some(to_request(&parsed)),
            Err(_) => break,
        }
    }
    Some(Err(Refusal::BadRequest))
}

fn to_request(parsed: &httparse::Request) -> Result<Request, Refusal> {
    if parsed.method != Some("GET") {
        return Err(Refusal::BadRequest);
    }

    let mut request = Request::builder().uri(parsed.path.unwrap_or_default());
    for header in parsed.headers.iter() {
        request = request.header(header.name, header.value);
    }
    request.body(()).map_err(|_| Refusal::BadRequest)
}

/// The answer that opens a WebSocket, if that is what the request asks for.
pub(super) fn handshake_for(request: &Request) -> Option<Vec<u8>> {
    let mut handshake = Vec::new();
    write_response(&mut handshake, &create_response(request).ok()?).ok()?;
    Some(handshake)
}

/// A failure to write shows in the socket's first use.
pub(super) async fn open_socket(mut stream: Stream, handshake: &[u8]) -> Socket {
    stream.write_all(handshake).await.ok();

    let config = WebSocketConfig::default()
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_write_buffer_size(MOST_UNSENT)
        .max_message_size(Some(LONGEST_REQUEST))
        .max_frame_size(Some(LONGEST_REQUEST));
    WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await
}

/// Returns once the client has hung up. Closing first, with its bytes unread, could lose the answer.
pub(super) async fn respond(mut stream: Stream, status: StatusCode, kind: &str, body: &str) {
    let length = body.len();
    let response = format!(
        "HTTP/1.1 {status}\r\n\
         Content-Type: {kind}; charset=utf-8\r\n\
         Content-Length: {length}\r\n\
         {FIXED_HEADERS}\r\n\
         {body}"
    );
    stream.write_all(response.as_bytes()).await.ok();
    stream.shutdown().await.ok();
    copy(&mut stream, &mut sink()).await.ok();
}
