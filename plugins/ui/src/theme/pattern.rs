//! Colours that a lone snake can wear in place of the theme's.

use bevy_ecs::prelude::*;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;
use ecsnake_terminal::Color;

type Lock = Box<dyn Fn(&Progress) -> Option<String> + Send + Sync>;

/// Colours for the player's snake, which they can choose in the settings.
///
/// It is not worn among rivals, where a colour says whose snake is whose, nor in a theme that
/// tells things apart [by shape](super::Theme::by_shape), nor with fewer than 256 colours.
#[must_use]
pub struct Pattern {
    pub(crate) id: String,
    pub(crate) title: &'static str,
    colours: PatternColours,
    lock: Option<Lock>,
}

/// Each is a number in the terminal's palette of 256.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PatternColours {
    head: u8,
    body: &'static [u8],
}

impl Pattern {
    /// The id is its name in the settings file, and a catalogue's `pattern-ID` translates the title.
    /// The body's segments take their colours in turn.
    ///
    /// # Panics
    ///
    /// If the body has no colours.
    #[track_caller]
    pub fn new(id: &str, title: &'static str, head: u8, body: &'static [u8]) -> Self {
        assert!(
            !body.is_empty(),
            "the pattern {id:?} needs a colour for its body"
        );
        Self {
            id: id.to_lowercase(),
            title,
            colours: PatternColours { head, body },
            lock: None,
        }
    }

    /// It cannot be worn for as long as `lock` says, in a sentence, what it still takes.
    pub fn locked(
        mut self,
        lock: impl Fn(&Progress) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        self.lock = Some(Box::new(lock));
        self
    }

    fn what_it_takes(&self, progress: &Progress) -> Option<String> {
        self.lock.as_ref()?(progress)
    }
}

impl PatternColours {
    pub fn head(self) -> Color {
        Color::Palette(self.head)
    }

    /// Of the segment that the head laid down on this move.
    pub fn body(self, laid_on_move: i64) -> Color {
        let index = laid_on_move.rem_euclid(self.body.len() as i64);
        Color::Palette(self.body[index as usize])
    }
}

/// The patterns that plugins have registered.
#[derive(Resource, Default)]
pub(crate) struct Patterns(Vec<Pattern>);

impl Patterns {
    pub fn add(&mut self, pattern: Pattern) {
        self.0.retain(|known| known.id != pattern.id);
        self.0.push(pattern);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pattern> {
        self.0.iter()
    }

    /// All that the settings may name.
    pub fn ids(&self) -> Vec<String> {
        with_plain(self.iter())
    }

    pub fn unlocked_ids(&self, progress: &Progress) -> Vec<String> {
        with_plain(
            self.iter()
                .filter(|pattern| pattern.what_it_takes(progress).is_none()),
        )
    }

    /// What the first that is locked takes.
    pub fn next_to_unlock(&self, progress: &Progress) -> Option<String> {
        self.iter()
            .find_map(|pattern| pattern.what_it_takes(progress))
    }

    pub fn worn_colours(&self, settings: &Settings, progress: &Progress) -> Option<PatternColours> {
        Some(self.worn(settings, progress)?.colours)
    }

    pub fn worn_title(
        &self,
        settings: &Settings,
        progress: &Progress,
        registry: &Registry,
    ) -> String {
        match self.worn(settings, progress) {
            Some(pattern) => registry.phrase(&format!("pattern-{}", pattern.id), pattern.title),
            None => say!("no-pattern"),
        }
    }

    /// The one that the settings name, unless that is locked.
    fn worn(&self, settings: &Settings, progress: &Progress) -> Option<&Pattern> {
        let chosen = self.iter().find(|pattern| pattern.id == settings.pattern)?;
        chosen.what_it_takes(progress).is_none().then_some(chosen)
    }
}

fn with_plain<'a>(patterns: impl Iterator<Item = &'a Pattern>) -> Vec<String> {
    let mut ids = vec![Settings::NO_PATTERN.to_owned()];
    ids.extend(patterns.map(|pattern| pattern.id.clone()));
    ids
}
