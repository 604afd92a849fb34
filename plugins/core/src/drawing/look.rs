//! How things on the board are drawn.

use crate::board::pieces::BuiltInLook;
use unicode_width::UnicodeWidthChar;

/// What a thing means to the player. The theme turns this into a colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Role {
    /// Something in the way.
    Wall,
    /// Something to eat.
    Food,
    /// Something better than food.
    Prize,
    /// Something that protects the snake.
    Shield,
    /// Something to avoid.
    Danger,
    /// Something that moves or changes the snake.
    Portal,
    /// Decoration.
    Scenery,
    /// The third-best medal.
    Bronze,
    /// The second-best medal.
    Silver,
    /// The best medal.
    Gold,
}

/// The shape, colour role and legend line for entities with its [`LookId`](crate::prelude::LookId).
#[derive(Clone, Debug)]
#[must_use]
pub struct Look {
    pub(crate) id: &'static str,
    title: &'static str,
    role: Role,
    unicode: &'static str,
    ascii: &'static str,
    sprite: Option<&'static str>,
    large_sprite: Option<&'static str>,
    built_in: Option<BuiltInLook>,
}

impl Look {
    /// A look drawn as `??` until it is given [glyphs](Self::glyphs). The legend shows the title.
    pub fn new(id: &'static str, title: &'static str, role: Role) -> Self {
        Self {
            id,
            title,
            role,
            unicode: "??",
            ascii: "??",
            sprite: None,
            large_sprite: None,
            built_in: None,
        }
    }

    pub(super) fn of_built_in(built_in: BuiltInLook, title: &'static str, role: Role) -> Self {
        Self {
            built_in: Some(built_in),
            ..Self::new(built_in.id(), title, role)
        }
    }

    /// Two one-column characters for the usual look, and two for `--ascii`. Where a cell is one
    /// column wide, the first is used. In ASCII, `@` and `*` are kept for heads and food.
    pub fn glyphs(self, unicode: &'static str, ascii: &'static str) -> Self {
        Self {
            unicode,
            ascii,
            ..self
        }
    }

    /// Its shape in a large window, where a cell is 4x2 characters or more: 4 rows of 8 pixels.
    ///
    /// `#` is the role's colour, `+` is the theme's accent, and `.` is the ground. A `?` marks
    /// where a [`Label`](crate::prelude::Label) goes. One character holds a square of four pixels,
    /// in two colours at most.
    ///
    /// ```
    /// # use ecsnake_core::prelude::*;
    /// const GEM: &str = "
    ///     ..####..
    ///     ###++###
    ///     .######.
    ///     ...##...";
    /// let gem = Look::new("gem", "Gem", Role::Prize).glyphs("◆ ", "<>").sprite(GEM);
    /// ```
    pub fn sprite(self, drawing: &'static str) -> Self {
        Self {
            sprite: Some(drawing),
            ..self
        }
    }

    /// A finer [sprite](Self::sprite) for cells of 6x3 characters: 6 rows of 12 pixels.
    pub fn large_sprite(self, drawing: &'static str) -> Self {
        Self {
            large_sprite: Some(drawing),
            ..self
        }
    }

    /// Its line in the legend.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// Its colour role.
    pub fn role(&self) -> Role {
        self.role
    }

    /// Its two characters in the usual look.
    pub fn unicode(&self) -> &'static str {
        self.unicode
    }

    /// Its two characters in ASCII.
    pub fn ascii(&self) -> &'static str {
        self.ascii
    }

    /// Its drawing for cells of 4x2 characters, if it has one.
    pub fn sprite_drawing(&self) -> Option<&'static str> {
        self.sprite
    }

    /// Its drawing for cells of 6x3 characters, if it has one.
    pub fn large_sprite_drawing(&self) -> Option<&'static str> {
        self.large_sprite
    }

    /// Which of the game's own looks this is, if any.
    #[doc(hidden)]
    pub fn built_in(&self) -> Option<BuiltInLook> {
        self.built_in
    }

    /// What its author must mend, if anything.
    pub(crate) fn fault(&self) -> Option<String> {
        let need = if !self.has_good_glyphs() {
            "two one-column characters, then two ASCII ones other than @ and *"
        } else if self.sprite.is_some_and(|rows| !is_drawing(rows, 8, 4)) {
            "a sprite of 4 rows of 8 pixels, each of them one of . # + ?"
        } else if self
            .large_sprite
            .is_some_and(|rows| !is_drawing(rows, 12, 6))
        {
            "a large sprite of 6 rows of 12 pixels, each of them one of . # + ?"
        } else {
            return None;
        };
        Some(format!("the look {:?} needs {need}", self.id))
    }

    fn has_good_glyphs(&self) -> bool {
        let is_food = self.built_in == Some(BuiltInLook::Food);
        let uses_reserved = !is_food && self.ascii.contains(['@', '*']);

        fills_a_cell(self.unicode)
            && fills_a_cell(self.ascii)
            && self.ascii.is_ascii()
            && !uses_reserved
    }
}

fn fills_a_cell(glyphs: &str) -> bool {
    glyphs.chars().count() == 2 && glyphs.chars().all(|glyph| glyph.width() == Some(1))
}

fn is_drawing(drawing: &str, width: usize, height: usize) -> bool {
    let is_row = |row: &str| row.len() == width && row.chars().all(|pixel| ".#+?".contains(pixel));
    drawing.split_whitespace().count() == height && drawing.split_whitespace().all(is_row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_of_the_wrong_size_or_with_a_stray_character_is_a_fault() {
        let gem = || Look::new("gem", "Gem", Role::Prize);
        let good = "...##... ..#++#.. ..#?##.. ...##...";
        assert_eq!(gem().sprite(good).fault(), None);

        for bad in [
            "",
            "...##... ..####.. ...##...",
            "...##... ..####. ..####.. ...##...",
            "...##... ..#xx#.. ..####.. ...##...",
        ] {
            let fault = gem().sprite(bad).fault().unwrap();
            assert!(fault.starts_with("the look \"gem\" needs a sprite of 4 rows"));
        }

        let fault = gem().large_sprite(good).fault().unwrap();
        assert!(fault.contains("6 rows of 12"));
    }
}
