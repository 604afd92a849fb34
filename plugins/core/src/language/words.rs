//! Text for people, in their language, from [Fluent](https://projectfluent.org) catalogues.
//!
//! The language belongs to the thread, so that an error can describe itself wherever it is shown.
//! Only the thread that draws the screen ever leaves English.

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

type Bundle = FluentBundle<FluentResource>;

thread_local!(static SPOKEN: RefCell<Language> = RefCell::default());

/// A message of the crate's `static WORDS: Catalogue`, in the player's language.
///
/// `say!("stage-cleared", stage = 3, title)` fills `{ $stage }` and `{ $title }`.
#[macro_export]
#[allow(
    clippy::crate_in_macro_def,
    reason = "each crate has a catalogue of its own"
)]
macro_rules! say {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::WORDS.say($key, &[$((stringify!($name), &$crate::say!(@ $name $($value)?))),*])
    };
}

/// A crate's messages: a Fluent file for each language.
pub struct Catalogue {
    files: &'static [(&'static str, &'static str)],
    parsed: OnceLock<Vec<OnceLock<Bundle>>>,
}

impl Catalogue {
    /// From pairs of a language's tag and its file. What a language lacks is taken from `"en"`.
    pub const fn new(files: &'static [(&'static str, &'static str)]) -> Self {
        Self {
            files,
            parsed: OnceLock::new(),
        }
    }

    /// The message of this key, or the key itself if there is none. See [`say!`](crate::say).
    pub fn say(&self, key: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let english = || format(self.bundle("en")?, key, arguments);
        self.translated(key, arguments)
            .or_else(english)
            .unwrap_or_else(|| key.to_owned())
    }

    /// The tags of its languages.
    pub fn languages(&self) -> impl Iterator<Item = &'static str> {
        self.files.iter().map(|file| file.0)
    }

    /// The file of one language.
    pub fn file(&self, tag: &str) -> Option<&'static str> {
        self.files
            .iter()
            .find(|file| file.0.eq_ignore_ascii_case(tag))
            .map(|file| file.1)
    }

    pub(crate) fn translated(
        &self,
        key: &str,
        arguments: &[(&str, &dyn Display)],
    ) -> Option<String> {
        // An argument may have something to say itself.
        let language = Language::spoken();
        language
            .own(key, arguments)
            .or_else(|| format(self.bundle(&language.tag)?, key, arguments))
    }

    fn bundle(&self, tag: &str) -> Option<&Bundle> {
        let index = self
            .languages()
            .position(|known| known.eq_ignore_ascii_case(tag))?;
        let parsed = self
            .parsed
            .get_or_init(|| self.files.iter().map(|_| OnceLock::new()).collect());
        Some(parsed[index].get_or_init(|| parse(tag, self.files[index].1).0))
    }
}

/// A language, with any messages that the player's own file gives it.
#[derive(Clone)]
pub struct Language {
    tag: Arc<str>,
    own: Option<Arc<Bundle>>,
}

impl Default for Language {
    fn default() -> Self {
        Self::new("en")
    }
}

impl Language {
    /// The language of this tag, such as `zh-CN`.
    pub fn new(tag: &str) -> Self {
        Self {
            tag: tag.into(),
            own: None,
        }
    }

    /// With this file over the catalogues. Also returns each line that is wrong, and how.
    pub fn with_file(self, text: &str) -> (Self, Vec<(usize, String)>) {
        let (bundle, faults) = parse(&self.tag, text);
        (
            Self {
                own: Some(bundle.into()),
                ..self
            },
            faults,
        )
    }

    /// The language of this thread.
    pub fn spoken() -> Self {
        SPOKEN.with_borrow(Self::clone)
    }

    /// Makes it the language of this thread.
    pub fn speak(&self) {
        SPOKEN.set(self.clone());
    }

    /// Its tag.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    pub(crate) fn own(&self, key: &str, arguments: &[(&str, &dyn Display)]) -> Option<String> {
        format(self.own.as_ref()?, key, arguments)
    }
}

fn parse(tag: &str, text: &str) -> (Bundle, Vec<(usize, String)>) {
    let parsed = FluentResource::try_new(text.to_owned());
    let (resource, errors) = parsed.map_or_else(|partly| partly, |whole| (whole, Vec::new()));
    let line_at = |offset| {
        1 + text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count()
    };
    let faults = errors.iter().map(|error| {
        (
            line_at(error.slice.as_ref().unwrap_or(&error.pos).start),
            error.to_string(),
        )
    });
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // A terminal would draw the marks that isolate arguments.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    (bundle, faults.collect())
}

/// `None` if there is no such message, or it names an argument that it is not given.
fn format(bundle: &Bundle, key: &str, arguments: &[(&str, &dyn Display)]) -> Option<String> {
    let pattern = bundle.get_message(key)?.value()?;
    let value = |text: String| match text.parse::<i32>() {
        // As a number it can choose a plural.
        Ok(number) if number.to_string() == text => FluentValue::from(number),
        _ => text.into(),
    };
    let arguments: FluentArgs = arguments
        .iter()
        .map(|(name, it)| (*name, value(it.to_string())))
        .collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}
