//! `ecsnake serve`, driven over loopback by an SSH client and by a WebSocket.

mod browsers;
mod client;
mod commands;
mod files;
#[cfg(unix)]
mod from_the_menu;
mod guards;
mod host;
mod hosting;
mod link;
mod logging_in;
mod playing;
