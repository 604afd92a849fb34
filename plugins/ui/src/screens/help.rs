//! The keys in force, and the rules of this round.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Canvas, Style};

use crate::navigation::screen::{Go, Screen};
use crate::shown::shown_world;
use crate::widgets::menu::{Intent, action, cap_of};
use crate::widgets::paint::{Painter, wrap};

const KEY_COLUMNS: i32 = 18;

pub(crate) struct Help {
    keys: Vec<(String, String)>,
    /// The rows that have been scrolled past.
    scrolled: usize,
}

impl Help {
    pub fn new(world: &World, mut keys: Vec<(String, String)>, can_quit: bool) -> Self {
        keys.extend(can_quit.then(|| (cap_of(world, Action::Quit), say!("help-quit"))));
        Self { keys, scrolled: 0 }
    }

    /// Each a term and a line of its meaning. A heading has no meaning.
    fn rows(&self, world: &World, columns: i32) -> Vec<(String, Option<String>)> {
        let mut rows = Vec::new();
        for (heading, entries) in [
            (say!("keys"), self.keys.clone()),
            (say!("help-rules"), rules(world)),
        ] {
            rows.push((heading, None));
            for (term, meaning) in entries {
                let terms = [term].into_iter().chain(std::iter::repeat(String::new()));
                rows.extend(terms.zip(wrap(&meaning, columns - KEY_COLUMNS).into_iter().map(Some)));
            }
            rows.push((String::new(), None));
        }
        rows.pop();
        rows
    }
}

/// Those of the round on the screen, or of any round.
fn rules(world: &World) -> Vec<(String, String)> {
    let registry = world.resource::<Registry>();
    let about = |kind, id: &str| (registry.title(kind, id), registry.help(kind, id));
    let mut rules = Vec::new();
    if let Some(spec) = shown_world(world).get_resource().map(Round::spec) {
        rules.push(about(Kind::Mode, &spec.mode));
        rules.extend(spec.modifiers.iter().map(|id| about(Kind::Modifier, id)));
        rules.extend(spec.wrap.then(|| (say!("wrap"), say!("wrap-help"))));
    }
    rules.push((say!("help-always"), say!("help-basics")));
    rules
}

impl Screen for Help {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        let canvas = world.resource::<Canvas>();
        let hidden = self
            .rows(world, canvas.columns().min(78) - 4)
            .len()
            .saturating_sub((canvas.rows().min(24) - 3).max(1) as usize);
        match Intent::of(world, key) {
            Some(Intent::Go(Direction::Down)) => self.scrolled = (self.scrolled + 1).min(hidden),
            Some(Intent::Go(Direction::Up)) => self.scrolled = self.scrolled.saturating_sub(1),
            _ if action(world, key) == Some(Action::Quit) => return Go::Quit,
            _ => return Go::Back,
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.page(&say!("help"), &say!("help-footer")).inset(2, 0);
        for (term, meaning) in self.rows(world, area.width).into_iter().skip(self.scrolled) {
            let mut row = area.take_top(1);
            match meaning {
                None => paint.left(row, &term, paint.accent()),
                Some(meaning) => {
                    paint.left(
                        row.take_left(KEY_COLUMNS).inset(1, 0),
                        &term,
                        Style::PLAIN.bold(),
                    );
                    paint.left(row, &meaning, Style::PLAIN);
                }
            }
        }
    }

    /// It has no help of its own.
    fn keys(&self, _: &World) -> Vec<(String, String)> {
        Vec::new()
    }

    fn takes_every_key(&self) -> bool {
        true
    }
}
