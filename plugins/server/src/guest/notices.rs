//! What goes wrong with a guest's files. The notices name those, and so are for the host's log.
//! The guest hears what could not be saved, and why.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy_app::{App, Last};
use bevy_ecs::prelude::*;
use ecsnake_core::host::state;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Notices, WriteFailed};
use ecsnake_ui::screen_api::{Go, ScreenCommands};

use crate::screens::ThisGuest;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>()
        .add_observer(note_failure)
        .add_systems(Last, report_notices);
}

#[derive(Resource, Default)]
pub(super) struct Unsaved {
    /// What has yet to be put on the screen.
    untold: BTreeSet<String>,
    /// All of it, to be said again once the terminal is restored.
    pub all: BTreeSet<String>,
}

fn note_failure(failure: On<WriteFailed>, mut unsaved: ResMut<Unsaved>) {
    let WriteFailed(message) = failure.event();
    unsaved.untold.insert(message.clone());
    unsaved.all.insert(message.clone());
}

fn report_notices(world: &mut World) {
    let is_snake_moving = state(world) == GameState::Running;
    if is_snake_moving || world.resource::<Notices>().0.is_empty() {
        return;
    }
    log_notices(world);

    let untold = std::mem::take(&mut world.resource_mut::<Unsaved>().untold);
    let message = if untold.is_empty() {
        say!("files-failed")
    } else {
        Vec::from_iter(untold).join(". ")
    };
    world.commands().go(Go::Tell(message));
    world.commands().redraw_within(Duration::ZERO);
    world.flush();
}

pub(super) fn log_notices(world: &mut World) {
    let notices = std::mem::take(&mut world.resource_mut::<Notices>().0);
    let visit = &world.resource::<ThisGuest>().0;
    for notice in notices {
        let name = &visit.contact.name;
        visit.lobby.log.line(format_args!("for {name}: {notice}"));
    }
}
