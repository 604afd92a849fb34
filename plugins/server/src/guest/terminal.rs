//! What a client says of its terminal. None of it is trusted to be small or sensible.

use std::collections::BTreeMap;

use ecsnake_terminal::Environment;
use ecsnake_ui::Controls;
use tokio::sync::watch;

use crate::limits::LARGEST_WINDOW;

const LOCALE_VARIABLES: [&str; 3] = ["LANG", "LC_ALL", "LC_CTYPE"];
const OTHER_VARIABLES: [&str; 6] = [
    "COLORTERM",
    "LANGUAGE",
    "LC_MESSAGES",
    "NO_COLOR",
    "TERM",
    "TERM_PROGRAM",
];
const LONGEST_VALUE: usize = 100;

#[derive(Clone, Default)]
pub(crate) struct Terminal {
    variables: BTreeMap<&'static str, String>,
    /// Its columns and rows, if it has asked for a terminal.
    pub window: Option<(u16, u16)>,
    pub device: Device,
}

/// What a guest plays on.
#[derive(Clone, Default)]
pub(crate) enum Device {
    #[default]
    SshClient,
    Browser,
    /// A browser with no keyboard, which is sent the controls to offer in its place.
    TouchScreen(watch::Sender<Controls>),
}

/// The size to draw for a window. Some clients report 0 for one that they do not know.
pub(crate) fn window_size(columns: u32, rows: u32) -> (u16, u16) {
    let (most_columns, most_rows) = LARGEST_WINDOW;
    let columns = columns.min(most_columns.into()) as u16;
    let rows = rows.min(most_rows.into()) as u16;
    Environment::default().window_size((columns, rows))
}

impl Terminal {
    /// Keeps it, if it is one that says how to draw. It never reaches the process's own.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        let mut known = LOCALE_VARIABLES.into_iter().chain(OTHER_VARIABLES);
        if let Some(name) = known.find(|&known| known == name)
            && value.len() <= LONGEST_VALUE
        {
            self.variables.insert(name, value.to_owned());
        }
    }

    pub fn can_show_the_game(&self) -> bool {
        self.window.is_some() && !self.environment().is_dumb()
    }

    /// Most clients send only `TERM`, so what they leave out is taken to be what is usual today.
    pub fn environment(&self) -> Environment {
        let mut variables = self.variables.clone();
        if !LOCALE_VARIABLES
            .iter()
            .any(|name| variables.contains_key(name))
        {
            variables.insert("LANG", "C.UTF-8".to_owned());
        }
        // PuTTY and xterm both say this, and both have 256 colours.
        if variables.get("TERM").is_some_and(|term| term == "xterm") {
            variables.insert("COLORTERM", "truecolor".to_owned());
        }

        let pairs = variables.iter();
        pairs.map(|(&name, value)| (name, value.as_str())).collect()
    }
}

#[cfg(test)]
mod tests {
    use ecsnake_terminal::{Abilities, Colours};

    use super::*;

    #[test]
    fn a_client_that_sends_only_its_term_gets_the_full_look() {
        for term in ["xterm", "xterm-256color", "tmux-256color"] {
            let mut terminal = Terminal::default();
            terminal.set_variable("TERM", term);
            assert_eq!(terminal.environment().abilities(), Abilities::default());

            terminal.set_variable("NO_COLOR", "1");
            assert_eq!(terminal.environment().abilities().colours, Colours::None);
        }
    }

    #[test]
    fn other_variables_and_long_values_are_not_kept() {
        let mut terminal = Terminal::default();
        terminal.set_variable("ECSNAKE_HOME", "elsewhere");
        terminal.set_variable("LANG", &"x".repeat(101));

        assert!(terminal.variables.is_empty());
    }

    #[test]
    fn any_window_comes_to_a_size_that_can_be_drawn() {
        assert_eq!(window_size(0, 0), (80, 24));
        assert_eq!(window_size(1, 65536), (1, 100));
        assert_eq!(window_size(u32::MAX, 30), (300, 30));
    }
}
