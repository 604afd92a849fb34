//! The round itself.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_state::prelude::*;
use ecsnake_core::host::{Action, Bindings, People, Speed};
use ecsnake_core::prelude::*;

use super::game_over::GameOver;
use super::pause_menu::PauseMenu;
use crate::hud::data::HudData;
use crate::hud::keys::keys_in_force;
use crate::navigation::{commands::ScreenCommands, go::Go, screen::Screen};
use crate::play::countdown::{Countdown, count_down};
use crate::play::skip::{Skipping, start_skipping};
use crate::theme::skin::Skin;
use crate::widgets::button::Button;
use crate::widgets::key_names::{cap, cap_of, caps};
use crate::widgets::paint::Painter;

#[derive(Default)]
pub(crate) struct Play {
    /// Whether this pause has been stepped through.
    is_stepping: bool,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w, 's> {
    bindings: Res<'w, Bindings>,
    state: Res<'w, State<GameState>>,
    round: Res<'w, Round>,
    board: Res<'w, Board>,
    snakes: Query<'w, 's, &'static Snake>,
    local_seats: Res<'w, LocalSeats>,
    skin: Res<'w, Skin>,
    speed: Res<'w, Speed>,
    people: People<'w, 's>,
    hud: Option<HudData<'w>>,
    countdown: Option<ResMut<'w, Countdown>>,
    skipping: Query<'w, 's, (), With<Skipping>>,
    commands: Commands<'w, 's>,
}

impl Data<'_, '_> {
    fn state(&self) -> GameState {
        *self.state.get()
    }

    /// In seat order.
    fn snakes_still_in(&self) -> impl Iterator<Item = &Snake> {
        let entities = self.round.snakes().iter();
        let snakes = entities.filter_map(|&entity| self.snakes.get(entity).ok());
        snakes.filter(|snake| self.round.is_still_in(snake))
    }

    fn people_left(&self) -> usize {
        let players = &self.round.spec().players;
        let is_person = |snake: &&Snake| players[snake.seat().index()] == Player::Human;
        self.snakes_still_in().filter(is_person).count()
    }

    /// Whether people played, and all are out.
    fn can_skip(&self) -> bool {
        self.round.spec().humans() > 0 && self.people_left() == 0
    }

    fn is_skipping(&self) -> bool {
        !self.skipping.is_empty()
    }

    fn skip(&mut self) {
        if !self.is_skipping() {
            self.commands.run_system_cached(start_skipping);
        }
        self.commands.resume_round();
    }

    /// Unlike the pause key's usual meaning, this goes on by way of the countdown.
    fn toggle_pause(&mut self) {
        if self.state() == GameState::Paused {
            self.commands.resume_round();
        } else {
            self.commands.pause_round();
        }
    }

    fn ready_status(&self) -> String {
        match &self.countdown {
            Some(countdown) => say!("countdown", number = countdown.number),
            None if self.round.tick() > 0 => say!("steer-to-go-on"),
            None => match self.local_seats.seats() {
                [seat] if self.round.snakes().len() > 1 => {
                    let by_number = say!("steer-own-to-start", number = seat.index() + 1);
                    self.skin.pick(say!("steer-marked-to-start"), by_number)
                }
                _ => say!("steer-to-start"),
            },
        }
    }

    fn paused_status(&self) -> String {
        let pause = cap_of(&self.bindings, Action::Pause);
        let step = cap_of(&self.bindings, Action::Step);
        if self.round.counts() && self.round.ranking() != Ranking::Unranked {
            say!("paused-ranked", pause, step)
        } else {
            say!("paused-unranked", pause, step)
        }
    }

    fn stepping_status(&self) -> String {
        let Some(snake) = self.snakes_still_in().next() else {
            return String::new();
        };
        say!(
            "inspect",
            tick = self.round.tick(),
            head = snake.head(),
            heading = snake.heading(),
            length = snake.length(),
            next = self.board.step(snake.head(), snake.heading())
        )
    }

