//! Running one stage of the real `Tick` schedule, with the others switched off.

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::round::Round;
use crate::round::schedules::{AddedByRules, Tick, TickSystems};
use crate::tick::extra_moves::ExtraMoves;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Tick, AddedByRules.run_if(not(resource_exists::<OnlyStage>)));
    for stage in TickSystems::ALL {
        let is_wanted = move |only: Option<Res<OnlyStage>>| only.is_none_or(|only| only.0 == stage);
        app.configure_sets(Tick, stage.run_if(is_wanted));
    }
}

#[derive(Resource)]
struct OnlyStage(TickSystems);

/// Runs the game's own systems for a stage, or a rule's replacement for them.
pub(super) fn run(world: &mut World, stage: TickSystems) {
    let round = world.resource::<Round>();
    let before = (round.tick, round.elapsed);

    world.insert_resource(OnlyStage(stage));
    world.run_schedule(Tick);
    world.remove_resource::<OnlyStage>();

    // One stage is no tick: it takes no time, and brings no extra moves.
    let round = world.resource_mut::<Round>().into_inner();
    (round.tick, round.elapsed) = before;
    world.insert_resource(ExtraMoves::default());
}
