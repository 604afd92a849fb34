//! `ecsnake serve`, driven over loopback by an SSH client.

mod client;
mod commands;
mod files;
mod guards;
mod host;
mod hosting;
mod link;
mod logging_in;
mod playing;
