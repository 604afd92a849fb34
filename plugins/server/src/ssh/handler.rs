//! Answers a client's requests. What is not here, russh refuses.

use std::net::IpAddr;
use std::sync::Arc;

use russh::keys::Certificate;
use russh::server::{
    Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelOpenFailure, Error, Pty};
use tokio::sync::oneshot;

use super::login::Login;
use crate::entrance::typing::Typing;
use crate::guest::terminal::{Terminal, window_size};
use crate::lobby::admission::Applicant;
use crate::lobby::roster::Lobby;
use crate::mailbox::Mailbox;
use crate::refusal::{Departure, Refusal};

/// The one thing that a connection asks for.
pub(super) struct Request {
    pub channel: ChannelId,
    pub applicant: Applicant,
    /// Where to play, if what they ask for is the game.
    pub terminal: Result<Terminal, Refusal>,
}

pub(super) struct Handler {
    lobby: Arc<Lobby>,
    address: IpAddr,
    login: Login,
    /// The one that the client has opened.
    channel: Option<ChannelId>,
    terminal: Terminal,
    /// Taken by the first request for a shell, a command or a subsystem.
    request: Option<oneshot::Sender<Request>>,
    mailbox: Arc<Mailbox>,
    typing: Typing,
}

impl Handler {
    pub fn new(
        lobby: Arc<Lobby>,
        login: Login,
        address: IpAddr,
        mailbox: Arc<Mailbox>,
        request: oneshot::Sender<Request>,
    ) -> Self {
        Self {
            login,
            lobby,
            address,
            channel: None,
            terminal: Terminal::default(),
            request: Some(request),
            typing: Typing::new(mailbox.clone()),
            mailbox,
        }
    }

    /// Even a request that will be refused succeeds here, or the client would not show the reason.
    fn pass_on(
        &mut self,
        channel: ChannelId,
        terminal: Result<Terminal, Refusal>,
        session: &mut Session,
    ) -> Result<(), Error> {
        let (Some(applicant), Some(sender)) = (self.login.applicant.take(), self.request.take())
        else {
            self.lobby.log.refusal(self.address, Refusal::SecondGame);
            return session.channel_failure(channel);
        };

        let request = Request {
            channel,
            applicant,
            terminal,
        };
        sender.send(request).map_err(|_| Error::Disconnect)?;
        session.channel_success(channel)
    }

    /// Any other channel was a probe's.
    fn note_end_of(&self, channel: ChannelId) {
        if self.channel == Some(channel) {
            self.mailbox.dismiss(Departure::LinkLost);
        }
    }

    async fn refuse_channel(&mut self, reply: ChannelOpenHandle, refusal: Refusal) {
        self.lobby.log.refusal(self.address, refusal);
        let failure = ChannelOpenFailure::AdministrativelyProhibited;
        reply.reject(failure).await;
    }
}

impl russh::server::Handler for Handler {
    type Error = Error;

    async fn auth_none(&mut self, _user: &str) -> Result<Auth, Error> {
        Ok(self.login.with_no_proof())
    }

    async fn auth_publickey_offered(
        &mut self,
        _user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.login.with_offered_key(offer.public_key))
    }

    /// The client has proved the key in it. Who has signed that is of no interest.
    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth, Error> {
        let key = certificate.public_key().clone().into();
        Ok(self.login.with_proved_key(user, &key))
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.login.with_proved_key(user, key.public_key))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _submethods: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        let Some(mut answers) = response else {
            return Ok(self.login.ask(user));
        };
        let answer = answers.next().unwrap_or_default();
        let typed = String::from_utf8_lossy(&answer);
        Ok(self.login.check_answer(user, &typed).await)
    }

    async fn auth_password(&mut self, user: &str, password: &str) -> Result<Auth, Error> {
        Ok(self.login.check_answer(user, password).await)
    }

    /// The channel's own queue is dropped, since what comes on it also comes to these methods.
    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.channel.is_some() {
            self.refuse_channel(reply, Refusal::SecondGame).await;
        } else {
            self.channel = Some(channel.id());
            reply.accept().await;
        }
        Ok(())
    }

    async fn channel_open_direct_tcpip(
        &mut self,
        _channel: Channel<Msg>,
        _host: &str,
        _port: u32,
        _origin_address: &str,
        _origin_port: u32,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.refuse_channel(reply, Refusal::NoForwarding).await;
        Ok(())
    }

    async fn tcpip_forward(
        &mut self,
        _: &str,
        _: &mut u32,
        _: &mut Session,
    ) -> Result<bool, Error> {
        self.lobby.log.refusal(self.address, Refusal::NoForwarding);
        Ok(false)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _is_single: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.terminal.set_variable("TERM", term);
        self.terminal.window = Some(window_size(columns, rows));
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.terminal.set_variable(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        let terminal = if self.terminal.can_show_the_game() {
            Ok(self.terminal.clone())
        } else {
            Err(Refusal::NoTerminal)
        };
        self.pass_on(channel, terminal, session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.pass_on(channel, Err(Refusal::NoCommands), session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _name: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.pass_on(channel, Err(Refusal::NoCommands), session)
    }

    async fn window_change_request(
        &mut self,
        _channel: ChannelId,
        columns: u32,
        rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.mailbox.post_window(window_size(columns, rows));
        Ok(())
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Result<(), Error> {
        self.typing.pass_on(bytes);
        Ok(())
    }

    /// No key will ever come again.
    async fn channel_eof(&mut self, channel: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.note_end_of(channel);
        Ok(())
    }

    async fn channel_close(&mut self, channel: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.note_end_of(channel);
        Ok(())
    }
}
