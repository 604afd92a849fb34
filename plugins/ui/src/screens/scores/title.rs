//! What a score table is called, for people.

use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::{ScoreTable, TableBoard, TableSpeed, VersionedRule};

use crate::widgets::rule_names::option_title;

pub(super) fn table_title(registry: &Registry, table: &ScoreTable) -> String {
    let Some(rules) = &table.rules else {
        return table.name.clone();
    };

    let mut parts = vec![rule_title(registry, Kind::Mode, &rules.mode)];
    for (option, value) in &rules.options {
        let option = option_title(registry, option);
        parts.push(say!("option-value", option, value));
    }
    parts.push(board_title(registry, &rules.board));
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
        TableSpeed::TickMs(millis) => say!("millis-a-move", millis),
    });

    parts.join(&say!("list-separator"))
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
