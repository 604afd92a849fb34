//! The first screen.

mod logo;

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Real, Time};
use ecsnake_core::host::{Bindings, BuiltInLook, Kind, Registry, physical};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Save, WriteQueue};
use ecsnake_terminal::Style;
use strum::VariantArray;

use super::custom_game::CustomGame;
use super::resuming::Resuming;
use super::saved_rounds::{SaveFiles, SavedRounds, describe, progress_of};
use super::scores::list::ScoreTables;
use super::settings::SettingsScreen;
use crate::frame::{ANIMATION_STEP, repaint};
use crate::navigation::entries::{Entries, Open, update_notes};
use crate::navigation::screen::{Guest, Screen};
use crate::navigation::stack::Stack;
use crate::navigation::{
    commands::{ScreenCommands, go_where},
    go::Go,
};
use crate::options::UiOptions;
use crate::preferences::Preferences;
use crate::widgets::key_names::cap;
use crate::widgets::menu::{Intent, Menu, MenuEvent, MenuItem};
use crate::widgets::pace::Pace;
use crate::widgets::page::wrap_hints;
use crate::widgets::paint::Painter;
use logo::Logo;

const INTRO: Duration = Duration::from_millis(800);
const COLUMNS: i32 = 36;
/// In a narrower window, the details of a row take more than one line.
const NARROW: i32 = 80;

#[derive(Default)]
pub(crate) struct MainMenu {
    menu: Menu,
    /// The newest two, which is enough to know whether there are several.
    saves: Vec<Save>,
    /// How many writes had been done when those were read.
    read_after: Option<u64>,
    intro: Intro,
}

/// The animation of the logo.
#[derive(Clone, Copy, Default)]
enum Intro {
    Wanted,
    PlayingSince(Duration),
    #[default]
    Over,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w, 's> {
    bindings: Res<'w, Bindings>,
    registry: Res<'w, Registry>,
    entries: Res<'w, Entries>,
    options: Res<'w, UiOptions>,
    time: Res<'w, Time<Real>>,
    writes: Res<'w, WriteQueue>,
    guest: Option<Res<'w, Guest>>,
    stack: Res<'w, Stack>,
    save_files: SaveFiles<'w>,
    preferences: Preferences<'w, 's>,
    commands: Commands<'w, 's>,
}

#[derive(Clone)]
enum Row {
    Continue,
    SavedRounds,
    Classic,
    Plugin(Open),
    CustomGame,
    Watch,
    Scores,
    Settings,
    Back,
    Quit,
}

impl Data<'_, '_> {
    fn plugin_items(&self, ways_to_play: bool) -> Vec<MenuItem<Row>> {
        let mut items = Vec::new();
        for entry in &self.entries.menu {
            let is_allowed = self.guest.is_none() || entry.is_open_to_guests;
            if is_allowed && entry.is_way_to_play == ways_to_play {
                let key = format!("entry-{}", entry.id);
                let title = self.registry.phrase(&key, entry.title);
                let row = Row::Plugin(entry.open.clone());
                items.push(MenuItem::new(row, title).showing(&entry.note));
            }
        }
        items
    }

    /// It is saved at once, so that the player hears at once if it cannot be.
    fn set_pace(&mut self, pace: Pace) -> Go {
        self.preferences
            .change(|settings| pace.put_in_settings(settings));
        self.preferences.save();
        Go::Stay
    }
}

impl MainMenu {
    pub fn with_intro() -> Self {
        Self {
            intro: Intro::Wanted,
            ..Self::default()
        }
    }

    fn items(&self, data: &Data) -> Vec<MenuItem<Row>> {
        let mut items = Vec::new();
        if let Some(newest) = self.saves.first() {
            let progress = progress_of(&data.registry, newest);
            items.push(MenuItem::new(Row::Continue, say!("continue")).showing(progress));
        }
        if self.saves.len() > 1 {
            items.push(MenuItem::new(Row::SavedRounds, say!("saved-rounds")));
        }

        let classic = data.registry.title(Kind::Mode, "classic");
        let pace = Pace::of_settings(&data.preferences).title();
        items.push(
            MenuItem::new(Row::Classic, classic)
                .adjusting(pace)
                .playable(),
        );
        items.extend(data.plugin_items(true));
        items.push(MenuItem::new(Row::CustomGame, say!("new-game")).showing(say!("new-game-note")));
        items.push(MenuItem::new(Row::Watch, say!("watch-a-bot")));

        items.extend(data.plugin_items(false));
        items.push(MenuItem::new(Row::Scores, say!("scores")));
        items.push(MenuItem::new(Row::Settings, say!("settings")));
        if data.stack.has_root {
            items.push(MenuItem::new(Row::Back, say!("back-to-lobby")));
        } else {
            items.push(MenuItem::new(Row::Quit, say!("quit")));
        }
        items
    }

