//! A round's rules, in words.

use ecsnake_core::host::Registry;

use super::text::capitalised;

pub(crate) fn option_title(registry: &Registry, name: &str) -> String {
    let english = capitalised(&name.replace('-', " "));
    registry.phrase(&format!("option-{name}"), &english)
}
