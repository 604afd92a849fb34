//! Watching a recorded round, in a game of its own.

mod history;

use std::{thread, time::Duration};

use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    Action, Bindings, Language, Speed, check_replay, press, run_draw, run_frame, run_toward,
    set_state, state,
};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use super::notice::Notice;
use crate::frame::{SLICE, now, redraw_within, repaint};
use crate::hud::hint::clear_hint;
use crate::hud::keys::keys_in_force;
use crate::hud::scene::Scene;
use crate::navigation::{go::Go, screen::Screen};
use crate::shown::{ReplayWorld, shown_world, shown_world_mut};
use crate::widgets::key_names::{cap, cap_of};
use crate::widgets::menu::Intent;
use crate::widgets::paint::Painter;
use history::{DEPTH, History};

/// Left and Right move by this part of the whole.
const SEEKS_END_TO_END: u64 = 20;
const SHORTEST_SEEK: u64 = 10;

pub(crate) struct Replay {
    recording: Recording,
    /// Where it is from, for saying what is wrong with it.
    source: String,
    history: History,
    /// Where keys have asked to be, until that is reached.
    seeking: Option<Playhead>,
    /// Set while the screen shows a picture from the history, and not the game.
    past: Option<Playhead>,
    /// When that picture is due to give way to the next, if the replay is running.
    next_picture_at: Duration,
    is_checked: bool,
}

/// A move of the replay, and whether it is running, paused or over there.
#[derive(Clone, Copy)]
struct Playhead {
    tick: u64,
    state: GameState,
}

impl Replay {
    /// The replay over the current screen, or a notice of what is wrong with it.
    pub fn open(world: &mut World, recording: Recording, source: String) -> Go {
        let mut game = Game::beside(world);
        let started = game.replay(&recording);
        let history = match started.and_then(|()| History::new(world, &recording)) {
            Ok(history) => history,
            Err(reason) => return cannot_replay(format!("{source}: {reason}")),
        };

        let bindings = world.resource::<Bindings>().clone();
        game.world_mut().insert_resource(bindings);
        set_state(game.world_mut(), GameState::Running);
        world.insert_resource(ReplayWorld(game));
        clear_hint(world);

        Go::open(Self {
            recording,
            source,
            history,
            seeking: None,
            past: None,
            next_picture_at: Duration::ZERO,
            is_checked: false,
        })
    }

    fn playhead(&self, world: &World) -> Playhead {
        let game = Playhead {
            tick: game_tick(world),
            state: state(shown_world(world)),
        };
        self.seeking.or(self.past).unwrap_or(game)
    }

    /// Works toward the target for one slice of time.
    fn seek(&mut self, world: &mut World, target: Playhead) {
        clear_hint(world);

        // Near the start, playing again is as quick as the history, and shows the effects too.
        let is_in_history = target.tick > DEPTH && target.tick >= self.history.first_tick();
        if target.tick < game_tick(world) && !is_in_history {
            let mut shown = world.resource_mut::<ReplayWorld>();
            let rewound = shown.0.replay(&self.recording);
            rewound
                .and_then(|()| self.history.rewind(&self.recording))
                .expect("it has started once already");
        }

        let is_there = if target.tick < game_tick(world) {
            self.seek_in_history(world, target)
        } else {
            self.seek_forward(world, target)
        };

        if is_there {
            self.seeking = None;
            repaint(world);
        } else {
            redraw_within(world, Duration::ZERO);
        }
    }

    fn seek_in_history(&mut self, world: &mut World, target: Playhead) -> bool {
        set_state_unless_over(world, GameState::Paused);
        if !self.history.draw_up_to(world, target.tick) {
            return false;
        }

        if let Some(picture) = self.history.picture(target.tick) {
            let speed = shown_world(world).resource::<Speed>().factor();
            self.next_picture_at = now(world) + picture.step.div_f64(speed);
        }
        self.past = Some(target);
        true
    }

    fn seek_forward(&mut self, world: &mut World, target: Playhead) -> bool {
        self.past = None;

        // The history's game makes the same moves, on another thread so as not to double the wait.
        let language = Language::spoken();
        let is_there = thread::scope(|scope| {
            scope.spawn(|| {
                language.speak();
                self.history.follow(target.tick);
            });
            run_toward(shown_world_mut(world), target.tick, SLICE)
        });
        let is_there = is_there && self.history.follow(game_tick(world));

        let state = if is_there {
            target.state
        } else {
            GameState::Paused
        };
        set_state_unless_over(world, state);
        run_draw(shown_world_mut(world));
        is_there
    }

    /// Asks for the next picture when it is due, or for the same one if it was dropped.
    fn follow_past(&mut self, world: &World) {
        let Some(past) = self.past else {
            return;
        };
        if self.history.picture(past.tick).is_none() {
            self.seeking.get_or_insert(past);
        } else if past.state == GameState::Running && now(world) >= self.next_picture_at {
            let tick = past.tick + 1;
            self.seeking.get_or_insert(Playhead { tick, ..past });
        }
    }

