//! How things on the board are drawn.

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
    /// Something to avoid.
    Danger,
    /// Something that moves or changes the snake.
    Portal,
    /// Decoration.
    Scenery,
}

/// The glyphs, colour role and legend line for entities with its [`LookId`](crate::prelude::LookId).
#[derive(Clone, Debug)]
#[must_use]
pub struct Look {
    pub(crate) id: &'static str,
    title: &'static str,
    role: Role,
    unicode: &'static str,
    ascii: &'static str,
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

    pub(crate) fn fault(&self) -> Option<String> {
        let two_columns = |text: &str| {
            text.chars().count() == 2
                && text
                    .chars()
                    .all(|c| unicode_width::UnicodeWidthChar::width(c) == Some(1))
        };
        let reserved = self.id != "food" && self.ascii.contains(['@', '*']);
        let good = two_columns(self.unicode)
            && two_columns(self.ascii)
            && self.ascii.is_ascii()
            && !reserved;
        (!good).then(|| {
            format!(
                "the look {:?} needs two one-column characters, then two ASCII ones other than @ and *",
                self.id
            )
        })
    }
}
