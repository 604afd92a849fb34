//! What a score table is called, for people.

use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::{ScoreTable, TableBoard, TableRules, TableSpeed, VersionedRule};

use crate::widgets::pace::Pace;
use crate::widgets::rule_names::{list, option_title};

/// All of its rules.
pub(super) fn table_title(registry: &Registry, table: &ScoreTable) -> String {
    let Some(rules) = &table.rules else {
        return table.name.clone();
    };

    let mut parts = vec![rule_title(registry, Kind::Mode, &rules.mode)];
    parts.extend(option_titles(registry, rules));
    parts.push(board_title(registry, &rules.board));
    parts.extend(other_titles(registry, rules));
    list(&parts)
}

/// The heading that it is listed under.
pub(super) fn mode_title(registry: &Registry, table: &ScoreTable) -> String {
    match &table.rules {
        Some(rules) => rule_title(registry, Kind::Mode, &rules.mode),
        None => say!("other-tables"),
    }
}

/// What it is called under that heading. The standard board goes without saying.
pub(super) fn short_title(registry: &Registry, table: &ScoreTable) -> String {
    let Some(rules) = &table.rules else {
        return table.name.clone();
    };

    let mut parts = option_titles(registry, rules);
    if rules.board != TableBoard::Plain(Size::default()) {
        parts.push(board_title(registry, &rules.board));
    }
    parts.extend(other_titles(registry, rules));
    list(&parts)
}

fn option_titles(registry: &Registry, rules: &TableRules) -> Vec<String> {
    let mut parts = Vec::new();
    for (option, value) in &rules.options {
        let option = option_title(registry, option);
        parts.push(say!("option-value", option, value));
    }
    parts
}

/// The modifiers, whatever else is unusual, and the speed.
fn other_titles(registry: &Registry, rules: &TableRules) -> Vec<String> {
    let mut parts = Vec::new();
    for modifier in &rules.modifiers {
        parts.push(rule_title(registry, Kind::Modifier, modifier));
    }

    if rules.wrap {
        parts.push(say!("wrap"));
    }
    match rules.food {
        0 => parts.push(say!("no-food")),
        1 => {}
        count => parts.push(say!("food-count", count)),
    }
    if rules.snakes != 1 {
        parts.push(say!("table-snakes", count = rules.snakes));
    }
    if let Some(seed) = rules.seed {
        parts.push(say!("table-seed", seed));
    }

    parts.push(match rules.speed {
        TableSpeed::Difficulty(difficulty) => say!(&format!("difficulty-{difficulty}")),
        TableSpeed::TickMs(millis) => Pace::title_of_tick(millis),
    });
    parts
}

fn rule_title(registry: &Registry, kind: Kind, rule: &VersionedRule) -> String {
    let title = registry.title(kind, &rule.id);
    match rule.version {
        0 | 1 => title,
        version => say!("rule-version", title, version),
    }
}

fn board_title(registry: &Registry, board: &TableBoard) -> String {
    let id = match board {
        TableBoard::Plain(size) => return size.to_string(),
        TableBoard::Level { id, .. } => id,
    };

    let title = registry.title(Kind::Level, id);
    match registry.level(id) {
        Ok(level) if TableBoard::of_level(level) != *board => say!("earlier-drawing", title),
        _ => title,
    }
}
