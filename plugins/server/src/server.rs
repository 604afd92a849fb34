//! Listens, and stops in good order.

use std::fs::File;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ecsnake_core::host::Recipe;
use ecsnake_storage::{FileError, set_aside};
use ecsnake_terminal::local::catch_own_panics;
use russh::keys::HashAlg;
use tokio::join;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::config::{Config, WebConfig};
use crate::control::socket::ControlSocket;
use crate::entrance::door::Door;
use crate::entrance::service::Service;
use crate::folder::Folder;
use crate::folder::invitation::Invitation;
use crate::limits::MOST_UNCOUNTED;
use crate::lobby::access::Access;
use crate::lobby::bot_names::BotNames;
use crate::lobby::roster::Lobby;
use crate::log::Log;
use crate::network::is_private;
use crate::signals::on_signals;
use crate::ssh::connection::Ssh;
use crate::web::connection::Web;
use crate::web_link::WebLink;

/// How long games have to save and say goodbye. Only a plugin that hangs needs it all.
const STOPPING_TIME: Duration = Duration::from_secs(10);
/// After a failure to accept, which is most likely a lack of file descriptors.
const ACCEPT_RETRY: Duration = Duration::from_millis(200);

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// Something else listens there.
    #[error("{0} is in use: stop what is listening there, or choose another port with --listen")]
    AddressInUse(SocketAddr),
    /// Something else listens where browsers were to come.
    #[error("{0} is in use: stop what is listening there, or choose another port with --web")]
    WebAddressInUse(SocketAddr),
    /// Plain HTTP would have to come to this address, or from it, over the internet.
    #[error(
        "{0} is a public address, and plain HTTP is only for private networks: listen on loopback with --web, behind a TLS proxy on this computer"
    )]
    PublicHttp(IpAddr),
    /// The system will not let it listen there.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// Another server has the folder.
    #[error("another server is using {}: give this one its own with --folder", .0.display())]
    FolderInUse(PathBuf),
    /// The folder is that of a server which runs as another user.
    #[error("{} belongs to another user's server: serve as that user, or choose another --folder", .0.display())]
    AnotherUsers(PathBuf),
    /// The system allows too few open files for so many guests.
    #[error(
        "so many guests need {needed} open files, and the system allows {allowed}: lower --max-guests, or raise that limit (ulimit -Hn, or LimitNOFILE under systemd)"
    )]
    TooFewFiles {
        /// For a full server.
        needed: u64,
        /// At the most.
        allowed: u64,
    },
    /// One of its files cannot be read or made.
    #[error(transparent)]
    File(#[from] FileError),
    /// The system lacks something else that it needs.
    #[error(transparent)]
    System(#[from] io::Error),
}

/// A server that has its address and its folder, and has yet to [run](Self::run).
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    address: SocketAddr,
    service: Service,
    ssh: Ssh,
    web: Option<(TcpListener, Arc<Web>)>,
    stopper: Stopper,
    fingerprint: String,
    invitation: Invitation,
    _control: Option<ControlSocket>,
    _folder_lock: File,
}

/// Stops a server from any thread.
#[derive(Clone)]
pub struct Stopper(watch::Sender<bool>);

impl Stopper {
    /// Has the server tell every guest, save, and return from [`Server::run`].
    pub fn stop(&self) {
        self.0.send_replace(true);
    }
}

impl Server {
    /// Each guest and each room gets a game that is built from `recipe`. Each new invitation code
    /// is shown in `window`.
    pub fn bind(
        mut config: Config,
        recipe: Recipe,
        log: impl Write + Send + 'static,
        window: impl Write + Send + 'static,
    ) -> Result<Self, StartError> {
        let mut needed = config.limits.open_files();
        if config.web.is_some() {
            needed += 2 * MOST_UNCOUNTED as u64;
        }
        let allowed = rlimit::increase_nofile_limit(needed)?;
        if allowed < needed {
            return Err(StartError::TooFewFiles { needed, allowed });
        }

        // One thread carries every connection. The games have threads of their own.
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .on_thread_start(catch_own_panics)
            .build()?;
        let listener = listen(&runtime, config.address, StartError::AddressInUse)?;
        let web_listener = match &mut config.web {
            Some(web) => Some(listen_for_browsers(&runtime, web)?),
            None => None,
        };

        let folder = &config.folder;
        let folder_lock = take_folder(folder)?;
        let mut notices = [folder.clear_visitors(), folder.problems()].concat();
        let host_key = folder.host_key(&mut notices)?;
        let access = open_access(folder, &mut notices);
        let invitation = access.code().cloned().expect("one has been read or made");

        let door = Door::new(config.limits, Instant::now());
        let web_config = config.web.clone();
        let bot_names = BotNames::of(&recipe);
        let lobby = Lobby::new(config, Log::new(log), Log::new(window), bot_names, access);
        let control = ControlSocket::open(lobby.clone());
        if let Err(error) = &control {
            notices.push(format!(
                "commands such as put-out cannot reach this server: {error}"
            ));
        }
        for notice in notices {
            lobby.log.line(notice);
        }

        let (stop, stopping) = watch::channel(false);
        let service = Service {
            door,
            lobby,
            recipe,
            stopping,
        };
        let web = web_config.map(|config| Web::new(service.clone(), config));
        Ok(Self {
            web: web_listener.zip(web),
            address: listener.local_addr()?,
            fingerprint: host_key.fingerprint(HashAlg::Sha256).to_string(),
            ssh: Ssh::new(service.clone(), host_key),
            service,
            runtime,
            listener,
            stopper: Stopper(stop),
            invitation,
            _control: control.ok(),
            _folder_lock: folder_lock,
        })
    }

