//! `ecsnake replay`.

use std::{io::Write, path::Path, process::ExitCode};

use bevy_app::App;
use ecsnake_core::host::{ReplayError, printable};
use ecsnake_storage::read_replay;

use super::play;
use crate::failure::Failure;
use crate::game;

pub(super) fn watch(mut app: App, file: &Path, ascii: bool) -> Result<ExitCode, Failure> {
    let recording = read_replay(file)?;
    let notices = play::add_screen(&mut app, ascii)?;
    ecsnake_ui::open_replay(app.world_mut(), recording).map_err(|error| blame(file, &error))?;
    play::show(app, notices)
}

pub(super) fn verify(mut app: App, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let recording = read_replay(file)?;
    game::start(&mut app);
    recording.verify(app.world_mut()).map_err(|error| blame(file, &error))?;
    let scores: Vec<_> = recording.scores.iter().map(u32::to_string).collect();
    let file = printable(&file.display().to_string());
    Ok(writeln!(
        out,
        "{file}: verified, {} moves, score {}",
        recording.ticks,
        scores.join(" and ")
    )?)
}

fn blame(file: &Path, error: &ReplayError) -> Failure {
    Failure::new(format!("{}: {error}", file.display()))
}
