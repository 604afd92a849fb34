//! Colours: the themes on offer, and the look that one adds up to on this terminal.

mod built_in;
pub(crate) mod palette;
pub(crate) mod pattern;
mod shade;
pub(crate) mod skin;
pub(crate) mod terrain;

use bevy_ecs::prelude::*;
use ecsnake_core::host::Registry;
use ecsnake_storage::KnownLooks;
use ecsnake_terminal::Colours;

use palette::Palette;
use pattern::Patterns;

/// A set of colours that the player can choose in the settings.
#[derive(Clone, Debug)]
#[must_use]
pub struct Theme {
    pub(crate) id: String,
    pub(crate) title: &'static str,
    pub(crate) help: &'static str,
    palette: Palette,
    sixteen_colours: Palette,
    field: Option<Palette>,
    by_shape: bool,
}

impl Theme {
    /// The id is its name in the settings file, in any letter case. A catalogue's `theme-ID` and
    /// `theme-ID-help` translate the title and the line of help.
    pub fn new(id: &str, title: &'static str, help: &'static str, palette: Palette) -> Self {
        Self {
            id: id.to_lowercase(),
            title,
            help,
            palette,
            sixteen_colours: Palette::SIXTEEN,
            field: None,
            by_shape: false,
        }
    }

    /// With its own palette for a terminal that has only the colours 0 to 15.
    pub fn on_sixteen_colours(mut self, palette: Palette) -> Self {
        self.sixteen_colours = palette;
        self
    }

    /// Paints the board in the round's [`Terrain`](terrain::Terrain), where there are 256 colours
    /// and more than ASCII. What is on it takes its colours from this second palette.
    pub fn with_field(mut self, pieces: Palette) -> Self {
        self.field = Some(pieces);
        self
    }

    /// Has pieces differ in shape as well as in colour, even where that costs square cells.
    pub fn by_shape(mut self) -> Self {
        self.by_shape = true;
        self
    }

    pub(crate) fn translated_title(&self, registry: &Registry) -> String {
        registry.phrase(&format!("theme-{}", self.id), self.title)
    }

    pub(crate) fn translated_help(&self, registry: &Registry) -> String {
        registry.phrase(&format!("theme-{}-help", self.id), self.help)
    }

    fn palette(&self, colours: Colours) -> Palette {
        if colours == Colours::Many {
            self.palette
        } else {
            self.sixteen_colours
        }
    }
}

/// The game's own themes, and then those that plugins have registered.
#[derive(Resource)]
pub struct Themes(Vec<Theme>);

impl Default for Themes {
    fn default() -> Self {
        Self(built_in::themes())
    }
}

impl Themes {
    /// The id of each.
    pub(crate) fn ids(&self) -> Vec<String> {
        self.iter().map(|theme| theme.id.clone()).collect()
    }

    /// The id of each, with its line of help.
    pub fn list(&self, registry: &Registry) -> Vec<(String, String)> {
        self.iter()
            .map(|theme| (theme.id.clone(), theme.translated_help(registry)))
            .collect()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Theme> {
        self.0.iter()
    }

    /// The theme of this id, or else the first.
    pub(crate) fn get(&self, id: &str) -> &Theme {
        let theme = self.iter().find(|theme| theme.id == id);
        theme.unwrap_or(&self.0[0])
    }

    pub(crate) fn add(&mut self, theme: Theme) {
        match self.0.iter_mut().find(|known| known.id == theme.id) {
            Some(known) => *known = theme,
            None => self.0.push(theme),
        }
    }
}

/// The ids of the themes and the patterns that a game offers.
pub fn known_looks(world: &mut World) -> KnownLooks {
    KnownLooks {
        themes: world.get_resource_or_init::<Themes>().ids(),
        patterns: world.get_resource_or_init::<Patterns>().ids(),
    }
}
