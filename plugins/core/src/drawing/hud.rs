//! What plugins add to the side panel, and to the box that ends a round.

use bevy_ecs::prelude::*;

use crate::spec::seat::Seat;

/// Something that the panel usually shows, and that a rule may [hide](Hud::hide).
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum PanelItem {
    /// The score, for a round that is not played for points.
    Score,
    /// The key that lends the snake to a bot, for a round whose reward that would forfeit.
    LendKey,
}

/// Labelled values shown beside the board, such as `Time 0:42`. Each round starts with none.
/// A label and its value should fit fifteen columns between them.
#[derive(Resource, Clone, Default, Debug)]
pub struct Hud {
    lines: Vec<Line>,
    summary: Vec<String>,
    heading: Option<String>,
    hidden: Vec<PanelItem>,
    wins: [u32; Seat::COUNT],
    ranks_by_score: bool,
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

    /// Names the round, in place of its mode or its level.
    pub fn set_heading(&mut self, heading: impl Into<String>) {
        self.heading = Some(heading.into());
    }

    /// That name.
    pub fn heading(&self) -> Option<&str> {
        self.heading.as_deref()
    }

    /// Leaves something out of the panel. A hidden key still works.
    pub fn hide(&mut self, item: PanelItem) {
        if self.shows(item) {
            self.hidden.push(item);
        }
    }

    /// Whether no rule has hidden it.
    pub fn shows(&self, item: PanelItem) -> bool {
        !self.hidden.contains(&item)
    }

    /// Has the panel list the snakes by their scores, and the round end on a podium.
    pub fn rank_by_score(&mut self) {
        self.ranks_by_score = true;
    }

    /// Whether a rule has asked for that.
    pub fn ranks_by_score(&self) -> bool {
        self.ranks_by_score
    }

    /// Gives the rounds that a seat has won in this match. The leaders are listed by name.
    pub fn set_wins(&mut self, seat: Seat, wins: u32) {
        self.wins[seat.index()] = wins;
    }

    /// Those wins.
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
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
