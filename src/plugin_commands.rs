//! The subcommands that plugins add to the command line.

use std::ffi::OsString;

use clap::{Arg, ArgMatches, Command, value_parser};
use ecsnake_ui::{Entries, Invocation, Job};

pub(crate) fn add_commands(root: Command, entries: &Entries) -> Command {
    entries
        .commands
        .iter()
        .fold(root, |root, guest| graft(root, guest.name, guest))
}

/// A plugin's command takes the place of any of ours that has its name.
fn graft(parent: Command, path: &'static str, guest: &Invocation) -> Command {
    let (name, rest) = path.split_once(' ').unwrap_or((path, ""));
    let argument = |&(name, help): &(&'static str, &'static str)| {
        Arg::new(name)
            .help(help)
            .required(true)
            .value_parser(value_parser!(OsString))
    };
    let build = |known: Command| match rest {
        "" => Command::new(name)
            .about(guest.help)
            .args(guest.arguments.iter().map(argument)),
        _ => graft(known, rest, guest),
    };
    match parent.find_subcommand(name) {
        Some(_) => parent.mut_subcommand(name, build),
        None => parent.subcommand(build(Command::new(name).subcommand_required(true))),
    }
}

/// The plugin's command that was given, if one was, and its arguments.
pub(crate) fn chosen(matches: &ArgMatches, entries: &Entries) -> Option<(Job, Vec<OsString>)> {
    entries.commands.iter().find_map(|guest| {
        let own = guest
            .name
            .split(' ')
            .try_fold(matches, |matches, name| matches.subcommand_matches(name))?;
        let values = guest
            .arguments
            .iter()
            .filter_map(|(name, _)| own.get_one::<OsString>(name).cloned());
        Some((guest.job.clone(), values.collect()))
    })
}
