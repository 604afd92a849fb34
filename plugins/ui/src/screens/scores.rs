//! The score tables, and the way to their replays.

use bevy_ecs::prelude::*;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use ecsnake_storage::{ScoreTable, Scores, Settings, Store, read_replay, table_name};
use ecsnake_terminal::{Style, fit, width};

use super::{notice::Notice, replay::Replay};
use crate::menu::{Choice, Intent, Item, Menu};
use crate::paint::Painter;
use crate::stack::{Go, Screen};

const NAME_COLUMNS: i32 = 24;

pub(crate) struct ScoreBoard {
    menu: Menu,
    table: usize,
}

impl ScoreBoard {
    /// Opens on the table of the current round, or of the usual one.
    pub fn new(world: &World) -> Self {
        let spec = world.get_resource::<Round>().map_or_else(
            || world.resource::<Settings>().usual_round(),
            |round| round.spec().clone(),
        );
        let name = table_name(world.resource::<Registry>(), &spec);
        let table = world.resource::<Scores>().tables.iter().position(|table| table.name == name);
        Self { menu: Menu::default(), table: table.unwrap_or(0) }
    }
}

fn line(place: &str, name: &str, score: &str, length: &str, date: &str) -> String {
    let name = fit(name, NAME_COLUMNS);
    let padding = " ".repeat((NAME_COLUMNS - width(&name)) as usize);
    format!("{place:>2}  {name}{padding} {score:>7} {length:>7}   {date}")
}

fn items(table: Option<&ScoreTable>) -> Vec<Item<Option<String>>> {
    let entries = (1..).zip(table.map_or(&[][..], |table| &table.entries));
    let item = |(place, entry): (u32, &ecsnake_storage::ScoreEntry)| {
        let text = line(
            &place.to_string(),
            &entry.name,
            &entry.score.to_string(),
            &entry.length.to_string(),
            &entry.date,
        );
        Item::new(entry.replay.clone(), text)
    };
    entries.map(item).collect()
}

impl Screen for ScoreBoard {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        let tables = &world.resource::<Scores>().tables;
        let count = tables.len().max(1);
        match Intent::of(world, key) {
            Some(Intent::Go(Direction::Left)) => self.table = (self.table + count - 1) % count,
            Some(Intent::Go(Direction::Right)) => self.table = (self.table + 1) % count,
            _ => {}
        }
        match self.menu.handle(world, &items(tables.get(self.table)), key) {
            Choice::Nothing => Go::Stay,
            Choice::Back => Go::Back,
            Choice::Item(None, _) => {
                Go::open(Notice::new("Cannot replay", "This score has no replay."))
            }
            Choice::Item(Some(name), _) => {
                let path = world.resource::<Store>().replay_path(&name);
                match read_replay(&path) {
                    Ok(recording) => Replay::open(world, recording, path.display()),
                    Err(error) => Go::open(Notice::new("Cannot replay", error)),
                }
            }
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let skin = paint.skin;
        let mut area = paint.page(
            "Scores",
            "Left and Right change table   Enter watches the replay   Esc goes back",
        );
        let tables = &world.resource::<Scores>().tables;
        let Some(table) = tables.get(self.table) else {
            return paint.centre(
                area.centred(area.width, 1),
                "No scores yet: finish a round to set one",
                Style::PLAIN,
            );
        };
        area.take_top(i32::from(area.height > 16));
        paint.centre(area.take_top(1), &table.name, Style::PLAIN.bold());
        let page = format!(
            "{} table {} of {} {}",
            skin.pick('◂', '<'),
            self.table + 1,
            tables.len(),
            skin.pick('▸', '>')
        );
        paint.centre(area.take_top(2), &page, skin.faint());
        let mut area = area.centred(62, area.height);
        paint.left(
            area.take_top(1),
            &format!("   {}", line("", "Name", "Score", "Length", "Date")),
            skin.faint(),
        );
        self.menu.draw(paint, area, &items(Some(table)));
    }
}
