//! One connection, from its first byte to its last. Every wait on the client has a deadline.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use ecsnake_core::host::Recipe;
use russh::keys::PrivateKey;
use russh::server::{Handle, start_stream};
use russh::{ChannelId, Disconnect, SshId};
use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;
use tokio::sync::{oneshot, watch};
use tokio::time::{sleep, timeout};
use tokio::{join, select};

use super::failure::why_it_ended;
use super::handler::{Handler, Request};
use super::login::{Login, ways_to_log_in};
use crate::entrance::door::{Door, LoginSlot};
use crate::entrance::game::{GuestGame, start_game};
use crate::entrance::metered::{FLOOD, Metered};
use crate::lobby::roster::Lobby;
use crate::mailbox::Mailbox;
use crate::probe::Probe;
use crate::refusal::{Departure, Refusal};
use crate::support::lock;

/// How long a client has for each step of closing.
const CLOSING_TIME: Duration = Duration::from_secs(1);
/// TCP asks a silent link whether it is there, which also keeps routers from forgetting it.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(30))
    .with_interval(Duration::from_secs(10));
/// The number by which SSH calls standard error.
const STANDARD_ERROR: u32 = 1;

/// What every connection needs.
#[derive(Clone)]
pub(crate) struct Service {
    pub lobby: Arc<Lobby>,
    pub door: Arc<Door>,
    pub recipe: Recipe,
    pub ssh: Arc<russh::server::Config>,
    /// Changes when the server stops.
    pub stopping: watch::Receiver<bool>,
}

pub(crate) fn ssh_config(host_key: PrivateKey) -> Arc<russh::server::Config> {
    let mut config = russh::server::Config::default();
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

impl Service {
    pub async fn serve(mut self, socket: TcpStream, address: IpAddr, slot: LoginSlot) {
        // Without this, a frame may wait 40 ms for the one before it to be acknowledged.
        socket.set_nodelay(true).ok();
        SockRef::from(&socket).set_tcp_keepalive(&KEEPALIVE).ok();
        let (reader, writer) = socket.into_split();
        let stream = tokio::io::join(Metered::new(reader), writer);

        let lobby = self.lobby.clone();
        let mailbox = Arc::new(Mailbox::default());
        let (sender, request) = oneshot::channel();
        let login = Login::new(lobby.clone(), self.door.clone(), address);
        let stage = login.stage();
        let handler = Handler::new(lobby.clone(), login, address, mailbox.clone(), sender);

        let mut deadline = pin!(sleep(lobby.config.limits.login_time));
        let log_failure = |error| {
            lobby
                .log
                .refusal(address, why_it_ended(error, *lock(&stage)))
        };

        let (client, protocol) = select! {
            started = start_stream(self.ssh.clone(), stream, handler) => match started {
                Ok(started) => started,
                Err(error) => return log_failure(Some(error)),
            },
            () = &mut deadline => return lobby.log.refusal(address, Refusal::LoginTooSlow),
            _ = self.stopping.changed() => return,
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
            _ = self.stopping.changed() => return,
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
        let who = format!(
            "{} from {}",
            request.applicant.name, request.applicant.address
        );

        let started = async {
            let terminal = request.terminal?;
            let recipe = self.recipe.clone();
            start_game(
                &self.lobby,
                recipe,
                request.applicant,
                terminal,
                mailbox.clone(),
            )
            .await
        };
        match started.await {
            Ok(game) => {
                drop(slot);
                let status = carry_frames(game, client, channel).await;
                timeout(CLOSING_TIME, close(client, channel, status))
                    .await
                    .ok();
                None
            }
            Err(refusal) => {
                self.lobby.log.refusal(who, refusal);
                timeout(CLOSING_TIME, refuse(client, channel, refusal))
                    .await
                    .ok();
                Some(slot)
            }
        }
    }
}

/// Sends frames until the game ends, and returns the exit status.
async fn carry_frames(mut game: GuestGame, client: &Handle, channel: ChannelId) -> u32 {
    let mut carrying = pin!(async {
        while let Some(frame) = game.frames.recv().await {
            // This waits while the client takes no more. If it fails, the link has gone.
            client.data(channel, frame).await.ok();
        }
    });

    let departure = select! {
        () = &mut carrying => game.departure.await,
        () = answer_probes(&game.contact.probe, client) => game.departure.await,
        departure = &mut game.departure => {
            timeout(CLOSING_TIME, carrying).await.ok();
            departure
        }
    };
    departure.unwrap_or(Departure::Panicked).exit_status()
}

/// Any client answers a request for a channel, most of them with a no. Returns if the link ends.
async fn answer_probes(probe: &Probe, client: &Handle) {
    loop {
        probe.until_wanted().await;
        match client.channel_open_session().await {
            Ok(channel) => channel.close().await.unwrap_or_default(),
            Err(russh::Error::ChannelOpenFailure(_)) => {}
            Err(_) => return,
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
