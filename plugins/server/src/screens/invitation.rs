//! What a host sends to friends.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use crate::lobby::visit::{Standing, Visit};
use crate::web_link::{WebLink, without_seams};

/// A camera wants a QR code black on white, whatever the theme.
const BLACK_ON_WHITE: Style = Style::fg(Color::Palette(16)).on(Color::Palette(231));

#[derive(PartialEq)]
pub(super) struct HostsInvitation {
    /// There is none where the server has a public address.
    link: Option<WebLink>,
    for_ssh: [String; 3],
}

impl HostsInvitation {
    /// Only a host has one.
    pub fn of(visit: &Visit) -> Option<Self> {
        let Standing::Host(server) = &visit.standing else {
            return None;
        };
        let code = visit.lobby.with_access(|access| access.code().cloned())?;

        // With no user name, `ssh` gives the friend's own. So there is nothing in it to edit.
        let command = format!("ssh -p {} {}", server.address.port(), server.address.ip());
        Some(Self {
            link: WebLink::all(&visit.lobby.config, &code).into_iter().next(),
            for_ssh: [
                command,
                say!("invitation-code", code),
                say!("invitation-key", key = server.fingerprint),
            ],
        })
    }

    pub fn has_link(&self) -> bool {
        self.link.is_some()
    }

    /// It takes the rows that it needs off the top.
    pub fn draw(&self, paint: &mut Painter, area: &mut Rect) {
        paint.allow_selecting();
        if let Some(link) = &self.link {
            paint.paragraph_at_top(area, &say!("invitation-link"), paint.faint());
            paint.paragraph_at_top(area, &link.to_string(), Style::PLAIN.bold());
            paint.paragraph_at_top(area, &say!("invitation-or-ssh"), paint.faint());
        } else {
            paint.paragraph_at_top(area, &say!("welcome-host"), paint.faint());
        }

        for line in &self.for_ssh {
            paint.paragraph_at_top(area, line, Style::PLAIN);
        }
        area.take_top(1);
    }

    /// Draws it in a column that it takes off the right, and returns the room below it. It needs
    /// blocks, and must leave `columns_to_keep`.
    pub fn draw_qr_code(
        &self,
        paint: &mut Painter,
        area: &mut Rect,
        columns_to_keep: i32,
    ) -> Option<Rect> {
        let rows = self.link.as_ref()?.qr_code();
        let margin = 1;
        let columns = width(rows.first()?) + 4 * margin;
        let height = rows.len() as i32 + 2 * margin;
        let fits = columns + columns_to_keep <= area.width && height <= area.height;
        if !paint.pick(fits, false) {
            return None;
        }

        let left = area.take_left(area.width - columns);
        let mut column = std::mem::replace(area, left);
        let picture = column.take_top(height);
        paint.fill(picture, BLACK_ON_WHITE);

        let inside = picture.inset(2 * margin, margin);
        for (y, row) in (inside.y..).zip(rows) {
            for (x, (block, is_swapped)) in (inside.x..).zip(row.chars().map(without_seams)) {
                let style = if is_swapped {
                    BLACK_ON_WHITE.reversed()
                } else {
                    BLACK_ON_WHITE
                };
                paint.print(x, y, &block.to_string(), style);
            }
        }
        Some(column)
    }
}
