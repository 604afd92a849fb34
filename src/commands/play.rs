//! `ecsnake` and `ecsnake play`: the game on a terminal.

use std::io::{self, Write};
use std::{process::ExitCode, time::Duration};

use bevy_app::App;
use bevy_ecs::world::World;
use ecsnake_core::host::{latin, printable};
use ecsnake_core::prelude::{Player, RoundSpec};
use ecsnake_storage::{Notices, StoragePlugin, WriteQueue};
use ecsnake_terminal::{Abilities, Setup, TerminalPlugin};
use ecsnake_ui::screen_api::{ExitMessage, Go, usual_round};
use ecsnake_ui::{LevelProblems, Told, UiOptions, UiPlugin};
use rand::{TryRng, rngs::SysRng};

use crate::cli::{LookArgs, PlayArgs};
use crate::failure::{Failure, tell};
use crate::game::{self, DEFAULT_BOT, FAIR_BOT};
use crate::levels;

/// Opens the main menu, and goes on to where `next` says.
pub(super) fn menu(
    mut app: App,
    look: &LookArgs,
    next: impl FnOnce(&mut World) -> Result<Go, String>,
) -> Result<ExitCode, Failure> {
    add_screen(&mut app, look)?;
    let next = next(app.world_mut()).map_err(Failure::new)?;
    ecsnake_ui::open_menu(app.world_mut(), next);
    show(app)
}

pub(super) fn round(mut app: App, args: &PlayArgs) -> Result<ExitCode, Failure> {
    // Wrong flags are told first, whether or not there is a terminal.
    if let Err(no_terminal) = ecsnake_terminal::require_terminal() {
        args.round.request(
            &mut app,
            RoundSpec::default(),
            Player::Human,
            &mut Vec::new(),
        )?;
        return Err(no_terminal.into());
    }
    add_screen(&mut app, &args.look)?;
    let (usual, mut warnings) = (usual_round(app.world()), Vec::new());
    let request = args
        .round
        .request(&mut app, usual, Player::Human, &mut warnings)?;
    app.world_mut().resource_mut::<Notices>().0.extend(warnings);
    ecsnake_ui::open_round(app.world_mut(), request, args.round.seed)?;
    show(app)
}

/// Adds storage and the user interface.
pub(super) fn add_screen(app: &mut App, look: &LookArgs) -> Result<(), Failure> {
    ecsnake_terminal::require_terminal()?;
    let options = UiOptions {
        ascii: look.ascii,
        language: look.lang.clone(),
        locales: sys_locale::get_locales().collect(),
        entropy: SysRng.try_next_u64().map_err(Failure::new)?,
        featured_bot: DEFAULT_BOT.to_owned(),
        opponent: FAIR_BOT.to_owned(),
    };
    let (store, abilities) = (super::store()?, Abilities::guess());
    // First, so that what is wrong with any file is said in that language.
    ecsnake_ui::speak(
        &store,
        &store.load_settings().0,
        &options,
        abilities,
        &mut Vec::new(),
    );
    app.insert_resource(abilities).add_plugins((
        TerminalPlugin,
        StoragePlugin(store),
        UiPlugin(options),
    ));
    let problems = levels::register_folder(app);
    game::start(app.insert_resource(LevelProblems(problems)));
    Ok(())
}

/// Runs the app on the terminal.
pub(super) fn show(mut app: App) -> Result<ExitCode, Failure> {
    let ascii = app.world().resource::<UiOptions>().ascii;
    let finish = |world: &mut World| WriteQueue::collect(world, Duration::MAX);
    let status = ecsnake_terminal::run(
        &mut app,
        Setup {
            title: "ecsnake",
            ascii,
            latin,
            finish,
        },
    );
    let world = app.world();
    // Paths are easier to copy from here, and the last notices never reached the screen.
    world
        .resource::<Told>()
        .0
        .iter()
        .chain(&world.resource::<Notices>().0)
        .for_each(tell);
    for line in world.resource::<ExitMessage>().lines() {
        // The terminal may have gone.
        let _ = writeln!(io::stdout(), "{}", printable(line));
    }
    Ok(status?.into())
}
