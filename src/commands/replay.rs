//! `ecsnake replay`.

use std::{io::Write, path::Path, process::ExitCode};

use bevy_app::App;
use ecsnake_core::host::printable;
use ecsnake_core::prelude::{Game, Recording};
use ecsnake_storage::read_replay;

use super::play;
use crate::cli::LookArgs;
use crate::failure::Failure;

pub(super) fn watch(
    mut app: App,
    file: &Path,
    race: bool,
    look: &LookArgs,
) -> Result<ExitCode, Failure> {
    let recording = verified(&app, file)?;
    play::add_screen(&mut app, look)?;
    match race {
        true => ecsnake_ui::open_race(app.world_mut(), recording).map_err(|it| blame(file, it))?,
        false => ecsnake_ui::open_replay(app.world_mut(), recording, file.display().to_string()),
    }
    play::show(app)
}

pub(super) fn verify(app: &App, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let recording = verified(app, file)?;
    let scores: Vec<_> = recording.scores.iter().map(u32::to_string).collect();
    let file = printable(&file.display().to_string());
    Ok(writeln!(
        out,
        "{file}: verified, {} moves, score {}",
        recording.ticks,
        scores.join(" and ")
    )?)
}

fn verified(app: &App, file: &Path) -> Result<Recording, Failure> {
    let recording = read_replay(file)?;
    Game::beside(app.world())
        .verify(&recording)
        .map_err(|refusal| blame(file, refusal))?;
    Ok(recording)
}

fn blame(file: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::new(format!("{}: {cause}", file.display()))
}
