//! A box that asks before anything is lost.

use ecsnake_core::host::Bindings;
use ecsnake_core::prelude::*;

use super::menu::{Menu, MenuEvent, MenuItem};
use super::paint::Painter;

const COLUMNS: i32 = 48;
/// The frame, and a blank row either side of the answers.
const MARGIN_ROWS: i32 = 4;

/// A box with a few answers, which a screen keeps and draws over itself until one is chosen.
pub struct Question<A> {
    title: String,
    answers: Vec<(A, String)>,
    menu: Menu,
}

/// What a key did to a question.
pub enum Response<A> {
    /// It is still open.
    Undecided,
    /// Esc was pressed.
    Dismissed,
    /// This answer was chosen.
    Answered(A),
}

impl<A: Clone> Question<A> {
    /// With each answer and its label. The cursor starts on the first, so that should be harmless.
    pub fn new(title: String, answers: impl Into<Vec<(A, String)>>) -> Self {
        Self {
            title,
            answers: answers.into(),
            menu: Menu::default(),
        }
    }

    /// Moves the cursor, or answers.
    pub fn key(&mut self, bindings: &Bindings, key: Key) -> Response<A> {
        let items = self.items();
        match self.menu.handle(bindings, &items, key) {
            MenuEvent::Chosen(answer, _) => Response::Answered(answer),
            MenuEvent::Back => Response::Dismissed,
            _ => Response::Undecided,
        }
    }

    /// Draws it in the middle of the screen.
    pub fn draw(&self, paint: &mut Painter) {
        let rows = paint.menu_rows(self.answers.len()) + MARGIN_ROWS;
        let area = paint.screen().centred(paint.wider(COLUMNS), rows);
        let inside = paint.dialog(area, &self.title);
        self.menu.draw(paint, inside.inset(0, 1), &self.items());
    }

    fn items(&self) -> Vec<MenuItem<A>> {
        let item = |(answer, label): &(A, String)| MenuItem::new(answer.clone(), label);
        self.answers.iter().map(item).collect()
    }
}
