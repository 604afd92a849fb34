//! Every table, with its best score.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Bindings, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::Scores;
use ecsnake_terminal::fit;

use super::board::{ScoreBoard, draw_nothing_yet};
use super::title::table_title;
use crate::navigation::{go::Go, screen::Screen};
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::Painter;

#[derive(Default)]
pub(crate) struct ScoreTables {
    menu: Menu,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w> {
    bindings: Res<'w, Bindings>,
    registry: Res<'w, Registry>,
    scores: Res<'w, Scores>,
}

fn items(data: &Data) -> Vec<MenuItem<usize>> {
    let mut items = Vec::new();
    for (index, table) in data.scores.tables.iter().enumerate() {
        let mut item = MenuItem::new(index, table_title(&data.registry, table));
        if let Some(best) = table.entries.first() {
            item = item.showing(format!("{} {:>6}", fit(&best.name, 12), best.score));
        }
        items.push(item);
    }
    items
}

impl Screen<Data<'_>> for ScoreTables {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        match self.menu.handle(&data.bindings, &items(data), key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(table, _) => Go::open(ScoreBoard::of_table(table)),
        }
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let area = paint.page(&say!("scores"), &say!("tables-footer"));
        let items = items(data);
        if items.is_empty() {
            draw_nothing_yet(paint, area);
        } else {
            self.menu.draw(paint, area, &items);
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
