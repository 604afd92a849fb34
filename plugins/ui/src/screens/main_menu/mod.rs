//! The first screen.

mod logo;

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Kind, Registry, physical};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Save, Settings, WriteQueue};
use strum::VariantArray;

use crate::frame::{animate, now, repaint};
use crate::navigation::entries::{Entries, MenuEntry};
use crate::navigation::screen::{Go, Place, Screen};
use crate::options::UiOptions;
use crate::preferences::{self, usual_round};
use crate::screens::custom_game::NewGame;
use crate::screens::main_menu::logo::{LOGO_COLUMNS, LOGO_ROWS, draw_logo};
use crate::screens::saved_rounds::{SavedRounds, load_saves, summary};
use crate::screens::scores::board::ScoreTables;
use crate::screens::settings::SettingsScreen;
use crate::widgets::menu::{Intent, Menu, MenuEvent, MenuItem, cap, cycle};
use crate::widgets::paint::Painter;

const INTRO: Duration = Duration::from_millis(800);

pub(crate) struct MainMenu {
    menu: Menu,
    /// The newest two, which is enough to know whether there are several.
    saves: Vec<Save>,
    /// How many writes had been done when those were read.
    read_after: u64,
    /// When the title began to move, for as long as it does.
    intro: Option<Duration>,
}

#[derive(Clone)]
enum Pick {
    Continue,
    Saves,
    Classic,
    Plugin(MenuEntry),
    NewGame,
    Watch,
    Scores,
    Settings,
    Quit,
}

impl MainMenu {
    pub fn new(world: &mut World) -> Self {
        let read_after = world.resource::<WriteQueue>().done();
        Self {
            menu: Menu::default(),
            saves: load_saves(world, 2),
            read_after,
            intro: None,
        }
    }

    pub fn with_intro(self, world: &World) -> Self {
        Self {
            intro: world.resource::<Settings>().animations.then(|| now(world)),
            ..self
        }
    }

    fn items(&self, world: &World) -> Vec<MenuItem<Pick>> {
        let registry = world.resource::<Registry>();
        let plugins = |is_way_to_play| {
            let entries = world.resource::<Entries>().menu.iter();
            entries
                .filter(move |entry| entry.is_way_to_play == is_way_to_play)
                .map(|entry| {
                    let title = registry.phrase(&format!("entry-{}", entry.id), entry.title);
                    MenuItem::new(Pick::Plugin(entry.clone()), title)
                        .showing(entry.note.map(|note| note(world)).unwrap_or_default())
                })
        };

        let mut items = Vec::new();
        if let Some(newest) = self.saves.first() {
            items.push(MenuItem::new(Pick::Continue, say!("continue")).showing(summary(newest)));
        }
        if self.saves.len() > 1 {
            items.push(MenuItem::new(Pick::Saves, say!("saved-rounds")));
        }
        let difficulty = say!(&format!(
            "difficulty-{}",
            world.resource::<Settings>().difficulty
        ));
        items.push(
            MenuItem::new(Pick::Classic, registry.title(Kind::Mode, "classic"))
                .adjusting(difficulty),
        );
        items.extend(plugins(true));
        items.push(MenuItem::new(Pick::NewGame, say!("new-game")).showing(say!("new-game-note")));
        items.push(MenuItem::new(Pick::Watch, say!("watch-a-bot")));
        items.extend(plugins(false));
        items.extend(
            [
                (Pick::Scores, "scores"),
                (Pick::Settings, "settings"),
                (Pick::Quit, "quit"),
            ]
            .map(|(pick, key)| MenuItem::new(pick, say!(key))),
        );
        items
    }
}

/// It is saved at once, so that the player hears at once if it cannot be.
fn set_difficulty(world: &mut World, difficulty: Difficulty) {
    preferences::change(world, |settings| settings.difficulty = difficulty);
    preferences::save(world);
}

impl Screen for MainMenu {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.intro = None;
        let intent = Intent::of(world, key);
        if let (Key::Char(digit @ '1'..='3'), None) = (physical(key), intent) {
            set_difficulty(world, Difficulty::VARIANTS[digit as usize - '1' as usize]);
            return Go::Stay;
        }
        let MenuEvent::Chosen(pick, steps) = self.menu.handle(world, &self.items(world), key)
        else {
            return Go::Stay;
        };
        let mut usual = usual_round(world);
        match pick {
            Pick::Continue => Go::to(Place::Resume(self.saves[0].clone().into())),
            Pick::Saves => Go::open(SavedRounds::new(world)),
            Pick::Classic if intent == Some(Intent::Confirm) => Go::Play(usual),
            Pick::Classic => {
                set_difficulty(world, cycle(Difficulty::VARIANTS, &usual.difficulty, steps));
                Go::Stay
            }
            Pick::Plugin(entry) => (entry.open)(world),
            Pick::NewGame => Go::open(NewGame::as_last_time(world)),
            Pick::Watch => {
                usual.players = vec![Player::Bot(
                    world.resource::<UiOptions>().featured_bot.clone(),
                )];
                Go::SetUp(usual)
            }
            Pick::Scores => Go::open(ScoreTables::default()),
            Pick::Settings => Go::open(SettingsScreen::new(world)),
            Pick::Quit => Go::Quit,
        }
    }

    fn update(&mut self, world: &mut World) -> Go {
        if self.read_after != world.resource::<WriteQueue>().done() {
            let fresh = Self::new(world);
            self.saves = fresh.saves;
            self.read_after = fresh.read_after;
            repaint(world);
        }
        if self.intro.is_some() {
            self.intro = self.intro.filter(|&since| now(world) - since < INTRO);
            animate(world);
        }
        Go::Stay
    }

    fn keys(&self, _: &World) -> Vec<(String, String)> {
        vec![
            (say!("key-arrows"), say!("menu-arrows")),
            (cap(Key::Enter), say!("menu-enter")),
            ("1 2 3".to_owned(), say!("menu-digits")),
        ]
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let (items, screen) = (self.items(world), paint.screen());
        let rows = items.len() as i32 + 2;
        let has_logo = screen.width >= LOGO_COLUMNS && screen.height >= rows + LOGO_ROWS + 2;
        let heading = if has_logo { LOGO_ROWS + 2 } else { 2 };
        let mut area = screen.centred(screen.width, heading + rows);
        if has_logo {
            let progress = self.intro.map_or(1.0, |since| {
                (now(world) - since).div_duration_f32(INTRO).min(1.0)
            });
            draw_logo(paint, area.take_top(heading), progress);
        } else if area.height > 4 {
            paint.centre(area.take_top(heading), "ecsnake", paint.accent());
        }
        if area.height >= rows {
            paint.centre(area.take_bottom(1), &say!("main-footer"), paint.faint());
        }
        self.menu.draw(paint, area.centred(36, area.height), &items);
    }
}
