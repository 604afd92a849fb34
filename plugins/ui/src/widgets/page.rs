//! A full screen, with a title above it and hints below.

use ecsnake_terminal::{Style, width};

use super::paint::{Painter, wrap};
use super::rect::Rect;
use super::zoom::Zoom;
use crate::theme::skin::Skin;

const COLUMNS: i32 = 78;
const ROWS: i32 = 24;
/// A lower page has neither a title nor hints.
const LOWEST_TITLED: i32 = 8;
const BETWEEN_HINTS: &str = "   ";

/// The parts of a page.
pub(crate) struct Page {
    whole: Rect,
    pub body: Rect,
    footer: Rect,
}

impl Page {
    pub fn new(screen: Rect, hints: &str, skin: Skin) -> Self {
        let zoom = Zoom::of(screen);
        let rows = zoom.grow(ROWS) + if zoom.is_large() { 4 } else { 0 };
        // A touch screen's menus need every row.
        let rows = if skin.is_touch { screen.height } else { rows };
        let whole = screen.centred(zoom.grow(COLUMNS), rows);

        let mut body = whole;
        let mut footer_rows = 0;
        if zoom.is_large() {
            body = whole.inset(4, 1);
            body.take_top(1);
            footer_rows = 1;
        } else if whole.height >= LOWEST_TITLED {
            body.take_top(2);
            footer_rows = wrap_hints(hints, body.width).len() as i32;
        }
        let footer = body.take_bottom(footer_rows);
        Self {
            whole,
            body,
            footer,
        }
    }
}

/// Hints that stand apart by three spaces or more. A line is broken between them if it can be.
pub(crate) fn wrap_hints(hints: &str, columns: i32) -> Vec<String> {
    if width(hints) <= columns {
        return vec![hints.to_owned()];
    }

    let mut lines: Vec<String> = Vec::new();
    for hint in hints.split(BETWEEN_HINTS).map(str::trim) {
        match lines.last_mut() {
            Some(line) if width(line) + width(BETWEEN_HINTS) + width(hint) <= columns => {
                *line += BETWEEN_HINTS;
                *line += hint;
            }
            _ => lines.extend(wrap(hint, columns)),
        }
    }
    lines
}

impl Painter<'_> {
    /// Lays out a full screen with a title and a line of key help, and returns the room between.
    /// The page grows with the window, and in a narrow one its help takes more rows.
    pub fn page(&mut self, title: &str, help: &str) -> Rect {
        let page = Page::new(self.screen(), help, self.skin);
        if page.whole.height < LOWEST_TITLED {
            return page.body;
        }

        if self.zoom().is_large() {
            self.frame(page.whole, self.faint());
        } else {
            let rule = self.pick("─", "-").repeat(page.whole.width as usize);
            self.left(page.whole, &rule, self.faint());
        }
        self.centre(page.whole, &format!("  {title}  "), self.accent());
        self.hints(page.footer, help, self.faint());
        page.body
    }

    /// Hints with three spaces between them, on as many rows of an area as they need.
    pub fn hints(&mut self, mut area: Rect, hints: &str, style: Style) {
        for line in wrap_hints(hints, area.width) {
            self.centre(area.take_top(1), &line, style);
        }
    }
}
