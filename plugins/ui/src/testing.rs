//! The whole app on a mocked clock, for testing screens.

use ecsnake_storage::StoragePlugin;
use ecsnake_terminal::TerminalPlugin;
use std::path::Path;
use std::time::Duration;

use bevy_app::{App, Plugins};
use bevy_ecs::prelude::*;
use bevy_time::TimeUpdateStrategy;
use ecsnake_core::{CorePlugin, prelude::*};
use ecsnake_storage::{Store, WriteQueue};
use ecsnake_terminal::{Alarm, Canvas, Inbox, Output, TerminalEvent};

use crate::base::options::UiOptions;
use crate::screen::entries::{Entries, Job};
use crate::screen::{Gesture, Go, Mouse};
use crate::shell::UiPlugin;
use crate::shell::input::{route_key, route_mouse};
use crate::shell::router::open_menu;

/// The game at its main menu, in English at 80x24, with no terminal.
pub struct TestApp {
    app: App,
}

impl TestApp {
    /// With these plugins, keeping its files in `folder`.
    pub fn new<M>(folder: &Path, plugins: impl Plugins<M>) -> Self {
        let options = UiOptions {
            ascii: false,
            language: None,
            locales: Vec::new(),
            entropy: 0,
            featured_bot: String::new(),
            opponent: String::new(),
        };
        let mut app = App::new();
        app.add_plugins(CorePlugin).add_plugins(plugins);
        app.add_plugins((
            TerminalPlugin,
            StoragePlugin(Store::within(folder)),
            UiPlugin(options),
        ));
        app.finish();
        app.cleanup();
        open_menu(app.world_mut(), Go::Stay);
        let mut test = Self { app };
        test.frame(Duration::ZERO);
        test
    }

    /// Presses a key.
    pub fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        route_key(self.world_mut(), key.into());
        self.frame(Duration::ZERO)
    }

    /// Uses the mouse over a column and a row.
    pub fn mouse(&mut self, gesture: Gesture, x: i32, y: i32) -> &mut Self {
        route_mouse(self.world_mut(), Mouse { x, y, gesture });
        self.frame(Duration::ZERO)
    }

    /// Moves a menu's cursor down to the row with this label, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        for _ in 0..50 {
            if self.text().contains(&format!("▸ {label}")) {
                return self.press(Key::Enter);
            }
            self.press(Key::Down);
        }
        panic!("there is no {label:?} in\n{}", self.text());
    }

    /// Runs a subcommand with these arguments, and returns what it prints or why it failed.
    #[track_caller]
    pub fn command(&mut self, name: &str, arguments: &[&str]) -> Result<String, String> {
        let commands = &self.world().resource::<Entries>().commands;
        let job = commands
            .iter()
            .find(|it| it.name == name)
            .expect("it should be registered")
            .job
            .clone();
        let arguments: Vec<_> = arguments.iter().map(Into::into).collect();
        let printed = match job {
            Job::Print(run) => run(self.world_mut(), &arguments),
            Job::Open(run) => run(self.world_mut(), &arguments)
                .map(|next| open_menu(self.world_mut(), next))
                .map(|()| String::new()),
        };
        self.frame(Duration::ZERO);
        printed
    }

    /// Lets time pass, with a frame whenever the live game would wake.
    pub fn advance(&mut self, mut time: Duration) -> &mut Self {
        while !time.is_zero() {
            let frame = self
                .world_mut()
                .resource_mut::<Alarm>()
                .take()
                .map_or(time, |wait| wait.min(time));
            self.frame(frame);
            time -= frame;
        }
        self
    }

    /// Gives the app its last frame, as a signal or a closed terminal would.
    pub fn close(&mut self) -> &mut Self {
        self.world_mut()
            .resource_mut::<Inbox>()
            .0
            .push(TerminalEvent::Closing);
        self.frame(Duration::ZERO)
    }

    /// What is on the screen.
    pub fn text(&self) -> String {
        self.world().resource::<Canvas>().text()
    }

    /// Checks that the screen shows this text. Any run of spaces counts as one.
    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) -> &mut Self {
        let screen = self.text().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            screen.contains(text),
            "there is no {text:?} in\n{}",
            self.text()
        );
        self
    }

    /// The whole world, for anything else.
    pub fn world(&self) -> &World {
        self.app.world()
    }

    /// The whole world, to change.
    pub fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }

    fn frame(&mut self, time: Duration) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time))
            .update();
        self.world_mut().resource_mut::<Output>().take();
        if self.world().resource::<WriteQueue>().are_pending() {
            WriteQueue::collect(self.world_mut(), Duration::MAX);
            self.frame(Duration::ZERO);
        }
        self
    }
}
