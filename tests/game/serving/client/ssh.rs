//! Logging in by SSH.

use std::net::Ipv4Addr;
use std::sync::Arc;

use russh::client::{self, Handle, KeyboardInteractiveAuthResponse as Response, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::net::TcpStream;

use super::{Guest, Received, Transport};

/// The same key for the same number.
pub fn key(number: u8) -> PrivateKey {
    Ed25519Keypair::from_seed(&[number; 32]).into()
}

pub struct TrustsAnyHost;

impl client::Handler for TrustsAnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

pub struct Connection {
    pub ssh: Handle<TrustsAnyHost>,
    user: String,
    /// What the server has asked so far.
    pub questions: Vec<String>,
}

impl Connection {
    pub async fn open(port: u16, user: &str) -> Result<Self, russh::Error> {
        let socket = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
        socket.set_nodelay(true)?;
        let ssh = client::connect_stream(Arc::default(), socket, TrustsAnyHost).await?;
        Ok(Self {
            ssh,
            user: user.to_owned(),
            questions: Vec::new(),
        })
    }

    /// Returns whether the key alone let it in.
    pub async fn prove(&mut self, key: PrivateKey) -> bool {
        let key = PrivateKeyWithHashAlg::new(Arc::new(key), None);
        let result = self.ssh.authenticate_publickey(&self.user, key).await;
        result.unwrap().success()
    }

    /// Gives this answer to any question, and returns whether that let it in.
    pub async fn answer(&mut self, code: &str) -> bool {
        let ssh = &mut self.ssh;
        let mut response = ssh
            .authenticate_keyboard_interactive_start(&self.user, None)
            .await;
        if let Ok(Response::InfoRequest { prompts, .. }) = response {
            self.questions
                .extend(prompts.into_iter().map(|prompt| prompt.prompt));
            response = ssh
                .authenticate_keyboard_interactive_respond(vec![code.into()])
                .await;
        }
        matches!(response, Ok(Response::Success))
    }

    /// A channel on which nothing has been asked for yet.
    pub async fn channel(self) -> Guest {
        let channel = self.ssh.channel_open_session().await.unwrap();
        Guest::over(Transport::Ssh(self, channel))
    }

    /// Asks for the game in a window of 80x24, as `ssh` does.
    pub async fn play(self) -> Guest {
        let mut guest = self.channel().await;
        guest.ask_for_terminal().await;
        guest.channel().request_shell(true).await.unwrap();
        guest
    }
}

pub(super) async fn receive(channel: &mut Channel<Msg>) -> Option<Received> {
    loop {
        match channel.wait().await? {
            ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } => {
                return Some(Received::Output(data.to_vec()));
            }
            ChannelMsg::ExitStatus { exit_status } => {
                return Some(Received::ExitStatus(exit_status));
            }
            ChannelMsg::Close => return None,
            _ => {}
        }
    }
}

impl Guest {
    pub fn connection(&self) -> &Connection {
        let Transport::Ssh(connection, _) = &self.transport else {
            panic!("a browser has no SSH connection");
        };
        connection
    }

    pub fn channel(&mut self) -> &mut Channel<Msg> {
        let Transport::Ssh(_, channel) = &mut self.transport else {
            panic!("a browser has no SSH channel");
        };
        channel
    }

    pub async fn ask_for_terminal(&mut self) {
        let asked = self
            .channel()
            .request_pty(true, "xterm-256color", 80, 24, 0, 0, &[]);
        asked.await.unwrap();
    }
}
