//! Starts and stops a server on a thread of the game's own.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{env, io};

use bevy_ecs::prelude::*;
use ecsnake_core::host::Recipe;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Settings, Store};
use ecsnake_terminal::local::Waker;
use ecsnake_ui::UiOptions;

use crate::config::{Config, DEFAULT_ADDRESS, WebConfig};
use crate::folder::Folder;
use crate::limits::Limits;
use crate::lobby::admission::admit_host;
use crate::lobby::visit::{Visit, Whereabouts};
use crate::mailbox::Mailbox;
use crate::network::is_private;
use crate::refusal::Departure;
use crate::screens::ThisGuest;
use crate::server::{Server, StartError, Stopper};

/// The system then chooses one that is free.
const ANY_PORT: u16 = 0;
const USUAL_WEB_PORT: u16 = 8022;

/// Present while the game is serving.
#[derive(Resource)]
pub(super) struct HostedServer {
    host: Arc<Visit>,
    stopper: Stopper,
    thread: JoinHandle<()>,
    former_directory: Option<PathBuf>,
}

/// The error is for the host.
pub(super) fn start_hosting(world: &mut World, address: IpAddr) -> Result<(), String> {
    let former_directory = env::current_dir().ok();
    let server = match bind(world, address) {
        Ok(server) => server,
        Err(error) => {
            return_to(former_directory);
            return Err(match error {
                StartError::FolderInUse(_) => say!("already-serving"),
                reason => say!("cannot-host", reason),
            });
        }
    };

    let whereabouts = Whereabouts {
        address: server.address(),
        fingerprint: server.fingerprint().to_owned(),
    };
    let name = world.resource::<Settings>().name.as_str();
    let mailbox = Arc::new(Mailbox::default());
    let host = Arc::new(admit_host(
        server.lobby(),
        name,
        whereabouts,
        mailbox.clone(),
    ));

    let waker = world.resource::<Waker>().clone();
    thread::spawn(move || wake_on_news(&mailbox, &waker));

    world.insert_resource(ThisGuest(host.clone()));
    world.insert_resource(HostedServer {
        host,
        stopper: server.stopper(),
        thread: thread::spawn(|| server.run()),
        former_directory,
    });
    Ok(())
}

/// The invitation names the ports, so any will do if a usual one is taken.
fn bind(world: &World, address: IpAddr) -> Result<Server, StartError> {
    let folder = Folder::new(world.resource::<Store>().plugin_folder("server"));
    folder.create()?;
    let folder = folder.enter()?;
    let options = world.resource::<UiOptions>();

    let bind_to = |port, web_port| {
        let web = WebConfig::at(SocketAddr::new(address, web_port));
        let config = Config {
            address: SocketAddr::new(address, port),
            web: is_private(address).then_some(web),
            folder: folder.clone(),
            is_open: false,
            limits: Limits::default(),
            featured_bot: options.featured_bot.clone(),
            opponent: options.opponent.clone(),
        };
        let recipe = world.resource::<Recipe>().clone();
        Server::bind(config, recipe, folder.open_log()?, io::sink())
    };

    let mut port = DEFAULT_ADDRESS.port();
    let mut web_port = USUAL_WEB_PORT;
    loop {
        match bind_to(port, web_port) {
            Err(StartError::AddressInUse(_)) if port != ANY_PORT => port = ANY_PORT,
            Err(StartError::WebAddressInUse(_)) if web_port != ANY_PORT => web_port = ANY_PORT,
            result => return result,
        }
    }
}

fn wake_on_news(mailbox: &Mailbox, waker: &Waker) {
    while mailbox.take(Duration::MAX).departure.is_none() {
        waker.wake();
    }
}

/// Returns once every guest has been told, and everything is saved.
pub(super) fn stop_hosting(world: &mut World) {
    let Some(server) = world.remove_resource::<HostedServer>() else {
        return;
    };
    server.host.contact.mailbox.dismiss(Departure::Quit);
    server.host.end(Departure::Quit);

    server.stopper.stop();
    server.thread.join().ok();
    return_to(server.former_directory);
}

fn return_to(directory: Option<PathBuf>) {
    if let Some(directory) = directory {
        // It may have been removed since.
        env::set_current_dir(directory).ok();
    }
}
