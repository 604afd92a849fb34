//! The ground and the walls of a board, in a theme that paints a field.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::RoundSpec;

/// The colours of a place, each a number in the terminal's palette of 256. The pieces on it are
/// dark, so keep its ground light. More fields may come, so make yours from ours:
/// `Terrain { ground: 223, ..Terrain::MEADOW }`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Terrain {
    /// An empty cell.
    pub ground: u8,
    /// Every other empty cell.
    pub chequer: u8,
    /// The face of a wall.
    pub wall: u8,
    /// The foot of a wall, and the marks of its texture.
    pub wall_shadow: u8,
    /// What is drawn on a wall's face.
    pub texture: Texture,
    /// The band round the board.
    pub border: u8,
}

impl Terrain {
    /// Grass and hedges, where no plugin asks for anything else.
    pub const MEADOW: Self = Self {
        ground: 149,
        chequer: 150,
        wall: 28,
        wall_shadow: 22,
        texture: Texture::Speckles,
        border: 64,
    };
}

/// A pattern on walls.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Texture {
    /// Fine dots, as of leaves or of rough stone.
    Speckles,
    /// Courses of bricks.
    Bricks,
    /// Slanting streaks, as on ice.
    Streaks,
}

impl Texture {
    /// The glyph for a column and a row of the screen. It goes on from one cell to the next.
    pub(crate) fn glyph(self, x: i32, y: i32) -> char {
        let row = match self {
            Self::Speckles => ['░'; 4],
            Self::Bricks => ['┬', '─', '┴', '─'],
            Self::Streaks => ['╱', ' ', ' ', ' '],
        };
        let shift = if self == Self::Bricks { 2 * y } else { y };
        row[(x + shift).rem_euclid(4) as usize]
    }
}

type Condition = Box<dyn Fn(&RoundSpec) -> bool + Send + Sync>;

/// The terrains that plugins have registered, each with the rounds that it is for.
#[derive(Resource, Default)]
pub(crate) struct Terrains(Vec<(Terrain, Condition)>);

impl Terrains {
    pub fn add(&mut self, terrain: Terrain, is_for: Condition) {
        self.0.push((terrain, is_for));
    }

    /// The last that is for this round.
    pub fn of(&self, spec: &RoundSpec) -> Terrain {
        let found = self.0.iter().rfind(|(_, is_for)| is_for(spec));
        found.map_or(Terrain::MEADOW, |&(terrain, _)| terrain)
    }
}
