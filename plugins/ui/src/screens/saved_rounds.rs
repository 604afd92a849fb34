//! The unfinished rounds, newest first.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Bindings, Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Notices, Save, Store, WriteQueue, remove_save};
use ecsnake_terminal::Style;

use super::resuming::Resuming;
use crate::navigation::{go::Go, screen::Screen};
use crate::shown::names::name_in_spec;
use crate::widgets::button::Button;
use crate::widgets::key_names::cap;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::Painter;
use crate::widgets::question::{Question, Response};
use crate::widgets::rule_names::{list, switches_on};

const COLUMNS_FOR_DATES: i32 = 70;

#[derive(Default)]
pub(super) struct SavedRounds {
    menu: Menu,
    saves: Vec<Save>,
    /// Its answer is the place of the round to discard, if any.
    question: Option<Question<Option<usize>>>,
}

#[derive(SystemParam)]
pub(super) struct Data<'w, 's> {
    bindings: Res<'w, Bindings>,
    registry: Res<'w, Registry>,
    files: SaveFiles<'w>,
    commands: Commands<'w, 's>,
}

#[derive(SystemParam)]
pub(crate) struct SaveFiles<'w> {
    store: Res<'w, Store>,
    notices: ResMut<'w, Notices>,
}

impl SaveFiles<'_> {
    pub fn load(&mut self, most: usize) -> Vec<Save> {
        self.store.saves(most, &mut self.notices.0)
    }
}

/// How far a save has got, in a few words.
pub(super) fn progress_of(registry: &Registry, save: &Save) -> String {
    let spec = save.next_round.as_ref().unwrap_or(&save.recording.spec);
    if let Some(summary) = registry.summary(spec) {
        return summary;
    }
    if save.next_round.is_some() {
        return say!("next-round");
    }
    if spec.players.len() > 1 && registry.ranking(spec) == Ranking::Unranked {
        return say!("at-move", tick = save.recording.ticks);
    }
    let points = save.recording.scores.first().unwrap_or(&0);
    say!("points", points)
}

/// Everyone but the first person.
fn opponents(registry: &Registry, spec: &RoundSpec) -> Vec<String> {
    let own_seat = spec
        .players
        .iter()
        .position(|player| *player == Player::Human);
    let seats = (0..spec.players.len()).filter(|&seat| Some(seat) != own_seat);
    let name = |seat| {
        name_in_spec(registry, spec, seat).unwrap_or_else(|| say!("player", number = seat + 1))
    };
    seats.map(name).collect()
}

/// Its mode, its opponents, its board and its modifiers.
fn rules_of(registry: &Registry, save: &Save) -> String {
    let spec = &save.recording.spec;
    let mut mode = registry.title(Kind::Mode, &spec.mode);
    let opponents = opponents(registry, spec);
    if !opponents.is_empty() {
        mode = say!("mode-against", mode, opponents = list(&opponents));
    }
    let place = match &spec.level {
        Some(level) => registry.level_title(level),
        None => spec.size.to_string(),
    };

    let mut parts = vec![say!("mode-and-place", mode, place)];
    parts.extend(switches_on(registry, spec));
    list(&parts)
}

/// When it was saved, if its file says, and its rules.
pub(super) fn describe(registry: &Registry, save: &Save) -> String {
    let rules = rules_of(registry, save);
    match save.when() {
        Some(when) => say!("saved-when", when, rules),
        None => rules,
    }
}

impl SavedRounds {
    fn items(&self, registry: &Registry, has_dates: bool) -> Vec<MenuItem<usize>> {
        let mut items = Vec::new();
        for (index, save) in self.saves.iter().enumerate() {
            let mut value = progress_of(registry, save);
            if has_dates {
                value += &format!("  {:16}", save.when().unwrap_or_default());
            }
            items.push(MenuItem::new(index, rules_of(registry, save)).showing(value));
        }
        items
    }

    fn discard(&mut self, index: usize, commands: &mut Commands) {
        let path = self.saves.remove(index).path;
        commands.queue(|world: &mut World| {
            WriteQueue::push(world, "saves", move |_, _| remove_save(&path), |_, _| {});
        });
    }
}

impl Screen<Data<'_, '_>> for SavedRounds {
    fn opened(&mut self, data: &mut Data) -> Go {
        self.saves = data.files.load(usize::MAX);
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        if let Some(question) = &mut self.question {
            match question.key(&data.bindings, key) {
                Response::Undecided => return Go::Stay,
                Response::Answered(Some(index)) => self.discard(index, &mut data.commands),
                Response::Answered(None) | Response::Dismissed => {}
            }
            self.question = None;
            return Go::Stay;
        }

        let items = self.items(&data.registry, false);
        if matches!(key, Key::Backspace | Key::Delete)
            && let Some(&index) = self.menu.current(&items)
        {
            let answers = [
                (None, say!("discard-no")),
                (Some(index), say!("discard-yes")),
            ];
            self.question = Some(Question::new(say!("discard-question"), answers));
            return Go::Stay;
        }

        match self.menu.handle(&data.bindings, &items, key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(index, _) => Go::open(Resuming(self.saves[index].clone())),
        }
    }

    fn keys(&self, _: &Data) -> Vec<(String, String)> {
        vec![
            (cap(Key::Enter), say!("help-continue")),
            (cap(Key::Backspace), say!("help-discard-round")),
            (cap(Key::Esc), say!("menu-esc")),
        ]
    }

    fn buttons(&self, _: &Data) -> Vec<Button> {
        vec![
            Button::back(),
            Button::new(Key::Backspace, say!("help-discard-round")),
        ]
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let mut area = paint.page(&say!("saved-rounds"), &say!("saves-footer"));
        let items = self.items(&data.registry, area.width >= COLUMNS_FOR_DATES);

        // A row may be too short for all the modifiers.
        if area.height > 8
            && let Some(&index) = self.menu.current(&items)
        {
            let rules = rules_of(&data.registry, &self.saves[index]);
            paint.paragraph(area.take_bottom(3), &rules, Style::PLAIN);
        }
        self.menu.draw(paint, area, &items);

        if let Some(question) = &self.question {
            question.draw(paint);
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
