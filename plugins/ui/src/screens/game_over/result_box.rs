//! The box that says how a round ended, at home and in a room.

use super::podium::{PODIUM_ROWS, draw_podium};
use super::report::FinishedRound;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

const COLUMNS: i32 = 36;
/// The frame, and a space either side of the text.
const MARGIN_COLUMNS: i32 = 4;
/// The frame, and a blank row either side of the text.
const MARGIN_ROWS: i32 = 4;
/// A low box leaves its caller only this many rows, so that the report is whole.
const LEAST_OWN_ROWS: i32 = 2;

impl FinishedRound<'_, '_> {
    /// Draws the box over the board, and returns up to `own_rows` at its bottom for the caller to
    /// fill. It draws nothing unless the round is over.
    pub fn draw(&self, paint: &mut Painter, own_rows: i32) -> Option<Rect> {
        let podium = self.shown().filter(|shown| shown.hud.ranks_by_score());
        let podium_rows = if podium.is_some() { PODIUM_ROWS } else { 0 };
        let rows_a_line = if paint.zoom().is_large() { 2 } else { 1 };

        // A box that must shrink to keep clear of the crash has its text wrapped again.
        let mut columns = paint.wider(COLUMNS);
        let (report, area) = loop {
            let report = self.report(paint, columns - MARGIN_COLUMNS)?;
            let text_rows = report.lines.len() as i32 * rows_a_line;
            let area = paint.over_board(columns, podium_rows + text_rows + own_rows + MARGIN_ROWS);
            if area.width == columns {
                break (report, area);
            }
            columns = area.width;
        };
        let mut inside = paint.dialog(area, &report.title);

        let line_count = report.lines.len() as i32;
        let spare_rows = (inside.height - line_count).max(LEAST_OWN_ROWS);
        let own_area = inside.take_bottom(own_rows.min(spare_rows));

        if inside.height > line_count {
            inside.take_top(1);
        }
        if let Some(round) = podium
            && inside.height >= line_count + podium_rows
        {
            draw_podium(paint, inside.take_top(podium_rows), round);
        }

        let rows_a_line = (inside.height / line_count.max(1)).clamp(1, rows_a_line);
        for line in report.lines {
            paint.centre(inside.take_top(rows_a_line), &line.text, line.style);
        }
        Some(own_area)
    }
}
