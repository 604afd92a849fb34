//! Chooses the language, and reads the player's own translations.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use bevy_app::{App, First, Plugin};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::SingleThreadedExecutor;
use ecsnake_core::host::Language;
use ecsnake_core::prelude::*;
use ecsnake_storage::{FileError, LanguageChoice, Notices, Settings, Store, Text};
use ecsnake_terminal::{Abilities, Charset};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::options::UiOptions;

const MOST_BYTES: u64 = 1 << 20;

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
#[derive(Resource, Clone)]
pub(crate) struct Languages(pub Vec<(LanguageIdentifier, Option<PathBuf>)>);

impl Languages {
    pub fn find(store: &Store) -> Self {
        let mut known: BTreeMap<LanguageIdentifier, _> = crate::WORDS
            .languages()
            .filter_map(|tag| Some((tag.parse().ok()?, None)))
            .collect();
        let paths = fs::read_dir(store.config_folder())
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let files = paths.filter(|path| {
            path.extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("ftl"))
        });
        known.extend(files.filter_map(|path| {
            Some((path.file_stem()?.to_str()?.trim().parse().ok()?, Some(path)))
        }));
        Self(known.into_iter().collect())
    }

    /// The one nearest to what is asked for, if any is near.
    pub fn nearest(
        &self,
        choice: &LanguageChoice,
        locales: &[String],
    ) -> Option<LanguageIdentifier> {
        let tag_of = |choice| {
            if let LanguageChoice::Tag(tag) = choice {
                Some(tag)
            } else {
                None
            }
        };
        let wanted: Vec<_> = match choice {
            LanguageChoice::Tag(tag) => vec![tag.clone()],
            LanguageChoice::System => locales
                .iter()
                .filter_map(|it| tag_of(it.parse().ok()?))
                .collect(),
        };
        let known: Vec<_> = self.0.iter().map(|known| known.0.clone()).collect();
        negotiate_languages(&wanted, &known, None, NegotiationStrategy::Filtering)
            .first()
            .map(|&it| it.clone())
    }

    /// A language, with what is wrong with its file added to `notices`.
    pub fn load(&self, tag: &LanguageIdentifier, notices: &mut Vec<String>) -> Language {
        let language = Language::new(&tag.to_string());
        let Some((_, Some(path))) = self.0.iter().find(|known| known.0 == *tag) else {
            return language;
        };
        let text = match Text::read(path, MOST_BYTES) {
            Ok(Text {
                damage: Some(error),
                ..
            })
            | Err(error) => {
                notices.push(error.to_string());
                return language;
            }
            Ok(text) => text.lossy.replace("\r\n", "\n").replace('\r', "\n"),
        };
        let (language, faults) = language.with_file(&text);
        notices.extend(
            faults
                .into_iter()
                .take(10)
                .map(|(line, cause)| FileError::on_line(path, line, cause).to_string()),
        );
        language
    }
}

/// Makes this thread speak what the flags, the settings and the terminal add up to.
pub(crate) fn speak(
    store: &Store,
    settings: &Settings,
    options: &UiOptions,
    abilities: Abilities,
    notices: &mut Vec<String>,
) {
    let (languages, choice) = (
        Languages::find(store),
        options.language.as_ref().unwrap_or(&settings.language),
    );
    let nearest = languages.nearest(choice, &options.locales);
    if nearest.is_none() && *choice != LanguageChoice::System {
        let known: Vec<_> = languages
            .0
            .iter()
            .map(|known| known.0.to_string())
            .collect();
        notices.push(say!(
            "no-such-language",
            tag = choice,
            known = known.join(", ")
        ));
    }
    // Other languages would come out as question marks.
    let is_ascii = options.ascii || settings.ascii || abilities.charset == Charset::Ascii;
    nearest
        .filter(|_| !is_ascii)
        .map_or_else(Language::default, |tag| languages.load(&tag, notices))
        .speak();
}

pub(crate) fn follow_language(
    store: Res<Store>,
    settings: Res<Settings>,
    options: Res<UiOptions>,
    abilities: Res<Abilities>,
    mut notices: ResMut<Notices>,
    mut language: ResMut<AppLanguage>,
    mut spoken: Local<Option<(LanguageChoice, bool, Charset)>>,
) {
    let wanted = (
        options
            .language
            .clone()
            .unwrap_or(settings.language.clone()),
        settings.ascii,
        abilities.charset,
    );
    if spoken.replace(wanted.clone()) != Some(wanted) {
        speak(&store, &settings, &options, *abilities, &mut notices.0);
        language.0 = Language::spoken();
    }
}
