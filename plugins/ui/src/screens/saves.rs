//! The unfinished rounds, newest first.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::{MOST_SAVES, Notices, Save, Store};

use crate::launch;
use crate::menu::{Choice, Item, Menu};
use crate::paint::Painter;
use crate::stack::{Go, Screen};

pub(super) struct SavedRounds {
    menu: Menu,
    saves: Vec<Save>,
    /// Whether one more Backspace discards the chosen round.
    discarding: bool,
}

pub(super) fn load(world: &mut World, most: usize) -> Vec<Save> {
    world.resource::<Store>().clone().saves(most, &mut world.resource_mut::<Notices>().0)
}

impl SavedRounds {
    pub fn new(world: &mut World) -> Self {
        Self { menu: Menu::default(), saves: load(world, MOST_SAVES), discarding: false }
    }

    fn items(&self, world: &World) -> Vec<Item<usize>> {
        let item = |(index, save): (usize, &Save)| {
            let spec = &save.recording.spec;
            let mode = world.resource::<Registry>().entry(Kind::Mode, &spec.mode);
            let mode = mode.map_or(&spec.mode, |mode| &mode.title);
            let place = spec.level.as_ref().map_or(spec.size.to_string(), |it| it.title().into());
            let points = save.recording.scores.first().unwrap_or(&0);
            Item::new(index, format!("{mode}, {place}"))
                .showing(format!("{points} points  {:16}", save.when().unwrap_or_default()))
        };
        self.saves.iter().enumerate().map(item).collect()
    }
}

impl Screen for SavedRounds {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        let items = self.items(world);
        let confirmed = std::mem::take(&mut self.discarding);
        if let (Key::Backspace, Some(item)) = (key, self.menu.current(&items)) {
            self.discarding = !confirmed;
            if confirmed {
                let discarded = world.resource::<Store>().discard_save(&self.saves[item.action].id);
                let failure = discarded.err().map(|error| format!("Could not discard {error}"));
                world.resource_mut::<Notices>().0.extend(failure);
                self.saves = load(world, MOST_SAVES);
            }
            return Go::Stay;
        }
        match self.menu.handle(world, &items, key) {
            Choice::Nothing => Go::Stay,
            Choice::Back => launch::main_menu(world),
            Choice::Item(index, _) => launch::resume(world, &self.saves[index]),
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let help = match self.discarding {
            true => "Backspace again discards this round for good",
            false => "Enter continues   Backspace discards   Esc goes back",
        };
        let area = paint.page("Saved rounds", help);
        self.menu.draw(paint, area.centred(70, area.height), &self.items(world));
    }
}
