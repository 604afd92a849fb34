//! A server that a test scripts. It speaks HTTP by hand, so that it can have the faults of real ones.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

use crate::commands::{Ran, run};

#[derive(Clone)]
pub struct Call {
    /// With any query.
    pub path: String,
    pub headers: String,
    pub body: Value,
    pub from: SocketAddr,
}

impl Call {
    pub fn is(&self, name: &str) -> bool {
        let path = self.path.split('?').next().unwrap();
        path.ends_with(name)
    }

    pub fn turn(&self) -> u64 {
        self.body["turn"].as_u64().unwrap()
    }
}

pub enum Response {
    Text(u16, String),
    Redirect(String),
    Never,
}

pub fn go(way: &str) -> Response {
    Response::Text(200, json!({ "move": way }).to_string())
}

/// Round a square of four cells, until it starves.
pub fn circle(turn: u64) -> Response {
    go(["up", "right", "down", "left"][turn as usize % 4])
}

/// What a correct server says to anything but a move.
pub fn welcome() -> Response {
    Response::Text(200, json!({ "apiversion": "1" }).to_string())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Connections {
    ThreadEach,
    /// One thread serves a connection until the client closes it.
    OneAtATime,
    /// Each is closed when its second request comes, with no word of warning.
    ClosedOnReuse,
}

#[derive(Clone)]
pub struct Mock {
    pub url: String,
    calls: Arc<Mutex<Vec<Call>>>,
    connections: Connections,
    respond: Arc<dyn Fn(&Call) -> Response + Send + Sync>,
}

impl Mock {
    pub fn new(
        connections: Connections,
        respond: impl Fn(&Call) -> Response + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            calls: Arc::default(),
            connections,
            respond: Arc::new(respond),
        };
        let server = mock.clone();
        thread::spawn(move || server.accept(&listener));
        mock
    }

    /// `answer` is given the turn of each move.
    pub fn answering(answer: impl Fn(u64) -> Response + Send + Sync + 'static) -> Self {
        Self::with(Connections::ThreadEach, answer)
    }

    pub fn with(
        connections: Connections,
        answer: impl Fn(u64) -> Response + Send + Sync + 'static,
    ) -> Self {
        Self::new(connections, move |call| {
            if call.is("/move") {
                answer(call.turn())
            } else {
                welcome()
            }
        })
    }

    pub fn calls(&self) -> Vec<Call> {
        self.calls.lock().unwrap().clone()
    }

    pub fn bodies(&self, name: &str) -> Vec<Value> {
        let calls = self.calls().into_iter().filter(|call| call.is(name));
        calls.map(|call| call.body).collect()
    }

    pub fn sim(&self, flags: &str) -> Ran {
        run(&format!("sim --bot {} {flags}", self.url))
    }

    fn accept(&self, listener: &TcpListener) {
        for stream in listener.incoming().flatten() {
            let server = self.clone();
            let connection = thread::spawn(move || server.serve(&stream));
            if self.connections == Connections::OneAtATime {
                // An error only means that the game hung up.
                connection.join().unwrap().ok();
            }
        }
    }

    fn serve(&self, mut stream: &TcpStream) -> io::Result<()> {
        let mut reader = BufReader::new(stream);
        for count in 0.. {
            let call = read_call(&mut reader)?;
            if count == 1 && self.connections == Connections::ClosedOnReuse {
                break;
            }
            self.calls.lock().unwrap().push(call.clone());

            let (status, header, body) = match (self.respond)(&call) {
                Response::Text(status, body) => (status, String::new(), body),
                Response::Redirect(url) => (302, format!("Location: {url}\r\n"), String::new()),
                Response::Never => continue,
            };
            let length = body.len();
            let head = format!("HTTP/1.1 {status} X\r\n{header}Content-Length: {length}\r\n\r\n");
            stream.write_all((head + &body).as_bytes())?;
        }
        Ok(())
    }
}

fn read_call(reader: &mut BufReader<&TcpStream>) -> io::Result<Call> {
    let mut headers = String::new();
    while !headers.ends_with("\r\n\r\n") {
        if reader.read_line(&mut headers)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }

    let mut lines = headers.lines();
    let length = lines.find_map(|line| line.strip_prefix("content-length: "));
    let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body)?;
    Ok(Call {
        path: headers.split(' ').nth(1).unwrap().to_owned(),
        body: serde_json::from_slice(&body).unwrap_or_default(),
        from: reader.get_ref().peer_addr()?,
        headers,
    })
}
