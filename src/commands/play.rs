//! `ecsnake` and `ecsnake play`: the game on a terminal.

use std::io::{self, Write};
use std::process::ExitCode;

use bevy_app::App;
use bevy_ecs::world::World;
use ecsnake_core::host::printable;
use ecsnake_core::prelude::{Player, RoundSpec};
use ecsnake_storage::Notices;
use ecsnake_terminal::Canvas;
use ecsnake_terminal::local::{self, Setup};
use ecsnake_terminal::{Environment, Session};
use ecsnake_ui::screen_api::{ExitMessage, Go, Settings};
use ecsnake_ui::{LevelProblems, ShownNotices, UiOptions};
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
    if let Err(no_terminal) = local::require_terminal() {
        args.round.request(
            &mut app,
            RoundSpec::default(),
            Player::Human,
            &mut Vec::new(),
        )?;
        return Err(no_terminal.into());
    }

    add_screen(&mut app, &args.look)?;
    let usual = app.world().resource::<Settings>().usual_round();
    let mut warnings = Vec::new();
    let request = args
        .round
        .request(&mut app, usual, Player::Human, &mut warnings)?;
    app.world_mut().resource_mut::<Notices>().0.extend(warnings);
    ecsnake_ui::open_round(app.world_mut(), request, args.round.seed)?;
    show(app)
}

/// Adds storage and the user interface.
pub(super) fn add_screen(app: &mut App, look: &LookArgs) -> Result<(), Failure> {
    local::require_terminal()?;
    let environment = local::environment();
    let options = UiOptions {
        is_touch: false,
        ascii: look.ascii,
        language: look.lang.clone(),
        locales: locales(&environment),
        entropy: SysRng.try_next_u64().map_err(Failure::new)?,
        featured_bot: DEFAULT_BOT.to_owned(),
        opponent: FAIR_BOT.to_owned(),
    };
    ecsnake_ui::add_interface(app, super::store()?, options, environment.abilities());
    #[cfg(feature = "server")]
    app.add_plugins(ecsnake_server::HostingPlugin);

    let problems = levels::register_folder(app);
    game::start(app.insert_resource(LevelProblems(problems)));
    Ok(())
}

fn locales(environment: &Environment) -> Vec<String> {
    match environment.locales() {
        Some(locales) => locales,
        // These keep the user's languages elsewhere.
        None if cfg!(any(windows, target_os = "macos")) => sys_locale::get_locales().collect(),
        None => Vec::new(),
    }
}

/// Runs the app on the terminal.
pub(super) fn show(app: App) -> Result<ExitCode, Failure> {
    let setup = Setup {
        title: "ecsnake",
        ascii: app.world().resource::<UiOptions>().ascii,
    };
    let mut session = Session::new(app);
    let status = local::run(&mut session, setup);

    // Paths are easier to copy from here, and the last notices never reached the screen.
    let world = session.world();
    let shown = &world.resource::<ShownNotices>().0;
    let unshown = &world.resource::<Notices>().0;
    for notice in shown.iter().chain(unshown) {
        tell(notice);
    }
    for line in world.resource::<ExitMessage>().lines() {
        let line = world.resource::<Canvas>().with_stand_ins(line);
        // The terminal may have gone.
        writeln!(io::stdout(), "{}", printable(&line)).ok();
    }
    Ok(status?.into())
}
