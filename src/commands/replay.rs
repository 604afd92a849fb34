//! `ecsnake replay`.

use std::{io::Write, path::Path, process::ExitCode};

use bevy_app::App;
use ecsnake_core::host::printable;
use ecsnake_core::prelude::Game;
use ecsnake_storage::read_replay;

use super::play;
use crate::cli::{LookArgs, ReplayArgs};
use crate::failure::Failure;
use crate::replay_file::{blame, read_verified};

pub(super) fn watch(mut app: App, args: &ReplayArgs, look: &LookArgs) -> Result<ExitCode, Failure> {
    let file = &args.file;
    // Only the start is checked here. Playing a long round through would keep the screen blank.
    let recording = read_replay(file)?;
    Game::beside(app.world())
        .replay(&recording)
        .map_err(|refusal| blame(file, refusal))?;

    let turns = recording.spec.first_tick()..=recording.ticks;
    if let Some(turn) = args.turn
        && !turns.contains(&turn)
    {
        let (first, last) = turns.into_inner();
        return Err(Failure::usage(format!(
            "--turn {turn}: that replay has turns {first} to {last}"
        )));
    }

    play::add_screen(&mut app, look)?;
    if args.race {
        ecsnake_ui::open_race(app.world_mut(), recording).map_err(|error| blame(file, error))?;
    } else {
        let source = file.display().to_string();
        ecsnake_ui::open_replay(app.world_mut(), recording, source, args.turn);
    }
    play::show(app)
}

pub(super) fn verify(app: &App, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let recording = read_verified(&mut Game::beside(app.world()), file)?;

    let name = printable(&file.display().to_string());
    let moves = recording.ticks;
    let scores: Vec<_> = recording.scores.iter().map(u32::to_string).collect();
    let scores = scores.join(" and ");
    writeln!(out, "{name}: verified, {moves} moves, score {scores}")?;
    Ok(())
}
