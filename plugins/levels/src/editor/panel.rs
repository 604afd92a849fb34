//! The editor's side panel, and its help.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::flaws::Flaws;
use super::grid::LevelGrid;
use super::mirror::Mirror;

/// Each key, and the message that says what it does. With `-help`, the message says more.
const KEYS: [(&str, &str); 11] = [
    ("#", "edit-wall"),
    ("D", "edit-pen"),
    ("X", "edit-erase"),
    ("S", "edit-start"),
    ("P", "edit-portal"),
    ("M", "edit-mirror"),
    ("R", "edit-resize"),
    ("N", "edit-name"),
    ("U Y", "edit-undo"),
    ("T", "edit-try"),
    ("W", "edit-save"),
];

pub(super) struct Panel<'a> {
    pub grid: &'a LevelGrid,
    pub is_saved: bool,
    pub cursor: Position,
    pub mirror: Mirror,
    pub flaws: &'a Flaws,
}

impl Panel<'_> {
    pub fn draw(&self, paint: &mut Painter, mut area: Rect) {
        let plain = Style::PLAIN;
        let faint = paint.faint();

        let mark = if self.is_saved { "" } else { " +" };
        let title = format!("{}{mark}", self.grid.title);
        paint.left(area.take_top(1), &title, paint.accent());

        let size = self.grid.size().to_string();
        let cursor = self.cursor.to_string();
        paint.pair(area.take_top(1), (&size, faint), (&cursor, faint));
        paint.left(area.take_top(2), &self.mirror.title(), plain);

        for (label, cells, role) in [
            (say!("unreachable"), &self.flaws.unreachable, Role::Danger),
            (say!("dead-ends"), &self.flaws.dead_ends, Role::Prize),
        ] {
            let count = cells.len().to_string();
            paint.pair(
                area.take_top(1),
                (&label, paint.role(role)),
                (&count, plain),
            );
        }

        area.take_top(1);
        for (key, message) in KEYS {
            paint.pair(area.take_top(1), (key, plain), (&say!(message), faint));
        }
    }
}

pub(super) fn key_help() -> Vec<(String, String)> {
    let mut help = Vec::new();
    for (key, message) in KEYS {
        help.push((key.to_owned(), say!(&format!("{message}-help"))));
    }
    help.push((say!("mouse"), say!("mouse-help")));
    help.push(("Esc".to_owned(), say!("edit-leave-help")));
    help
}
