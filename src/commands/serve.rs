//! `ecsnake serve`: the game over SSH and to browsers, and the host's commands for it.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;

use bevy_app::App;
use ecsnake_core::host::{Recipe, printable};
use ecsnake_server::{
    Config, Folder, HostCommand, Limits, PublicUrl, Server, WebConfig, WebLink, run_command,
    without_seams,
};

use crate::cli::serve::{ServeArgs, ServeCommand};
use crate::failure::{Failure, tell};
use crate::game::{DEFAULT_BOT, FAIR_BOT};

/// In the palette of 256, where no colour scheme changes them.
const BLACK: u8 = 16;
const WHITE: u8 = 231;

pub(super) fn run(app: &App, args: &ServeArgs, out: &mut impl Write) -> Result<(), Failure> {
    let folder = Folder::new(match &args.folder {
        Some(path) => std::path::absolute(path)?,
        None => std::path::absolute(super::store()?.plugin_folder("server"))?,
    });

    let command = match &args.command {
        None => return serve(app, args, &folder, out),
        Some(ServeCommand::Guests) => HostCommand::Guests,
        Some(ServeCommand::PutOut { name }) => HostCommand::PutOut(name.clone()),
        Some(ServeCommand::Forget { name }) => HostCommand::Forget(name.clone()),
        Some(ServeCommand::Renew) => HostCommand::Renew,
    };
    control(&folder, &command, out)
}

fn control(folder: &Folder, command: &HostCommand, out: &mut impl Write) -> Result<(), Failure> {
    // A folder that is closed to this user would look empty, so it is entered first.
    let here = match folder.enter() {
        Ok(here) if here.has_been_served() => here,
        Err(error) if !error.is_missing() => return Err(error.into()),
        _ => {
            let path = folder.path().display();
            let cause = format!("no server has used {path}: give the --folder that yours has");
            return Err(Failure::new(cause));
        }
    };

    let report = run_command(&here, command).map_err(Failure::new)?;
    report.warnings.iter().for_each(tell);
    for line in report.lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn serve(
    app: &App,
    args: &ServeArgs,
    folder: &Folder,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let web = web_config(args)?;
    folder.create()?;
    let config = Config {
        address: args.listen,
        web,
        folder: folder.enter()?,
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
    let server =
        Server::bind(config, recipe, io::stderr(), io::stdout()).map_err(|error| match error {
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

fn web_config(args: &ServeArgs) -> Result<Option<WebConfig>, Failure> {
    let is_https = args.public_url.as_ref().is_some_and(PublicUrl::is_https);
    if is_https != args.proxy.is_some() {
        let cause =
            "--proxy and an https:// --public-url go together: the proxy does the encrypting";
        return Err(Failure::new(cause));
    }

    Ok(args.web.map(|address| WebConfig {
        address,
        public_url: args.public_url.clone(),
        proxy: args.proxy.map(|proxy| proxy.to_canonical()),
    }))
}

fn print_welcome(
    server: &Server,
    is_open: bool,
    folder: &Folder,
    out: &mut impl Write,
) -> io::Result<()> {
    let address = server.address();
    let links = server.links();
    match server.web_address() {
        Some(web) => writeln!(
            out,
            "Serving on {address}, and to browsers on {web}. Ctrl-C stops it.\n"
        )?,
        None => writeln!(out, "Serving on {address}. Ctrl-C stops it.\n")?,
    }

    for (index, link) in links.iter().enumerate() {
        let label = if index == 0 { "Link:" } else { "or:" };
        writeln!(out, "  {label:18}{link}")?;
    }
    if links.is_empty() {
        writeln!(
            out,
            "  Link:             none. For phones and browsers, add --web 0.0.0.0:8022"
        )?;
    }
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
    if let Some(link) = links.first() {
        print_qr_code(link, out)?;
    }

    if address.ip().is_loopback() {
        let port = address.port();
        writeln!(
            out,
            "Only this computer can connect by ssh. To let others in, run:"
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

fn print_qr_code(link: &WebLink, out: &mut impl Write) -> io::Result<()> {
    let rows = link.qr_code();
    let columns = rows.first().map_or(0, |row| row.chars().count());
    let margin = [String::new()];

    for row in margin.iter().chain(&rows).chain(&margin) {
        let row = format!("  {row:columns$}  ");
        if io::stdout().is_terminal() {
            writeln!(out, "  {}", in_black_on_white(&row))?;
        } else {
            writeln!(out, "  {row}")?;
        }
    }
    Ok(())
}

/// As a camera wants it, whatever the terminal's own colours.
fn in_black_on_white(row: &str) -> String {
    let mut text = String::new();
    for (block, is_swapped) in row.chars().map(without_seams) {
        let (ink, paper) = if is_swapped {
            (WHITE, BLACK)
        } else {
            (BLACK, WHITE)
        };
        text += &format!("\x1b[38;5;{ink};48;5;{paper}m{block}");
    }
    text + "\x1b[m"
}

fn ssh_command(address: SocketAddr) -> String {
    let port = address.port();
    if address.ip().is_unspecified() {
        format!("ssh -p {port} NAME@HOST")
    } else {
        format!("ssh -p {port} NAME@{}", address.ip())
    }
}
