//! What a terminal's environment variables say about it and about its user.

use std::collections::BTreeMap;

use crate::abilities::{Abilities, Charset, Colours};

/// Parts of `TERM` that promise 256 colours: the usual suffixes, and terminals that need none.
const COLOURFUL_TERMS: [&str; 10] = [
    "256",
    "direct",
    "truecolor",
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "kitty",
    "rio",
    "wezterm",
];

/// The variables that come with a terminal, collected from pairs of a name and a value.
#[derive(Clone, Default, Debug)]
pub struct Environment(BTreeMap<String, String>);

impl<T: Into<String>> FromIterator<(T, T)> for Environment {
    fn from_iter<I: IntoIterator<Item = (T, T)>>(variables: I) -> Self {
        let pairs = variables
            .into_iter()
            .map(|(name, value)| (name.into(), value.into()));
        Self(pairs.collect())
    }
}

impl Environment {
    /// A first guess at what the terminal can show.
    pub fn abilities(&self) -> Abilities {
        Abilities {
            charset: self.charset(),
            colours: self.colours(),
        }
    }

    /// The locales for messages, the most wanted first, or `None` if no locale is set.
    ///
    /// As in gettext, the list in `LANGUAGE` replaces the locale, unless that is the C locale.
    pub fn locales(&self) -> Option<Vec<String>> {
        let locale = self.locale("LC_MESSAGES")?;
        if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
            return Some(Vec::new());
        }

        let list = self.get("LANGUAGE").unwrap_or(locale);
        Some(list.split(':').map(str::to_owned).collect())
    }

    /// The columns and rows to draw. Serial lines and some containers report a size of 0.
    pub fn window_size(&self, (columns, rows): (u16, u16)) -> (u16, u16) {
        let columns = self.dimension(columns, "COLUMNS").unwrap_or(80);
        let rows = self.dimension(rows, "LINES").unwrap_or(24);
        (columns, rows)
    }

    /// Whether the terminal cannot even move its cursor.
    pub fn is_dumb(&self) -> bool {
        self.get("TERM") == Some("dumb")
    }

    /// An empty variable counts as one that is not set.
    fn get(&self, name: &str) -> Option<&str> {
        let value = self.0.get(name)?;
        (!value.is_empty()).then_some(value)
    }

    /// The locale of a category, by the order that POSIX gives.
    fn locale(&self, category: &str) -> Option<&str> {
        self.get("LC_ALL")
            .or(self.get(category))
            .or(self.get("LANG"))
    }

    fn dimension(&self, reported: u16, variable: &str) -> Option<u16> {
        if reported > 0 {
            return Some(reported);
        }
        let given = self.get(variable)?.trim().parse().ok()?;
        (given > 0).then_some(given)
    }

    fn charset(&self) -> Charset {
        let locale = self.locale("LC_CTYPE").unwrap_or_default().to_lowercase();
        let is_utf8 = locale.contains("utf-8") || locale.contains("utf8");
        // The Linux console reads UTF-8, but its font lacks most of it.
        if is_utf8 && self.get("TERM") != Some("linux") {
            Charset::Full
        } else {
            Charset::Ascii
        }
    }

    fn colours(&self) -> Colours {
        if self.get("NO_COLOR").is_some() {
            return Colours::None;
        }

        let term = self.get("TERM").unwrap_or_default();
        let has_many = COLOURFUL_TERMS.iter().any(|part| term.contains(part))
            || matches!(self.get("COLORTERM"), Some("truecolor" | "24bit"))
            || matches!(self.get("TERM_PROGRAM"), Some("iTerm.app" | "Apple_Terminal"))
            // xterm's own TERM says less than it can do.
            || (term == "xterm" && self.get("XTERM_VERSION").is_some());
        if has_many {
            Colours::Many
        } else {
            Colours::Sixteen
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn environment(assignments: &str) -> Environment {
        assignments
            .split_whitespace()
            .map(|assignment| assignment.split_once('=').unwrap())
            .collect()
    }

    #[test]
    fn the_locale_follows_posix_and_gettext() {
        for (variables, locales) in [
            ("LANG=zh_CN.UTF-8 LC_ALL=C.UTF-8", ""),
            ("LANG=C LANGUAGE=zh_CN", ""),
            ("LANG=zh_CN LC_MESSAGES=POSIX", ""),
            ("LANG=zh_CN LC_MESSAGES=fr_FR", "fr_FR"),
            ("LANG=zh_CN LC_ALL= LANGUAGE=", "zh_CN"),
            ("LANG=en_US LANGUAGE=fr:zh_CN", "fr zh_CN"),
        ] {
            let found = environment(variables).locales().unwrap();
            assert_eq!(found.join(" "), locales, "{variables}");
        }
        assert_eq!(environment("LANGUAGE=zh_CN").locales(), None);
    }

    #[test]
    fn a_terminal_gets_the_colours_that_it_has() {
        for (variables, colours) in [
            ("TERM=xterm-kitty", Colours::Many),
            ("TERM=screen-256color-bce", Colours::Many),
            ("TERM=xterm-256color NO_COLOR=", Colours::Many),
            ("TERM=screen COLORTERM=truecolor", Colours::Many),
            ("TERM=xterm XTERM_VERSION=379", Colours::Many),
            ("TERM=screen XTERM_VERSION=379", Colours::Sixteen),
            ("TERM=xterm-16color", Colours::Sixteen),
            ("TERM=xterm-256color NO_COLOR=0", Colours::None),
        ] {
            assert_eq!(environment(variables).colours(), colours, "{variables}");
        }
    }

    #[test]
    fn only_a_utf8_locale_gets_more_than_ascii() {
        for (variables, charset) in [
            ("LANG=de_DE.utf8@euro LC_ALL=", Charset::Full),
            ("LANG=C.UTF-8 LC_CTYPE=C", Charset::Ascii),
            ("LANG=C.UTF-8 TERM=linux", Charset::Ascii),
            ("", Charset::Ascii),
        ] {
            assert_eq!(environment(variables).charset(), charset, "{variables}");
        }
    }
}
