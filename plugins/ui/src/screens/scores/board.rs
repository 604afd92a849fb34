//! The score tables, and the way to their replays.

use bevy_ecs::prelude::*;
use ecsnake_core::host::Action;
use ecsnake_core::prelude::*;
use ecsnake_storage::{ScoreEntry, ScoreTable, Scores, Store, TableRules, read_replay};
use ecsnake_terminal::{Style, fit, width};

use crate::navigation::screen::{Go, Screen};
use crate::screens::replay::{Replay, cannot_replay};
use crate::screens::scores::title::table_title;
use crate::widgets::menu::{Intent, Menu, MenuEvent, MenuItem, action, cap, cap_of};
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

const NAME_COLUMNS: i32 = 24;

/// Every table, with its best.
#[derive(Default)]
pub(crate) struct ScoreTables {
    menu: Menu,
}

/// One table.
pub(crate) struct ScoreBoard {
    menu: Menu,
    table: Option<usize>,
}

fn padded(text: &str, columns: i32, right: bool) -> String {
    let text = fit(text, columns);
    let padding = " ".repeat((columns - width(&text)) as usize);
    if right {
        padding + &text
    } else {
        text + &padding
    }
}

fn line(place: &str, name: &str, score: &str, length: &str, date: &str) -> String {
    let name = padded(name, NAME_COLUMNS, false);
    let score = padded(score, 10, true);
    let length = padded(length, 7, true);
    format!("{place:>2}  {name}{score} {length}   {date}")
}

fn draw_nothing_yet(paint: &mut Painter, area: Rect) {
    paint.centre(
        area.centred(area.width, 1),
        &say!("no-scores"),
        Style::PLAIN,
    );
}

impl ScoreTables {
    fn items(world: &World) -> Vec<MenuItem<usize>> {
        let item = |(index, table): (usize, &ScoreTable)| {
            let best = table
                .entries
                .first()
                .map(|best| format!("{} {:>6}", fit(&best.name, 12), best.score));
            MenuItem::new(index, table_title(world.resource(), table))
                .showing(best.unwrap_or_default())
        };
        world
            .resource::<Scores>()
            .tables
            .iter()
            .enumerate()
            .map(item)
            .collect()
    }
}

impl Screen for ScoreTables {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world, &Self::items(world), key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(table, _) => Go::open(ScoreBoard {
                menu: Menu::default(),
                table: Some(table),
            }),
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let area = paint.page(&say!("scores"), &say!("tables-footer"));
        let items = Self::items(world);
        if items.is_empty() {
            draw_nothing_yet(paint, area)
        } else {
            self.menu.draw(paint, area, &items)
        }
    }
}

impl ScoreBoard {
    /// The table of the live round, or else the first.
    pub fn of_round(world: &World) -> Self {
        let name = TableRules::of_round(world).name();
        let tables = &world.resource::<Scores>().tables;
        let table = tables.iter().position(|table| table.name == name);
        Self {
            menu: Menu::default(),
            table: table.or((!tables.is_empty()).then_some(0)),
        }
    }

    fn table<'w>(&self, world: &'w World) -> Option<&'w ScoreTable> {
        world.resource::<Scores>().tables.get(self.table?)
    }

    /// Each stands for the name of its replay.
    fn items(&self, world: &World) -> Vec<MenuItem<Option<String>>> {
        let item = |(place, entry): (u32, &ScoreEntry)| {
            let text = line(
                &place.to_string(),
                &entry.name,
                &entry.score.to_string(),
                &entry.length.to_string(),
                &entry.date,
            );
            MenuItem::new(entry.replay.clone(), text)
        };
        (1..)
            .zip(self.table(world).map_or(&[][..], |table| &table.entries))
            .map(item)
            .collect()
    }
}

fn with_replay(
    world: &mut World,
    name: Option<&String>,
    then: impl FnOnce(&mut World, Recording, String) -> Go,
) -> Go {
    let Some(name) = name else {
        return cannot_replay(say!("no-replay"));
    };
    let path = world.resource::<Store>().replay_path(name);
    read_replay(&path).map_or_else(cannot_replay, |recording| {
        then(world, recording, path.display().to_string())
    })
}

impl Screen for ScoreBoard {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        let count = world.resource::<Scores>().tables.len().max(1);
        match Intent::of(world, key) {
            Some(Intent::Go(Direction::Left)) => {
                self.table = self.table.map(|index| (index + count - 1) % count)
            }
            Some(Intent::Go(Direction::Right)) => {
                self.table = self.table.map(|index| (index + 1) % count)
            }
            _ => {}
        }
        let items = self.items(world);
        if let (Some(Action::Restart), Some(name)) = (action(world, key), self.menu.current(&items))
        {
            return with_replay(world, name.as_ref(), |_, recording, _| {
                Go::Race(recording.into())
            });
        }
        match self.menu.handle(world, &items, key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(name, _) => with_replay(world, name.as_ref(), Replay::open),
        }
    }

    fn keys(&self, world: &World) -> Vec<(String, String)> {
        let keys = [
            say!("key-arrows"),
            cap(Key::Enter),
            cap_of(world, Action::Restart),
            cap(Key::Esc),
        ];
        keys.into_iter()
            .zip(["help-tables", "help-watch", "help-race", "menu-esc"].map(|key| say!(key)))
            .collect()
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.page(
            &say!("scores"),
            &say!("scores-footer", race = cap_of(world, Action::Restart)),
        );
        let (Some(table), Some(index)) = (self.table(world), self.table) else {
            return draw_nothing_yet(paint, area);
        };
        area.take_top(i32::from(area.height > 16));
        paint.centre(
            area.take_top(1),
            &table_title(world.resource(), table),
            Style::PLAIN.bold(),
        );
        let page = say!(
            "table-of",
            number = index + 1,
            count = world.resource::<Scores>().tables.len()
        );
        paint.centre(
            area.take_top(2),
            &format!("{} {page} {}", paint.pick('◂', '<'), paint.pick('▸', '>')),
            paint.faint(),
        );
        let mut area = area.centred(64, area.height);
        let heading = line(
            "",
            &say!("name"),
            &say!("score"),
            &say!("length"),
            &say!("date"),
        );
        paint.left(area.take_top(1), &format!("   {heading}"), paint.faint());
        self.menu.draw(paint, area, &self.items(world));
    }
}
