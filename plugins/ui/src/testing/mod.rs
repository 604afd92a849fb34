//! The whole app on a mocked clock, for testing screens. It runs the frame loop that play does.

mod builder;
mod host;
mod input;

use std::path::Path;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    Language, assert_no_mistakes, collect_unknown_names, state, until_next_tick,
};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Canvas, Ended, Host, Session};

use crate::frame::repaint;
use crate::language::AppLanguage;
use crate::navigation::entries::{Entries, Job};
use crate::render::Render;
use crate::router::{open_menu, open_round};
use crate::shown::shown_world;
use host::MockHost;

pub use builder::AppBuilder;

/// The whole game, with no terminal. Writes to the disk take no time on its clock.
///
/// Like `TestGame`, it panics at a misspelt action or option, a look that is not registered, and
/// an action on a key that is taken.
pub struct TestApp {
    session: Session,
    host: MockHost,
    /// Where the output of the last call begins.
    last_written: usize,
    has_exited: bool,
}

impl TestApp {
    /// At the main menu, in English at 80x24, with these plugins, keeping its files in `folder`.
    pub fn new<M>(folder: &Path, plugins: impl GamePlugins<M>) -> Self {
        Self::builder(folder, plugins).start()
    }

    /// The same, but with a choice of round, window, language and look.
    pub fn builder<M>(folder: &Path, plugins: impl GamePlugins<M>) -> AppBuilder {
        AppBuilder::new(folder, plugins)
    }

    /// Goes straight into this round, with its seed.
    #[track_caller]
    pub fn start_round(&mut self, spec: RoundSpec) -> &mut Self {
        let seed = Some(spec.seed);
        let started = self.run_and_check(|test| open_round(test.world_mut(), spec, seed));
        if let Err(reason) = started {
            panic!("the round was refused: {reason}");
        }
        self.frame(Duration::ZERO)
    }

    /// Runs a subcommand with these arguments, and returns what it prints or why it failed.
    #[track_caller]
    pub fn command(&mut self, name: &str, arguments: &[&str]) -> Result<String, String> {
        let commands = &self.world().resource::<Entries>().commands;
        let command = commands.iter().find(|command| command.name == name);
        let job = command.expect("it should be registered").job.clone();
        let arguments: Vec<_> = arguments.iter().map(Into::into).collect();

        let printed = self.run_and_check(|test| match job {
            Job::Print(print) => print(test.world_mut(), &arguments),
            Job::Open(open) => {
                let next = open(test.world_mut(), &arguments)?;
                open_menu(test.world_mut(), next);
                Ok(String::new())
            }
        });
        self.frame(Duration::ZERO);
        printed
    }

    /// Lets time pass, with a frame whenever the live game would wake.
    pub fn advance(&mut self, time: Duration) -> &mut Self {
        self.run(Duration::ZERO, time)
    }

    /// Runs one frame that took this long, as after a stall.
    pub fn frame(&mut self, length: Duration) -> &mut Self {
        self.run(length, Duration::ZERO)
    }

    /// Runs this many moves of the round on the screen, a frame for each.
    #[track_caller]
    pub fn tick(&mut self, moves: usize) -> &mut Self {
        for _ in 0..moves {
            let wait = until_next_tick(shown_world(self.world()));
            self.frame(wait.expect("the round should be running"));
        }
        self
    }

    /// Sets whether each call waits for the disk, and for long work such as a seek. At first it does.
    pub fn finish_work(&mut self, waits: bool) -> &mut Self {
        self.host.leaves_work = !waits;
        self
    }

    /// Has the app save and stop, as a signal or a closed terminal would.
    pub fn close(&mut self) -> &mut Self {
        self.run_and_check(|test| test.session.shut_down());
        self.has_exited = true;
        self
    }

    /// Whether the app has quit or been closed.
    pub fn has_exited(&self) -> bool {
        self.has_exited
    }

    /// How long the live game would now sleep, or `None` if until the next key.
    pub fn next_frame(&self) -> Option<Duration> {
        self.session.next_frame(self.host.now())
    }

    /// What is on the screen.
    pub fn text(&self) -> String {
        self.world().resource::<Canvas>().text()
    }

    /// All that the terminal has been sent since the start or the last resize, for an emulator.
    pub fn output(&self) -> &str {
        &self.host.output
    }

    /// The part of that which the last key, move or wait caused.
    pub fn last_output(&self) -> &str {
        &self.host.output[self.last_written..]
    }

    /// What would draw the screen from nothing. An emulator should make the same of both.
    pub fn full_redraw(&mut self) -> String {
        let shown = self.world().resource::<Canvas>();
        let blank = Canvas::new(shown.columns() as u16, shown.rows() as u16);
        let shown = self.swap_canvas(blank);
        self.run_and_check(|test| {
            repaint(test.world_mut());
            test.world_mut().run_schedule(Render);
        });

        let mut commands = String::new();
        self.swap_canvas(shown).write_changes(&mut commands);
        commands
    }

    /// Checks that the screen shows this text. Any run of spaces, line ends and sides of a box
    /// counts as one space.
    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "there is no {text:?} in\n{}", self.text());
        self
    }

    /// Checks that it does not.
    #[track_caller]
    pub fn assert_lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "there is {text:?} in\n{}", self.text());
        self
    }

    /// The state of the live game.
    pub fn state(&self) -> GameState {
        state(self.world())
    }

    /// The live round. There must be one.
    #[track_caller]
    pub fn round(&self) -> &Round {
        self.world().resource()
    }

    /// Its first snake.
    #[track_caller]
    pub fn snake(&self) -> &Snake {
        let snake = self.world().get(self.round().snakes()[0]);
        snake.expect("every seat has a snake")
    }

    /// The whole world, for anything else.
    pub fn world(&self) -> &World {
        self.session.world()
    }

    /// The whole world, to change.
    pub fn world_mut(&mut self) -> &mut World {
        self.session.world_mut()
    }

    fn hosting(session: Session) -> Self {
        Self {
            session,
            host: MockHost::default(),
            last_written: 0,
            has_exited: false,
        }
    }

    fn swap_canvas(&mut self, canvas: Canvas) -> Canvas {
        std::mem::replace(&mut self.world_mut().resource_mut(), canvas)
    }

    fn shows(&self, text: &str) -> bool {
        let screen = self.text();
        let has_text = |screen: &str| {
            let words: Vec<_> = screen.split_whitespace().collect();
            words.join(" ").contains(text)
        };
        has_text(&screen) || has_text(&screen.replace('║', " "))
    }

    #[track_caller]
    fn run(&mut self, first_frame: Duration, time: Duration) -> &mut Self {
        self.last_written = self.host.output.len();
        self.host.plan(first_frame, time);
        match self.run_and_check(|test| test.session.run(&mut test.host)) {
            Ended::App(_) => self.close(),
            Ended::Host(()) => self,
        }
    }

    /// Runs the app's code in the app's language, and then reports any slip that a plugin made.
    /// The test's thread may have other games, which must keep their own language.
    #[track_caller]
    fn run_and_check<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        let outside = Language::spoken();
        self.world().resource::<AppLanguage>().0.speak();
        let (result, unknown_names) = collect_unknown_names(|| act(self));
        outside.speak();

        assert_no_mistakes(shown_world(self.world()), unknown_names);
        result
    }
}
