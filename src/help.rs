//! The command line's definition, completed with what the plugins offer.

use bevy_ecs::world::World;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Command, CommandFactory};
use ecsnake_core::host::{Kind, Registry};

use crate::cli::Cli;
use crate::plugin_commands;

const EXAMPLES: &str = "\
Examples:
  ecsnake                                     Open the menu
  ecsnake play --wrap --with bonus            Start a round at once
  ecsnake play --mode versus --bot rival      Play against a bot
  ecsnake play --bot autopilot                Watch one; + and - change the speed
  ecsnake sim --size 10x10 --games 1000       Measure one, with no terminal";

/// The flags whose values are registered ids.
const ID_FLAGS: [(&str, Kind); 3] = [
    ("mode", Kind::Mode),
    ("with", Kind::Modifier),
    ("bot", Kind::Bot),
];

/// The command line, with the ids listed in its help.
pub(crate) fn command(world: &World) -> Command {
    let help = list_ids(world.resource()) + EXAMPLES;
    change_round_commands(world, |command| command.after_help(&help))
}

/// The command line, with the ids as possible values, so that shells can complete them.
pub(crate) fn command_for_completion(world: &World) -> Command {
    change_round_commands(world, |command| {
        command.mut_args(|flag| with_possible_ids(flag, world.resource()))
    })
}

/// Changes each command that takes a round's flags.
fn change_round_commands(world: &World, change: impl Fn(Command) -> Command) -> Command {
    let root = plugin_commands::add_commands(Cli::command(), world.resource());
    change(root).mut_subcommands(|command| match command.get_name() {
        "play" | "sim" => change(command),
        _ => command,
    })
}

fn list_ids(registry: &Registry) -> String {
    let entries = ID_FLAGS
        .iter()
        .flat_map(|&(_, kind)| registry.entries(kind));
    let width = entries.map(|entry| entry.id.len()).max().unwrap_or(0);
    let row = |id: &str, help: &str| format!("  {id:width$}  {help}\n");

    let mut text = String::new();
    for (flag, kind) in ID_FLAGS {
        text += &format!("Values of --{flag}:\n");
        for entry in registry.entries(kind) {
            text += &row(&entry.id, &entry.help);
            for option in registry.options_of(kind, &entry.id) {
                let help = format!("--option {}=...  {}", option.name(), option.help());
                text += &row("", &help);
            }
        }
        if kind == Kind::Bot {
            for scheme in registry.schemes() {
                text += &row(&format!("{}://...", scheme.id), &scheme.help);
            }
        }
        text += "\n";
    }
    text
}

fn with_possible_ids(flag: Arg, registry: &Registry) -> Arg {
    for (name, kind) in ID_FLAGS {
        if flag.get_long() == Some(name) {
            let ids = registry
                .entries(kind)
                .map(|entry| PossibleValue::new(entry.id.clone()).help(entry.help.clone()));
            return flag.value_parser(PossibleValuesParser::new(ids));
        }
    }
    flag
}
