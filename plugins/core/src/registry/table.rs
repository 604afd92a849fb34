//! The registered things of one kind, in the order that they came, and found by id.

use std::collections::HashMap;

use super::entry::Entry;

#[derive(Clone)]
pub(super) struct Table<T> {
    rows: Vec<(Entry, T)>,
    /// A folder may hold thousands of levels.
    row_by_key: HashMap<String, usize>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            row_by_key: HashMap::new(),
        }
    }
}

/// An id that two outsiders, or two of the game's own plugins, both registered.
pub(super) struct Duplicate;

impl<T> Table<T> {
    pub fn get(&self, id: &str) -> Option<(&Entry, &T)> {
        let (entry, item) = &self.rows[*self.row_by_key.get(&key(id))?];
        Some((entry, item))
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.rows.iter().map(|(entry, _)| entry)
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().map(|(_, item)| item)
    }

    /// Where an outsider and the game have the same id, the outsider's wins, whichever came first.
    pub fn add(&mut self, entry: Entry, item: T) -> Result<(), Duplicate> {
        let Some(&row) = self.row_by_key.get(&key(&entry.id)) else {
            self.row_by_key.insert(key(&entry.id), self.rows.len());
            self.rows.push((entry, item));
            return Ok(());
        };

        let (known, _) = &self.rows[row];
        if known.bundled == entry.bundled {
            return Err(Duplicate);
        }
        if known.bundled {
            self.rows[row] = (entry, item);
        }
        Ok(())
    }

    pub fn remove(&mut self, id: &str) {
        let Some(removed) = self.row_by_key.remove(&key(id)) else {
            return;
        };
        self.rows.remove(removed);
        for row in self.row_by_key.values_mut().filter(|row| **row > removed) {
            *row -= 1;
        }
    }
}

/// Letter case matters in a bot's address, and in no other id.
fn key(id: &str) -> String {
    if id.contains("://") {
        id.to_owned()
    } else {
        id.to_ascii_lowercase()
    }
}
