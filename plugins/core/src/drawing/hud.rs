//! What plugins add to the side panel, and to the box that ends a round.

use bevy_ecs::prelude::*;

/// Labelled values shown beside the board, such as `Time 0:42`. Each round starts with none.
/// A label and its value should fit fifteen columns between them.
#[derive(Resource, Default, Debug)]
pub struct Hud {
    lines: Vec<(&'static str, String)>,
    urgent: Vec<&'static str>,
    summary: Vec<String>,
}

impl Hud {
    /// Shows a value, in place of any other under this label.
    pub fn set(&mut self, label: &'static str, value: impl ToString) {
        self.urgent.retain(|&urgent| urgent != label);
        match self.lines.iter_mut().find(|line| line.0 == label) {
            Some(line) => line.1 = value.to_string(),
            None => self.lines.push((label, value.to_string())),
        }
    }

    /// The same, so that it catches the eye.
    pub fn set_urgent(&mut self, label: &'static str, value: impl ToString) {
        self.set(label, value);
        self.urgent.push(label);
    }

    /// Takes a line away.
    pub fn remove(&mut self, label: &str) {
        self.lines.retain(|line| line.0 != label);
    }

    /// The value under a label.
    pub fn get(&self, label: &str) -> Option<&str> {
        self.lines().find(|line| line.0 == label).map(|line| line.1)
    }

    /// Whether the value under a label was set as urgent.
    pub fn is_urgent(&self, label: &str) -> bool {
        self.urgent.contains(&label)
    }

    /// Every label and value, oldest first.
    pub fn lines(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.lines
            .iter()
            .map(|(label, value)| (*label, value.as_str()))
    }

    /// Adds a line to the box that ends the round.
    pub fn sum_up(&mut self, line: impl Into<String>) {
        self.summary.push(line.into());
    }

    /// Those lines.
    pub fn summary(&self) -> &[String] {
        &self.summary
    }
}
