//! Watching a recorded round, in a game of its own.

mod history;

use std::{thread, time::Duration};

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Real, Time, TimeUpdateStrategy};
use ecsnake_core::host::{
    Action, Animations, Announcement, Bindings, Language, Speed, check_replay, run_draw, run_frame,
    run_toward, set_state, state,
};
use ecsnake_core::prelude::*;

use super::notice::Notice;
use crate::frame::{Repaint, SLICE, Window};
use crate::hud::data::HudData;
use crate::hud::hint::{Hint, clear_hint};
use crate::hud::keys::keys_in_force;
use crate::navigation::{commands::ScreenCommands, go::Go, screen::Screen};
use crate::shown::ReplayWorld;
use crate::shown::round::ShownRound;
use crate::theme::skin::Skin;
use crate::theme::terrain::Terrains;
use crate::widgets::button::Button;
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
    /// Who played it, if a score table says.
    player: Option<String>,
    history: History,
    /// Where keys have asked to be, until that is reached.
    seeking: Option<Playhead>,
    /// While the replay runs through its history, when the next move is due.
    next_move_at: Duration,
    is_checked: bool,
}

/// A move of the replay, and whether it is running, paused or over there.
#[derive(Clone, Copy)]
struct Playhead {
    tick: u64,
    state: GameState,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w, 's> {
    replay: If<ResMut<'w, ReplayWorld>>,
    bindings: Res<'w, Bindings>,
    time: Res<'w, Time<Real>>,
    clock: Res<'w, TimeUpdateStrategy>,
    animations: Res<'w, Animations>,
    window: Res<'w, Window>,
    skin: Res<'w, Skin>,
    terrains: Res<'w, Terrains>,
    hud: Option<HudData<'w>>,
    hint: ResMut<'w, Hint>,
    repaint: ResMut<'w, Repaint>,
    commands: Commands<'w, 's>,
}

impl Data<'_, '_> {
    /// Of the game, which may be ahead of what is shown.
    fn game_tick(&self) -> u64 {
        self.replay.game.round().tick()
    }

    fn speed(&self) -> f64 {
        self.replay.game.world().resource::<Speed>().factor()
    }
}

impl Replay {
    /// The replay over the current screen, or a notice of what is wrong with it.
    pub fn open(
        world: &mut World,
        recording: Recording,
        source: String,
        player: Option<String>,
    ) -> Go {
        match Self::start(world, recording, source) {
            Ok(replay) => Go::open(Self { player, ..replay }),
            Err(reason) => cannot_replay(reason),
        }
    }

    /// The same, and paused at this tick if there is one.
    pub fn open_at(
        world: &mut World,
        recording: Recording,
        source: String,
        tick: Option<u64>,
    ) -> Go {
        let state = GameState::Paused;
        let seeking = tick.map(|tick| Playhead { tick, state });
        match Self::start(world, recording, source) {
            Ok(replay) => Go::open(Self { seeking, ..replay }),
            Err(reason) => cannot_replay(reason),
        }
    }

    fn start(world: &mut World, recording: Recording, source: String) -> Result<Self, String> {
        let mut game = Game::beside(world);
        let history = game
            .replay(&recording)
            .and_then(|()| History::new(Game::beside(world), &recording))
            .map_err(|reason| format!("{source}: {reason}"))?;

        let bindings = world.resource::<Bindings>().clone();
        game.world_mut().insert_resource(bindings);
        set_state(game.world_mut(), GameState::Running);
        world.insert_resource(ReplayWorld { game, past: None });
        clear_hint(world);

        Ok(Self {
            recording,
            source,
            player: None,
            history,
            seeking: None,
            next_move_at: Duration::ZERO,
            is_checked: false,
        })
    }

    fn playhead(&self, data: &Data) -> Playhead {
        let past = data.replay.past.as_ref();
        self.seeking.unwrap_or(Playhead {
            tick: past.map_or(data.game_tick(), |past| past.tick),
            state: data.replay.state(),
        })
    }

    /// Works toward the target for one slice of time.
    fn seek(&mut self, data: &mut Data, target: Playhead) {
        *data.hint = Hint::default();
        data.replay
            .game
            .world_mut()
            .insert_resource(Announcement::default());

        // Near the start, playing again is as quick as the history, and shows the effects too.
        let is_in_history = target.tick > DEPTH && target.tick >= self.history.first_tick();
        if target.tick < data.game_tick() && !is_in_history {
            let rewound = data.replay.game.replay(&self.recording);
            rewound
                .and_then(|()| self.history.rewind(&self.recording))
                .expect("it has started once already");
        }

        let is_there = if target.tick < data.game_tick() {
            self.seek_in_history(data, target)
        } else {
            self.seek_forward(data, target)
        };

        if is_there {
            self.seeking = None;
            data.repaint.0 = true;
        } else {
            data.commands.redraw_within(Duration::ZERO);
        }
    }

    fn seek_in_history(&mut self, data: &mut Data, target: Playhead) -> bool {
        data.replay.set_state(GameState::Paused);
        let skin = data.skin.on(data.terrains.of(&self.recording.spec));
        let Some(past) = self.history.copy_up_to(target.tick, skin) else {
            return false;
        };

        self.next_move_at = data.time.elapsed() + past.tempo.step().div_f64(data.speed());
        data.replay.past = Some(past.clone());
        data.replay.set_state(target.state);
        true
    }

