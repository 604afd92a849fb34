//! Chooses the app's language, and reads the player's own translations.

pub(crate) mod vocabulary;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bevy_app::{App, First, Plugin};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::SingleThreadedExecutor;
use ecsnake_core::host::{Language, Registry, Translation};
use ecsnake_core::prelude::*;
use ecsnake_storage::{FileError, LanguageChoice, Notices, Settings, Store, Text, list_folder};
use ecsnake_terminal::{Abilities, Charset};
use unic_langid::LanguageIdentifier;

use crate::options::UiOptions;
use crate::theme::Themes;
use vocabulary::vocabulary;

const MOST_BYTES: u64 = 1 << 20;
const MOST_FAULTS_TOLD: usize = 10;

/// The app's language. `say!` speaks the thread's, so each frame begins by setting that from this.
#[derive(Resource, Clone)]
pub(crate) struct AppLanguage(pub Language);

pub(crate) struct LanguagePlugin;

impl Plugin for LanguagePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(AppLanguage(Language::spoken()))
            .add_systems(First, |language: Res<AppLanguage>| language.0.speak());
    }

    /// A plugin's dependency may turn Bevy's threads on, and they would speak English.
    fn cleanup(&self, app: &mut App) {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// The languages on offer: the game's, and one for each `.ftl` file in the config folder.
pub(crate) struct Languages(BTreeMap<LanguageIdentifier, Option<PathBuf>>);

impl Languages {
    pub fn find(store: &Store) -> Self {
        let mut known = BTreeMap::new();
        for tag in crate::WORDS.languages() {
            known.insert(tag.parse().expect("the game's own tags should parse"), None);
        }

        for path in list_folder(store.config_folder()) {
            if let Some(tag) = tag_of_file(&path) {
                known.insert(tag, Some(path));
            }
        }
        Self(known)
    }

    /// Each language, and what it calls itself.
    pub fn names(&self, registry: &Registry) -> Vec<(LanguageChoice, String)> {
        let spoken = Language::spoken();
        let mut names = Vec::new();
        for tag in self.0.keys() {
            self.load(tag).speak();
            let name = registry.phrase("language-name", &tag.to_string());
            names.push((LanguageChoice::Tag(tag.clone()), name));
        }
        spoken.speak();
        names
    }

    /// The one nearest to what is asked for, if any is near.
    fn nearest(&self, choice: &LanguageChoice, locales: &[String]) -> Option<&LanguageIdentifier> {
        match choice {
            LanguageChoice::Tag(tag) => self.nearest_to(tag),
            LanguageChoice::System => locales.iter().find_map(|locale| match locale.parse() {
                Ok(LanguageChoice::Tag(tag)) => self.nearest_to(&tag),
                _ => None,
            }),
        }
    }

    fn nearest_to(&self, wanted: &LanguageIdentifier) -> Option<&LanguageIdentifier> {
        let (nearest, _) = self
            .0
            .iter()
            .filter(|(tag, _)| tag.language == wanted.language)
            .max_by_key(|(tag, file)| {
                let same_script = script(tag) == script(wanted);
                let same_region = tag.region == wanted.region;
                let covers_region = same_region || tag.region.is_none();
                // In order of weight.
                (same_script, covers_region, file.is_some(), same_region)
            })?;
        Some(nearest)
    }

    fn load(&self, tag: &LanguageIdentifier) -> Language {
        match self.0[tag].as_ref().map(|path| read(tag, path)) {
            Some(Ok(translation)) => translation.language(),
            _ => Language::new(&tag.to_string()),
        }
    }

    /// What is wrong with the player's file for a language.
    fn problems(
        &self,
        tag: &LanguageIdentifier,
        registry: &Registry,
        themes: &Themes,
    ) -> Vec<String> {
        let Some(path) = &self.0[tag] else {
            return Vec::new();
        };
        let translation = match read(tag, path) {
            Ok(translation) => translation,
            Err(error) => return vec![error.to_string()],
        };

        translation
            .faults(&vocabulary(registry, themes, &translation))
            .into_iter()
            .take(MOST_FAULTS_TOLD)
            .map(|(line, fault)| FileError::on_line(path, line, fault.to_string()).to_string())
            .collect()
    }
}

fn tag_of_file(path: &Path) -> Option<LanguageIdentifier> {
    if !path.extension()?.eq_ignore_ascii_case("ftl") {
        return None;
    }
    path.file_stem()?.to_str()?.trim().parse().ok()
}

/// The script that a tag names. Chinese implies one by its region.
fn script(tag: &LanguageIdentifier) -> Option<&str> {
    let region = tag.region.as_ref().map(|region| region.as_str());
    match (&tag.script, tag.language.as_str(), region) {
        (Some(script), _, _) => Some(script.as_str()),
        (None, "zh", Some("TW" | "HK" | "MO")) => Some("Hant"),
        (None, "zh", _) => Some("Hans"),
        _ => None,
    }
}

fn read(tag: &LanguageIdentifier, path: &Path) -> Result<Translation, FileError> {
    let text = Text::read(path, MOST_BYTES)?.strict()?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(Translation::parse(&tag.to_string(), &text))
}

/// What the flags, the settings and the terminal add up to.
#[derive(Clone, PartialEq)]
pub(crate) struct WantedLanguage {
    choice: LanguageChoice,
    locales: Vec<String>,
    /// Any language but English would then come out as question marks.
    is_ascii: bool,
    is_touch: bool,
}

impl WantedLanguage {
    pub fn new(settings: &Settings, options: &UiOptions, abilities: Abilities) -> Self {
        Self {
            choice: options
                .language
                .as_ref()
                .unwrap_or(&settings.language)
                .clone(),
            locales: options.locales.clone(),
            is_ascii: options.ascii || settings.ascii || abilities.charset == Charset::Ascii,
            is_touch: options.is_touch,
        }
    }

    pub fn load(&self, languages: &Languages) -> Language {
        let language = match languages.nearest(&self.choice, &self.locales) {
            Some(tag) if !self.is_ascii => languages.load(tag),
            _ => Language::default(),
        };
        if self.is_touch {
            language.for_touch()
        } else {
            language
        }
    }

    fn problems(&self, languages: &Languages, registry: &Registry, themes: &Themes) -> Vec<String> {
        match languages.nearest(&self.choice, &self.locales) {
            Some(tag) if !self.is_ascii => languages.problems(tag, registry, themes),
            None if self.choice != LanguageChoice::System => {
                let known: Vec<_> = languages.0.keys().map(ToString::to_string).collect();
                let known = known.join(", ");
                vec![say!("no-such-language", tag = self.choice, known)]
            }
            _ => Vec::new(),
        }
    }
}

#[allow(clippy::too_many_arguments, reason = "a system lists what it touches")]
pub(crate) fn follow_language(
    store: Res<Store>,
    settings: Res<Settings>,
    options: Res<UiOptions>,
    abilities: Res<Abilities>,
    registry: Res<Registry>,
    themes: Res<Themes>,
    mut language: ResMut<AppLanguage>,
    mut notices: ResMut<Notices>,
    mut last_wanted: Local<Option<WantedLanguage>>,
) {
    let wanted = WantedLanguage::new(&settings, &options, *abilities);
    if last_wanted.as_ref() == Some(&wanted) {
        return;
    }

    let languages = Languages::find(&store);
    language.0 = wanted.load(&languages);
    language.0.speak();
    notices
        .0
        .extend(wanted.problems(&languages, &registry, &themes));
    *last_wanted = Some(wanted);
}
