//! One table: its top ten, each to watch or to race.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Action, Bindings, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::{ScoreEntry, ScoreTable, Scores, SeedOrigin, Store, TableRules, read_replay};
use ecsnake_terminal::{Style, fit, width};

use super::groups::groups;
use super::title::table_title;
use crate::navigation::commands::go_where;
use crate::navigation::go::Go;
use crate::navigation::screen::{Guest, Screen};
use crate::screens::replay::{Replay, cannot_replay};
use crate::widgets::button::Button;
use crate::widgets::key_names::{cap, cap_of};
use crate::widgets::menu::{Intent, Menu, MenuEvent, MenuItem, cycle};
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

const COLUMNS: i32 = 64;

pub(crate) struct ScoreBoard {
    menu: Menu,
    /// An index into the tables. Until it is opened, `None` stands for the live round's.
    table: Option<usize>,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w, 's> {
    bindings: Res<'w, Bindings>,
    registry: Res<'w, Registry>,
    scores: Res<'w, Scores>,
    store: Res<'w, Store>,
    guest: Option<Res<'w, Guest>>,
    round: Option<Res<'w, Round>>,
    seed_origin: Query<'w, 's, &'static SeedOrigin>,
    commands: Commands<'w, 's>,
}

impl Data<'_, '_> {
    fn table_of_live_round(&self) -> Option<usize> {
        let spec = self.round.as_ref()?.spec();
        let seed_origin = self.seed_origin.single().copied().unwrap_or_default();
        let name = TableRules::new(spec, &self.registry, seed_origin).name();

        let mut tables = self.scores.tables.iter();
        tables.position(|table| table.name == name)
    }

    /// The tables, in the order that Left and Right go through them.
    fn order(&self) -> Vec<usize> {
        let groups = groups(&self.registry, &self.scores);
        groups.into_iter().flat_map(|group| group.tables).collect()
    }

    /// An entry's replay, with what to call it, or else why there is none.
    fn replay_of(&self, entry: &ScoreEntry) -> Result<(Recording, String), String> {
        let Some(name) = &entry.replay else {
            return Err(say!("no-replay"));
        };
        let path = self.store.replay_path(name);

        // A guest is not shown the host's paths.
        match (read_replay(&path), &self.guest) {
            (Ok(recording), None) => Ok((recording, path.display().to_string())),
            (Ok(recording), Some(_)) => Ok((recording, entry.name.clone())),
            (Err(reason), None) => Err(reason.to_string()),
            (Err(_), Some(_)) => Err(say!("no-replay")),
        }
    }

    fn race(&self, entry: &ScoreEntry) -> Go {
        match self.replay_of(entry) {
            Ok((recording, _)) => Go::Race(Box::new(recording)),
            Err(reason) => cannot_replay(reason),
        }
    }

    fn watch(&mut self, entry: ScoreEntry) -> Go {
        let (recording, source) = match self.replay_of(&entry) {
            Ok(replay) => replay,
            Err(reason) => return cannot_replay(reason),
        };
        let open =
            move |world: &mut World| Replay::open(world, recording, source, Some(entry.name));
        self.commands.queue(go_where(open));
        Go::Stay
    }
}

impl ScoreBoard {
    pub fn of_table(index: usize) -> Self {
        Self {
            menu: Menu::default(),
            table: Some(index),
        }
    }

    /// The table of the live round, or else the first.
    pub fn of_live_round() -> Self {
        Self {
            menu: Menu::default(),
            table: None,
        }
    }