    /// Says so, once, if the replay has come out otherwise than it was recorded.
    fn check_at_the_end(&mut self, world: &World) -> Go {
        let game = &world.resource::<ReplayWorld>().0;
        if self.is_checked || state(game.world()) != GameState::Over {
            return Go::Stay;
        }

        self.is_checked = true;
        match check_replay(game, &self.recording) {
            Ok(()) => Go::Stay,
            Err(reason) => cannot_replay(format!("{}: {reason}", self.source)),
        }
    }
}

fn game_tick(world: &World) -> u64 {
    shown_world(world).resource::<Round>().tick()
}

fn set_state_unless_over(world: &mut World, state: GameState) {
    let shown = shown_world_mut(world);
    if shown.resource::<Round>().outcome().is_none() {
        set_state(shown, state);
    }
}

pub(crate) fn cannot_replay(reason: impl ToString) -> Go {
    Go::open(Notice::new(say!("cannot-replay"), [reason]))
}

/// It is exclusive because it runs a game of its own, and draws the past through this world.
impl Screen<World> for Replay {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        use GameState::{Over, Paused, Running};

        let Playhead { tick, state } = self.playhead(world);
        let end = self.recording.ticks;
        let stride = (end / SEEKS_END_TO_END).max(SHORTEST_SEEK);
        let as_before = if state == Running { Running } else { Paused };

        let bindings = world.resource::<Bindings>();
        let (tick, state) = match (key, bindings.action(key), Intent::of(bindings, key)) {
            (Key::Esc, ..) => {
                world.remove_resource::<ReplayWorld>();
                clear_hint(world);
                return Go::Back;
            }
            (Key::Home, ..) => (0, as_before),
            (Key::End, ..) => (end, Paused),
            (_, Some(Action::Restart), _) => (0, Running),
            (_, Some(Action::Pause), _) => match state {
                Over => (0, Running),
                Running => (tick, Paused),
                _ => (tick, Running),
            },
            (_, Some(Action::Faster | Action::Slower), _) => {
                press(shown_world_mut(world), key);
                return Go::Stay;
            }
            (_, Some(Action::Step), _) => (tick + 1, Paused),
            (.., Some(Intent::Go(direction))) => match direction {
                Direction::Down => (tick + 1, Paused),
                Direction::Up => (tick.saturating_sub(1), Paused),
                Direction::Right => (tick + stride, as_before),
                Direction::Left => (tick.saturating_sub(stride), as_before),
            },
            _ => return Go::Stay,
        };

        // Keys that come together, or during a long seek, make one seek between them.
        let tick = tick.min(end);
        self.seeking = Some(Playhead { tick, state });
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        let state_before = state(shown_world(world));
        world.resource_scope(|world, mut replay: Mut<ReplayWorld>| run_frame(&mut replay.0, world));

        self.history.fit(world.resource());
        self.follow_past(world);
        match self.seeking {
            Some(target) => self.seek(world, target),
            None => {
                self.history.follow(game_tick(world));
            }
        }

        if let Some(past) = self.past
            && past.state == GameState::Running
        {
            let wait = self.next_picture_at.saturating_sub(now(world));
            redraw_within(world, wait);
        }
        if state(shown_world(world)) != state_before {
            repaint(world);
        }
        self.check_at_the_end(world)
    }

    fn keys(&self, world: &World) -> Vec<(String, String)> {
        let mut keys = keys_in_force(world);
        // The last two open the help and quit, and the help lists those itself.
        keys.truncate(keys.len() - 2);

        let ends = format!("{} {}", cap(Key::Home), cap(Key::End));
        let restart = cap_of(world.resource(), Action::Restart);
        keys.push((ends, say!("help-ends")));
        keys.push((restart, say!("help-watch-again")));
        keys
    }

    /// A move in the past is a picture, which covers the round.
    fn draw(&self, world: &World, paint: &mut Painter) {
        let Some(picture) = self.past.and_then(|past| self.history.picture(past.tick)) else {
            return;
        };
        picture.draw(paint);

        // The picture's own bottom line says that it is paused.
        let is_paused = self.seeking.is_none() && self.playhead(world).state == GameState::Paused;
        if !is_paused && let Some(mut layout) = world.resource::<Scene>().layout {
            let line = layout.bottom.take_bottom(1);
            let status = self.round_status(world).unwrap_or_default();
            paint.fill(line, Style::PLAIN);
            paint.centre(line, &status, paint.accent());
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }

    fn round_status(&self, world: &World) -> Option<String> {
        let Playhead { tick, state } = self.playhead(world);
        let end = self.recording.ticks;
        if self.seeking.is_some() {
            let percent = 100 * game_tick(world) / tick.max(1);
            return Some(say!("seeking", target = tick, percent = percent.min(99)));
        }

        Some(match state {
            GameState::Running => {
                let factor = shown_world(world).resource::<Speed>().factor();
                say!("replay-running", tick, end, factor)
            }
            GameState::Over => {
                let restart = cap_of(world.resource(), Action::Restart);
                say!("replay-ended", tick, end, restart)
            }
            _ => say!("replay-paused", tick, end),
        })
    }
}
