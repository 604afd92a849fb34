//! The `closing` modifier: the walls close in, a ring at a time.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::rings::{LOOK, Rings, close_in, count_down, mark_next_ring};

pub(super) const ID: &str = "closing";
/// The walls stop when the shorter side is down to this, or one more.
const LEAST_SIDE: i32 = 6;
/// The moves for which the next ring is marked.
const WARNING: u64 = 20;

pub(crate) fn plugin(app: &mut App) {
    app.register_look(Look::new(LOOK, "Wall soon", Role::Danger).glyphs("╳╳", "!!"))
        .register_modifier(
            Modifier::new(
                ID,
                "Closing",
                "The walls close in, with a warning before each ring",
            )
            .prepare(require_room)
            .on_start(begin)
            .on_tick(TickSystems::Scoring, (close_in, count_down))
            .on_draw(mark_next_ring),
        );
}

fn require_room(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.level.is_some() {
        return Err(say!("closing-takes-no-level"));
    }
    if rings(spec.size) == 0 {
        return Err(say!("closing-needs-room", side = LEAST_SIDE + 2));
    }
    Ok(())
}

fn begin(board: Res<Board>, mut commands: Commands) {
    commands.spawn(Rings {
        since: 0,
        interval: interval(board.size()),
        count: rings(board.size()),
        warning: WARNING,
    });
}

/// How many rings close in all.
fn rings(size: Size) -> u64 {
    ((size.width().min(size.height()) - LEAST_SIDE) / 2).max(0) as u64
}

/// The moves from one ring to the next, which are enough to go once round the board.
fn interval(size: Size) -> u64 {
    2 * (size.width() + size.height()) as u64
}
