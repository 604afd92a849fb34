//! Lines that plugins add to the side panel.

use bevy_ecs::prelude::*;

/// Labelled values shown beside the board, such as `Time 0:42`. Each round starts with none.
/// A label and its value should fit fifteen columns between them.
#[derive(Resource, Default, Debug)]
pub struct Hud(Vec<(&'static str, String)>);

impl Hud {
    /// Shows a value, in place of any other under this label.
    pub fn set(&mut self, label: &'static str, value: impl ToString) {
        match self.0.iter_mut().find(|line| line.0 == label) {
            Some(line) => line.1 = value.to_string(),
            None => self.0.push((label, value.to_string())),
        }
    }

    /// Takes a line away.
    pub fn remove(&mut self, label: &str) {
        self.0.retain(|line| line.0 != label);
    }

    /// The value under a label.
    pub fn get(&self, label: &str) -> Option<&str> {
        self.lines().find(|line| line.0 == label).map(|line| line.1)
    }

    /// Every label and value, oldest first.
    pub fn lines(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(label, value)| (*label, value.as_str()))
    }
}
