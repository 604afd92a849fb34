//! The round itself.

use crate::widgets::menu::action;
use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    Action, Bindings, Registry, Speed, a_person_steers, press, snakes, state,
};
use ecsnake_core::prelude::*;

use super::game_over::GameOver;
use super::pause_menu::PauseMenu;
use crate::hud::keys::keys_in_force;
use crate::navigation::screen::{Go, Place, Screen};
use crate::round::{draw_round, pause};
use crate::widgets::menu::{cap, cap_of};
use crate::widgets::paint::Painter;

#[derive(Default)]
pub(crate) struct Play {
    /// Whether this pause has been stepped through.
    stepping: bool,
}

impl Screen for Play {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        let action = action(world, key);
        if state(world) == GameState::Over {
            return Go::Stay;
        } else if key == Key::Esc {
            pause(world);
            self.stepping = false;
            return Go::open(PauseMenu::default());
        } else if action == Some(Action::Restart) && only_bots_are_left(world) {
            return Go::to(Place::Again);
        }
        press(world, key);
        self.stepping =
            state(world) == GameState::Paused && (self.stepping || action == Some(Action::Step));
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        if state(world) == GameState::Over {
            Go::open(GameOver::new(world))
        } else {
            Go::Stay
        }
    }

    fn keys(&self, world: &World) -> Vec<(String, String)> {
        let bindings = world.resource::<Bindings>();
        let all = |action| {
            bindings
                .keys(action)
                .iter()
                .map(|&key| cap(key))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mut keys = keys_in_force(world);
        // The help has room to say more of the last four than the panel does.
        keys.truncate(
            keys.iter()
                .position(|it| it.0 == cap_of(world, Action::Pause))
                .unwrap_or(0),
        );
        let more = [
            (Action::Pause, "help-pause"),
            (Action::Step, "help-step"),
            (Action::Handover, "help-lend"),
            (Action::Restart, "help-restart"),
        ];
        keys.extend(more.map(|(action, meaning)| (all(action), say!(meaning))));
        keys.push((cap(Key::Esc), say!("help-menu")));
        keys
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        draw_round(world, paint, &self.status(world).unwrap_or_default());
    }

    fn status(&self, world: &World) -> Option<String> {
        let (round, key) = (world.resource::<Round>(), |action| cap_of(world, action));
        let may_rank = || {
            round.counts()
                && world.resource::<Registry>().ranking(round.spec()) != Ranking::Unranked
        };
        Some(match state(world) {
            GameState::Ready => {
                say!(if round.tick() == 0 {
                    "steer-to-start"
                } else {
                    "steer-to-go-on"
                })
            }
            GameState::Paused if self.stepping => inspect(world),
            GameState::Paused => say!(
                if may_rank() {
                    "paused-ranked"
                } else {
                    "paused-unranked"
                },
                pause = key(Action::Pause),
                step = key(Action::Step)
            ),
            GameState::Running if only_bots_are_left(world) => {
                say!(
                    "watching",
                    factor = factor(world),
                    restart = key(Action::Restart)
                )
            }
            GameState::Running if !a_person_steers(world) => say!("pace", factor = factor(world)),
            _ => String::new(),
        })
    }
}

fn factor(world: &World) -> f64 {
    world.resource::<Speed>().factor()
}

fn only_bots_are_left(world: &World) -> bool {
    let mut seats = snakes(world).zip(&world.resource::<Round>().spec().players);
    seats.all(|((snake, _), player)| *player != Player::Human || !snake.is_alive())
}

fn inspect(world: &World) -> String {
    let Some((snake, _)) = snakes(world).find(|(snake, _)| snake.is_alive()) else {
        return String::new();
    };
    let (tick, head, heading) = (
        world.resource::<Round>().tick(),
        snake.head(),
        snake.heading(),
    );
    say!(
        "inspect",
        tick,
        head,
        heading,
        length = snake.length(),
        next = world.resource::<Board>().step(head, heading)
    )
}
