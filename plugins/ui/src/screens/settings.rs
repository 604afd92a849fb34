//! The settings. Each change shows at once, and all are saved on the way out.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Bindings, Kind, Preset, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::{LanguageChoice, Name, SnakeLook, Store};
use ecsnake_terminal::Style;
use strum::VariantArray;

use super::keys::KeysScreen;
use super::prompt::Prompt;
use crate::board::border::draw_frame;
use crate::board::cells::draw_snake;
use crate::board::layout::Scale;
use crate::hud::legend::draw_legend;
use crate::language::Languages;
use crate::navigation::go::Go;
use crate::navigation::screen::{Guest, Screen};
use crate::options::UiOptions;
use crate::preferences::{Preferences, next_board};
use crate::theme::Themes;
use crate::theme::pattern::Patterns;
use crate::theme::terrain::Terrain;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem, cycle};
use crate::widgets::pace::Pace;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

const MENU_COLUMNS: i32 = 40;

#[derive(Default)]
pub(crate) struct SettingsScreen {
    menu: Menu,
    /// The player's own keys, which stay on offer while the presets are tried.
    own_keys: Option<Bindings>,
    /// Each with its name in itself.
    languages: Vec<(LanguageChoice, String)>,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w, 's> {
    registry: Res<'w, Registry>,
    themes: Res<'w, Themes>,
    patterns: Res<'w, Patterns>,
    progress: Res<'w, Progress>,
    store: Res<'w, Store>,
    guest: Option<Res<'w, Guest>>,
    options: ResMut<'w, UiOptions>,
    preferences: Preferences<'w, 's>,
}

#[derive(Clone, Copy)]
enum Row {
    Name,
    Language,
    Difficulty,
    Board,
    Theme,
    Look,
    Pattern,
    Ascii,
    Animations,
    Bell,
    Keyboard,
    Keys,
    Back,
}

impl Data<'_, '_> {
    fn language_in_force(&self) -> &LanguageChoice {
        let flag = self.options.language.as_ref();
        flag.unwrap_or(&self.preferences.language)
    }

    fn explain(&self, row: Row) -> String {
        match row {
            Row::Name => say!("name-help"),
            Row::Language => say!("language-help"),
            Row::Difficulty => Pace::of_settings(&self.preferences).help(),
            Row::Board => say!("board-help"),
            Row::Theme => {
                let theme = self.themes.get(&self.preferences.theme);
                theme.translated_help(&self.registry)
            }
            Row::Look => say!(&format!("snake-look-{}-help", self.preferences.look)),
            Row::Pattern => {
                let next = self.patterns.next_to_unlock(&self.progress);
                next.unwrap_or_else(|| say!("snake-pattern-help"))
            }
            Row::Ascii => say!("ascii-look-help"),
            Row::Animations => say!("animations-help"),
            Row::Bell => say!("bell-help"),
            Row::Keyboard => say!("keyboard-help"),
            Row::Keys => say!("keys-help"),
            Row::Back => String::new(),
        }
    }
}

impl SettingsScreen {
    /// A language's own name may not be in ASCII, and its tag is.
    fn items(&self, data: &Data, in_ascii: bool) -> Vec<MenuItem<Row>> {
        let settings = &*data.preferences;
        let language = self.name_of(data.language_in_force(), in_ascii);
        let pace = Pace::of_settings(settings).title();
        let theme = data.themes.get(&settings.theme);
        let theme = theme.translated_title(&data.registry);
        let look = say!(&format!("snake-look-{}", settings.look));
        let pattern = data
            .patterns
            .worn_title(settings, &data.progress, &data.registry);
        let keyboard = match Preset::of(&settings.keys) {
            Some(name) => say!("keyboard-preset", name),
            None => say!("keyboard-own"),
        };

        let mut items = Vec::new();
        if data.store.fixed_name().is_none() {
            items.push(MenuItem::new(Row::Name, say!("name")).showing(&settings.name));
        }
        items.extend([
            MenuItem::new(Row::Language, say!("language")).adjusting(language),
            MenuItem::new(Row::Difficulty, say!("difficulty")).adjusting(pace),
            MenuItem::new(Row::Board, say!("board")).adjusting(settings.board),
            MenuItem::new(Row::Theme, say!("theme")).adjusting(theme),
            MenuItem::new(Row::Look, say!("snake-look")).adjusting(look),
            MenuItem::new(Row::Pattern, say!("snake-pattern")).adjusting(pattern),
            MenuItem::new(Row::Ascii, say!("ascii-look")).switch(settings.ascii),
            MenuItem::new(Row::Animations, say!("animations")).switch(settings.animations),
            MenuItem::new(Row::Bell, say!("bell")).switch(settings.bell),
        ]);
        if !data.options.is_touch {
            items.push(MenuItem::new(Row::Keyboard, say!("keyboard")).adjusting(keyboard));
            items.push(MenuItem::new(Row::Keys, say!("keys")));
        }
        items.push(MenuItem::new(Row::Back, say!("back")));
        items
    }

