//! The menu that Esc opens over a round.

use bevy_ecs::prelude::*;
use ecsnake_core::host;
use ecsnake_core::prelude::*;

use super::{scores::ScoreBoard, settings::SettingsScreen};
use crate::launch;
use crate::menu::{Choice, Item, Menu};
use crate::paint::Painter;
use crate::round::Scene;
use crate::stack::{Go, Screen};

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
    MainMenu,
    Quit,
}

fn items() -> [Item<Pick>; 6] {
    [
        Item::new(Pick::Continue, "Continue"),
        Item::new(Pick::Restart, "Restart"),
        Item::new(Pick::Scores, "Scores"),
        Item::new(Pick::Settings, "Settings"),
        Item::new(Pick::MainMenu, "Main menu"),
        Item::new(Pick::Quit, "Quit"),
    ]
}

impl Screen for PauseMenu {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world, &items(), key) {
            Choice::Nothing => Go::Stay,
            Choice::Back | Choice::Item(Pick::Continue, _) => {
                host::begin(world);
                Go::Back
            }
            Choice::Item(Pick::Restart, _) => launch::again(world),
            Choice::Item(Pick::Scores, _) => Go::open(ScoreBoard::new(world)),
            Choice::Item(Pick::Settings, _) => Go::open(SettingsScreen::default()),
            Choice::Item(Pick::MainMenu, _) => launch::main_menu(world),
            Choice::Item(Pick::Quit, _) => Go::Quit,
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let (items, screen) = (items(), paint.screen());
        let mut area = screen.centred(26, items.len() as i32 + 4);
        if let Some(layout) = world.resource::<Scene>().layout {
            area.x = (layout.board.x + (layout.board.width - area.width) / 2)
                .clamp(0, screen.width - area.width);
            // What that line says of Space and N does not hold under the menu.
            paint.fill(layout.bottom, ecsnake_terminal::Style::PLAIN);
        }
        let inside = paint.dialog(area, "Paused");
        self.menu.draw(paint, inside.centred(inside.width, items.len() as i32), &items);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
