//! What a screen, or any system, may ask of the user interface.

use std::path::PathBuf;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Registry, begin, press, state};
use ecsnake_core::prelude::*;

use super::go::Go;
use super::stack::{PendingNavigation, Stack};
use crate::play::{bell, pause};
use crate::{files, frame};

/// Methods of `Commands`. Each does nothing in a game with no screen, so a rule may use them too.
pub trait ScreenCommands: sealed::Sealed {
    /// Goes there, as if the top screen had said so.
    fn go(&mut self, next: Go);

    /// Has the screen drawn now, and again within this time.
    fn redraw_within(&mut self, wait: Duration);

    /// Rings the terminal's bell, if the player has it on.
    fn ring_bell(&mut self);

    /// Does what a key means to the round: steering, an action, pausing, stepping or a change of
    /// speed.
    fn send_key(&mut self, key: Key);

    /// Stops the round's clock.
    fn pause_round(&mut self);

    /// Lets a paused round go on: at the next direction key if a person steers, or else at once.
    fn resume_round(&mut self);

    /// Offers a level from now on, in place of any of its id that does not come with the game.
    fn offer_level(&mut self, level: Level);

    /// No longer offers the level of this id, unless it comes with the game.
    fn withdraw_level(&mut self, id: &str);

    /// Writes a replay, unless the one at that path has as much `merit` or more. The two are
    /// compared under a lock, so another game's best run is never lost.
    ///
    /// The screen does not wait for it, and the player is told if it fails.
    fn keep_best_replay<Merit: Ord + 'static>(
        &mut self,
        path: PathBuf,
        recording: Recording,
        merit: fn(&Recording) -> Merit,
    );
}

/// Keeps the trait ours to extend.
mod sealed {
    pub trait Sealed {}
    impl Sealed for bevy_ecs::system::Commands<'_, '_> {}
}

impl ScreenCommands for Commands<'_, '_> {
    fn go(&mut self, next: Go) {
        queue_if_on_screen(self, |world| {
            world.resource_mut::<PendingNavigation>().0.push_back(next);
        });
    }

    fn redraw_within(&mut self, wait: Duration) {
        queue_if_on_screen(self, move |world| frame::redraw_within(world, wait));
    }

    fn ring_bell(&mut self) {
        queue_if_on_screen(self, |world| {
            world.commands().run_system_cached(bell::ring);
        });
    }

    fn send_key(&mut self, key: Key) {
        queue_if_on_screen(self, move |world| {
            press(world, key);
        });
    }

    fn pause_round(&mut self) {
        queue_if_on_screen(self, pause::pause);
    }

    fn resume_round(&mut self) {
        queue_if_on_screen(self, |world| {
            if matches!(state(world), GameState::Ready | GameState::Paused) {
                begin(world);
            }
        });
    }

    fn offer_level(&mut self, level: Level) {
        queue_if_on_screen(self, |world| {
            world.resource_mut::<Registry>().put_level(level.into());
        });
    }

    fn withdraw_level(&mut self, id: &str) {
        let id = id.to_owned();
        queue_if_on_screen(self, move |world| {
            world.resource_mut::<Registry>().remove_level(&id);
        });
    }

    fn keep_best_replay<Merit: Ord + 'static>(
        &mut self,
        path: PathBuf,
        recording: Recording,
        merit: fn(&Recording) -> Merit,
    ) {
        queue_if_on_screen(self, move |world| {
            files::keep_best_replay(world, path, recording, merit);
        });
    }
}

fn queue_if_on_screen(commands: &mut Commands, act: impl FnOnce(&mut World) + Send + 'static) {
    commands.queue(|world: &mut World| {
        if world.contains_resource::<Stack>() {
            act(world);
        }
    });
}

/// A command that goes where a plugin's function says.
pub(crate) fn go_where(
    open: impl FnOnce(&mut World) -> Go + Send + 'static,
) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let next = open(world);
        world.commands().go(next);
    }
}