    fn name_of(&self, language: &LanguageChoice, in_ascii: bool) -> String {
        if *language == LanguageChoice::System {
            return say!("language-system");
        }
        match self.languages.iter().find(|(known, _)| known == language) {
            Some((_, name)) if !in_ascii => name.clone(),
            _ => language.to_string(),
        }
    }

    fn next_language(&self, current: &LanguageChoice, steps: i32) -> LanguageChoice {
        let mut choices = vec![LanguageChoice::System];
        choices.extend(self.languages.iter().map(|(language, _)| language.clone()));
        cycle(&choices, current, steps)
    }

    fn next_keys(&mut self, current: &Bindings, steps: i32) -> Bindings {
        if Preset::of(current).is_none() {
            self.own_keys = Some(current.clone());
        }

        let mut choices = Vec::new();
        for preset in Preset::VARIANTS {
            let mut bindings = preset.bindings();
            bindings.plugins.clone_from(&current.plugins);
            choices.push(bindings);
        }
        choices.extend(self.own_keys.clone());
        cycle(&choices, current, steps)
    }

    fn adjust(&mut self, data: &mut Data, row: Row, steps: i32) {
        let mut new = data.preferences.clone();
        match row {
            Row::Language => {
                new.language = self.next_language(data.language_in_force(), steps);
                data.options.language = None;
            }
            Row::Difficulty => Pace::of_settings(&new)
                .next(steps)
                .put_in_settings(&mut new),
            Row::Board => new.board = next_board(new.board, steps),
            Row::Theme => new.theme = cycle(&data.themes.ids(), &new.theme, steps),
            Row::Look => new.look = cycle(SnakeLook::VARIANTS, &new.look, steps),
            Row::Pattern => {
                let unlocked = data.patterns.unlocked_ids(&data.progress);
                new.pattern = cycle(&unlocked, &new.pattern, steps);
            }
            Row::Keyboard => new.keys = self.next_keys(&new.keys, steps),
            Row::Ascii => new.ascii = !new.ascii,
            Row::Animations => new.animations = !new.animations,
            Row::Bell => new.bell = !new.bell,
            Row::Name | Row::Keys | Row::Back => {}
        }
        data.preferences.change(|settings| *settings = new);
    }
}

impl Screen<Data<'_, '_>> for SettingsScreen {
    fn opened(&mut self, data: &mut Data) -> Go {
        self.languages = Languages::find(&data.store).names(&data.registry);
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        let items = self.items(data, false);
        match self.menu.handle(&data.preferences.keys, &items, key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back | MenuEvent::Chosen(Row::Back, _) => {
                data.preferences.save();
                Go::Back
            }
            MenuEvent::Chosen(Row::Name, _) => Go::open(Prompt::for_name(&data.preferences.name)),
            MenuEvent::Chosen(Row::Keys, _) => Go::open(KeysScreen::default()),
            MenuEvent::Chosen(row, steps) => {
                self.adjust(data, row, steps);
                Go::Stay
            }
        }
    }

    fn answer(&mut self, data: &mut Data, text: &str) -> Result<Go, String> {
        let name: Name = text.parse()?;
        data.preferences.change(|settings| settings.name = name);
        data.preferences.save();
        Ok(Go::Stay)
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let items = self.items(data, paint.skin.ascii);
        let mut area = paint.page(&say!("settings"), &say!("settings-footer"));
        if area.height > 17 {
            let path_area = area.take_bottom(3);
            if data.guest.is_none() {
                let path = data.store.settings_path();
                let text = say!("kept-in", path = path.display());
                paint.paragraph(path_area, &text, paint.faint());
            }

            if let Some(&row) = self.menu.current(&items) {
                paint.paragraph_at_bottom(&mut area, &data.explain(row), 2, Style::PLAIN);
            }
        }

        self.menu
            .draw(paint, area.take_left(paint.wider(MENU_COLUMNS)), &items);
        draw_sample(&data.registry, paint, area);
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}

/// Two snakes and the registered looks, as the current theme draws them.
fn draw_sample(registry: &Registry, paint: &mut Painter, area: Rect) {
    let looks: Vec<_> = registry.entries(Kind::Look).collect();
    let mut frame = area.centred(30, looks.len() as i32 + 7);
    frame.y = area.y;
    if frame.width < 24 || frame.height < 6 {
        return;
    }

    let skin = paint.skin.on(Terrain::MEADOW);
    draw_frame(paint, frame, false, skin.terrain);
    paint.in_skin(skin, |paint| {
        let board = frame.inset(1, 1);
        paint.fill(board, Style::PLAIN);

        let mut inside = board.inset(2, 0);
        inside.take_top(1);
        draw_snake(paint, inside.take_top(1), Scale::Small, 0, 0..=8);
        draw_snake(paint, inside.take_top(2), Scale::Small, 1, 0..=5);
        for look in looks {
            let row = inside.take_top(1);
            draw_legend(registry, paint, row, &look.id, Scale::Small, skin);
        }
    });
}
