//! The menu that Esc opens over a round.

use bevy_ecs::prelude::*;
use ecsnake_core::host::begin;
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use super::scores::board::ScoreBoard;
use super::settings::SettingsScreen;
use crate::hud::scene::Scene;
use crate::navigation::screen::{Go, Place, Screen};
use crate::shown::Playtest;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::Painter;

#[derive(Default)]
pub(crate) struct PauseMenu {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Pick {
    Continue,
    Restart,
    Scores,
    Settings,
    Home,
    Quit,
}

fn items(world: &World) -> Vec<MenuItem<Pick>> {
    let others: &[_] = match world.contains_resource::<Playtest>() {
        true => &[(Pick::Home, "back")],
        false => &[
            (Pick::Scores, "scores"),
            (Pick::Settings, "settings"),
            (Pick::Home, "main-menu"),
            (Pick::Quit, "quit"),
        ],
    };
    [(Pick::Continue, "continue"), (Pick::Restart, "restart")]
        .iter()
        .chain(others)
        .map(|&(pick, key)| MenuItem::new(pick, say!(key)))
        .collect()
}

impl Screen for PauseMenu {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world, &items(world), key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back | MenuEvent::Chosen(Pick::Continue, _) => {
                begin(world);
                Go::Back
            }
            MenuEvent::Chosen(Pick::Restart, _) => Go::to(Place::Again),
            MenuEvent::Chosen(Pick::Scores, _) => Go::open(ScoreBoard::of_round(world)),
            MenuEvent::Chosen(Pick::Settings, _) => Go::open(SettingsScreen::new(world)),
            MenuEvent::Chosen(Pick::Home, _) => Go::Home,
            MenuEvent::Chosen(Pick::Quit, _) => Go::Quit,
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let (items, screen) = (items(world), paint.screen());
        let mut area = screen.centred(26, items.len() as i32 + 4);
        if let Some(layout) = world.resource::<Scene>().layout {
            area.x = (layout.board.x + (layout.board.width - area.width) / 2)
                .clamp(0, screen.width - area.width);
            // What that line says of Space and N does not hold under the menu.
            paint.fill(layout.bottom, Style::PLAIN);
        }
        let inside = paint.dialog(area, &say!("paused"));
        self.menu.draw(
            paint,
            inside.centred(inside.width, items.len() as i32),
            &items,
        );
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
