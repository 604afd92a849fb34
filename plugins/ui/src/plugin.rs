//! Puts the user interface together. A frame goes like this:
//!
//! 1. `PreUpdate` gives each key to the top screen.
//! 2. Bevy's fixed loop runs the ticks that are due, if any are. Those are the core's.
//! 3. `Update` lets the top screen act. A replay's runs a whole frame of its own game there.
//! 4. `PostUpdate` lets plugins paint the overlay. That is the core's too.
//! 5. `Render` draws on the canvas.
//! 6. `Last` has the terminal crate write what changed on the canvas.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::host::add_to_rounds;
use ecsnake_core::prelude::*;
use ecsnake_storage::{StoragePlugin, Store};
use ecsnake_terminal::{Abilities, Shutdown, TerminalPlugin};

use crate::exit::{ExitMessage, ShownNotices, save_on_shutdown};
use crate::files::Folders;
use crate::frame::{Window, measure_window};
use crate::hud::hint::celebrate_record;
use crate::input::guard::{self, KeyGuard};
use crate::language::{LanguagePlugin, Languages, WantedLanguage, follow_language};
use crate::lifecycle::seeds::Seeds;
use crate::navigation::commands::ScreenCommands;
use crate::navigation::entries::Entries;
use crate::navigation::screen::Guest;
use crate::navigation::stack::{PendingNavigation, Stack};
use crate::options::UiOptions;
use crate::play::skip::Skipping;
use crate::play::{countdown, skip};
use crate::theme::terrain::Terrains;
use crate::theme::{known_looks, skin};
use crate::{input, preferences, render, router, touch};

/// Gives a game its files and its screens. The app reads nothing from the process: what it knows
/// of its player and their terminal is given here.
pub fn add_interface(app: &mut App, store: Store, options: UiOptions, abilities: Abilities) {
    let store = store.with_known_looks(known_looks(app.world_mut()));

    // First, so that what is wrong with any file is said in that language.
    let (settings, _) = store.load_settings();
    let language = WantedLanguage::new(&settings, &options, abilities);
    language.load(&Languages::find(&store)).speak();

    app.insert_resource(abilities)
        .insert_resource(Folders(store.clone()))
        .insert_resource(Seeds::new(options.entropy))
        .insert_resource(options)
        .add_plugins((
            TerminalPlugin,
            StoragePlugin(store),
            LanguagePlugin,
            preferences::plugin,
            skin::plugin,
            render::plugin,
            screens_plugin,
        ));
    if app.world().resource::<UiOptions>().is_touch {
        app.add_plugins(touch::plugin);
    }
    add_to_rounds(app, |round| {
        round.add_plugins((countdown::plugin, skip::plugin, guard::plugin));
    });
}

fn screens_plugin(app: &mut App) {
    app.init_resource::<Entries>()
        .init_resource::<ExitMessage>()
        .init_resource::<KeyGuard>()
        .init_resource::<PendingNavigation>()
        .init_resource::<ShownNotices>()
        .init_resource::<Stack>()
        .init_resource::<Terrains>()
        .init_resource::<Window>()
        .register_words(&crate::WORDS);

    let read_keys = (
        measure_window,
        input::read_inbox,
        follow_language,
        skin::follow_settings,
    );
    let update_screens = (
        router::update_top,
        celebrate_record.run_if(in_state(GameState::Running)),
        ring_for_meals_and_deaths,
        router::show_notices.run_if(not(resource_exists::<Guest>)),
    );

    app.add_systems(PreUpdate, read_keys.chain())
        .add_systems(Update, update_screens.chain())
        .add_systems(Shutdown, save_on_shutdown);
}

fn ring_for_meals_and_deaths(
    mut meals: MessageReader<Ate>,
    mut deaths: MessageReader<Died>,
    skipping: Query<(), With<Skipping>>,
    mut commands: Commands,
) {
    let events = meals.read().count() + deaths.read().count();
    if events > 0 && skipping.is_empty() {
        commands.ring_bell();
    }
}
