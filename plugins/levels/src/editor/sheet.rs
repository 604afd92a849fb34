//! A drawing that need not be a level yet, and what can be done to it.

use ecsnake_core::prelude::*;

/// The longest side that the editor takes, so that checking the drawing keeps up with the keys.
pub(super) const MOST_SIDE: i32 = 200;

#[derive(Clone, PartialEq, Debug)]
pub(super) struct Sheet {
    pub title: String,
    /// At least one, all of one length, in the characters of [`Level::new`].
    pub rows: Vec<String>,
}

/// Which other cells a stroke also reaches.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(super) enum Mirror {
    #[default]
    Off,
    Across,
    Down,
    Both,
    Turned,
}

impl Mirror {
    pub fn next(self) -> Self {
        [
            Self::Across,
            Self::Down,
            Self::Both,
            Self::Turned,
            Self::Off,
        ][self as usize]
    }

    pub fn title(self) -> String {
        say!(&format!("mirror-{self:?}").to_lowercase())
    }

    fn flips(self) -> &'static [(bool, bool)] {
        match self {
            Self::Off => &[],
            Self::Across => &[(true, false)],
            Self::Down => &[(false, true)],
            Self::Both => &[(true, false), (false, true), (true, true)],
            Self::Turned => &[(true, true)],
        }
    }
}

impl Sheet {
    pub fn blank(title: &str) -> Self {
        let mut sheet = Self {
            title: title.to_owned(),
            rows: Vec::new(),
        };
        sheet.resize(Size::default());
        sheet.set(Position::new(4, sheet.height() / 2), '@');
        sheet
    }

    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn get(&self, cell: Position) -> Option<char> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        row.as_bytes()
            .get(usize::try_from(cell.x).ok()?)
            .map(|&byte| byte.into())
    }

    fn set(&mut self, cell: Position, glyph: char) {
        let x = cell.x as usize;
        self.rows[cell.y as usize].replace_range(x..=x, glyph.encode_utf8(&mut [0; 4]));
    }

    pub fn paint(&mut self, cell: Position, glyph: char, mirror: Mirror) {
        let (right, bottom) = (self.width() - 1, self.height() - 1);
        for &(across, down) in [(false, false)].iter().chain(mirror.flips()) {
            self.set(
                Position::new(
                    if across { right - cell.x } else { cell.x },
                    if down { bottom - cell.y } else { cell.y },
                ),
                glyph,
            );
        }
    }

    /// Paints a line, since a quick mouse skips cells.
    pub fn stroke(&mut self, from: Position, to: Position, glyph: char, mirror: Mirror) {
        let (x, y) = (to.x - from.x, to.y - from.y);
        let steps = x.abs().max(y.abs()).max(1);
        for step in 1..=steps {
            self.paint(
                Position::new(from.x + x * step / steps, from.y + y * step / steps),
                glyph,
                mirror,
            );
        }
    }

    pub fn resize(&mut self, size: Size) {
        let width = size.width() as usize;
        self.rows.resize(size.height() as usize, String::new());
        self.rows
            .iter_mut()
            .for_each(|row| *row = format!("{row:width$.width$}"));
    }

    fn count(&self, glyph: char) -> usize {
        self.rows.iter().map(|row| row.matches(glyph).count()).sum()
    }

    /// The digit that waits for its other end, or else the first that is unused.
    pub fn next_portal(&self) -> Option<char> {
        [1, 0].into_iter().find_map(|count| {
            "1234567890"
                .chars()
                .find(|&digit| self.count(digit) == count)
        })
    }

    pub fn level(&self, id: &str) -> Result<Level, LevelError> {
        Level::new(id, &self.title, &self.rows)
    }

    /// The same without any unpaired portal, for checking a drawing while a pair is being placed.
    pub fn paired(&self) -> Self {
        let odd: Vec<_> = ('0'..='9')
            .filter(|&digit| self.count(digit) != 2)
            .collect();
        Self {
            rows: self
                .rows
                .iter()
                .map(|row| row.replace(&odd[..], " "))
                .collect(),
            ..self.clone()
        }
    }
}
