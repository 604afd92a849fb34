//! The settings. Each change shows at once, and all are saved on the way out.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Bindings, Kind, Preset, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::{LanguageChoice, Settings, SnakeLook, Store, Theme};
use ecsnake_terminal::Style;
use strum::VariantArray;

use super::keys::KeysScreen;
use super::prompt::Prompt;
use crate::board::cells::draw_snake;
use crate::board::layout::Scale;
use crate::hud::legend::draw_legend;
use crate::language::Languages;
use crate::navigation::screen::{Go, Screen};
use crate::options::UiOptions;
use crate::preferences::{change, next_board, save};
use crate::theme::skin::Skin;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem, cycle, on_off};
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

pub(crate) struct SettingsScreen {
    menu: Menu,
    /// The player's own keys, which stay on offer while the presets are tried.
    custom: Option<Bindings>,
    /// Each with its name in itself.
    languages: Vec<(LanguageChoice, String)>,
}

#[derive(Clone, Copy)]
enum Row {
    Name,
    Language,
    Difficulty,
    Board,
    Theme,
    Look,
    Ascii,
    Animations,
    Bell,
    Keyboard,
    Keys,
    Back,
}

impl SettingsScreen {
    pub fn new(world: &World) -> Self {
        let languages = Languages::find(world.resource()).names(world.resource());
        Self {
            menu: Menu::default(),
            custom: None,
            languages,
        }
    }

    fn items(&self, world: &World) -> [MenuItem<Row>; 12] {
        let settings = world.resource::<Settings>();
        let language = match language_in_force(world) {
            LanguageChoice::System => say!("language-system"),
            tag => self
                .languages
                .iter()
                .find(|it| it.0 == tag && !Skin::of(world).ascii)
                .map_or(tag.to_string(), |it| it.1.clone()),
        };
        let keyboard = Preset::of(&settings.keys).map_or(say!("keyboard-own"), |it| {
            say!("keyboard-preset", name = it)
        });
        [
            MenuItem::new(Row::Name, say!("name")).showing(&settings.name),
            MenuItem::new(Row::Language, say!("language")).adjusting(language),
            MenuItem::new(Row::Difficulty, say!("difficulty"))
                .adjusting(say!(&format!("difficulty-{}", settings.difficulty))),
            MenuItem::new(Row::Board, say!("board")).adjusting(settings.board),
            MenuItem::new(Row::Theme, say!("theme"))
                .adjusting(say!(&format!("theme-{}", settings.theme))),
            MenuItem::new(Row::Look, say!("snake-look"))
                .adjusting(say!(&format!("snake-look-{}", settings.look))),
            MenuItem::new(Row::Ascii, say!("ascii-look")).adjusting(on_off(settings.ascii)),
            MenuItem::new(Row::Animations, say!("animations"))
                .adjusting(on_off(settings.animations)),
            MenuItem::new(Row::Bell, say!("bell")).adjusting(on_off(settings.bell)),
            MenuItem::new(Row::Keyboard, say!("keyboard")).adjusting(keyboard),
            MenuItem::new(Row::Keys, say!("keys")),
            MenuItem::new(Row::Back, say!("back")),
        ]
    }

    fn next_keys(&mut self, keys: &Bindings, steps: i32) -> Bindings {
        if Preset::of(keys).is_none() {
            self.custom = Some(keys.clone());
        }
        let with_plugins = |preset: &Preset| {
            let mut bindings = preset.bindings();
            bindings.plugins.clone_from(&keys.plugins);
            bindings
        };
        let choices: Vec<_> = Preset::VARIANTS
            .iter()
            .map(with_plugins)
            .chain(self.custom.clone())
            .collect();
        cycle(&choices, keys, steps)
    }
}

fn language_in_force(world: &World) -> LanguageChoice {
    world
        .resource::<UiOptions>()
        .language
        .as_ref()
        .unwrap_or(&world.resource::<Settings>().language)
        .clone()
}

impl Screen for SettingsScreen {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        let (row, steps) = match self.menu.handle(world, &self.items(world), key) {
            MenuEvent::Nothing => return Go::Stay,
            MenuEvent::Back => (Row::Back, 0),
            MenuEvent::Chosen(row, steps) => (row, steps),
        };
        match row {
            Row::Back => {
                save(world);
                return Go::Back;
            }
            Row::Name => return Go::open(Prompt::for_name(world, false)),
            Row::Keys => return Go::open(KeysScreen::default()),
            Row::Language => {
                let choices: Vec<_> = [LanguageChoice::System]
                    .into_iter()
                    .chain(self.languages.iter().map(|it| it.0.clone()))
                    .collect();
                let next = cycle(&choices, &language_in_force(world), steps);
                world.resource_mut::<UiOptions>().language = None;
                change(world, |it| it.language = next);
            }
            Row::Difficulty => change(world, |it| {
                it.difficulty = cycle(Difficulty::VARIANTS, &it.difficulty, steps)
            }),
            Row::Board => change(world, |it| it.board = next_board(it.board, steps)),
            Row::Theme => change(world, |it| {
                it.theme = cycle(Theme::VARIANTS, &it.theme, steps)
            }),
            Row::Look => change(world, |it| {
                it.look = cycle(SnakeLook::VARIANTS, &it.look, steps)
            }),
            Row::Keyboard => change(world, |it| it.keys = self.next_keys(&it.keys, steps)),
            Row::Ascii => change(world, |it| it.ascii ^= true),
            Row::Animations => change(world, |it| it.animations ^= true),
            Row::Bell => change(world, |it| it.bell ^= true),
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.page(&say!("settings"), &say!("settings-footer"));
        if area.height > 17 {
            let path = world.resource::<Store>().settings_path();
            paint.paragraph(
                area.take_bottom(3),
                &say!("kept-in", path = path.display()),
                paint.faint(),
            );
            paint.centre(
                area.take_bottom(2),
                &world.resource::<Settings>().theme.help(),
                Style::PLAIN,
            );
        }
        self.menu
            .draw(paint, area.take_left(40), &self.items(world));
        draw_sample(world, paint, area);
    }
}

/// Two snakes and the registered looks, as the current theme draws them.
fn draw_sample(world: &World, paint: &mut Painter, area: Rect) {
    let looks: Vec<_> = world.resource::<Registry>().entries(Kind::Look).collect();
    let frame = Rect {
        y: area.y,
        ..area.centred(30, looks.len() as i32 + 7)
    };
    if frame.width >= 24 && frame.height >= 6 {
        let mut inside = paint.frame(frame, paint.faint()).inset(2, 0);
        inside.take_top(1);
        draw_snake(paint, inside.take_top(1), 0, 8, 9);
        draw_snake(paint, inside.take_top(2), 1, 5, 6);
        looks.iter().for_each(|look| {
            draw_legend(
                world.resource(),
                paint,
                inside.take_top(1),
                &look.id,
                Scale::Small,
            )
        });
    }
}
