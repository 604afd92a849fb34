//! How a command reaches the server: a Unix socket in its folder, which Windows has too. It is a
//! file of the folder's owner, and no part of the network.
//!
//! A connection carries one command as JSON, and then its result.

use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use socket2::{Domain, SockAddr, Socket, Type};

use super::commands::{HostCommand, Report, Target, carry_out_in};
use crate::folder::Folder;
use crate::lobby::access::Access;
use crate::lobby::roster::Lobby;

const LONGEST_COMMAND: u64 = 1024;
/// How long either side waits for the other.
const PATIENCE: Duration = Duration::from_secs(10);
/// The folder may be held for a moment by another command, or by a server that starts or stops.
const TRIES: u32 = 20;
const RETRY: Duration = Duration::from_millis(100);

/// Has the server of this folder carry a command out, or does so itself if none is running.
pub fn run_command(folder: &Folder, command: &HostCommand) -> Result<Report, String> {
    for _ in 0..TRIES {
        if let Some(_lock) = folder.try_lock().map_err(|error| error.to_string())? {
            let target = Target {
                folder,
                access: &mut Access::new(folder.clone()),
                present: None,
                report: Report::default(),
            };
            return target.carry_out(command);
        }
        if let Ok(socket) = connect(folder) {
            return ask(&socket, command)
                .map_err(|error| format!("the server gave no answer: {error}"))?;
        }
        thread::sleep(RETRY);
    }
    Err("the server that has this folder cannot be reached: stop it, and try again".to_owned())
}

fn path_in(folder: &Folder) -> PathBuf {
    folder.path().join("control")
}

fn connect(folder: &Folder) -> io::Result<Socket> {
    let socket = Socket::new(Domain::UNIX, Type::STREAM, None)?;
    socket.connect(&SockAddr::unix(path_in(folder))?)?;
    Ok(socket)
}

fn ask(mut socket: &Socket, command: &HostCommand) -> io::Result<Result<Report, String>> {
    socket.set_read_timeout(Some(PATIENCE))?;
    socket.write_all(&serde_json::to_vec(command)?)?;
    socket.shutdown(Shutdown::Write)?;
    Ok(serde_json::from_reader(io::BufReader::new(socket))?)
}

/// Answers commands on a thread of its own, until it is dropped.
pub(crate) struct ControlSocket {
    folder: Folder,
    is_closed: Arc<AtomicBool>,
}

impl ControlSocket {
    pub fn open(lobby: Arc<Lobby>) -> io::Result<Self> {
        let folder = lobby.config.folder.clone();
        let path = path_in(&folder);
        // A server that was killed has left its own.
        fs::remove_file(&path).ok();

        let listener = Socket::new(Domain::UNIX, Type::STREAM, None)?;
        listener.bind(&SockAddr::unix(&path)?)?;
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        listener.listen(16)?;

        let is_closed = Arc::new(AtomicBool::new(false));
        let control = Self {
            folder,
            is_closed: is_closed.clone(),
        };
        thread::Builder::new()
            .name("control".to_owned())
            .spawn(move || {
                loop {
                    let accepted = listener.accept();
                    if is_closed.load(Ordering::SeqCst) {
                        return;
                    }
                    if let Err(error) = accepted.and_then(|(socket, _)| answer(&socket, &lobby)) {
                        lobby.log.refusal("a command", error);
                        thread::sleep(RETRY);
                    }
                }
            })?;
        Ok(control)
    }
}

impl Drop for ControlSocket {
    fn drop(&mut self) {
        // The thread looks at the flag only when someone connects.
        self.is_closed.store(true, Ordering::SeqCst);
        connect(&self.folder).ok();
        fs::remove_file(path_in(&self.folder)).ok();
    }
}

fn answer(mut socket: &Socket, lobby: &Lobby) -> io::Result<()> {
    socket.set_read_timeout(Some(PATIENCE))?;
    socket.set_write_timeout(Some(PATIENCE))?;
    let command: HostCommand = serde_json::from_reader(socket.take(LONGEST_COMMAND))?;
    let result = carry_out_in(lobby, &command);
    socket.write_all(&serde_json::to_vec(&result)?)
}
