//! The round itself.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_state::prelude::*;
use ecsnake_core::host::{Action, Bindings, Speed};
use ecsnake_core::prelude::*;

use super::game_over::GameOver;
use super::pause_menu::PauseMenu;
use crate::hud::scene::Scene;
use crate::navigation::{commands::ScreenCommands, go::Go, screen::Screen};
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
    speed: Res<'w, Speed>,
    scene: Res<'w, Scene>,
    commands: Commands<'w, 's>,
}

impl Data<'_, '_> {
    fn state(&self) -> GameState {
        *self.state.get()
    }

    /// In seat order.
    fn living_snakes(&self) -> impl Iterator<Item = &Snake> {
        let entities = self.round.snakes().iter();
        let snakes = entities.filter_map(|&entity| self.snakes.get(entity).ok());
        snakes.filter(|snake| snake.is_alive())
    }

    fn only_bots_are_left(&self) -> bool {
        let players = &self.round.spec().players;
        let mut living = self.living_snakes();
        living.all(|snake| players[snake.seat().index()] != Player::Human)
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
        let Some(snake) = self.living_snakes().next() else {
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
        if self.only_bots_are_left() {
            let restart = cap_of(&self.bindings, Action::Restart);
            say!("watching", factor, restart)
        } else if self.scene.a_person_steers {
            String::new()
        } else {
            say!("pace", factor)
        }
    }
}

impl Screen<Data<'_, '_>> for Play {
    fn opened(&mut self, _: &mut Data) -> Go {
        self.is_stepping = false;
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

        match data.bindings.action(key) {
            Some(Action::Restart) if data.only_bots_are_left() => return Go::Again,
            Some(Action::Step) => self.is_stepping = data.state() == GameState::Paused,
            Some(Action::Pause) => self.is_stepping = false,
            _ => {}
        }
        data.commands.send_key(key);
        Go::Stay
    }

    fn update(&mut self, data: &mut Data) -> Go {
        if data.state() == GameState::Over {
            Go::open(GameOver::default())
        } else {
            Go::Stay
        }
    }

    fn keys(&self, data: &Data) -> Vec<(String, String)> {
        // The panel's keys from Pause on are left out, since the help has room to say more of them.
        let pause = cap_of(&data.bindings, Action::Pause);
        let panel_keys = data.scene.keys.iter();
        let mut keys: Vec<_> = panel_keys
            .take_while(|(key, _)| *key != pause)
            .cloned()
            .collect();

        let keys_of = |action| caps(data.bindings.keys(action), " ");
        keys.extend([
            (keys_of(Action::Pause), say!("help-pause")),
            (keys_of(Action::Step), say!("help-step")),
            (keys_of(Action::Handover), say!("help-lend")),
            (keys_of(Action::Restart), say!("help-restart")),
            (cap(Key::Esc), say!("help-menu")),
        ]);
        keys
    }

    fn round_status(&self, data: &Data) -> Option<String> {
        Some(match data.state() {
            GameState::Ready if data.round.tick() == 0 => say!("steer-to-start"),
            GameState::Ready => say!("steer-to-go-on"),
            GameState::Paused if self.is_stepping => data.stepping_status(),
            GameState::Paused => data.paused_status(),
            GameState::Running => data.running_status(),
            _ => String::new(),
        })
    }

    /// It adds nothing to the round.
    fn draw(&self, _: &Data, _: &mut Painter) {}

    fn open_to_guests(&self) -> bool {
        true
    }
}
