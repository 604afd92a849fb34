//! The settings. Each change shows at once, and all are saved on the way out.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Bindings, Preset};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Settings, Store, Theme};
use ecsnake_terminal::Style;
use strum::VariantArray;

use super::{keys::KeysScreen, name::NameEntry, preview};
use crate::menu::{Choice, Item, Menu, cycle, on_off};
use crate::paint::Painter;
use crate::preferences::{change, next_board, save};
use crate::stack::{Go, Screen};

#[derive(Default)]
pub(crate) struct SettingsScreen {
    menu: Menu,
    /// The player's own keys, which stay on offer while the presets are tried.
    custom: Option<Bindings>,
}

#[derive(Clone, Copy)]
enum Row {
    Name,
    Difficulty,
    Board,
    Theme,
    Ascii,
    Animations,
    Bell,
    Keyboard,
    Keys,
    Back,
}

fn items(settings: &Settings) -> [Item<Row>; 10] {
    [
        Item::new(Row::Name, "Name").showing(&settings.name),
        Item::new(Row::Difficulty, "Difficulty").adjusting(settings.difficulty),
        Item::new(Row::Board, "Board").adjusting(settings.board),
        Item::new(Row::Theme, "Theme").adjusting(settings.theme),
        Item::new(Row::Ascii, "ASCII look").adjusting(on_off(settings.ascii)),
        Item::new(Row::Animations, "Animations").adjusting(on_off(settings.animations)),
        Item::new(Row::Bell, "Bell").adjusting(on_off(settings.bell)),
        Item::new(Row::Keyboard, "Keyboard").adjusting(
            Preset::of(&settings.keys).map_or("your own".to_owned(), |preset| preset.to_string()),
        ),
        Item::new(Row::Keys, "Keys"),
        Item::new(Row::Back, "Back"),
    ]
}

impl Screen for SettingsScreen {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world, &items(world.resource()), key) {
            Choice::Nothing => {}
            Choice::Back | Choice::Item(Row::Back, _) => {
                save(world);
                return Go::Back;
            }
            Choice::Item(Row::Name, _) => return Go::open(NameEntry::new(world)),
            Choice::Item(Row::Keys, _) => return Go::open(KeysScreen::default()),
            Choice::Item(Row::Difficulty, steps) => change(world, |it| {
                it.difficulty = cycle(Difficulty::VARIANTS, &it.difficulty, steps)
            }),
            Choice::Item(Row::Board, steps) => {
                change(world, |it| it.board = next_board(it.board, steps))
            }
            Choice::Item(Row::Theme, steps) => {
                change(world, |it| it.theme = cycle(Theme::VARIANTS, &it.theme, steps))
            }
            Choice::Item(Row::Keyboard, steps) => change(world, |it| {
                if Preset::of(&it.keys).is_none() {
                    self.custom = Some(it.keys.clone());
                }
                let presets = Preset::VARIANTS.iter().map(|preset| preset.bindings());
                let choices: Vec<_> = presets.chain(self.custom.clone()).collect();
                it.keys = cycle(&choices, &it.keys, steps);
            }),
            Choice::Item(Row::Ascii, _) => change(world, |it| it.ascii ^= true),
            Choice::Item(Row::Animations, _) => change(world, |it| it.animations ^= true),
            Choice::Item(Row::Bell, _) => change(world, |it| it.bell ^= true),
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let settings = world.resource::<Settings>();
        let mut area = paint
            .page("Settings", "Arrows choose and change   Enter edits   Esc saves and goes back");
        if area.height > 14 {
            let path = world.resource::<Store>().settings_path();
            paint.paragraph(
                area.take_bottom(3),
                &format!("Kept in {}", path.display()),
                paint.skin.faint(),
            );
            paint.centre(
                area.take_bottom(2),
                &format!("Theme {}: {}", settings.theme, settings.theme.help().to_lowercase()),
                Style::PLAIN,
            );
        }
        self.menu.draw(paint, area.take_left(40), &items(settings));
        preview::draw_theme(world, paint, area);
    }
}