    fn seek_forward(&mut self, data: &mut Data, target: Playhead) -> bool {
        data.replay.past = None;

        // The history's game makes the same moves, on another thread so as not to double the wait.
        let language = Language::spoken();
        let is_there = thread::scope(|scope| {
            scope.spawn(|| {
                language.speak();
                self.history.keep_up_with(target.tick);
            });
            run_toward(data.replay.game.world_mut(), target.tick, SLICE)
        });
        let is_there = is_there && self.history.keep_up_with(data.game_tick());

        let state = if is_there {
            target.state
        } else {
            GameState::Paused
        };
        data.replay.set_state(state);
        run_draw(data.replay.game.world_mut());
        is_there
    }

    /// While a past move is shown, asks for the next when that is due, or for the same one again if
    /// the history has dropped it.
    fn play_through_history(&mut self, data: &Data) {
        let Some(ShownRound { tick, state, .. }) = data.replay.past else {
            return;
        };
        if self.history.get(tick).is_none() {
            self.seeking.get_or_insert(Playhead { tick, state });
        } else if state == GameState::Running && data.time.elapsed() >= self.next_move_at {
            let tick = tick + 1;
            self.seeking.get_or_insert(Playhead { tick, state });
        }
    }

    /// Says so, once, if the replay has come out otherwise than it was recorded.
    fn check_at_the_end(&mut self, data: &Data) -> Go {
        let game = &data.replay.game;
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

pub(crate) fn cannot_replay(reason: impl ToString) -> Go {
    Go::open(Notice::new(say!("cannot-replay"), [reason]))
}

impl Screen<Data<'_, '_>> for Replay {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        use GameState::{Over, Paused, Running};

        let Playhead { tick, state } = self.playhead(data);
        let end = self.recording.ticks;
        let stride = (end / SEEKS_END_TO_END).max(SHORTEST_SEEK);
        let as_before = if state == Running { Running } else { Paused };

        let bindings = &data.bindings;
        let (tick, state) = match (key, bindings.action(key), Intent::of(bindings, key)) {
            (Key::Esc, ..) => {
                data.commands.remove_resource::<ReplayWorld>();
                data.commands.queue(clear_hint);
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
            (_, Some(action @ (Action::Faster | Action::Slower)), _) => {
                let doublings = if action == Action::Faster { 1 } else { -1 };
                let mut speed = data.replay.game.world_mut().resource_mut::<Speed>();
                speed.shift(doublings);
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
        let tick = tick.max(self.recording.spec.first_tick()).min(end);
        self.seeking = Some(Playhead { tick, state });
        Go::Stay
    }

    fn update(&mut self, data: &mut Data) -> Go {
        let state_before = data.replay.state();
        run_frame(
            &mut data.replay.game,
            &data.clock,
            &data.time,
            *data.animations,
        );

        self.history.fit(*data.window);
        self.play_through_history(data);
        match self.seeking {
            Some(target) => self.seek(data, target),
            None => {
                self.history.keep_up_with(data.game_tick());
            }
        }

        if data.replay.past.is_some() && data.replay.state() == GameState::Running {
            let wait = self.next_move_at.saturating_sub(data.time.elapsed());
            data.commands.redraw_within(wait);
        }
        if data.replay.state() != state_before {
            data.repaint.0 = true;
        }
        self.check_at_the_end(data)
    }

    fn keys(&self, data: &Data) -> Vec<(String, String)> {
        let mut keys = data.hud.as_ref().map(keys_in_force).unwrap_or_default();
        // The last two open the help and quit, and the help lists those itself.
        keys.truncate(keys.len().saturating_sub(2));

        let ends = format!("{} {}", cap(Key::Home), cap(Key::End));
        let restart = cap_of(&data.bindings, Action::Restart);
        keys.push((ends, say!("help-ends")));
        keys.push((restart, say!("help-watch-again")));
        keys
    }

    fn buttons(&self, data: &Data) -> Vec<Button> {
        let button = |action, label| Button::for_action(&data.bindings, action, label);
        let pause = match self.playhead(data).state {
            GameState::Running => say!("bind-pause"),
            GameState::Over => say!("help-watch-again"),
            _ => say!("continue"),
        };

        let mut buttons = vec![Button::back()];
        buttons.extend(button(Action::Pause, pause));
        buttons.extend(button(Action::Slower, say!("bind-slower")));
        buttons.extend(button(Action::Faster, say!("bind-faster")));
        buttons
    }

    fn draw(&self, _: &Data, _: &mut Painter) {}

    fn open_to_guests(&self) -> bool {
        true
    }

    fn round_status(&self, data: &Data) -> Option<String> {
        let Playhead { tick, state } = self.playhead(data);
        let end = self.recording.ticks;
        if self.seeking.is_some() {
            let percent = 100 * data.game_tick() / tick.max(1);
            return Some(say!("seeking", target = tick, percent = percent.min(99)));
        }

        let status = match state {
            GameState::Running => {
                let factor = data.speed();
                say!("replay-running", tick, end, factor)
            }
            GameState::Over => {
                let restart = cap_of(&data.bindings, Action::Restart);
                say!("replay-ended", tick, end, restart)
            }
            _ => say!("replay-paused", tick, end),
        };
        Some(match &self.player {
            Some(name) => say!("replay-by", name, status),
            None => status,
        })
    }
}
