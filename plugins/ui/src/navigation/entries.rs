//! How a plugin's screens are reached: from the main menu, and from the command line.

use std::ffi::OsString;
use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{BoxedSystem, RunSystemError};
use ecsnake_core::prelude::RoundSpec;

use super::go::Go;
use crate::theme::pattern::{Pattern, Patterns};
use crate::theme::terrain::{Terrain, Terrains};
use crate::theme::{Theme, Themes};

pub(crate) type Open = Arc<dyn Fn(&mut World) -> Go + Send + Sync>;
type Run<T> = Arc<dyn Fn(&mut World, &[OsString]) -> Result<T, String> + Send + Sync>;

/// A row of the main menu.
#[must_use]
pub struct MenuEntry {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) open: Open,
    note_system: Option<BoxedSystem<(), String>>,
    /// What that last returned.
    pub(crate) note: String,
    pub(crate) is_way_to_play: bool,
    pub(crate) is_open_to_guests: bool,
}

impl MenuEntry {
    /// A row that goes where `open` says. A catalogue's `entry-ID` translates the title.
    pub fn new(
        id: &'static str,
        title: &'static str,
        open: impl Fn(&mut World) -> Go + Send + Sync + 'static,
    ) -> Self {
        Self {
            id,
            title,
            open: Arc::new(open),
            note_system: None,
            note: String::new(),
            is_way_to_play: false,
            is_open_to_guests: false,
        }
    }

    /// With a few words on its right. This system returns them, in each frame of the menu.
    pub fn note<Marker>(mut self, system: impl IntoSystem<(), String, Marker>) -> Self {
        self.note_system = Some(Box::new(IntoSystem::into_system(system)));
        self
    }

    /// Lists it with the ways to play, and not with the tools below them.
    pub fn way_to_play(mut self) -> Self {
        self.is_way_to_play = true;
        self
    }

    /// Lists it for a [`Guest`](crate::screen_api::Guest) too.
    pub fn open_to_guests(mut self) -> Self {
        self.is_open_to_guests = true;
        self
    }
}

/// A command of the command line.
#[derive(Clone)]
#[must_use]
pub struct Subcommand(Invocation);

/// A subcommand, as the command line sees it.
#[derive(Clone)]
pub struct Invocation {
    /// One word, or a command's and then its own.
    pub name: &'static str,
    /// One line about it.
    pub help: &'static str,
    /// The name and the help of each.
    pub arguments: Vec<(&'static str, &'static str)>,
    /// What it does.
    pub job: Job,
}

/// What a subcommand does.
#[derive(Clone)]
pub enum Job {
    /// Gives text for standard output.
    Print(Run<String>),
    /// Says where the game is to start.
    Open(Run<Go>),
}

impl Subcommand {
    /// One that prints the text that `run` makes of its arguments, or fails with its reason.
    /// A name of two words, such as `level draw`, goes under the first.
    pub fn printing(
        name: &'static str,
        help: &'static str,
        run: impl Fn(&mut World, &[OsString]) -> Result<String, String> + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, help, Job::Print(Arc::new(run)))
    }

    /// One that starts the game, and goes from the main menu to where `run` says.
    pub fn opening(
        name: &'static str,
        help: &'static str,
        run: impl Fn(&mut World, &[OsString]) -> Result<Go, String> + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, help, Job::Open(Arc::new(run)))
    }

    /// Adds an argument that must be given.
    pub fn argument(mut self, name: &'static str, help: &'static str) -> Self {
        self.0.arguments.push((name, help));
        self
    }

    fn new(name: &'static str, help: &'static str, job: Job) -> Self {
        Self(Invocation {
            name,
            help,
            arguments: Vec::new(),
            job,
        })
    }
}

/// What the plugins have registered here.
#[derive(Resource, Default)]
pub struct Entries {
    pub(crate) menu: Vec<MenuEntry>,
    /// The subcommands.
    pub commands: Vec<Invocation>,
}

/// Runs the system of each row that has a note.
pub(crate) fn update_notes(world: &mut World) {
    world.resource_scope(|world, mut entries: Mut<Entries>| {
        for entry in &mut entries.menu {
            if let Some(system) = &mut entry.note_system {
                system.initialize(world);
                entry.note = match system.run((), world) {
                    Ok(note) => note,
                    Err(RunSystemError::Skipped(_)) => String::new(),
                    Err(error) => panic!("the note of the entry {:?} failed: {error}", entry.id),
                };
            }
        }
    });
}

/// Methods of `App` that add to the user interface. A later one replaces an earlier of its name.
pub trait RegisterScreens: sealed::Sealed {
    /// Adds a row to the main menu.
    fn register_entry(&mut self, entry: MenuEntry) -> &mut Self;
    /// Adds a command to the command line.
    fn register_subcommand(&mut self, command: Subcommand) -> &mut Self;
    /// Adds a theme to the settings.
    fn register_theme(&mut self, theme: Theme) -> &mut Self;
    /// Adds a pattern for the player's snake to the settings.
    fn register_pattern(&mut self, pattern: Pattern) -> &mut Self;
    /// Gives the rounds that `is_for` accepts their own ground and walls, in the themes that paint
    /// a field. Where two terrains are for one round, the later wins.
    fn register_terrain(
        &mut self,
        terrain: Terrain,
        is_for: impl Fn(&RoundSpec) -> bool + Send + Sync + 'static,
    ) -> &mut Self;
}

/// Keeps the trait ours to extend.
mod sealed {
    pub trait Sealed {}
    impl Sealed for bevy_app::App {}
}

impl RegisterScreens for App {
    fn register_entry(&mut self, entry: MenuEntry) -> &mut Self {
        let mut entries = self.world_mut().get_resource_or_init::<Entries>();
        entries.menu.retain(|known| known.id != entry.id);
        entries.menu.push(entry);
        self
    }

    fn register_subcommand(&mut self, Subcommand(command): Subcommand) -> &mut Self {
        let mut entries = self.world_mut().get_resource_or_init::<Entries>();
        entries.commands.retain(|known| known.name != command.name);
        entries.commands.push(command);
        self
    }

    fn register_theme(&mut self, theme: Theme) -> &mut Self {
        self.world_mut().get_resource_or_init::<Themes>().add(theme);
        self
    }

    fn register_pattern(&mut self, pattern: Pattern) -> &mut Self {
        self.world_mut()
            .get_resource_or_init::<Patterns>()
            .add(pattern);
        self
    }

    fn register_terrain(
        &mut self,
        terrain: Terrain,
        is_for: impl Fn(&RoundSpec) -> bool + Send + Sync + 'static,
    ) -> &mut Self {
        let mut terrains = self.world_mut().get_resource_or_init::<Terrains>();
        terrains.add(terrain, Box::new(is_for));
        self
    }
}
