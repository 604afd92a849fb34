//! A box that asks before anything is lost.

use ecsnake_core::host::Bindings;
use ecsnake_core::prelude::*;

use super::menu::{Menu, MenuEvent, MenuItem};
use super::mouse::{Gesture, Mouse};
use super::paint::Painter;
use super::rect::Rect;
use super::zoom::Zoom;

const COLUMNS: i32 = 48;

/// A box with a few answers, which a screen keeps and draws over itself until one is chosen.
pub struct Question<A> {
    title: String,
    answers: Vec<(A, String)>,
    menu: Menu,
}

/// What a key or a click did to a question.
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

    /// A click answers. `screen` is the one that it was drawn on.
    pub fn mouse(&self, screen: Rect, mouse: Mouse) -> Response<A> {
        let rows = self.rows(screen);
        let is_all_shown = rows.height == Zoom::of(screen).menu_rows(self.answers.len());

        if mouse.gesture == Gesture::Click && is_all_shown && rows.contains(mouse.x, mouse.y) {
            let index = (mouse.y - rows.y) as usize * self.answers.len() / rows.height as usize;
            let (answer, _) = &self.answers[index];
            Response::Answered(answer.clone())
        } else {
            Response::Undecided
        }
    }

    /// Draws it in the middle of the screen.
    pub fn draw(&self, paint: &mut Painter) {
        let screen = paint.screen();
        paint.dialog(self.frame(screen), &self.title);
        self.menu.draw(paint, self.rows(screen), &self.items());
    }

    fn frame(&self, screen: Rect) -> Rect {
        let zoom = Zoom::of(screen);
        screen.centred(zoom.grow(COLUMNS), zoom.menu_rows(self.answers.len()) + 4)
    }

    fn rows(&self, screen: Rect) -> Rect {
        self.frame(screen).inset(2, 2)
    }

    fn items(&self) -> Vec<MenuItem<A>> {
        let item = |(answer, label): &(A, String)| MenuItem::new(answer.clone(), label);
        self.answers.iter().map(item).collect()
    }
}
