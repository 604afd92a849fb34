//! The order of the tables: by mode, with the most recent first.

use ecsnake_core::host::Registry;
use ecsnake_storage::Scores;

use super::title::mode_title;

/// The tables of one mode.
pub(super) struct Group {
    pub title: String,
    /// Indices into [`Scores::tables`].
    pub tables: Vec<usize>,
}

pub(super) fn groups(registry: &Registry, scores: &Scores) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for index in scores.most_recent_first() {
        let title = mode_title(registry, &scores.tables[index]);
        match groups.iter_mut().find(|group| group.title == title) {
            Some(group) => group.tables.push(index),
            None => groups.push(Group {
                title,
                tables: vec![index],
            }),
        }
    }
    groups
}
