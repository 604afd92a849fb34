//! Puts the page together: its HTML, its style, its script, and its words in every language.

use std::collections::BTreeMap;

use ecsnake_core::host::Language;
use ecsnake_core::prelude::say;

use crate::refusal::Refusal;

const HTML: &str = include_str!("../../page/index.html");
const STYLE: &str = include_str!("../../page/style.css");
/// Each comes after those that it imports.
const MODULES: [&str; 15] = [
    include_str!("../../page/dom.js"),
    include_str!("../../page/words.js"),
    include_str!("../../page/identity.js"),
    include_str!("../../page/palette.js"),
    include_str!("../../page/screen.js"),
    include_str!("../../page/terminal.js"),
    include_str!("../../page/shapes.js"),
    include_str!("../../page/display.js"),
    include_str!("../../page/keys.js"),
    include_str!("../../page/pointer.js"),
    include_str!("../../page/controls.js"),
    include_str!("../../page/connection.js"),
    include_str!("../../page/notice.js"),
    include_str!("../../page/bell.js"),
    include_str!("../../page/main.js"),
];
/// The keys of the page's messages begin with this.
const PREFIX: &str = "page-";

/// The page's messages, by their keys without the prefix.
type Words = BTreeMap<&'static str, String>;

pub(super) struct Page {
    pub html: String,
    /// By the tag of each language.
    words: BTreeMap<&'static str, Words>,
}

impl Page {
    pub fn new() -> Self {
        let own_language = Language::spoken();
        let languages = crate::WORDS.languages();
        let words = languages.map(|tag| (tag, words_in(tag))).collect();
        own_language.speak();

        let words_as_json = serde_json::to_string(&words).expect("its keys are text");
        let html = HTML
            .replace("/* style */", &without_asides(STYLE))
            .replace("/* words */", &words_as_json)
            .replace("/* script */", &without_asides(&MODULES.concat()));
        Self { html, words }
    }

    /// For a browser that does not get the page, and so has no script to choose a language.
    pub fn refusal_in_every_language(&self, refusal: Refusal) -> String {
        let key = format!("refused-{}", refusal.id());
        let sentences = self
            .words
            .values()
            .map(|words| format!("{}\n", words[&*key]));
        sentences.collect()
    }
}

fn words_in(tag: &str) -> Words {
    Language::new(tag).speak();
    let file = crate::WORDS
        .file("en")
        .expect("every catalogue has English");

    let mut words = Words::new();
    for line in file.lines() {
        if let Some((key, _)) = line.split_once(" =")
            && let Some(short_key) = key.strip_prefix(PREFIX)
        {
            words.insert(short_key, say!(key));
        }
    }
    words
}

/// Leaves out indentation and lines of comment. Imports go too, since the modules are now one.
fn without_asides(source: &str) -> String {
    let is_aside = |line: &str| {
        line.is_empty()
            || ["//", "/*", "* ", "*/", "import "]
                .iter()
                .any(|start| line.starts_with(start))
    };
    let lines = source.lines().map(str::trim).filter(|line| !is_aside(line));
    Vec::from_iter(lines).join("\n")
}
