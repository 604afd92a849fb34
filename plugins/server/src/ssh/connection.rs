//! One connection, from its first byte to its last. Every wait on the client has a deadline.

use std::future::pending;
use std::io::Write;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use russh::keys::PrivateKey;
use russh::server::{Config, Handle, start_stream};
use russh::{ChannelId, Disconnect, SshId};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};
use tokio::{join, select};

use super::failure::why_it_ended;
use super::handler::{Handler, Request};
use super::login::{Login, ways_to_log_in};
use crate::entrance::door::LoginSlot;
use crate::entrance::game::start_game;
use crate::entrance::metered::{FLOOD, stream_of};
use crate::entrance::service::{CLOSING_TIME, Service};
use crate::mailbox::Mailbox;
use crate::probe::Probe;
use crate::refusal::{Departure, Refusal};
use crate::support::lock;

/// The number by which SSH calls standard error.
const STANDARD_ERROR: u32 = 1;

/// The way in by SSH.
#[derive(Clone)]
pub(crate) struct Ssh {
    service: Service,
    config: Arc<Config>,
}

fn ssh_config(host_key: PrivateKey) -> Arc<Config> {
    let mut config = Config::default();
    config.server_id = SshId::Standard("SSH-2.0-ecsnake".into());
    config.keys = vec![host_key];
    config.methods = ways_to_log_in();
    // It would hold up every good login too. The door slows wrong codes.
    config.auth_rejection_time = Duration::ZERO;
    // Its timer also runs during the login, where clients take that message for an error.
    config.keepalive_interval = None;
    config.inactivity_timeout = None;
    // Each key that is offered and not wanted counts as one, and an agent may hold dozens.
    config.max_auth_attempts = 100;
    config.event_buffer_size = 2;
    config.max_channels = 4;
    config.window_size = 64 * 1024;
    Arc::new(config)
}

impl Ssh {
    pub fn new(service: Service, host_key: PrivateKey) -> Self {
        Self {
            service,
            config: ssh_config(host_key),
        }
    }

    pub async fn serve(self, socket: TcpStream, address: IpAddr) {
        match self.service.door.enter(address.into(), Instant::now()) {
            Ok(slot) => self.log_in(socket, address, slot).await,
            Err(refusal) => {
                self.service.lobby.log.refusal(address, refusal);
                // A key exchange is the very work that is being refused. Clients accept a plain line
                // before one, and `ssh -v` shows it. The socket is new, so the write cannot wait.
                if let Ok(mut socket) = socket.into_std() {
                    let line = format!("ecsnake: {refusal}\r\n");
                    socket.write_all(line.as_bytes()).ok();
                }
            }
        }
    }

    async fn log_in(mut self, socket: TcpStream, address: IpAddr, slot: LoginSlot) {
        let stream = stream_of(socket);
        let lobby = self.service.lobby.clone();
        let mailbox = Arc::new(Mailbox::default());
        let (sender, request) = oneshot::channel();
        let login = Login::new(lobby.clone(), self.service.door.clone(), address);
        let stage = login.stage();
        let handler = Handler::new(lobby.clone(), login, address, mailbox.clone(), sender);

        let mut deadline = pin!(sleep(lobby.config.limits.login_time));
        let log_failure = |error| {
            lobby
                .log
                .refusal(address, why_it_ended(error, *lock(&stage)))
        };

        let (client, protocol) = select! {
            started = start_stream(self.config.clone(), stream, handler) => match started {
                Ok(started) => started,
                Err(error) => return log_failure(Some(error)),
            },
            () = &mut deadline => return lobby.log.refusal(address, Refusal::LoginTooSlow),
            _ = self.service.stopping.changed() => return,
        };

        // Nothing is sent or received unless this is polled. Dropping it closes the socket.
        let mut protocol = pin!(protocol);
        let request = select! {
            ended = &mut protocol => return log_failure(ended.err()),
            Ok(request) = request => request,
            () = &mut deadline => {
                let reason = Refusal::LoginTooSlow;
                lobby.log.refusal(address, reason);
                let told = client.disconnect(Disconnect::ByApplication, reason.to_string(), "en".into());
                timeout(CLOSING_TIME, async { join!(told, protocol) }).await.ok();
                return;
            }
            _ = self.service.stopping.changed() => return,
        };

        let mut conversation = pin!(self.answer(&client, request, &mailbox, slot));
        select! {
            ended = &mut protocol => {
                mailbox.dismiss(match ended {
                    Err(russh::Error::IO(error)) if error.kind() == FLOOD => Departure::Flooded,
                    _ => Departure::LinkLost,
                });
                conversation.await;
            }
            // The client hangs up first, so that it loses nothing that is on its way.
            _slot = &mut conversation => {
                timeout(CLOSING_TIME, protocol).await.ok();
            }
        }
    }

    /// One who is refused keeps their slot, which is returned, until they have gone.
    async fn answer(
        &self,
        client: &Handle,
        request: Request,
        mailbox: &Arc<Mailbox>,
        slot: LoginSlot,
    ) -> Option<LoginSlot> {
        let channel = request.channel;
        let started = start_game(
            &self.service,
            request.applicant,
            request.terminal,
            mailbox.clone(),
        );
        let game = match started.await {
            Ok(game) => game,
            Err(refusal) => {
                timeout(CLOSING_TIME, refuse(client, channel, refusal))
                    .await
                    .ok();
                return Some(slot);
            }
        };
        drop(slot);

        let contact = game.contact.clone();
        let departure = select! {
            departure = game.carry_frames(|frame| client.data(channel, frame)) => departure,
            never = answer_probes(&contact.probe, client) => never,
        };
        let closed = close(client, channel, departure.exit_status());
        timeout(CLOSING_TIME, closed).await.ok();
        None
    }
}

/// Any client answers a request for a channel, most of them with a no. It never returns.
async fn answer_probes<T>(probe: &Probe, client: &Handle) -> T {
    loop {
        probe.until_wanted().await;
        match client.channel_open_session().await {
            Ok(channel) => channel.close().await.unwrap_or_default(),
            Err(russh::Error::ChannelOpenFailure(_)) => {}
            Err(_) => pending().await,
        }
        probe.note_answer();
    }
}

async fn refuse(client: &Handle, channel: ChannelId, refusal: Refusal) -> Result<(), ()> {
    let message = format!("ecsnake: {refusal}\r\n");
    let told = client.extended_data(channel, STANDARD_ERROR, message);
    told.await.map_err(|_| ())?;
    close(client, channel, 1).await
}

async fn close(client: &Handle, channel: ChannelId, status: u32) -> Result<(), ()> {
    client.exit_status_request(channel, status).await?;
    client.eof(channel).await?;
    client.close(channel).await
}

#[cfg(test)]
mod tests {
    use russh::keys::ssh_key::private::Ed25519Keypair;

    use super::*;
    use crate::limits::Limits;

    #[test]
    fn only_our_own_deadline_ends_a_slow_login() {
        let config = ssh_config(Ed25519Keypair::from_seed(&[1; 32]).into());

        assert_eq!(config.keepalive_interval, None);
        assert_eq!(config.inactivity_timeout, None);
        assert_eq!(Limits::default().login_time.as_secs(), 300);
    }
}
