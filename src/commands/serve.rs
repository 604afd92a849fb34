//! `ecsnake serve`: the game over SSH, and the host's commands for it.

use std::io::{self, Write};
use std::net::SocketAddr;

use bevy_app::App;
use ecsnake_core::host::{Recipe, printable};
use ecsnake_server::{Config, Folder, GuestName, Limits, Present, Remembered, Server};
use ecsnake_storage::FileError;

use crate::cli::serve::{ServeArgs, ServeCommand};
use crate::failure::Failure;
use crate::game::{DEFAULT_BOT, FAIR_BOT};

pub(super) fn run(app: &App, args: &ServeArgs, out: &mut impl Write) -> Result<(), Failure> {
    let folder = Folder::new(match &args.folder {
        Some(path) => std::path::absolute(path)?,
        None => std::path::absolute(super::store()?.plugin_folder("server"))?,
    });

    match &args.command {
        None => serve(app, args, &folder, out),
        Some(ServeCommand::Guests) => list_guests(&folder, out),
        Some(ServeCommand::PutOut { name }) => put_out(&folder, name, out),
        Some(ServeCommand::Forget { name }) => forget(&folder, name, out),
        Some(ServeCommand::Renew) => renew(&folder, out),
    }
}

fn serve(
    app: &App,
    args: &ServeArgs,
    folder: &Folder,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // Every path is then relative. So none that a plugin might show a guest has the host's name.
    folder.create()?;
    std::env::set_current_dir(folder.path())
        .map_err(|error| FileError::new(folder.path(), error))?;

    let config = Config {
        address: args.listen,
        folder: Folder::new("."),
        is_open: args.open,
        limits: Limits {
            guests: args.max_guests,
            guests_per_address: args.max_per_address,
            rooms: args.max_rooms,
            ..Limits::default()
        },
        featured_bot: DEFAULT_BOT.to_owned(),
        opponent: FAIR_BOT.to_owned(),
    };
    let recipe = app.world().resource::<Recipe>().clone();
    let server = Server::bind(config, recipe, io::stderr()).map_err(|error| match error {
        ecsnake_server::StartError::File(mut error) => {
            error.path = folder.path().join(&error.path).components().collect();
            Failure::new(error)
        }
        other => Failure::new(other),
    })?;
    server.stop_on_signals()?;

    print_welcome(&server, args.open, folder, out)?;
    server.run();
    Ok(())
}

fn print_welcome(
    server: &Server,
    is_open: bool,
    folder: &Folder,
    out: &mut impl Write,
) -> io::Result<()> {
    let address = server.address();
    writeln!(out, "Serving on {address}. Ctrl-C stops it.\n")?;
    writeln!(out, "  Connect with:     {}", ssh_command(address))?;
    if is_open {
        writeln!(
            out,
            "  Invitation code:  none, so anyone who can connect may play"
        )?;
    } else {
        writeln!(out, "  Invitation code:  {}", server.invitation())?;
    }
    writeln!(out, "  Host key:         {}", server.fingerprint())?;
    let path = printable(&folder.path().display().to_string());
    writeln!(out, "  Files:            {path}\n")?;

    if address.ip().is_loopback() {
        let port = address.port();
        writeln!(
            out,
            "Only this computer can connect. To let others in, run:"
        )?;
        writeln!(out, "  ecsnake serve --listen 0.0.0.0:{port}")?;
    } else if address.ip().is_unspecified() {
        writeln!(
            out,
            "HOST is the name or address by which your friends reach this computer."
        )?;
    }
    out.flush()
}

fn ssh_command(address: SocketAddr) -> String {
    let port = address.port();
    if address.ip().is_unspecified() {
        format!("ssh -p {port} NAME@HOST")
    } else {
        format!("ssh -p {port} NAME@{}", address.ip())
    }
}

fn list_guests(folder: &Folder, out: &mut impl Write) -> Result<(), Failure> {
    let present = folder.present()?;
    let mut remembered = folder.remembered();
    remembered.sort_by_key(|guest| std::cmp::Reverse(guest.last_seen()));
    if present.is_empty() && remembered.is_empty() {
        writeln!(out, "Nobody is here, and nobody is remembered.")?;
    }

    for Present { name, address, .. } in &present {
        let has_key = remembered.iter().any(|guest| guest.name == *name);
        let kind = if has_key { "key" } else { "visitor" };
        writeln!(out, "{name:20} {kind:8} here, from {address}")?;
    }

    remembered.retain(|guest| present.iter().all(|here| here.name != guest.name));
    for guest in &remembered {
        writeln!(out, "{:20} {:8} {}", guest.name, "key", absence(guest))?;
    }
    Ok(())
}

fn absence(guest: &Remembered) -> String {
    match guest.last_seen() {
        _ if guest.is_put_out() => "put out".to_owned(),
        Some(time) => format!("last came {}", time.strftime("%Y-%m-%d %H:%M UTC")),
        None => String::new(),
    }
}

fn find_remembered(folder: &Folder, name: &GuestName) -> Option<Remembered> {
    let mut guests = folder.remembered().into_iter();
    guests.find(|guest| guest.name == *name)
}

fn find_present(folder: &Folder, name: &GuestName) -> Result<Option<Present>, FileError> {
    let mut guests = folder.present()?.into_iter();
    Ok(guests.find(|guest| guest.name == *name))
}

fn unknown(name: &GuestName) -> Failure {
    Failure::new(format!(
        "there is no guest called {name}: see ecsnake serve guests"
    ))
}

fn put_out(folder: &Folder, name: &GuestName, out: &mut impl Write) -> Result<(), Failure> {
    let remembered = find_remembered(folder, name);
    let present = find_present(folder, name)?;
    if remembered.is_none() && present.is_none() {
        return Err(unknown(name));
    }

    // The ways back in are closed first. They know the code, and could return under another name.
    let invitation = folder.renew_invitation()?;
    if let Some(guest) = remembered {
        guest.put_out()?;
    }
    if let Some(guest) = present {
        guest.put_out()?;
    }
    writeln!(
        out,
        "{name} is put out. The invitation code is now {invitation}"
    )?;
    Ok(())
}

fn forget(folder: &Folder, name: &GuestName, out: &mut impl Write) -> Result<(), Failure> {
    let guest = find_remembered(folder, name).ok_or_else(|| unknown(name))?;
    if find_present(folder, name)?.is_some() {
        return Err(Failure::new(format!("{name} is here: put them out first")));
    }

    guest.forget()?;
    writeln!(out, "{name} is forgotten, and the name is free.")?;
    Ok(())
}

fn renew(folder: &Folder, out: &mut impl Write) -> Result<(), Failure> {
    folder.create()?;
    writeln!(
        out,
        "The invitation code is now {}",
        folder.renew_invitation()?
    )?;
    Ok(())
}
