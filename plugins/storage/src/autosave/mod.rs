//! Loads the files at start-up, and writes them at the moments that matter.

pub(crate) mod finished;
pub(crate) mod progress;
pub(crate) mod unfinished;

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::scores::tables::Scores;
use crate::store::Store;
use crate::write_queue::{Notices, WriteQueue};

pub(crate) fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    let (settings, problems) = store.load_settings();
    let mut notices: Vec<_> = problems.iter().map(ToString::to_string).collect();
    let scores: Option<Scores> = store.load(&store.scores_path(), &mut notices);
    let progress = store.load_progress(&mut notices);

    app.insert_resource(settings.keys.clone())
        .insert_resource(settings)
        .insert_resource(scores.unwrap_or_default())
        .insert_resource(progress)
        .insert_resource(Notices(notices))
        .init_resource::<WriteQueue>()
        .add_systems(PreUpdate, collect_finished_writes)
        .add_plugins((progress::plugin, finished::plugin));
}

fn collect_finished_writes(world: &mut World) {
    WriteQueue::collect(world, Duration::ZERO);
}
