//! Shows a drawing, with what is wrong with it.

use std::collections::BTreeSet;

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::sheet::Sheet;

const PANEL: i32 = 17;

/// The cells that a snake could not get to, and those that it could not get out of.
#[derive(Default)]
pub(super) struct Flaws {
    pub unreachable: BTreeSet<Position>,
    pub dead_ends: BTreeSet<Position>,
}

impl Flaws {
    /// By setting the level up for real, so that they are what play would find.
    pub fn of(sheet: &Sheet, game: &mut Game) -> Option<Self> {
        let (level, mut spec) = (sheet.paired().level("").ok()?, RoundSpec::default());
        let starts = level.starts().to_vec();
        spec.level = Some(level.into());
        game.start(spec).ok()?;
        let (board, size) = (game.board(), game.board().size());
        let reached = board.reachable(starts);
        let open = || size.cells().filter(|&cell| sheet.get(cell) == Some(' '));
        Some(Self {
            unreachable: open().filter(|&cell| !reached[size.index(cell)]).collect(),
            dead_ends: open().filter(|&cell| board.is_dead_end(cell)).collect(),
        })
    }
}

/// Where the drawing is on the screen.
#[derive(Clone, Copy)]
pub(super) struct Easel {
    frame: Rect,
    /// The cell at the top left.
    corner: Position,
    pub panel: Rect,
    pub bottom: Rect,
}

impl Easel {
    /// Scrolled from where it `was` no more than it takes to show the cursor.
    pub fn fit(screen: Rect, sheet: &Sheet, cursor: Position, was: Option<Self>) -> Self {
        let columns = sheet.width().min((screen.width - PANEL - 2) / 2).max(1);
        let rows = sheet.height().min(screen.height - 4).max(1);
        let mut area = screen.centred(2 * columns + 2 + PANEL, rows.max(20) + 4);
        let bottom = Rect {
            y: area.take_bottom(2).y,
            ..screen.centred(100, 2)
        };
        let frame = Rect {
            height: rows + 2,
            ..area.take_left(2 * columns + 2)
        };
        let was = was.map_or(Position::new(0, 0), |was| was.corner);
        let scroll = |was: i32, at: i32, shown: i32, all: i32| {
            was.clamp(at + 1 - shown, at).clamp(0, all - shown)
        };
        let corner = Position::new(
            scroll(was.x, cursor.x, columns, sheet.width()),
            scroll(was.y, cursor.y, rows, sheet.height()),
        );
        area.take_left(1);
        Self {
            frame,
            corner,
            panel: area,
            bottom,
        }
    }

    pub fn cell_at(&self, x: i32, y: i32) -> Option<Position> {
        let inside = self.frame.inset(1, 1);
        inside.contains(x, y).then(|| {
            Position::new(
                self.corner.x + (x - inside.x) / 2,
                self.corner.y + y - inside.y,
            )
        })
    }

    pub fn draw(&self, paint: &mut Painter, sheet: &Sheet, flaws: &Flaws, cursor: Position) {
        let inside = paint.frame(self.frame, paint.faint());
        for (x, y) in (inside.y..inside.bottom())
            .flat_map(|y| (inside.x..inside.right()).step_by(2).map(move |x| (x, y)))
        {
            let Some(cell) = self.cell_at(x, y) else {
                continue;
            };
            let (text, style) = match sheet.get(cell).unwrap_or(' ') {
                '#' if cell == cursor => ("##".to_owned(), Style::PLAIN),
                '#' => (
                    paint.pick("  ", "##").to_owned(),
                    paint.pick(paint.role(Role::Wall).reversed(), paint.role(Role::Wall)),
                ),
                '@' => ("@@".to_owned(), paint.accent()),
                ' ' if flaws.unreachable.contains(&cell) => {
                    ("xx".to_owned(), paint.role(Role::Danger))
                }
                ' ' if flaws.dead_ends.contains(&cell) => {
                    ("!!".to_owned(), paint.role(Role::Prize))
                }
                ' ' if cell == cursor => ("[]".to_owned(), Style::PLAIN),
                ' ' => (paint.pick("· ", ". ").to_owned(), paint.faint()),
                digit => (
                    format!("{}{digit}", paint.pick('◊', '%')),
                    paint.role(Role::Portal),
                ),
            };
            paint.print(
                x,
                y,
                &text,
                if cell == cursor {
                    paint.accent().reversed()
                } else {
                    style
                },
            );
        }
    }
}
