//! A round's rules, in words.

use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;

use super::capitalised;

pub(crate) fn option_title(registry: &Registry, name: &str) -> String {
    let english = capitalised(&name.replace('-', " "));
    registry.phrase(&format!("option-{name}"), &english)
}

/// The title of each thing that is switched on in a round.
pub(crate) fn switches_on(registry: &Registry, spec: &RoundSpec) -> Vec<String> {
    let mut titles = Vec::new();
    if spec.wrap {
        titles.push(say!("wrap"));
    }
    for id in &spec.modifiers {
        titles.push(registry.title(Kind::Modifier, id));
    }
    titles
}

pub(crate) fn list(parts: &[String]) -> String {
    parts.join(&say!("list-separator"))
}
