//! Builds a guest's app. It is given nothing of the host's own.

use std::sync::Arc;

use bevy_app::App;
use ecsnake_core::host::{Recipe, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::Store;
use ecsnake_ui::screen_api::Guest;
use ecsnake_ui::{UiOptions, Visitor, add_interface, open_root};

use super::terminal::{Device, Terminal};
use super::{notices, touch};
use crate::lobby::visit::{Standing, Visit};
use crate::screens::lobby::LobbyScreen;
use crate::screens::{self, InBrowser, ThisGuest};
use crate::support::random_seed;

pub(super) fn guest_app(visit: &Arc<Visit>, recipe: &Recipe, terminal: &Terminal) -> App {
    let environment = terminal.environment();
    let config = &visit.lobby.config;
    let store = Store::within(visit.folder())
        .sharing_scores(config.folder.path())
        .with_quota(config.limits.quota)
        .with_fixed_name(visit.contact.name.for_scores());
    let options = UiOptions {
        locales: environment.locales().unwrap_or_default(),
        is_touch: matches!(terminal.device, Device::TouchScreen(_)),
        entropy: random_seed(),
        featured_bot: config.featured_bot.clone(),
        opponent: config.opponent.clone(),
        ..UiOptions::default()
    };

    let mut app = recipe.app();
    app.register_words(&ecsnake_storage::WORDS)
        .insert_resource(Guest)
        .insert_resource(ThisGuest(visit.clone()))
        .add_plugins((screens::plugin, notices::plugin));
    if !matches!(visit.standing, Standing::Remembered(_)) {
        app.insert_resource(Visitor);
    }
    if !matches!(terminal.device, Device::SshClient) {
        app.insert_resource(InBrowser);
    }
    add_interface(&mut app, store, options, environment.abilities());
    if let Device::TouchScreen(controls) = &terminal.device {
        touch::set_up(
            &mut app,
            controls.clone(),
            terminal.window.unwrap_or_default(),
        );
    }
    app.finish();
    app.cleanup();

    app.world_mut().resource_mut::<Registry>().forget_schemes();
    // This runs the `Startup` systems.
    app.update();
    open_root(app.world_mut(), LobbyScreen::default());
    app
}