    fn choose(&self, data: &mut Data, row: Row) -> Go {
        let mut usual = data.preferences.usual_round();
        match row {
            Row::Continue => Go::open(Resuming(self.saves[0].clone())),
            Row::SavedRounds => Go::open(SavedRounds::default()),
            Row::Classic => Go::Play(usual),
            Row::Plugin(open) => {
                data.commands.queue(go_where(move |world| open(world)));
                Go::Stay
            }
            Row::CustomGame => Go::open(CustomGame::as_last_time(usual)),
            Row::Watch => {
                usual.players = vec![Player::Bot(data.options.featured_bot.clone())];
                Go::Play(usual)
            }
            Row::Scores => Go::open(ScoreTables::default()),
            Row::Settings => Go::open(SettingsScreen::default()),
            Row::Back => Go::Back,
            Row::Quit => Go::Quit,
        }
    }

    /// More about the row under the cursor, where its own few words are not enough.
    fn details(&self, data: &Data, items: &[MenuItem<Row>]) -> String {
        let pace = Pace::of_settings(&data.preferences);
        match self.menu.current(items) {
            Some(Row::Continue) => describe(&data.registry, &self.saves[0]),
            Some(Row::Classic) if pace.is_steady => pace.help(),
            _ => String::new(),
        }
    }

    /// From 0 to 1.
    fn intro_progress(&self, data: &Data) -> f32 {
        let Intro::PlayingSince(start) = self.intro else {
            return 1.0;
        };
        let elapsed = data.time.elapsed() - start;
        elapsed.div_duration_f32(INTRO).min(1.0)
    }
}

impl Screen<Data<'_, '_>> for MainMenu {
    fn opened(&mut self, data: &mut Data) -> Go {
        self.intro = match self.intro {
            Intro::Wanted if data.preferences.animations => {
                Intro::PlayingSince(data.time.elapsed())
            }
            _ => Intro::Over,
        };
        self.update(data)
    }

    fn update(&mut self, data: &mut Data) -> Go {
        data.commands.queue(update_notes);

        let writes_done = Some(data.writes.done());
        if self.read_after != writes_done {
            self.read_after = writes_done;
            self.saves = data.save_files.load(2);
            data.commands.queue(repaint);
        }

        if matches!(self.intro, Intro::PlayingSince(_)) {
            data.commands.redraw_within(ANIMATION_STEP);
        }
        if self.intro_progress(data) >= 1.0 {
            self.intro = Intro::Over;
        }
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        self.intro = Intro::Over;
        let intent = Intent::of(&data.bindings, key);
        let mut pace = Pace::of_settings(&data.preferences);
        if intent.is_none()
            && let Key::Char(digit @ '1'..='3') = physical(key)
        {
            pace.difficulty = Difficulty::VARIANTS[digit as usize - '1' as usize];
            return data.set_pace(pace);
        }

        match self.menu.handle(&data.bindings, &self.items(data), key) {
            MenuEvent::Chosen(Row::Classic, steps) if intent != Some(Intent::Confirm) => {
                data.set_pace(pace.next(steps))
            }
            MenuEvent::Chosen(row, _) => self.choose(data, row),
            MenuEvent::Back if data.stack.has_root => Go::Back,
            MenuEvent::Back | MenuEvent::Nothing => Go::Stay,
        }
    }

    fn keys(&self, _: &Data) -> Vec<(String, String)> {
        vec![
            (say!("key-arrows"), say!("menu-arrows")),
            (cap(Key::Enter), say!("menu-enter")),
            ("1 2 3".to_owned(), say!("menu-digits")),
        ]
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let items = self.items(data);
        let screen = paint.screen();
        let footer = say!("main-footer");
        let footer_rows = wrap_hints(&footer, screen.width).len() as i32;
        let details_rows = if screen.width < NARROW { 3 } else { 1 };
        let body_rows = paint.menu_rows(items.len()) + details_rows + footer_rows;

        let logo = Logo::fit(paint, screen.height - body_rows);
        let heading_rows = logo.map_or(1, Logo::rows);
        let gap = (screen.height - heading_rows - body_rows).clamp(0, paint.zoom().0);

        let mut area = screen.centred(screen.width, heading_rows + gap + body_rows);
        if let Some(logo) = logo {
            let food = data.registry.look(BuiltInLook::Food.id());
            logo.draw(
                paint,
                area.take_top(heading_rows),
                food,
                self.intro_progress(data),
            );
        } else if area.height > 4 {
            paint.centre(area.take_top(heading_rows), "ecsnake", paint.accent());
        }
        area.take_top(gap);

        if area.height >= body_rows {
            paint.hints(area.take_bottom(footer_rows), &footer, paint.faint());
            let details = self.details(data, &items);
            paint.paragraph(area.take_bottom(details_rows), &details, Style::PLAIN);
        }
        self.menu.draw(
            paint,
            area.centred(paint.wider(COLUMNS), area.height),
            &items,
        );
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
