//! The round itself.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{self, Action, Speed, a_person_steers, state};
use ecsnake_core::prelude::*;

use super::{game_over::GameOver, pause_menu::PauseMenu};
use crate::menu::{action, cap_of};
use crate::paint::Painter;
use crate::stack::{Go, Screen};
use crate::{input, launch, round};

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
            input::pause(world);
            self.stepping = false;
            return Go::open(PauseMenu::default());
        } else if action == Some(Action::Restart) && only_bots_are_left(world) {
            return launch::again(world);
        }
        host::press(world, key);
        self.stepping =
            state(world) == GameState::Paused && (self.stepping || action == Some(Action::Step));
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        if state(world) != GameState::Over {
            return Go::Stay;
        }
        input::KeyGuard::raise(world);
        Go::open(GameOver::default())
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        round::draw(world, paint, &self.status(world));
    }

    fn status(&self, world: &World) -> String {
        let key = |action| cap_of(world, action);
        match state(world) {
            GameState::Ready if world.resource::<Round>().tick() == 0 => {
                "Press a direction key to start".to_owned()
            }
            GameState::Ready => "Press a direction key to go on".to_owned(),
            GameState::Paused if self.stepping => inspect(world),
            GameState::Paused => format!(
                "Paused: {} resumes, {} steps one move{}",
                key(Action::Pause),
                key(Action::Step),
                if may_rank(world) { " but forfeits the ranking" } else { "" },
            ),
            GameState::Running if only_bots_are_left(world) => {
                format!("{}, {} restarts", pace(world), key(Action::Restart))
            }
            GameState::Running if !a_person_steers(world) => pace(world),
            _ => String::new(),
        }
    }
}

fn may_rank(world: &World) -> bool {
    let round = world.resource::<Round>();
    round.counts() && world.resource::<host::Registry>().ranking(round.spec()) != Ranking::Unranked
}

fn only_bots_are_left(world: &World) -> bool {
    let mut seats = round::snakes(world).zip(&world.resource::<Round>().spec().players);
    seats.all(|((snake, _), player)| *player != Player::Human || !snake.is_alive())
}

/// The speed of a round that is being watched.
pub(super) fn pace(world: &World) -> String {
    let factor = world.resource::<Speed>().factor();
    let rate = factor / world.resource::<Tempo>().step().as_secs_f64();
    format!("Speed x{factor}, up to {rate:.0} moves a second")
}

fn inspect(world: &World) -> String {
    let Some((snake, _)) = round::snakes(world).find(|(snake, _)| snake.is_alive()) else {
        return String::new();
    };
    let (tick, head, heading) = (world.resource::<Round>().tick(), snake.head(), snake.heading());
    let next = world.resource::<Board>().step(head, heading);
    format!(
        "Paused at tick {tick}: head {head}  direction {heading}  length {}  next {next}",
        snake.length()
    )
}
