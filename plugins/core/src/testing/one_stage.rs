//! Running one stage of the real `Tick` schedule, with the others switched off.

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::round::schedules::{Bookkeeping, RuleSchedule, Runs, Tick, TickSystems};

pub(super) fn plugin(app: &mut App) {
    let whole_tick = || not(resource_exists::<OnlyStage>);
    app.configure_sets(Tick, Bookkeeping.run_if(whole_tick()));

    for stage in TickSystems::ALL {
        let is_wanted = move |only: Option<Res<OnlyStage>>| only.is_none_or(|only| only.0 == stage);
        let added_by_rules = Runs(RuleSchedule::OnTick(stage));
        app.configure_sets(Tick, stage.run_if(is_wanted))
            .configure_sets(Tick, added_by_rules.run_if(whole_tick()));
    }
}

#[derive(Resource)]
struct OnlyStage(TickSystems);

/// Runs the game's own systems for a stage, or a rule's replacement for them.
pub(super) fn run(world: &mut World, stage: TickSystems) {
    world.insert_resource(OnlyStage(stage));
    world.run_schedule(Tick);
    world.remove_resource::<OnlyStage>();
}
