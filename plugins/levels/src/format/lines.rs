//! A level's text as lines, without the differences that nobody can see.

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// One kind of line break, one kind of space, and nothing of zero width.
pub(super) fn normalise(text: &str) -> String {
    let plain = |c| match c {
        '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        '\u{c}' | '\u{ad}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    // DOS ends a file with Ctrl-Z.
    let text = text.trim_end().strip_suffix('\u{1a}').unwrap_or(text);
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect()
}

/// The lines of normalised text, less `;` comments and Markdown's code fences.
pub(super) fn split(text: &str) -> Vec<Line<'_>> {
    let ignored = |line: &Line| {
        [";", "```", "~~~"]
            .iter()
            .any(|mark| line.ink().starts_with(mark))
    };
    let lines = (1..)
        .zip(text.lines())
        .map(|(number, text)| Line { number, text });
    lines.filter(|line| !ignored(line)).collect()
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The part that shows.
    pub fn ink(&self) -> &'a str {
        self.text.trim()
    }

    pub fn indent(&self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }

    /// The number of characters in the part that shows.
    pub fn width(&self) -> usize {
        self.ink().chars().count()
    }

    pub fn is_blank(&self) -> bool {
        self.ink().is_empty()
    }

    pub fn is_all_wall(&self) -> bool {
        !self.is_blank() && self.ink().bytes().all(|byte| byte == b'#')
    }

    /// Whether it is two or more digits, and nothing else.
    pub fn is_number(&self) -> bool {
        self.width() > 1 && self.ink().bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn has_wall_at_each_end(&self) -> bool {
        self.ink()
            .strip_prefix('#')
            .is_some_and(|rest| rest.ends_with('#'))
    }

    /// Whether it has two letters running, as prose does and a mistyped row seldom does.
    pub fn has_word(&self) -> bool {
        self.text
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.chars().nth(1).is_some())
    }

    pub fn is_keyword(&self, keyword: &str) -> bool {
        spells(
            self.text
                .split_once(';')
                .map_or(self.text, |(code, _comment)| code),
            keyword,
        )
    }

    /// The value, without any quotes, if this is `key = value` or `key: value`.
    pub fn value_of(&self, key: &str) -> Option<&'a str> {
        let (_, value) = self
            .text
            .split_once(['=', ':'])
            .filter(|(name, _)| spells(name, key))?;
        let value = value.trim();
        let unquote = |&(open, close): &(char, char)| {
            let inside = value.strip_prefix(open)?.strip_suffix(close)?;
            (!inside.contains(close)).then(|| inside.trim())
        };
        Some(QUOTES.iter().find_map(unquote).unwrap_or(value))
    }
}

/// Whether `text` is `word`, in any letter case and with any spaces.
fn spells(text: &str, word: &str) -> bool {
    text.chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| c.to_ascii_lowercase())
        .eq(word.chars())
}
