//! A map from cells to values that is cleared in constant time, so that a short search costs no
//! more on a large board.

use ecsnake_core::prelude::*;

#[derive(Clone)]
pub(crate) struct CellMap<T> {
    size: Size,
    /// Each value, with the generation in which it was inserted.
    entries: Vec<(u64, T)>,
    /// Entries of any earlier generation have been cleared.
    generation: u64,
}

impl<T: Copy + Default> CellMap<T> {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            entries: vec![(0, T::default()); size.area()],
            generation: 1,
        }
    }

    pub fn clear(&mut self) {
        self.generation += 1;
    }

    pub fn get(&self, cell: Position) -> Option<T> {
        if !self.size.contains(cell) {
            return None;
        }
        let (generation, value) = self.entries[self.size.index(cell)];
        (generation == self.generation).then_some(value)
    }

    pub fn contains(&self, cell: Position) -> bool {
        self.get(cell).is_some()
    }

    /// A cell that is off the board keeps no value.
    pub fn insert(&mut self, cell: Position, value: T) {
        if self.size.contains(cell) {
            self.entries[self.size.index(cell)] = (self.generation, value);
        }
    }
}