    fn table<'a>(&self, scores: &'a Scores) -> Option<&'a ScoreTable> {
        scores.tables.get(self.table?)
    }

    fn items<'a>(&self, scores: &'a Scores, columns: i32) -> Vec<MenuItem<&'a ScoreEntry>> {
        let Some(table) = self.table(scores) else {
            return Vec::new();
        };

        let mut items = Vec::new();
        for (index, entry) in table.entries.iter().enumerate() {
            let place = (index + 1).to_string();
            let score = entry.score.to_string();
            let length = entry.length.to_string();
            let text = line(&place, &entry.name, &score, &length, &entry.date, columns);
            items.push(MenuItem::new(entry, text));
        }
        items
    }

    fn turn_page(&mut self, data: &Data, steps: i32) {
        self.table = self.table.map(|index| cycle(&data.order(), &index, steps));
    }

    fn draw_page_number(&self, data: &Data, paint: &mut Painter, area: Rect) {
        let order = data.order();
        let place = order.iter().position(|&index| Some(index) == self.table);
        let number = place.unwrap_or(0) + 1;
        let page = say!("table-of", number, count = order.len());

        let text = format!("{} {page} {}", paint.pick('◂', '<'), paint.pick('▸', '>'));
        paint.centre(area, &text, paint.faint());
    }
}

/// A row of the table. `format!` pads by characters, and a wide one takes two columns.
fn line(place: &str, name: &str, score: &str, length: &str, date: &str, columns: i32) -> String {
    let padding = |text: &str, columns: i32| " ".repeat((columns - width(text)).max(0) as usize);
    let align_left = |text: &str, columns: i32| {
        let text = fit(text, columns);
        format!("{text}{}", padding(&text, columns))
    };
    let align_right = |text: &str, columns: i32| {
        let text = fit(text, columns);
        format!("{}{text}", padding(&text, columns))
    };

    // A narrow table has no dates.
    let is_narrow = columns < COLUMNS;
    let name = align_left(name, if is_narrow { 14 } else { 24 });
    let date = if is_narrow { "" } else { date };
    let score = align_right(score, 10);
    let length = align_right(length, 7);
    let row = format!("{place:>2}  {name}{score} {length}   {date}");
    row.trim_end().to_owned()
}

pub(super) fn draw_nothing_yet(paint: &mut Painter, area: Rect) {
    let line = area.centred(area.width, 2);
    paint.paragraph(line, &say!("no-scores"), Style::PLAIN);
}

impl Screen<Data<'_, '_>> for ScoreBoard {
    fn opened(&mut self, data: &mut Data) -> Go {
        let first = data.order().first().copied();
        self.table = self.table.or(data.table_of_live_round()).or(first);
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        match Intent::of(&data.bindings, key) {
            Some(Intent::Go(Direction::Left)) => self.turn_page(data, -1),
            Some(Intent::Go(Direction::Right)) => self.turn_page(data, 1),
            _ => {}
        }

        let items = self.items(&data.scores, COLUMNS);
        if data.bindings.action(key) == Some(Action::Restart)
            && let Some(entry) = self.menu.current(&items)
        {
            return data.race(entry);
        }
        match self.menu.handle(&data.bindings, &items, key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(entry, _) => data.watch(entry.clone()),
        }
    }

    fn keys(&self, data: &Data) -> Vec<(String, String)> {
        vec![
            (say!("key-arrows"), say!("help-tables")),
            (cap(Key::Enter), say!("help-watch")),
            (cap_of(&data.bindings, Action::Restart), say!("help-race")),
            (cap(Key::Esc), say!("menu-esc")),
        ]
    }

    fn buttons(&self, data: &Data) -> Vec<Button> {
        let mut buttons = vec![Button::back()];
        if self.table(&data.scores).is_some() {
            let label = say!("button-race");
            buttons.extend(Button::for_action(&data.bindings, Action::Restart, label));
        }
        buttons
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let race = cap_of(&data.bindings, Action::Restart);
        let mut area = paint.page(&say!("scores"), &say!("scores-footer", race));
        let Some(table) = self.table(&data.scores) else {
            return draw_nothing_yet(paint, area);
        };

        if area.height > 16 {
            area.take_top(1);
        }
        let title = table_title(&data.registry, table);
        paint.paragraph_at_top(&mut area, &title, Style::PLAIN.bold());
        self.draw_page_number(data, paint, area.take_top(2));

        let mut area = area.centred(COLUMNS, area.height);
        let [name, score, length, date] = ["name", "score", "length", "date"].map(|key| say!(key));
        let heading = line("", &name, &score, &length, &date, area.width);
        paint.left(area.take_top(1), &format!("   {heading}"), paint.faint());
        self.menu
            .draw(paint, area, &self.items(&data.scores, area.width));
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
