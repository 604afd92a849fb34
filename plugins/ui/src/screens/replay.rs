//! Watching a recorded round, in a game of its own.

use crate::base::shown::shown_world;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    Action, Bindings, Speed, check_replay, press, run_draw, run_frame, run_toward, set_state, state,
};
use ecsnake_core::prelude::*;

use super::notice::Notice;
use crate::base::frame::{SLICE, redraw_within, repaint};
use crate::base::menu::{Intent, action, cap, cap_of};
use crate::base::paint::Painter;
use crate::base::shown::{ReplayWorld, shown_world_mut};
use crate::round::draw_round;
use crate::round::hint::clear_hint;
use crate::round::keys::keys_in_force;
use crate::screen::{Go, Screen};

/// Left and Right move by this part of the whole.
const SEEKS_END_TO_END: u64 = 20;
const SHORTEST_SEEK: u64 = 10;

pub(crate) struct Replay {
    recording: Recording,
    /// Where it is from, for saying what is wrong with it.
    source: String,
    /// The tick that keys have asked for, and the state to be in there, until it is reached.
    seeking: Option<(u64, GameState)>,
    checked: bool,
}

impl Replay {
    /// The replay over the current screen, or a notice of what is wrong with it.
    pub fn open(world: &mut World, recording: Recording, source: String) -> Go {
        let mut game = Game::beside(world);
        if let Err(reason) = game.replay(&recording) {
            return cannot_replay(format!("{source}: {reason}"));
        }
        game.world_mut()
            .insert_resource(world.resource::<Bindings>().clone());
        set_state(game.world_mut(), GameState::Running);
        world.insert_resource(ReplayWorld(game));
        clear_hint(world);
        Go::open(Self {
            recording,
            source,
            seeking: None,
            checked: false,
        })
    }

    fn place(&self, world: &World) -> (u64, GameState) {
        self.seeking.unwrap_or((
            shown_world(world).resource::<Round>().tick(),
            state(shown_world(world)),
        ))
    }

    /// The past is reached by playing again from the start, a slice in each frame.
    fn seek(&mut self, world: &mut World) {
        let Some((target, then)) = self.seeking else {
            return;
        };
        let game = &mut world.resource_mut::<ReplayWorld>().into_inner().0;
        if target < game.round().tick() {
            game.replay(&self.recording)
                .expect("it has started once already");
        }
        let shown = game.world_mut();
        let is_there = run_toward(shown, target, SLICE);
        if shown.resource::<Round>().outcome().is_none() {
            set_state(shown, if is_there { then } else { GameState::Paused });
        }
        clear_hint(world);
        self.seeking = self.seeking.filter(|_| !is_there);
        if is_there {
            repaint(world)
        } else {
            redraw_within(world, Duration::ZERO)
        }
    }
}

pub(super) fn cannot_replay(reason: impl ToString) -> Go {
    Go::open(Notice::new(say!("cannot-replay"), [reason]))
}

impl Screen for Replay {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        use GameState::{Over, Paused, Running};
        let ((tick, now), end) = (self.place(world), self.recording.ticks);
        let stride = (end / SEEKS_END_TO_END).max(SHORTEST_SEEK);
        let as_before = if now == Running { Running } else { Paused };
        let (target, then) = match (key, action(world, key), Intent::of(world, key)) {
            (Key::Esc, ..) => {
                world.remove_resource::<ReplayWorld>();
                clear_hint(world);
                return Go::Back;
            }
            (Key::Home, ..) => (0, as_before),
            (Key::End, ..) => (end, Paused),
            (_, Some(Action::Restart), _) => (0, Running),
            (_, Some(Action::Pause), _) if now == Over => (0, Running),
            (_, Some(Action::Pause), _) => (tick, if now == Running { Paused } else { Running }),
            (_, Some(Action::Faster | Action::Slower), _) => {
                press(shown_world_mut(world), key);
                return Go::Stay;
            }
            (_, Some(Action::Step), _) | (.., Some(Intent::Go(Direction::Down))) => {
                (tick + 1, Paused)
            }
            (.., Some(Intent::Go(Direction::Up))) => (tick.saturating_sub(1), Paused),
            (.., Some(Intent::Go(Direction::Right))) => (tick + stride, as_before),
            (.., Some(Intent::Go(Direction::Left))) => (tick.saturating_sub(stride), as_before),
            _ => return Go::Stay,
        };
        // Keys that come together, or during a long seek, make one seek between them.
        self.seeking = Some((target.min(end), then));
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        let was = state(shown_world(world));
        world.resource_scope(|world, mut replay: Mut<ReplayWorld>| run_frame(&mut replay.0, world));
        if self.seeking.is_some() {
            self.seek(world);
            run_draw(shown_world_mut(world));
        }
        let game = &world.resource::<ReplayWorld>().0;
        let is_over = state(game.world()) == GameState::Over;
        let fault = (is_over && !std::mem::replace(&mut self.checked, true))
            .then(|| check_replay(game, &self.recording).err());
        if is_over && was != GameState::Over {
            repaint(world);
        }
        fault.flatten().map_or(Go::Stay, |reason| {
            cannot_replay(format!("{}: {reason}", self.source))
        })
    }

    fn keys(&self, world: &World) -> Vec<(String, String)> {
        let mut keys = keys_in_force(world);
        keys.truncate(keys.len() - 2);
        keys.push((
            format!("{} {}", cap(Key::Home), cap(Key::End)),
            say!("help-ends"),
        ));
        keys.push((cap_of(world, Action::Restart), say!("help-watch-again")));
        keys
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        draw_round(world, paint, &self.status(world).unwrap_or_default());
    }

    fn status(&self, world: &World) -> Option<String> {
        let (shown, end) = (shown_world(world), self.recording.ticks);
        let tick = shown.resource::<Round>().tick();
        Some(match (self.seeking, state(shown)) {
            (Some((target, _)), _) => say!("seeking", target, percent = 100 * tick / target.max(1)),
            (_, GameState::Running) => {
                say!(
                    "replay-running",
                    tick,
                    end,
                    factor = shown.resource::<Speed>().factor()
                )
            }
            (_, GameState::Over) => {
                say!(
                    "replay-ended",
                    tick,
                    end,
                    restart = cap_of(world, Action::Restart)
                )
            }
            _ => say!("replay-paused", tick, end),
        })
    }
}
