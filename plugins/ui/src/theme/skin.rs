//! The look that the settings, the flags and the terminal add up to.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::Animations;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Settings, SnakeLook};
use ecsnake_terminal::{Abilities, Charset, Color, Colours, Style};

use super::Themes;
use super::palette::{Palette, Paper};
use super::pattern::{PatternColours, Patterns};
use super::shade::is_dark;
use super::terrain::Terrain;
use crate::options::UiOptions;

const BLACK: Color = Color::Palette(0);
const WHITE: Color = Color::Palette(15);

pub(crate) fn plugin(app: &mut App) {
    app.world_mut()
        .run_system_cached(follow_settings)
        .expect("the settings have been loaded");
}

pub(crate) fn follow_settings(
    choices: Choices,
    mut animations: ResMut<Animations>,
    mut commands: Commands,
) {
    let skin = Skin::new(&choices);
    animations.0 = skin.animates;
    commands.insert_resource(skin);
}

/// What a skin is made from.
#[derive(SystemParam)]
pub(crate) struct Choices<'w> {
    settings: Res<'w, Settings>,
    abilities: Res<'w, Abilities>,
    options: Res<'w, UiOptions>,
    themes: Res<'w, Themes>,
    patterns: Res<'w, Patterns>,
    progress: Res<'w, Progress>,
}

#[derive(Resource, Clone, Copy, Debug)]
pub(crate) struct Skin {
    pub limits: Abilities,
    /// Whether drawings are in ASCII. Text need not be.
    pub ascii: bool,
    pub colour: bool,
    /// Whether things must differ in shape even where that costs square cells.
    pub by_shape: bool,
    pub solid: bool,
    pub animates: bool,
    /// Whether it is for fingers, which need large rows and have no keys.
    pub is_touch: bool,
    pub palette: Palette,
    /// The palette for the board, if the theme paints a field.
    field: Option<Palette>,
    /// The field that is being drawn on, if any.
    pub terrain: Option<Terrain>,
    pub pattern: Option<PatternColours>,
}

impl Skin {
    fn new(choices: &Choices) -> Self {
        let settings = &choices.settings;
        let mut limits = *choices.abilities;
        if choices.options.ascii || settings.ascii {
            limits.charset = Charset::Ascii;
        }

        let theme = choices.themes.get(&settings.theme);
        let pattern = choices.patterns.worn_colours(settings, &choices.progress);
        let colour = limits.colours > Colours::None;
        Self {
            limits,
            ascii: limits.charset < Charset::Full,
            colour,
            by_shape: !colour || theme.by_shape,
            solid: settings.look == SnakeLook::Solid,
            // Scripts read the ASCII look, so nothing passes over it.
            animates: settings.animations && limits.charset != Charset::Ascii,
            is_touch: choices.options.is_touch,
            palette: theme.palette(limits.colours),
            // Thin letters are hard to read on a bright ground.
            field: theme
                .field
                .filter(|_| limits.colours == Colours::Many && limits.charset == Charset::Full),
            terrain: None,
            pattern: pattern.filter(|_| limits.colours == Colours::Many && !theme.by_shape),
        }
    }

    /// The look of a board on this terrain. It is no different unless the theme paints a field.
    pub fn on(self, terrain: Terrain) -> Self {
        let Some(pieces) = self.field else {
            return self;
        };
        let paper = Paper {
            text: pieces.faint,
            ground: terrain.ground,
            chequer: terrain.chequer,
        };
        let palette = Palette {
            paper: Some(paper),
            wall: terrain.wall,
            ..pieces
        };
        Self {
            palette,
            terrain: Some(terrain),
            ..self
        }
    }

    pub fn pick<T>(&self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    pub fn role(&self, role: Role) -> Style {
        Style::fg(self.palette.role(role))
    }

    /// A style in which a space is a block of this colour, which unlike `█` leaves no seams.
    pub fn block(&self, color: Color) -> Style {
        if self.colour {
            Style::PLAIN.on(color)
        } else {
            Style::PLAIN.reversed()
        }
    }

    /// The same, for glyphs on the block: in black, or in white where that is dark.
    pub fn badge(&self, color: Color) -> Style {
        match color {
            _ if !self.colour => Style::PLAIN.reversed(),
            Color::Palette(index) if is_dark(index) => Style::fg(WHITE).on(color),
            _ => Style::fg(BLACK).on(color),
        }
    }

    /// One character that shows an upper and a lower square in their colours, on `ground`.
    pub fn half_block(&self, halves: [Option<Color>; 2], ground: Color) -> (char, Style) {
        match halves {
            [None, None] => (' ', Style::PLAIN.on(ground)),
            [Some(upper), None] => ('▀', Style::fg(upper).on(ground)),
            [None, Some(lower)] => ('▄', Style::fg(lower).on(ground)),
            [Some(upper), Some(lower)] if upper == lower || !self.colour => {
                (' ', self.block(upper))
            }
            [Some(upper), Some(lower)] => ('▄', Style::fg(lower).on(upper)),
        }
    }
}
