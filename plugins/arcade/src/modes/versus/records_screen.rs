//! The table of every person's record against every opponent.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::record::{Contest, Pairing};

const TABLE_COLUMNS: i32 = 72;

#[derive(Default)]
pub(super) struct RecordsScreen {
    menu: Menu,
}

#[derive(SystemParam)]
pub(super) struct Data<'w> {
    pub bindings: Res<'w, Bindings>,
    pub progress: Res<'w, Progress>,
    pub titles: Titles<'w>,
}

/// A row for each opponent, under a heading for each person.
fn items(data: &Data) -> Vec<MenuItem<()>> {
    let mut items = Vec::new();
    let mut last_person = None;
    for pairing in Pairing::stored(&data.progress) {
        if last_person.as_ref() != Some(&pairing.person) {
            let name = pairing.person.title(&data.titles);
            items.push(MenuItem::heading(say!("records-of", name)));
        }

        let opponent = pairing.opponent.title(&data.titles);
        items.push(MenuItem::new((), opponent).showing(describe(&pairing, &data.progress)));
        last_person = Some(pairing.person);
    }
    items
}

fn describe(pairing: &Pairing, progress: &Progress) -> String {
    let matches = pairing.record(progress, Contest::Match);
    let rounds = pairing.record(progress, Contest::Round);
    say!(
        "record-in-full",
        matches = format!("{}-{}", matches.won, matches.lost),
        rounds = format!("{}-{}", rounds.won, rounds.lost),
        drawn = rounds.drawn
    )
}

impl Screen<Data<'_>> for RecordsScreen {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        match self.menu.handle(&data.bindings, &items(data), key) {
            MenuEvent::Back => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let page = paint.page(&say!("records"), &say!("records-footer"));
        let area = page.centred(TABLE_COLUMNS, page.height);
        self.menu.draw(paint, area, &items(data));
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
