//! The subcommands that plugins add to the command line.

use std::ffi::OsString;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use ecsnake_ui::{Entries, Invocation, Job};

use crate::cli::LookArgs;

/// A plugin's command, as the user gave it.
pub(crate) struct ChosenCommand {
    pub job: Job,
    pub arguments: Vec<OsString>,
    pub look: LookArgs,
}

pub(crate) fn add_commands(mut root: Command, entries: &Entries) -> Command {
    for invocation in &entries.commands {
        root = add_command(root, invocation.name, invocation);
    }
    root
}

/// Adds it under `parent`, by the words of its name that are left. It takes the place of any
/// command of ours that has that name.
fn add_command(parent: Command, words: &'static str, invocation: &Invocation) -> Command {
    let (name, rest) = words.split_once(' ').unwrap_or((words, ""));
    let build = |existing: Command| {
        if rest.is_empty() {
            define(name, invocation)
        } else {
            add_command(existing, rest, invocation)
        }
    };

    if parent.find_subcommand(name).is_some() {
        parent.mut_subcommand(name, build)
    } else {
        parent.subcommand(build(Command::new(name).subcommand_required(true)))
    }
}

fn define(name: &'static str, invocation: &Invocation) -> Command {
    let mut command = Command::new(name);
    if let Job::Open(_) = invocation.job {
        command = LookArgs::augment_args(command);
    }
    for &(name, help) in &invocation.arguments {
        let argument = Arg::new(name)
            .help(help)
            .required(true)
            .value_parser(value_parser!(OsString));
        command = command.arg(argument);
    }
    command.about(invocation.help)
}

/// The plugin's command that was given, if one was.
pub(crate) fn chosen(matches: &ArgMatches, entries: &Entries) -> Option<ChosenCommand> {
    let mut invocations = entries.commands.iter();
    invocations.find_map(|invocation| read_command(matches, invocation))
}

fn read_command(root: &ArgMatches, invocation: &Invocation) -> Option<ChosenCommand> {
    let mut own = root;
    for word in invocation.name.split(' ') {
        own = own.subcommand_matches(word)?;
    }

    let mut look = LookArgs::from_arg_matches(root).ok()?;
    if let Job::Open(_) = invocation.job {
        look = LookArgs::from_arg_matches(own).ok()?.or(&look);
    }
    let names = invocation.arguments.iter().map(|&(name, _)| name);
    let arguments = names.filter_map(|name| own.get_one::<OsString>(name).cloned());
    Some(ChosenCommand {
        job: invocation.job.clone(),
        arguments: arguments.collect(),
        look,
    })
}
