//! What a guest's app does for a phone.

use bevy_app::{App, Last};
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::Size;
use ecsnake_storage::{Settings, Store};
use ecsnake_ui::Controls;
use tokio::sync::watch;

/// Its cells are as large on a phone as a menu's rows.
const UPRIGHT_BOARD: (usize, usize) = (19, 26);

pub(super) fn set_up(app: &mut App, controls: watch::Sender<Controls>, window: (u16, u16)) {
    let send_controls = move |wanted: Res<Controls>| {
        controls.send_replace(wanted.clone());
    };
    app.add_systems(Last, send_controls.run_if(resource_changed::<Controls>));

    // A row is twice as high as a column is wide.
    let (columns, rows) = window;
    let is_upright = 2 * rows > columns;
    let has_settings = app.world().resource::<Store>().settings_path().exists();
    if is_upright && !has_settings {
        let (width, height) = UPRIGHT_BOARD;
        let board = Size::new(width, height).expect("that size is allowed");
        app.world_mut().resource_mut::<Settings>().board = board;
    }
}
