//! What a score table is called, for people.

use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::level_name;

use super::round_form::option_title;

/// From a stored name such as `campaign stage=1 +bonus garden#1113c8 wrap food=2 normal`.
pub(super) fn table_title(registry: &Registry, name: &str) -> String {
    let rule = |kind, word: &str| match word.split_once("/v") {
        Some((id, version)) => say!("rule-version", title = registry.title(kind, id), version),
        None => registry.title(kind, word),
    };
    let words: Vec<_> = name.split(' ').collect();
    let [mode, middle @ .., speed] = &words[..] else {
        return name.to_owned();
    };
    let (mut parts, mut place, mut extras) = (vec![rule(Kind::Mode, mode)], Vec::new(), Vec::new());
    for &word in middle {
        match (word.strip_prefix('+'), word.split_once('=')) {
            (Some(modifier), _) if place.is_empty() => extras.push(rule(Kind::Modifier, modifier)),
            (_, Some((option, value))) if place.is_empty() => parts.push(say!(
                "option-value",
                option = option_title(registry, option),
                value
            )),
            (_, Some(("food", count))) => extras.push(say!("food-count", count)),
            _ if word == "wrap" && !place.is_empty() => extras.push(say!("wrap")),
            _ => place.push(word),
        }
    }
    let place = place.join(" ");
    parts.extend((!place.is_empty()).then(|| {
        match place.rsplit_once('#') {
            Some((id, _))
                if registry
                    .level(id)
                    .is_ok_and(|level| level_name(level) == place) =>
            {
                registry.title(Kind::Level, id)
            }
            Some((id, _)) if registry.level(id).is_ok() => {
                say!("earlier-drawing", title = registry.title(Kind::Level, id))
            }
            Some((id, _)) => id.to_owned(),
            None => place.clone(),
        }
    }));
    parts.extend(extras);
    parts.push(
        match (speed.parse::<Difficulty>(), speed.strip_suffix("ms")) {
            (Ok(difficulty), _) => say!(&format!("difficulty-{difficulty}")),
            (_, Some(millis)) => say!("millis-a-move", millis),
            _ => (*speed).to_owned(),
        },
    );
    parts.join(&say!("list-separator"))
}
