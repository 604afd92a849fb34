//! The unfinished rounds, newest first.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Notices, Save, Store, WriteQueue, remove_save};

use crate::navigation::screen::{Go, Place, Screen};
use crate::widgets::menu::{Menu, MenuEvent, MenuItem, cap};
use crate::widgets::paint::Painter;

pub(crate) struct SavedRounds {
    menu: Menu,
    saves: Vec<Save>,
    /// Whether one more Backspace discards the chosen round.
    discarding: bool,
}

pub(crate) fn load_saves(world: &mut World, most: usize) -> Vec<Save> {
    world
        .resource::<Store>()
        .clone()
        .saves(most, &mut world.resource_mut::<Notices>().0)
}

/// How far a save has got, in a few words.
pub(crate) fn summary(save: &Save) -> String {
    if save.next_round.is_some() {
        return say!("next-round");
    }
    let points = save.recording.scores.first().unwrap_or(&0);
    say!("points", points)
}

impl SavedRounds {
    pub fn new(world: &mut World) -> Self {
        Self {
            menu: Menu::default(),
            saves: load_saves(world, usize::MAX),
            discarding: false,
        }
    }

    fn items(&self, world: &World) -> Vec<MenuItem<usize>> {
        let registry = world.resource::<Registry>();
        let item = |(index, save): (usize, &Save)| {
            let spec = &save.recording.spec;
            let mode = registry.title(Kind::Mode, &spec.mode);
            let place = match &spec.level {
                Some(level) => registry.level_title(level),
                None => spec.size.to_string(),
            };
            let when = save.when().unwrap_or_default();

            MenuItem::new(index, say!("mode-and-place", mode, place))
                .showing(format!("{}  {when:16}", summary(save)))
        };
        self.saves.iter().enumerate().map(item).collect()
    }
}

impl Screen for SavedRounds {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        let items = self.items(world);
        let confirmed = std::mem::take(&mut self.discarding);
        if let (Key::Backspace | Key::Delete, Some(&index)) = (key, self.menu.current(&items)) {
            self.discarding = !confirmed;
            if confirmed {
                let path = self.saves.remove(index).path;
                WriteQueue::push(world, "saves", move |_, _| remove_save(&path), |_, _| {});
            }
            return Go::Stay;
        }
        match self.menu.handle(world, &items, key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(index, _) => Go::to(Place::Resume(self.saves[index].clone().into())),
        }
    }

    fn keys(&self, _: &World) -> Vec<(String, String)> {
        let keys = [
            (Key::Enter, "help-continue"),
            (Key::Backspace, "help-discard"),
            (Key::Esc, "menu-esc"),
        ];
        keys.map(|(key, meaning)| (cap(key), say!(meaning))).into()
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let area = paint.page(
            &say!("saved-rounds"),
            &say!(if self.discarding {
                "discard-again"
            } else {
                "saves-footer"
            }),
        );
        self.menu
            .draw(paint, area.centred(70, area.height), &self.items(world));
    }
}
