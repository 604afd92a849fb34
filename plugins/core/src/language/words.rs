//! Text for people, in their language, from [Fluent](https://projectfluent.org) catalogues.
//!
//! The language belongs to the thread, so that an error can describe itself wherever it is shown.
//! An app that has screens sets it as each frame begins. Any other thread speaks English.

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentResource;

use super::bundle::{self, Bundle};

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
    /// Each file is parsed when it is first needed.
    bundles: OnceLock<Vec<OnceLock<Bundle>>>,
}

impl Catalogue {
    /// From pairs of a language's tag and its file. What a language lacks is taken from `"en"`.
    pub const fn new(files: &'static [(&'static str, &'static str)]) -> Self {
        Self {
            files,
            bundles: OnceLock::new(),
        }
    }

    /// The message of this key, or the key itself if there is none. See [`say!`](crate::say).
    pub fn say(&self, key: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let attribute = SPOKEN.with_borrow(|language| language.attribute);
        self.translated(key, arguments)
            .or_else(|| bundle::format(self.bundle("en")?, key, attribute, arguments))
            .unwrap_or_else(|| key.to_owned())
    }

    /// The tags of its languages.
    pub fn languages(&self) -> impl Iterator<Item = &'static str> {
        self.files.iter().map(|&(tag, _)| tag)
    }

    /// The file of one language.
    pub fn file(&self, tag: &str) -> Option<&'static str> {
        let (_, file) = self.files[self.index_of(tag)?];
        Some(file)
    }

    pub(crate) fn translated(
        &self,
        key: &str,
        arguments: &[(&str, &dyn Display)],
    ) -> Option<String> {
        // A copy, since an argument may have something to say itself.
        let language = Language::spoken();
        let own = language.own.as_ref();
        let format = |bundle| bundle::format(bundle, key, language.attribute, arguments);
        own.and_then(|own| format(own))
            .or_else(|| format(self.bundle(&language.tag)?))
    }

    /// The file of this tag, or else one of the same language in another region.
    fn index_of(&self, tag: &str) -> Option<usize> {
        let is_same = |known: &str| known.eq_ignore_ascii_case(tag);
        let is_related =
            |known: &str| without_region(known).eq_ignore_ascii_case(without_region(tag));
        self.languages()
            .position(is_same)
            .or_else(|| self.languages().position(is_related))
    }

    fn bundle(&self, tag: &str) -> Option<&Bundle> {
        let index = self.index_of(tag)?;
        let bundles = self
            .bundles
            .get_or_init(|| self.files.iter().map(|_| OnceLock::new()).collect());

        Some(bundles[index].get_or_init(|| {
            let (tag, file) = self.files[index];
            let mut bundle = bundle::new(tag);
            let parsed = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(good_part, _)| good_part));
            bundle
        }))
    }
}

fn without_region(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}

/// A language, with any messages that the player's own file gives it.
#[derive(Clone)]
pub struct Language {
    tag: Arc<str>,
    own: Option<Arc<Bundle>>,
    /// The Fluent attribute that is said instead of a message which has it.
    attribute: Option<&'static str>,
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
            attribute: None,
        }
    }

    /// With these messages over the catalogues'.
    pub(super) fn with_own(tag: &str, own: Arc<Bundle>) -> Self {
        Self {
            own: Some(own),
            ..Self::new(tag)
        }
    }

    /// For a touch screen, where a message that names keys says its `.touch` attribute instead.
    pub fn for_touch(self) -> Self {
        Self {
            attribute: Some("touch"),
            ..self
        }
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
}
