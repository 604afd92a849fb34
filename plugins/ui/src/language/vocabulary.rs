//! Everything that a translation may translate.

use ecsnake_core::host::{Kind, Registry, Translation, Vocabulary};
use ecsnake_core::prelude::Catalogue;
use strum::VariantArray;

use crate::theme::Themes;

/// Messages of an earlier release that are gone, or have lost a variable. A translation made then
/// still has them, and its author is not told so at every start.
const RETIRED: &[&str] = &[
    "bad-sheet-size",
    "bad-stage",
    "campaign-complete",
    "cannot-edit",
    "daily-result",
    "discard-again",
    "does-steer-player",
    "fate-head-on",
    "fate-ran-into",
    "help-discard",
    "look-ghost",
    "moves-and-par",
    "named-player",
    "out-by-body",
    "out-by-head",
    "round-drawn",
    "round-won",
    "round-won-by-bot",
    "sheet-size",
    "shelf-footer",
    "stage-cleared",
    "stage-cleared-next",
    "standing",
    "stars-rule",
    "takes-the-match",
    "tally-bots",
];

/// Every message in English, as a Fluent file to translate.
pub fn translation_template(registry: &Registry, themes: &Themes) -> String {
    let mut template = String::new();
    for file in catalogues(registry).filter_map(|words| words.file("en")) {
        template += file;
        template += "\n";
    }

    template += "## What the plugins offer\n\n";
    for (key, english) in registered_names(registry, themes) {
        if !template.contains(&format!("\n{key} =")) {
            template += &format!("{key} = {english}\n");
        }
    }
    template
}

/// What a translation is checked against.
pub(super) fn vocabulary(
    registry: &Registry,
    themes: &Themes,
    translation: &Translation,
) -> Vocabulary {
    let mut vocabulary = Vocabulary::default();
    for words in catalogues(registry).chain([&ecsnake_storage::WORDS]) {
        for file in words.languages().filter_map(|tag| words.file(tag)) {
            vocabulary.add_file(file);
        }
    }
    for (key, _) in registered_names(registry, themes) {
        vocabulary.add_key(key);
    }
    for key in RETIRED {
        vocabulary.retire(key);
    }
    for key in translation.keys() {
        // A plugin may put any label on the panel, and levels and patterns come and go.
        if ["label-", "level-", "pattern-"]
            .iter()
            .any(|prefix| key.starts_with(prefix))
        {
            vocabulary.add_key(key.to_owned());
        }
    }
    vocabulary
}

fn catalogues(registry: &Registry) -> impl Iterator<Item = &'static Catalogue> {
    registry.catalogues().chain([&crate::WORDS])
}

/// The key and the English of each title and line of help that plugins have registered.
fn registered_names<'a>(registry: &'a Registry, themes: &Themes) -> Vec<(String, &'a str)> {
    let mut names = Vec::new();
    for &kind in Kind::VARIANTS {
        for entry in registry.entries(kind) {
            names.push((format!("{kind}-{}", entry.id), entry.title.as_str()));
            if !matches!(kind, Kind::Level | Kind::Look) {
                names.push((format!("{kind}-{}-help", entry.id), &entry.help));
            }
            for option in registry.options_of(kind, &entry.id) {
                names.push((format!("option-{}", option.name()), option.name()));
                names.push((format!("option-{}-help", option.name()), option.help()));
            }
        }
    }
    for action in registry.actions_with_keys() {
        names.push((format!("action-{}", action.id()), action.title()));
    }
    for theme in themes.iter() {
        names.push((format!("theme-{}", theme.id), theme.title));
        names.push((format!("theme-{}-help", theme.id), theme.help));
    }
    names
}
