//! One connection, up to its page or its socket. Every wait on the client has a deadline.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use tokio::net::TcpStream;
use tokio::select;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::Request;
use tokio_tungstenite::tungstenite::http::StatusCode;

use super::conversation::{converse, refuse_by_message};
use super::page::Page;
use super::request::{Socket, handshake_for, open_socket, read_request, respond};
use super::trust::{check_host, check_origin, guest_address, header};
use crate::config::WebConfig;
use crate::entrance::door::LoginSlot;
use crate::entrance::metered::{Stream, stream_of};
use crate::entrance::service::{CLOSING_TIME, Service};
use crate::limits::MOST_UNCOUNTED;
use crate::network::is_private;
use crate::refusal::Refusal;

/// The way in by a browser.
pub(crate) struct Web {
    service: Service,
    config: WebConfig,
    page: Page,
    /// For the proxy's connections, which the door cannot count until they say whom they are for.
    forwarded: Semaphore,
    /// For those who are being told that they are refused.
    refused: Semaphore,
}

impl Web {
    pub fn new(service: Service, config: WebConfig) -> Arc<Self> {
        Arc::new(Self {
            service,
            config,
            page: Page::new(),
            forwarded: Semaphore::new(MOST_UNCOUNTED),
            refused: Semaphore::new(MOST_UNCOUNTED),
        })
    }

    pub async fn serve(self: Arc<Self>, socket: TcpStream, peer: IpAddr) {
        let mut stopping = self.service.stopping.clone();
        let opened = select! {
            opened = self.answer_request(stream_of(socket), peer) => opened,
            _ = stopping.changed() => return,
        };
        if let Some((socket, address, slot)) = opened {
            converse(&self.service, socket, address, slot).await;
        }
    }

    /// Sends the page or a refusal, or else opens a socket for a guest at the returned address.
    async fn answer_request(
        &self,
        mut stream: Stream,
        peer: IpAddr,
    ) -> Option<(Socket, IpAddr, LoginSlot)> {
        let mut slot = None;
        let mut _permit = None;
        if self.config.proxy == Some(peer) {
            _permit = Some(self.forwarded.try_acquire().ok()?);
        } else {
            match self.enter_directly(peer) {
                Ok(own_slot) => slot = Some(own_slot),
                Err(refusal) => {
                    self.service.lobby.log.refusal(peer, refusal);
                    self.refuse_unread(stream, refusal).await;
                    return None;
                }
            }
        }

        // Browsers open spare connections and never use them, so silence is not logged.
        let request_time = self.service.lobby.config.limits.request_time;
        let request = timeout(request_time, read_request(&mut stream)).await;
        let request = match request.ok().flatten()? {
            Ok(request) => request,
            Err(refusal) => {
                self.service.lobby.log.refusal(peer, refusal);
                self.refuse(stream, None, refusal).await;
                return None;
            }
        };

        let handshake = handshake_for(&request);
        let verdict = self.let_in(&request, handshake.is_some(), peer, slot);
        match (verdict, handshake) {
            (Ok((address, slot)), Some(handshake)) => {
                return Some((open_socket(stream, &handshake).await, address, slot));
            }
            (Ok(_slot), None) => {
                let sent = respond(stream, StatusCode::OK, "text/html", &self.page.html);
                timeout(request_time, sent).await.ok();
            }
            (Err(refusal), handshake) => {
                let who = describe(&request, peer);
                self.service.lobby.log.refusal(who, refusal);
                self.refuse(stream, handshake, refusal).await;
            }
        }
        None
    }

    fn enter_directly(&self, peer: IpAddr) -> Result<LoginSlot, Refusal> {
        if !is_private(peer) {
            return Err(Refusal::NotPrivate);
        }
        self.service.door.enter(peer.into(), Instant::now())
    }

    /// Returns the guest's address and their slot. One who came through the proxy gets that here.
    fn let_in(
        &self,
        request: &Request,
        wants_socket: bool,
        peer: IpAddr,
        slot: Option<LoginSlot>,
    ) -> Result<(IpAddr, LoginSlot), Refusal> {
        let address = guest_address(&self.config, request, peer)?;
        let slot = match slot {
            Some(slot) => slot,
            None => self.service.door.enter(address.into(), Instant::now())?,
        };

        check_host(&self.config, request)?;
        if request.uri().path() != "/" {
            return Err(Refusal::BadRequest);
        }
        if wants_socket {
            check_origin(&self.config, request)?;
        }
        Ok((address, slot))
    }

    /// The request is read only to learn in which form to answer.
    async fn refuse_unread(&self, mut stream: Stream, refusal: Refusal) {
        let Ok(permit) = self.refused.try_acquire() else {
            return;
        };
        let Ok(Some(request)) = timeout(CLOSING_TIME, read_request(&mut stream)).await else {
            return;
        };
        drop(permit);

        let handshake = request.ok().as_ref().and_then(handshake_for);
        self.refuse(stream, handshake, refusal).await;
    }

    /// A page cannot read why a handshake failed. So it gets its socket, and one message.
    async fn refuse(&self, stream: Stream, handshake: Option<Vec<u8>>, refusal: Refusal) {
        let Ok(_permit) = self.refused.try_acquire() else {
            return;
        };
        if let Some(handshake) = handshake {
            return refuse_by_message(open_socket(stream, &handshake).await, refusal).await;
        }

        let status = match refusal {
            Refusal::BadRequest => StatusCode::BAD_REQUEST,
            Refusal::TooManyLogins | Refusal::TooManyConnections => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::FORBIDDEN,
        };
        let text = self.page.refusal_in_every_language(refusal);
        timeout(CLOSING_TIME, respond(stream, status, "text/plain", &text))
            .await
            .ok();
    }
}

/// With the headers that show what is wrong with a proxy's set-up. The path may hold a code.
fn describe(request: &Request, peer: IpAddr) -> String {
    let mut description = peer.to_string();
    for name in ["X-Forwarded-For", "Host", "Origin"] {
        if let Some(value) = header(request, name) {
            description += &format!(", {name} {value:.60}");
        }
    }
    description
}
