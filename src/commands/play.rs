//! `ecsnake` and `ecsnake play`: the game on a terminal.

use std::process::ExitCode;

use bevy_app::App;
use ecsnake_core::host::latin;
use ecsnake_core::prelude::{Player, RoundSpec};
use ecsnake_storage::{Notices, Settings, StoragePlugin};
use ecsnake_terminal::{Setup, TerminalPlugin};
use ecsnake_ui::{LevelProblems, Told, UiPlugin};
use rand::{TryRng, rngs::SysRng};

use crate::cli::PlayArgs;
use crate::failure::{Failure, tell};
use crate::game::{self, DEFAULT_BOT};
use crate::levels;

pub(super) fn menu(mut app: App, ascii: bool) -> Result<ExitCode, Failure> {
    let notices = add_screen(&mut app, ascii)?;
    ecsnake_ui::open_menu(app.world_mut());
    show(app, notices)
}

pub(super) fn round(mut app: App, args: &PlayArgs) -> Result<ExitCode, Failure> {
    // Wrong flags are told first, whether or not there is a terminal.
    if let Err(no_terminal) = ecsnake_terminal::require_terminal() {
        args.round.request(&app, RoundSpec::default(), Player::Human, &mut Vec::new())?;
        return Err(no_terminal.into());
    }
    let mut notices = add_screen(&mut app, args.ascii)?;
    let usual = app.world().resource::<Settings>().usual_round();
    let request = args.round.request(&app, usual, Player::Human, &mut notices.0)?;
    ecsnake_ui::open_round(app.world_mut(), request, args.round.seed)?;
    show(app, notices)
}

/// Adds storage and the user interface, and returns what there is to say about the user's files.
pub(super) fn add_screen(app: &mut App, ascii: bool) -> Result<Notices, Failure> {
    ecsnake_terminal::require_terminal()?;
    let ui = UiPlugin {
        ascii,
        entropy: SysRng.try_next_u64().map_err(Failure::new)?,
        featured_bot: DEFAULT_BOT.to_owned(),
    };
    app.add_plugins((TerminalPlugin, StoragePlugin(super::store()?), ui));
    let notices = std::mem::take(&mut *app.world_mut().resource_mut::<Notices>());
    let problems = levels::register_folder(app);
    app.insert_resource(LevelProblems(problems));
    game::start(app);
    Ok(notices)
}

/// Runs the app on the terminal, with the notices over its first screen.
pub(super) fn show(mut app: App, notices: Notices) -> Result<ExitCode, Failure> {
    app.world_mut().resource_mut::<Notices>().0.extend(notices.0);
    let ascii = app.world().resource::<UiPlugin>().ascii;
    let status = ecsnake_terminal::run(&mut app, Setup { title: "ecsnake", ascii, latin });
    // Paths are easier to copy from here, and the last notices never reached the screen.
    let told = app.world().get_resource::<Told>().map_or(&[][..], |told| &told.0);
    told.iter().chain(&app.world().resource::<Notices>().0).for_each(tell);
    Ok(status?.into())
}
