//! The keys in force, and the rules of this round.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Action, Bindings, Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use crate::frame::Window;
use crate::navigation::{go::Go, screen::Screen};
use crate::theme::skin::Skin;
use crate::widgets::menu::Intent;
use crate::widgets::page::Page;
use crate::widgets::paint::{Painter, wrap};
use crate::widgets::rect::Rect;

const TERM_COLUMNS: i32 = 18;
/// In fewer columns, each term is above its meaning.
const NARROW: i32 = 40;

pub(crate) struct Help {
    /// Each a term and its meaning.
    keys: Vec<(String, String)>,
    rules: Vec<(String, String)>,
    /// The rows that have been scrolled past.
    scrolled: usize,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w> {
    bindings: Res<'w, Bindings>,
    window: Res<'w, Window>,
    skin: Res<'w, Skin>,
}

enum Row {
    Heading(String),
    /// A term, which only its first line has, and a line of its meaning.
    Line(String, String),
    Whole(String, Style),
    Blank,
}

impl Help {
    /// With the rules of this round, or else of any round.
    pub fn new(
        keys: Vec<(String, String)>,
        registry: &Registry,
        round: Option<&RoundSpec>,
    ) -> Self {
        let about = |kind, id: &str| (registry.title(kind, id), registry.help(kind, id));
        let mut rules = Vec::new();
        if let Some(spec) = round {
            rules.push(about(Kind::Mode, &spec.mode));
            for id in &spec.modifiers {
                rules.push(about(Kind::Modifier, id));
            }
            if spec.wrap {
                rules.push((say!("wrap"), say!("wrap-help")));
            }
        }
        rules.push((say!("help-always"), say!("help-basics")));

        Self {
            keys,
            rules,
            scrolled: 0,
        }
    }

    fn rows(&self, area: Rect) -> Vec<Row> {
        let mut rows = Vec::new();
        if !self.keys.is_empty() {
            rows.push(Row::Heading(say!("keys")));
            rows.extend(lines(&self.keys, area));
            rows.push(Row::Blank);
        }
        rows.push(Row::Heading(say!("help-rules")));
        rows.extend(lines(&self.rules, area));
        rows
    }

    fn scroll_down(&mut self, data: &Data) {
        let page = Page::new(data.window.area(), &say!("help-footer"), *data.skin);
        let area = text_area(page.body);
        let rows_in_view = area.height.max(1) as usize;
        let rows_hidden = self.rows(area).len().saturating_sub(rows_in_view);
        self.scrolled = (self.scrolled + 1).min(rows_hidden);
    }
}

fn text_area(page: Rect) -> Rect {
    page.inset(2, 0)
}

fn lines(entries: &[(String, String)], area: Rect) -> Vec<Row> {
    let mut rows = Vec::new();
    for (term, meaning) in entries {
        if area.width < NARROW {
            rows.push(Row::Whole(term.clone(), Style::PLAIN.bold()));
            let lines = wrap(meaning, area.width).into_iter();
            rows.extend(lines.map(|line| Row::Whole(line, Style::PLAIN)));
            continue;
        }

        let mut term = term.clone();
        for line in wrap(meaning, area.width - TERM_COLUMNS) {
            rows.push(Row::Line(std::mem::take(&mut term), line));
        }
    }
    rows
}

impl Screen<Data<'_>> for Help {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        match Intent::of(&data.bindings, key) {
            Some(Intent::Go(Direction::Down)) => self.scroll_down(data),
            Some(Intent::Go(Direction::Up)) => self.scrolled = self.scrolled.saturating_sub(1),
            _ if data.bindings.action(key) == Some(Action::Quit) => return Go::Quit,
            _ => return Go::Back,
        }
        Go::Stay
    }

    fn draw(&self, _: &Data, paint: &mut Painter) {
        let mut area = text_area(paint.page(&say!("help"), &say!("help-footer")));
        for row in self.rows(area).into_iter().skip(self.scrolled) {
            let mut place = area.take_top(1);
            match row {
                Row::Heading(title) => paint.left(place, &title, paint.accent()),
                Row::Line(term, meaning) => {
                    let term_place = place.take_left(TERM_COLUMNS).inset(1, 0);
                    paint.left(term_place, &term, Style::PLAIN.bold());
                    paint.left(place, &meaning, Style::PLAIN);
                }
                Row::Whole(text, style) => paint.left(place, &text, style),
                Row::Blank => {}
            }
        }
    }

    /// It has no help of its own.
    fn keys(&self, _: &Data) -> Vec<(String, String)> {
        Vec::new()
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
