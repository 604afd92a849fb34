//! What plugins add to the side panel, and to the box that ends a round.

use bevy_ecs::prelude::*;

/// Labelled values shown beside the board, such as `Time 0:42`. Each round starts with none.
/// A label and its value should fit fifteen columns between them.
#[derive(Resource, Clone, Default, Debug)]
pub struct Hud {
    lines: Vec<Line>,
    summary: Vec<String>,
}

#[derive(Clone, Debug)]
struct Line {
    label: &'static str,
    value: String,
    is_urgent: bool,
}

impl Hud {
    /// Shows a value, in place of any other under this label.
    pub fn set(&mut self, label: &'static str, value: impl ToString) {
        self.put(Line {
            label,
            value: value.to_string(),
            is_urgent: false,
        });
    }

    /// The same, so that it catches the eye.
    pub fn set_urgent(&mut self, label: &'static str, value: impl ToString) {
        self.put(Line {
            label,
            value: value.to_string(),
            is_urgent: true,
        });
    }

    /// Takes a line away.
    pub fn remove(&mut self, label: &str) {
        self.lines.retain(|line| line.label != label);
    }

    /// The value under a label.
    pub fn get(&self, label: &str) -> Option<&str> {
        Some(&self.line(label)?.value)
    }

    /// Whether the value under a label was set as urgent.
    pub fn is_urgent(&self, label: &str) -> bool {
        self.line(label).is_some_and(|line| line.is_urgent)
    }

    /// Every label and value, oldest first.
    pub fn lines(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.lines
            .iter()
            .map(|line| (line.label, line.value.as_str()))
    }

    /// Adds a line to the box that ends the round.
    pub fn sum_up(&mut self, line: impl Into<String>) {
        self.summary.push(line.into());
    }

    /// Those lines.
    pub fn summary(&self) -> &[String] {
        &self.summary
    }

    fn line(&self, label: &str) -> Option<&Line> {
        self.lines.iter().find(|line| line.label == label)
    }

    fn put(&mut self, new: Line) {
        match self.lines.iter_mut().find(|line| line.label == new.label) {
            Some(line) => *line = new,
            None => self.lines.push(new),
        }
    }
}