    /// Where it listens for SSH. If it was given port 0, this has the port that it got.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Of the host key, as `ssh` shows it.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The code as it was when the server started.
    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The links for browsers, with that code. The one that is likeliest to work comes first.
    pub fn links(&self) -> Vec<WebLink> {
        WebLink::all(&self.service.lobby.config, &self.invitation)
    }

    /// Where it listens for browsers, if it does.
    pub fn web_address(&self) -> Option<SocketAddr> {
        let web = self.service.lobby.config.web.as_ref()?;
        Some(web.address)
    }

    pub(crate) fn lobby(&self) -> &Arc<Lobby> {
        &self.service.lobby
    }

    /// What stops it.
    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Has Ctrl-C, SIGTERM and the closing of the host's terminal stop it.
    pub fn stop_on_signals(&self) -> io::Result<()> {
        let _context = self.runtime.enter();
        let stopper = self.stopper();
        on_signals(move || stopper.stop())
    }

    /// Serves until it is stopped.
    pub fn run(self) {
        catch_own_panics();
        let lobby = self.service.lobby.clone();
        self.runtime.block_on(async {
            let serve = |socket, address| self.ssh.clone().serve(socket, address);
            let by_ssh = accept_until_stopped(self.listener, &self.service, serve);
            let by_web = async {
                let Some((listener, web)) = self.web else {
                    return JoinSet::new();
                };
                let serve = |socket, address| web.clone().serve(socket, address);
                accept_until_stopped(listener, &self.service, serve).await
            };
            let connections = join!(by_ssh, by_web).into();

            lobby.close();
            if timeout(STOPPING_TIME, wind_down(connections, &lobby))
                .await
                .is_err()
            {
                lobby.log.line("stopped without a game that would not end");
            }
        });

        self.runtime.shutdown_background();
        lobby.log.flush();
    }
}

fn listen(
    runtime: &Runtime,
    address: SocketAddr,
    in_use: fn(SocketAddr) -> StartError,
) -> Result<TcpListener, StartError> {
    let bound = runtime.block_on(TcpListener::bind(address));
    bound.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => in_use(address),
        _ => StartError::Listen(address, error),
    })
}

/// Notes the port that it gets, for the links.
fn listen_for_browsers(runtime: &Runtime, web: &mut WebConfig) -> Result<TcpListener, StartError> {
    for address in [web.address.ip()].into_iter().chain(web.proxy) {
        if !is_private(address) && !address.is_unspecified() {
            return Err(StartError::PublicHttp(address));
        }
    }

    let listener = listen(runtime, web.address, StartError::WebAddressInUse)?;
    web.address = listener.local_addr()?;
    Ok(listener)
}

/// Returns the lock, which holds until it is dropped.
fn take_folder(folder: &Folder) -> Result<File, StartError> {
    let path = std::path::absolute(folder.path())?;
    #[cfg(unix)]
    if folder.is_another_users() {
        return Err(StartError::AnotherUsers(path));
    }

    folder.create()?;
    folder.try_lock()?.ok_or(StartError::FolderInUse(path))
}

/// With the stored code, or else with a new one.
fn open_access(folder: &Folder, notices: &mut Vec<String>) -> Access {
    let mut access = Access::new(folder.clone());
    if let Err(damage) = access.read_code() {
        notices.push(set_aside(&damage).unwrap_or_else(|_| damage.to_string()));
    }
    if access.code().is_none()
        && let Err(error) = access.renew_code()
    {
        notices.push(format!(
            "the code holds only until the server stops: {error}"
        ));
    }
    access
}

async fn accept_until_stopped<Connection: Future<Output = ()> + Send + 'static>(
    listener: TcpListener,
    service: &Service,
    serve: impl Fn(TcpStream, IpAddr) -> Connection,
) -> JoinSet<()> {
    let mut stopping = service.stopping.clone();
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            _ = stopping.changed() => return connections,
            Some(_) = connections.join_next() => {}
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => {
                    connections.spawn(serve(socket, peer.ip().to_canonical()));
                }
                Err(error) => {
                    service.lobby.log.refusal("a connection", error);
                    sleep(ACCEPT_RETRY).await;
                }
            },
        }
    }
}

async fn wind_down(ways_in: [JoinSet<()>; 2], lobby: &Arc<Lobby>) {
    for mut connections in ways_in {
        while connections.join_next().await.is_some() {}
    }

    // Each room sees at its next move that it is empty, and keeps its replay.
    while !lobby.roster().rooms.is_empty() {
        sleep(Duration::from_millis(20)).await;
    }
}
