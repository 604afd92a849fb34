//! The question that is asked before one key ends an evening.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::BeforeQuitting;
use ecsnake_ui::screen_api::*;

use super::ThisGuest;
use super::following::InRoom;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(BeforeQuitting(ask_before_quitting));
}

/// The key that quits is next to those that steer.
fn ask_before_quitting(world: &World) -> Option<Go> {
    if world.get_resource::<ThisGuest>()?.0.is_host() {
        Some(Go::open(Leaving::as_host(Answer::Quit)))
    } else {
        // A round of their own is saved, and must not run on behind a question.
        let plays_alone =
            world.contains_resource::<Round>() && !world.contains_resource::<InRoom>();
        (!plays_alone).then(|| Go::open(Leaving::as_guest()))
    }
}

pub(super) struct Leaving(Question<Answer>);

#[derive(Clone)]
pub(super) enum Answer {
    Stay,
    /// And go back to the main menu.
    StopHosting,
    Quit,
}

impl Leaving {
    pub fn as_host(yes: Answer) -> Self {
        let answers = [
            (Answer::Stay, say!("go-on-hosting")),
            (yes, say!("stop-for-all")),
        ];
        Self(Question::new(say!("stop-question"), answers))
    }

    fn as_guest() -> Self {
        let answers = [
            (Answer::Stay, say!("play-on")),
            (Answer::Quit, say!("lobby-quit")),
        ];
        Self(Question::new(say!("leave-question"), answers))
    }
}

impl Screen for Leaving {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.0.key(world.resource(), key) {
            Response::Undecided => Go::Stay,
            Response::Answered(Answer::Stay) | Response::Dismissed => Go::Back,
            Response::Answered(Answer::StopHosting) => {
                // The server stops once its host has gone.
                world.remove_resource::<ThisGuest>();
                Go::Home
            }
            Response::Answered(Answer::Quit) => {
                world.remove_resource::<BeforeQuitting>();
                Go::Quit
            }
        }
    }

    fn draw(&self, _: &World, paint: &mut Painter) {
        self.0.draw(paint);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
