//! A link to a test's server that can freeze, as a phone's does in a tunnel. It is on loopback.

use std::future::pending;
use std::net::Ipv4Addr;

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::select;
use tokio::sync::oneshot;

use super::host::Door;

/// It carries one connection.
pub struct Link {
    pub door: Door,
    freeze: oneshot::Sender<()>,
}

impl Link {
    pub async fn to(server: &Door) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let door = Door {
            way: server.way,
            port: listener.local_addr().unwrap().port(),
            code: server.code.clone(),
        };
        let (freeze, frozen) = oneshot::channel();

        let mut to_server = TcpStream::connect((Ipv4Addr::LOCALHOST, server.port))
            .await
            .unwrap();
        tokio::spawn(async move {
            let (mut to_client, _) = listener.accept().await.unwrap();
            select! {
                _ = copy_bidirectional(&mut to_client, &mut to_server) => {}
                _ = frozen => pending().await,
            }
        });
        Self { door, freeze }
    }

    /// Nothing passes from now on, and neither end is told.
    pub fn freeze(self) {
        self.freeze.send(()).unwrap();
    }
}
