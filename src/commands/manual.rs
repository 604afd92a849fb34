//! `ecsnake completions` and `ecsnake man`, both made from the command line's definition.

use std::{fs, io::Write, path::Path};

use bevy_app::App;
use clap_complete::Shell;
use ecsnake_storage::FileError;

use crate::cli;
use crate::failure::Failure;

pub(super) fn completions(app: &App, shell: Shell, out: &mut impl Write) -> Result<(), Failure> {
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut cli::command_for_completion(app.world()),
        "ecsnake",
        &mut script,
    );
    Ok(out.write_all(&script)?)
}

pub(super) fn man(app: &App, folder: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let command = cli::command(app.world());
    let Some(folder) = folder else {
        return Ok(clap_mangen::Man::new(command).render(out)?);
    };
    let written =
        fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(command, folder));
    Ok(written.map_err(|error| FileError::new(folder, error))?)
}
