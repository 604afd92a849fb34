//! The window, and asking for frames.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::FRAME;
use ecsnake_terminal::{Alarm, Canvas};

use crate::widgets::clicks::Clickable;
use crate::widgets::rect::Rect;

/// How long one frame may spend on its keys, or on playing a round again.
pub(crate) const SLICE: Duration = Duration::from_millis(30);

/// The time between the frames of a menu's animation.
pub(crate) const ANIMATION_STEP: Duration = FRAME.saturating_mul(2);

/// Whether the whole canvas is to be drawn again. The terminal still gets only the differences.
#[derive(Resource)]
pub(crate) struct Repaint(pub bool);

/// The size of the canvas, for a screen to know when it is not drawing.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Window {
    pub columns: i32,
    pub rows: i32,
}

impl Window {
    pub fn area(self) -> Rect {
        Rect {
            x: 0,
            y: 0,
            width: self.columns,
            height: self.rows,
        }
    }
}

pub(crate) fn measure_window(canvas: Res<Canvas>, mut window: ResMut<Window>) {
    window.columns = canvas.columns();
    window.rows = canvas.rows();
}

/// Has the whole screen drawn again in this frame.
pub fn repaint(world: &mut World) {
    world.resource_mut::<Repaint>().0 = true;
}

/// Asks for the screen to be drawn now, and again within this time.
pub(crate) fn redraw_within(world: &mut World, wait: Duration) {
    world.resource_mut::<Alarm>().within(wait);
    repaint(world);
}

/// The menu of the top screen, as it was last drawn.
#[derive(Resource, Default)]
pub(crate) struct DrawnMenu {
    /// Emptied by any input, which may have moved the cursor or changed the screen.
    pub clickables: Vec<Clickable>,
    /// Whether the terminal is to report the mouse for it.
    pub wants_mouse: bool,
    /// Whether a box was drawn, with a menu or without.
    pub has_dialog: bool,
}
