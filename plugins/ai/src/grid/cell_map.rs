//! A value for some cells of a board, cleared in constant time.

use ecsnake_core::prelude::*;

pub(crate) struct CellMap<T> {
    size: Size,
    /// An entry counts only while it bears the current `edition`.
    entries: Vec<(u32, T)>,
    edition: u32,
}

impl<T: Copy + Default> CellMap<T> {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            entries: vec![Default::default(); size.area()],
            edition: 1,
        }
    }

    pub fn clear(&mut self) {
        match self.edition.checked_add(1) {
            Some(edition) => self.edition = edition,
            None => *self = Self::new(self.size),
        }
    }

    pub fn get(&self, cell: Position) -> Option<T> {
        let (edition, value) = self
            .size
            .contains(cell)
            .then(|| self.entries[self.size.index(cell)])?;
        (edition == self.edition).then_some(value)
    }

    /// A cell that is off the board keeps no value.
    pub fn insert(&mut self, cell: Position, value: T) {
        if self.size.contains(cell) {
            self.entries[self.size.index(cell)] = (self.edition, value);
        }
    }
}
