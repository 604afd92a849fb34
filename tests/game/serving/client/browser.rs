//! What the page does with its WebSocket.

use std::net::Ipv4Addr;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::select;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::{Guest, Received, Transport};

const WORDS: &str = include_str!("../../../../plugins/server/words/en.ftl");

/// The first message of a page of 80x24. The same number gives the same secret.
pub fn hello(name: &str, code: &str, secret: Option<u8>) -> Value {
    json!({
        "name": name,
        "code": code,
        "secret": secret.map(|number| format!("{number:064x}")),
        "languages": ["en-GB"],
        "window": { "columns": 80, "rows": 24 },
        "touch": false,
    })
}

/// Its socket is read in the background, so that probes are answered as an SSH client's are.
pub struct Browser {
    outgoing: UnboundedSender<Message>,
    pub(super) incoming: UnboundedReceiver<Received>,
}

impl Browser {
    /// With these headers in place of those that the server's own page would send.
    pub async fn open(port: u16, headers: &[(&'static str, &str)]) -> Self {
        let mut request = format!("ws://127.0.0.1:{port}/")
            .into_client_request()
            .unwrap();
        let own_origin = format!("http://127.0.0.1:{port}");
        for &(name, value) in [("origin", &*own_origin)].iter().chain(headers) {
            request.headers_mut().insert(name, value.parse().unwrap());
        }

        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))
            .await
            .unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = client_async(request, stream).await.unwrap();

        let (outgoing, to_send) = unbounded_channel();
        let (received, incoming) = unbounded_channel();
        tokio::spawn(carry(socket, to_send, received));
        Self { outgoing, incoming }
    }

    /// The server may have closed by now.
    pub fn send(&self, message: Message) {
        self.outgoing.send(message).ok();
    }

    pub fn send_json(&self, message: Value) {
        self.send(Message::text(message.to_string()));
    }

    pub fn say_hello(self, hello: Value) -> Guest {
        self.send_json(json!({ "hello": hello }));
        self.watch()
    }

    pub fn watch(self) -> Guest {
        Guest::over(Transport::Browser(self))
    }
}

async fn carry(
    mut socket: WebSocketStream<TcpStream>,
    mut to_send: UnboundedReceiver<Message>,
    received: UnboundedSender<Received>,
) -> Option<()> {
    loop {
        let message = select! {
            message = socket.next() => message?.ok()?,
            message = to_send.recv() => {
                socket.send(message?).await.ok();
                continue;
            }
        };

        match message {
            Message::Binary(bytes) => received.send(Received::Output(bytes.into())).ok()?,
            Message::Text(text) => {
                let message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == "probe" {
                    socket.send(Message::text("\"here\"")).await.ok();
                }
                for event in as_a_terminal_would_see_it(&message) {
                    received.send(event).ok()?;
                }
            }
            _ => {}
        }
    }
}

/// A refusal becomes the sentence that the page would show, and any end gets an exit status.
fn as_a_terminal_would_see_it(message: &Value) -> Vec<Received> {
    let reason = message["reason"].as_str().unwrap_or_default();
    match message["type"].as_str().unwrap() {
        "refused" => {
            let (_, rest) = WORDS
                .split_once(&format!("page-refused-{reason} = "))
                .unwrap();
            let sentence = rest.lines().next().unwrap();
            vec![Received::Output(sentence.into()), Received::ExitStatus(1)]
        }
        "ended" => {
            let is_good = matches!(reason, "quit" | "replaced" | "server-stopped");
            vec![Received::ExitStatus(u32::from(!is_good))]
        }
        _ => Vec::new(),
    }
}

impl Guest {
    pub fn browser(&self) -> &Browser {
        let Transport::Browser(browser) = &self.transport else {
            panic!("an SSH client is no browser");
        };
        browser
    }
}
