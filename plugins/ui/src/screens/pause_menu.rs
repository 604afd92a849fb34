//! The menu that Esc opens over a round.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::Bindings;
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use super::scores::board::ScoreBoard;
use super::settings::SettingsScreen;
use crate::navigation::{commands::ScreenCommands, go::Go, screen::Screen};
use crate::shown::Playtest;
use crate::shown::round::ShownRound;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::Painter;

const COLUMNS: i32 = 26;
/// The frame, and a blank row either side of the menu.
const MARGIN_ROWS: i32 = 4;

#[derive(Default)]
pub(super) struct PauseMenu {
    menu: Menu,
}

#[derive(SystemParam)]
pub(super) struct Data<'w, 's> {
    bindings: Res<'w, Bindings>,
    shown: Option<Res<'w, ShownRound>>,
    playtest: Option<Res<'w, Playtest>>,
    commands: Commands<'w, 's>,
}

#[derive(Clone, Copy)]
enum Row {
    Continue,
    Restart,
    Scores,
    Settings,
    Home,
    Quit,
}

fn items(data: &Data) -> Vec<MenuItem<Row>> {
    let mut items = vec![
        MenuItem::new(Row::Continue, say!("continue")),
        MenuItem::new(Row::Restart, say!("restart")),
    ];
    if data.playtest.is_some() {
        items.push(MenuItem::new(Row::Home, say!("back")));
    } else {
        items.extend([
            MenuItem::new(Row::Scores, say!("scores")),
            MenuItem::new(Row::Settings, say!("settings")),
            MenuItem::new(Row::Home, say!("main-menu")),
            MenuItem::new(Row::Quit, say!("quit")),
        ]);
    }
    items
}

impl Screen<Data<'_, '_>> for PauseMenu {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        let row = match self.menu.handle(&data.bindings, &items(data), key) {
            MenuEvent::Nothing => return Go::Stay,
            MenuEvent::Back => Row::Continue,
            MenuEvent::Chosen(row, _) => row,
        };
        match row {
            Row::Continue => {
                data.commands.resume_round();
                Go::Back
            }
            Row::Restart => Go::Again,
            Row::Scores => Go::open(ScoreBoard::of_live_round()),
            Row::Settings => Go::open(SettingsScreen::default()),
            Row::Home => Go::Home,
            Row::Quit => Go::Quit,
        }
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        if let Some(layout) = data.shown.as_ref().and_then(|shown| shown.layout) {
            // What that line says of Space and N does not hold under the menu.
            paint.fill(layout.bottom, Style::PLAIN);
        }

        let items = items(data);
        let rows = paint.menu_rows(items.len());
        let area = paint.over_board(paint.wider(COLUMNS), rows + MARGIN_ROWS);
        let inside = paint.dialog(area, &say!("paused"));
        self.menu
            .draw(paint, inside.centred(inside.width, rows), &items);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
