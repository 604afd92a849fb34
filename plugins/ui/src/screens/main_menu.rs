//! The first screen.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::physical;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Save, Settings};
use strum::VariantArray;

use super::{new_game::NewGame, saves, scores::ScoreBoard, settings::SettingsScreen, title};
use crate::input::now;
use crate::menu::{Choice, Intent, Item, Menu, cycle};
use crate::paint::Painter;
use crate::stack::{Go, Screen, animate};
use crate::{UiPlugin, launch, preferences};

const INTRO: Duration = Duration::from_millis(800);

pub(crate) struct MainMenu {
    menu: Menu,
    /// The newest two, which is enough to know whether there are several.
    saves: Vec<Save>,
    /// When the title began to move, for as long as it does.
    intro: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Pick {
    Continue,
    Saves,
    Play,
    Difficulty,
    NewGame,
    Watch,
    Scores,
    Settings,
    Quit,
}

impl MainMenu {
    pub fn new(world: &mut World) -> Self {
        Self { menu: Menu::default(), saves: saves::load(world, 2), intro: None }
    }

    pub fn with_intro(self, world: &World) -> Self {
        Self { intro: world.resource::<Settings>().animations.then(|| now(world)), ..self }
    }

    fn items(&self, world: &World) -> Vec<Item<Pick>> {
        let saved = self.saves.first().map(|save| {
            Item::new(Pick::Continue, "Continue")
                .showing(format!("{} points", save.recording.scores.first().unwrap_or(&0)))
        });
        let others = self.saves.get(1).map(|_| Item::new(Pick::Saves, "Saved rounds"));
        let always = [
            Item::new(Pick::Play, "Play"),
            Item::new(Pick::NewGame, "New game").showing("modes, levels"),
            Item::new(Pick::Watch, "Watch a bot"),
            Item::new(Pick::Difficulty, "Difficulty")
                .adjusting(world.resource::<Settings>().difficulty),
            Item::new(Pick::Scores, "Scores"),
            Item::new(Pick::Settings, "Settings"),
            Item::new(Pick::Quit, "Quit"),
        ];
        saved.into_iter().chain(others).chain(always).collect()
    }
}

impl Screen for MainMenu {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.intro = None;
        if let (Key::Char(digit @ '1'..='3'), None) = (physical(key), Intent::of(world, key)) {
            preferences::change(world, |settings| {
                settings.difficulty = Difficulty::VARIANTS[digit as usize - '1' as usize]
            });
            return Go::Stay;
        }
        let Choice::Item(pick, steps) = self.menu.handle(world, &self.items(world), key) else {
            return Go::Stay;
        };
        let mut usual = world.resource::<Settings>().usual_round();
        match pick {
            Pick::Continue => {
                self.saves.first().map_or(Go::Stay, |save| launch::resume(world, save))
            }
            Pick::Saves => Go::open(saves::SavedRounds::new(world)),
            Pick::Play => launch::new_round(world, usual),
            Pick::NewGame => Go::open(NewGame::new(usual)),
            Pick::Watch => {
                usual.players =
                    vec![Player::Bot(world.resource::<UiPlugin>().featured_bot.clone())];
                Go::open(NewGame::new(usual))
            }
            Pick::Difficulty => {
                preferences::change(world, |settings| {
                    settings.difficulty = cycle(Difficulty::VARIANTS, &usual.difficulty, steps)
                });
                Go::Stay
            }
            Pick::Scores => Go::open(ScoreBoard::new(world)),
            Pick::Settings => Go::open(SettingsScreen::default()),
            Pick::Quit => Go::Quit,
        }
    }

    fn update(&mut self, world: &mut World) -> Go {
        if self.intro.is_some() {
            self.intro = self.intro.filter(|&since| now(world) - since < INTRO);
            animate(world);
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let (items, screen) = (self.items(world), paint.screen());
        let rows = items.len() as i32 + 2;
        let has_logo = screen.width >= title::COLUMNS && screen.height >= rows + title::ROWS + 2;
        let heading = if has_logo { title::ROWS + 2 } else { 2 };
        let mut area = screen.centred(screen.width, heading + rows);
        if has_logo {
            let progress = self
                .intro
                .map_or(1.0, |since| (now(world) - since).div_duration_f32(INTRO).min(1.0));
            title::draw(paint, area.take_top(heading), progress);
        } else if area.height > 4 {
            paint.centre(area.take_top(heading), "ecsnake", paint.skin.accent());
        }
        if area.height >= rows {
            paint.centre(
                area.take_bottom(1),
                "Arrows choose   Enter selects   1 2 3 difficulty",
                paint.skin.faint(),
            );
        }
        self.menu.draw(paint, area.centred(32, area.height), &items);
    }
}
