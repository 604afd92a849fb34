//! Choosing what a [`TestApp`] starts with.

use std::path::Path;
use std::time::{Duration, SystemTime};

use bevy_app::App;
use bevy_time::TimeUpdateStrategy;
use ecsnake_core::host::{Language, game_app};
use ecsnake_core::prelude::*;
use ecsnake_storage::Store;
use ecsnake_terminal::{Abilities, Colours, Session};

use super::TestApp;
use crate::navigation::go::Go;
use crate::options::UiOptions;
use crate::plugin::add_interface;
use crate::router::open_menu;

/// Sets up a [`TestApp`]. It comes from [`TestApp::builder`].
#[must_use]
pub struct AppBuilder {
    app: App,
    store: Store,
    options: UiOptions,
    abilities: Abilities,
    window: (u16, u16),
    round: Option<RoundSpec>,
}

impl AppBuilder {
    pub(super) fn new<M>(folder: &Path, plugins: impl GamePlugins<M>) -> Self {
        Self {
            app: game_app(plugins),
            store: Store::within(folder),
            options: UiOptions::default(),
            abilities: Abilities::default(),
            window: (80, 24),
            round: None,
        }
    }

    /// Starts in this round, with its seed, as `ecsnake play --seed` would.
    pub fn round(mut self, spec: RoundSpec) -> Self {
        self.round = Some(spec);
        self
    }

    /// In a window of this size.
    pub fn window(mut self, columns: u16, rows: u16) -> Self {
        self.window = (columns, rows);
        self
    }

    /// In this language, such as `zh-CN`, as with `--lang`.
    #[track_caller]
    pub fn language(mut self, tag: &str) -> Self {
        self.options.language = Some(tag.parse().expect("it should be a language's tag"));
        self
    }

    /// On a system with this locale, which the player's settings may override.
    pub fn locale(mut self, locale: &str) -> Self {
        self.options.locales.push(locale.to_owned());
        self
    }

    /// With its [`WallClock`] set to this time.
    pub fn clock(self, time: SystemTime) -> Self {
        self.app.world().resource::<WallClock>().set(time);
        self
    }

    /// In the ASCII look, as with `--ascii`.
    pub fn ascii(mut self) -> Self {
        self.options.ascii = true;
        self
    }

    /// On a phone's touch screen, whose window is the grid that its menus are drawn in.
    pub fn touch_screen(mut self) -> Self {
        self.options.is_touch = true;
        self
    }

    /// On a terminal with no colours.
    pub fn no_colour(mut self) -> Self {
        self.abilities.colours = Colours::None;
        self
    }

    /// With the bot that "Watch a bot" starts, and the one that fills an empty seat.
    pub fn default_bots(mut self, featured: &str, opponent: &str) -> Self {
        self.options.featured_bot = featured.to_owned();
        self.options.opponent = opponent.to_owned();
        self
    }

    /// Builds the app, and runs its first frame.
    #[track_caller]
    pub fn start(self) -> TestApp {
        let mut app = self.app;
        let language_outside = Language::spoken();
        add_interface(&mut app, self.store, self.options, self.abilities);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        app.finish();
        app.cleanup();
        app.update();
        language_outside.speak();

        let mut session = Session::new(app);
        session.set_size(self.window);
        let mut test = TestApp::hosting(session);
        if let Some(spec) = self.round {
            test.start_round(spec);
        } else {
            test.run_and_check(|test| open_menu(test.world_mut(), Go::Stay));
            test.frame(Duration::ZERO);
        }
        test
    }
}
