//! Where the editor's parts are on the screen, and how the grid is drawn.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::flaws::Flaws;
use super::grid::{GridSize, LevelGrid, Piece};

const COLUMNS_A_CELL: i32 = 2;
const FRAME: i32 = 2;
const PANEL_COLUMNS: i32 = 17;
const PANEL_ROWS: i32 = 20;
const FOOTER_COLUMNS: i32 = 100;
const FOOTER_ROWS: i32 = 2;

/// ```text
/// ╭─ frame ─╮ panel
/// │         │
/// ╰─────────╯
///      footer
/// ```
#[derive(Clone, Copy)]
pub(super) struct View {
    frame: Rect,
    pub panel: Rect,
    pub footer: Rect,
    /// The cell at the top left of the frame.
    corner: Position,
}

impl View {
    /// Scrolled from the `previous` view no more than it takes to show the cursor.
    pub fn fit(screen: Rect, size: GridSize, cursor: Position, previous: Option<Self>) -> Self {
        let room_across = (screen.width - PANEL_COLUMNS - FRAME) / COLUMNS_A_CELL;
        let room_down = screen.height - FOOTER_ROWS - FRAME;
        let across = size.width.min(room_across).max(1);
        let down = size.height.min(room_down).max(1);

        let frame_columns = COLUMNS_A_CELL * across + FRAME;
        let rows = down.max(PANEL_ROWS) + FRAME + FOOTER_ROWS;
        let mut area = screen.centred(frame_columns + PANEL_COLUMNS, rows);
        let footer = Rect {
            y: area.take_bottom(FOOTER_ROWS).y,
            ..screen.centred(FOOTER_COLUMNS, FOOTER_ROWS)
        };
        let frame = Rect {
            height: down + FRAME,
            ..area.take_left(frame_columns)
        };
        area.take_left(1);

        let before = previous.map_or(Position::new(0, 0), |view| view.corner);
        let corner = Position::new(
            scroll(before.x, cursor.x, across, size.width),
            scroll(before.y, cursor.y, down, size.height),
        );
        Self {
            frame,
            panel: area,
            footer,
            corner,
        }
    }

    /// The cell that was drawn at a column and a row. The grid may have shrunk since.
    pub fn cell_at(&self, x: i32, y: i32) -> Option<Position> {
        let inside = self.frame.inset(1, 1);
        let cell = Position::new(
            self.corner.x + (x - inside.x) / COLUMNS_A_CELL,
            self.corner.y + (y - inside.y),
        );
        inside.contains(x, y).then_some(cell)
    }

    pub fn draw_grid(
        &self,
        paint: &mut Painter,
        grid: &LevelGrid,
        flaws: &Flaws,
        cursor: Position,
    ) {
        let inside = paint.frame(self.frame, paint.faint());

        for y in inside.y..inside.bottom() {
            for x in (inside.x..inside.right()).step_by(COLUMNS_A_CELL as usize) {
                let Some(cell) = self.cell_at(x, y) else {
                    continue;
                };
                let piece = grid.get(cell).unwrap_or(Piece::Open);
                let (text, style) = if cell == cursor {
                    cursor_look(paint, piece, flaws, cell)
                } else {
                    look(paint, piece, flaws, cell)
                };
                paint.print(x, y, &text, style);
            }
        }
    }
}

/// The first of the `shown` cells of a side, as near to where it was as keeps the cursor in view.
fn scroll(first: i32, cursor: i32, shown: i32, side: i32) -> i32 {
    first
        .clamp(cursor + 1 - shown, cursor)
        .clamp(0, side - shown)
}

fn look(paint: &Painter, piece: Piece, flaws: &Flaws, cell: Position) -> (String, Style) {
    let wall = paint.role(Role::Wall);
    let (text, style) = match piece {
        Piece::Portal(digit) => {
            let mark = paint.pick('○', '%');
            return (format!("{mark}{digit}"), paint.role(Role::Portal));
        }
        Piece::Wall => paint.pick(("  ", wall.reversed()), ("##", wall)),
        Piece::Start => ("@@", paint.accent()),
        Piece::Open if flaws.unreachable.contains(&cell) => ("xx", paint.role(Role::Danger)),
        Piece::Open if flaws.dead_ends.contains(&cell) => ("!!", paint.role(Role::Prize)),
        Piece::Open => (paint.pick("· ", ". "), paint.faint()),
    };
    (text.to_owned(), style)
}

fn cursor_look(paint: &Painter, piece: Piece, flaws: &Flaws, cell: Position) -> (String, Style) {
    let is_flawed = flaws.unreachable.contains(&cell) || flaws.dead_ends.contains(&cell);
    let text = match piece {
        Piece::Wall => "##".to_owned(),
        Piece::Open if !is_flawed => "[]".to_owned(),
        _ => look(paint, piece, flaws, cell).0,
    };
    (text, paint.accent().reversed())
}