    fn running_status(&self) -> String {
        let factor = self.speed.factor();
        let restart = cap_of(&self.bindings, Action::Restart);
        if self.is_skipping() {
            say!("skipping", tick = self.round.tick())
        } else if self.can_skip() {
            say!("out-of-round", factor, skip = restart)
        } else if self.people_left() == 0 {
            say!("watching", factor, restart)
        } else if self.people.any_steers() {
            String::new()
        } else {
            say!("pace", factor)
        }
    }
}

impl Screen<Data<'_, '_>> for Play {
    fn opened(&mut self, data: &mut Data) -> Go {
        self.is_stepping = false;
        data.commands.remove_resource::<Countdown>();
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        if data.state() == GameState::Over {
            return Go::Stay;
        }
        if key == Key::Esc {
            self.is_stepping = false;
            data.commands.pause_round();
            return Go::open(PauseMenu::default());
        }

        let action = data.bindings.action(key);
        if data.can_skip() && (key == Key::Enter || action == Some(Action::Restart)) {
            data.skip();
            return Go::Stay;
        }
        if let Some(countdown) = &mut data.countdown
            && let Some((hand, _)) = action.and_then(Action::turn)
        {
            countdown.choose_first_move(hand, key);
            return Go::Stay;
        }

        match action {
            Some(Action::Restart) if data.people_left() == 0 => return Go::Again,
            Some(Action::Faster | Action::Slower) if data.is_skipping() => return Go::Stay,
            Some(Action::Pause) if data.people_left() > 1 => {
                self.is_stepping = false;
                data.toggle_pause();
                return Go::Stay;
            }
            Some(Action::Step) => self.is_stepping = data.state() == GameState::Paused,
            Some(Action::Pause) => self.is_stepping = false,
            _ => {}
        }
        data.commands.send_key(key);
        Go::Stay
    }

    fn update(&mut self, data: &mut Data) -> Go {
        match data.state() {
            GameState::Over => return Go::open(GameOver::default()),
            GameState::Ready if data.people_left() > 1 => {
                data.commands.run_system_cached(count_down)
            }
            _ => {}
        }
        Go::Stay
    }

    fn keys(&self, data: &Data) -> Vec<(String, String)> {
        // The panel's keys from Pause on are left out, since the help has room to say more of them.
        let pause = cap_of(&data.bindings, Action::Pause);
        let panel_keys = data.hud.iter().flat_map(keys_in_force);
        let mut keys: Vec<_> = panel_keys.take_while(|(key, _)| *key != pause).collect();

        let keys_of = |action| caps(data.bindings.keys(action), " ");
        keys.extend([
            (keys_of(Action::Pause), say!("help-pause")),
            (keys_of(Action::Step), say!("help-step")),
        ]);
        if data
            .hud
            .as_ref()
            .is_none_or(|data| data.round.hud.shows(PanelItem::LendKey))
        {
            keys.push((keys_of(Action::Handover), say!("help-lend")));
        }
        keys.extend([
            (keys_of(Action::Restart), say!("help-restart")),
            (cap(Key::Esc), say!("help-menu")),
        ]);
        keys
    }

    fn buttons(&self, data: &Data) -> Vec<Button> {
        let button = |action, label| Button::for_action(&data.bindings, action, label);
        let pause = match data.state() {
            GameState::Paused => say!("continue"),
            _ => say!("bind-pause"),
        };

        let mut buttons = vec![Button::new(Key::Esc, say!("button-menu"))];
        if data.state() == GameState::Ready {
            buttons.push(Button::new(Key::F1, say!("help-rules")));
        } else {
            buttons.extend(button(Action::Pause, pause));
        }

        if data.can_skip() {
            buttons.push(Button::new(Key::Enter, say!("button-skip")));
        } else if data.people_left() == 0 {
            buttons.extend(button(Action::Slower, say!("bind-slower")));
            buttons.extend(button(Action::Faster, say!("bind-faster")));
        }
        buttons
    }

    fn round_status(&self, data: &Data) -> Option<String> {
        Some(match data.state() {
            GameState::Ready => data.ready_status(),
            GameState::Paused if self.is_stepping => data.stepping_status(),
            GameState::Paused => data.paused_status(),
            GameState::Running => data.running_status(),
            _ => String::new(),
        })
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        if let Some(countdown) = &data.countdown {
            paint.countdown(countdown.number);
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
