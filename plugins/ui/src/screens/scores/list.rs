//! Every table, under its mode, with its best score.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Bindings, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::Scores;
use ecsnake_terminal::fit;

use super::board::{ScoreBoard, draw_nothing_yet};
use super::groups::{Group, groups};
use super::title::short_title;
use crate::navigation::{go::Go, screen::Screen};
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::Painter;

/// How many tables of a mode are listed at first. The daily round adds one each day.
const RECENT_TABLES: usize = 3;

#[derive(Default)]
pub(crate) struct ScoreTables {
    menu: Menu,
    /// The headings whose older tables are listed too.
    unfolded: BTreeSet<String>,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w> {
    bindings: Res<'w, Bindings>,
    registry: Res<'w, Registry>,
    scores: Res<'w, Scores>,
}

#[derive(Clone)]
enum Row {
    /// With its index.
    Table(usize),
    /// Stands for the older tables under this heading.
    Older(String),
}

impl ScoreTables {
    fn items(&self, data: &Data) -> Vec<MenuItem<Row>> {
        let mut items = Vec::new();
        for Group { title, mut tables } in groups(&data.registry, &data.scores) {
            // A row that stood for only one table would save nothing.
            let is_folded = tables.len() > RECENT_TABLES + 1 && !self.unfolded.contains(&title);
            let older = tables.len().saturating_sub(RECENT_TABLES);
            if is_folded {
                tables.truncate(RECENT_TABLES);
            }

            items.push(MenuItem::heading(&title));
            items.extend(tables.into_iter().map(|index| table_item(data, index)));
            if is_folded {
                items.push(MenuItem::new(
                    Row::Older(title),
                    say!("older-tables", count = older),
                ));
            }
        }
        items
    }
}

fn table_item(data: &Data, index: usize) -> MenuItem<Row> {
    let table = &data.scores.tables[index];
    let item = MenuItem::new(Row::Table(index), short_title(&data.registry, table));
    match table.entries.first() {
        Some(best) => item.showing(format!("{} {:>6}", fit(&best.name, 12), best.score)),
        None => item,
    }
}

impl Screen<Data<'_>> for ScoreTables {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        match self.menu.handle(&data.bindings, &self.items(data), key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(Row::Table(index), _) => Go::open(ScoreBoard::of_table(index)),
            MenuEvent::Chosen(Row::Older(heading), _) => {
                self.unfolded.insert(heading);
                Go::Stay
            }
        }
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let area = paint.page(&say!("scores"), &say!("tables-footer"));
        let items = self.items(data);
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
