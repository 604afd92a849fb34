//! A box that asks before anything is lost.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

const COLUMNS: i32 = 48;

pub(super) struct Question<A> {
    title: String,
    answers: Vec<(A, String)>,
    menu: Menu,
}

/// What a key or a click did to a question.
pub(super) enum Response<A> {
    Undecided,
    Dismissed,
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

    pub fn key(&mut self, bindings: &Bindings, key: Key) -> Response<A> {
        let items = self.items();
        match self.menu.handle(bindings, &items, key) {
            MenuEvent::Chosen(answer, _) => Response::Answered(answer),
            MenuEvent::Back => Response::Dismissed,
            _ => Response::Undecided,
        }
    }

    /// `screen` is the one that it was drawn on.
    pub fn mouse(&self, screen: Rect, mouse: Mouse) -> Response<A> {
        let rows = self.rows(screen);
        let is_all_shown = rows.height as usize == self.answers.len();

        if mouse.gesture == Gesture::Click && is_all_shown && rows.contains(mouse.x, mouse.y) {
            let (answer, _) = &self.answers[(mouse.y - rows.y) as usize];
            Response::Answered(answer.clone())
        } else {
            Response::Undecided
        }
    }

    pub fn draw(&self, paint: &mut Painter) {
        let screen = paint.screen();
        paint.dialog(self.frame(screen), &self.title);
        self.menu.draw(paint, self.rows(screen), &self.items());
    }

    fn frame(&self, screen: Rect) -> Rect {
        screen.centred(COLUMNS, self.answers.len() as i32 + 4)
    }

    fn rows(&self, screen: Rect) -> Rect {
        self.frame(screen).inset(2, 2)
    }

    fn items(&self) -> Vec<MenuItem<A>> {
        let item = |(answer, label): &(A, String)| MenuItem::new(answer.clone(), label);
        self.answers.iter().map(item).collect()
    }
}
