//! Makes sense of the Windows console, which reports pastes and Alt codes as ordinary keys.

use terminput::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Nobody types this many characters between two reads.
const SHORTEST_PASTE: usize = 3;

#[derive(Default)]
pub(super) struct Console {
    /// The keys that are down.
    held: Vec<KeyCode>,
}

impl Console {
    /// What the events that were all waiting at once stand for.
    pub fn interpret(&mut self, batch: Vec<Event>) -> Vec<Event> {
        let events: Vec<_> = batch.into_iter().map(|event| self.follow(event)).collect();
        let presses = events
            .iter()
            .filter_map(Event::as_key)
            .filter(|key| key.kind != KeyEventKind::Release);
        match presses.map(typed).collect::<Option<Vec<_>>>() {
            // A held key also piles up, if the game was busy.
            Some(text)
                if text.len() >= SHORTEST_PASTE && text.iter().any(|&typed| typed != text[0]) =>
            {
                let others = events.into_iter().filter(|event| !event.is_key());
                others
                    .chain([Event::Paste(String::from_iter(text))])
                    .collect()
            }
            _ => events,
        }
    }

    fn follow(&mut self, event: Event) -> Event {
        match event {
            Event::FocusLost => self.held.clear(),
            Event::Key(key) if key.kind == KeyEventKind::Release => {
                // Shift may have come up first, so the release need not name what was pressed.
                match self.held.iter().position(|&code| code == key.code) {
                    Some(index) => {
                        self.held.remove(index);
                    }
                    None if self.held.pop().is_none() && matches!(key.code, KeyCode::Char(_)) => {
                        // The character of an Alt code comes only as a release.
                        return KeyEvent::new(key.code).into();
                    }
                    None => {}
                }
            }
            Event::Key(key) if !self.held.contains(&key.code) => self.held.push(key.code),
            _ => {}
        }
        event
    }
}

fn typed(key: KeyEvent) -> Option<char> {
    match key.code {
        _ if key.modifiers & (KeyModifiers::CTRL | KeyModifiers::ALT) == KeyModifiers::CTRL => None,
        KeyCode::Char(typed) => Some(typed),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(c: char) -> Event {
        KeyEvent::new(KeyCode::Char(c)).into()
    }

    fn up(c: char) -> Event {
        KeyEvent::new(KeyCode::Char(c))
            .kind(KeyEventKind::Release)
            .into()
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_quick_or_held_keys_are_not() {
        let burst = |text: &str| {
            text.chars()
                .flat_map(|c| [down(c), up(c)])
                .collect::<Vec<_>>()
        };
        assert_eq!(
            Console::default().interpret(burst("quit")),
            [Event::Paste("quit".into())]
        );
        for keys in ["wa", "wwww"] {
            assert_eq!(Console::default().interpret(burst(keys)), burst(keys));
        }
    }

    #[test]
    fn a_release_with_no_press_is_an_alt_code() {
        let mut console = Console::default();
        assert_eq!(
            console.interpret(vec![down('!'), up('1')]),
            [down('!'), up('1')]
        );
        assert_eq!(console.interpret(vec![up('é')]), [down('é')]);
    }
}
