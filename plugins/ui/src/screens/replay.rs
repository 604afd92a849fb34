//! Watching a recorded round.

use std::fmt::Display;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{self, Action, Recording, ReplayError, Speed, state};
use ecsnake_core::prelude::*;
use ecsnake_storage::{LastResult, Notices, SaveId, save_unfinished_round};

use super::{notice::Notice, play::pace};
use crate::menu::{Intent, action, cap_of};
use crate::paint::Painter;
use crate::render::Repaint;
use crate::stack::{Go, Screen};
use crate::{launch, round};

/// Left and Right move by this part of the whole.
const SEEKS_END_TO_END: u64 = 20;
const SHORTEST_SEEK: u64 = 10;

pub(crate) struct Replay {
    recording: Recording,
    interrupted: Interrupted,
}

/// The round that was on the board before, to be put back afterwards.
enum Interrupted {
    Nothing,
    Unfinished(Recording, Option<SaveId>),
    Finished(Recording),
}

impl Interrupted {
    fn capture(world: &mut World) -> Self {
        // In case the game is closed during the replay.
        save_unfinished_round(world);
        match state(world) {
            GameState::Over => Self::Finished(world.resource::<LastResult>().recording.clone()),
            _ => {
                let save = world.query::<&SaveId>().iter(world).next().cloned();
                Recording::capture(world)
                    .map_or(Self::Nothing, |recording| Self::Unfinished(recording, save))
            }
        }
    }

    fn restore(&self, world: &mut World) -> Result<(), ReplayError> {
        world.remove_resource::<round::Watching>();
        let restored = match self {
            Self::Nothing => {
                host::leave_round(world);
                Ok(())
            }
            Self::Unfinished(recording, save) => {
                recording.resume(world).map(|()| _ = world.spawn_batch(save.clone()))
            }
            Self::Finished(recording) => recording.verify(world),
        };
        round::hint::clear(world);
        restored
    }

    /// Goes `next` with the round put back, or to the main menu if it will not come back.
    fn restore_and_go(&self, world: &mut World, next: Go) -> Go {
        let Err(error) = self.restore(world) else { return next };
        world.resource_mut::<Notices>().0.push(format!("Could not return to the round: {error}"));
        launch::main_menu(world)
    }
}

impl Replay {
    /// Checks the recording and starts it playing.
    pub fn begin(world: &mut World, recording: Recording) -> Result<Self, ReplayError> {
        recording.verify(world)?;
        recording.rewind(world)?;
        round::hint::clear(world);
        world.insert_resource(round::Watching);
        world.insert_resource(Speed::default());
        host::set_state(world, GameState::Running);
        Ok(Self { recording, interrupted: Interrupted::Nothing })
    }

    /// The replay over the current screen, or a notice of what is wrong with `source`.
    pub fn open(world: &mut World, recording: Recording, source: impl Display) -> Go {
        let interrupted = Interrupted::capture(world);
        match Self::begin(world, recording) {
            Ok(replay) => Go::open(Self { interrupted, ..replay }),
            Err(error) => interrupted.restore_and_go(
                world,
                Go::open(Notice::new("Cannot replay", format!("{source}: {error}"))),
            ),
        }
    }

    /// The past is reached by playing again from the start, which takes a microsecond a move.
    fn seek(&self, world: &mut World, tick: u64, then: GameState) {
        if tick < world.resource::<Round>().tick() {
            self.recording.rewind(world).expect("it has played once already");
        }
        host::run_until(world, tick);
        if world.resource::<Round>().outcome().is_none() {
            host::set_state(world, then);
        }
        round::hint::clear(world);
        Repaint::request(world);
    }
}

impl Screen for Replay {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        use GameState::{Over, Paused, Running};
        let (tick, now) = (world.resource::<Round>().tick(), state(world));
        let stride = (self.recording.ticks / SEEKS_END_TO_END).max(SHORTEST_SEEK);
        let as_before = if now == Running { Running } else { Paused };
        match (key, action(world, key), Intent::of(world, key)) {
            (Key::Esc, ..) => return self.interrupted.restore_and_go(world, Go::Back),
            (Key::Home, ..) => self.seek(world, 0, as_before),
            (Key::End, ..) => self.seek(world, self.recording.ticks, Paused),
            (_, Some(Action::Restart), _) => self.seek(world, 0, Running),
            (_, Some(Action::Pause), _) if now == Over => self.seek(world, 0, Running),
            (_, Some(Action::Pause | Action::Faster | Action::Slower), _) => {
                host::press(world, key)
            }
            (_, Some(Action::Step), _) | (.., Some(Intent::Go(Direction::Down))) => {
                self.seek(world, tick + 1, Paused)
            }
            (.., Some(Intent::Go(Direction::Up))) => {
                self.seek(world, tick.saturating_sub(1), Paused)
            }
            (.., Some(Intent::Go(Direction::Right))) => self.seek(world, tick + stride, as_before),
            (.., Some(Intent::Go(Direction::Left))) => {
                self.seek(world, tick.saturating_sub(stride), as_before)
            }
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        round::draw(world, paint, &self.status(world));
    }

    fn status(&self, world: &World) -> String {
        let place =
            format!("move {} of {}", world.resource::<Round>().tick(), self.recording.ticks);
        match state(world) {
            GameState::Running => format!("Replay, {place}. {}", pace(world)),
            GameState::Over => format!(
                "Replay ended, {place}. {} watches again, Esc goes back",
                cap_of(world, Action::Restart)
            ),
            _ => format!("Replay paused, {place}"),
        }
    }
}
