//! A rule's systems, kept so that each round gets new ones, with fresh `Local` state.

use std::sync::{Arc, Mutex};

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;
use variadics_please::all_tuples;

pub(crate) type Systems = ScheduleConfigs<ScheduleSystem>;

/// A system, one with a `run_if`, or a tuple of those to run in order.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a system, or a tuple of systems",
    note = "each parameter must be a `SystemParam`, and a closure must be `Clone`"
)]
pub trait RuleSystems<Marker> {
    #[doc(hidden)]
    fn into_factories(self) -> Vec<SystemFactory>;
}

/// Makes a system for a new round.
///
/// A function can be copied any number of times. What `run_if` returns cannot be copied at all, so
/// it serves one round, and the next has to build the plugin again to get another.
#[derive(Clone)]
pub struct SystemFactory(Arc<dyn Fn() -> Option<Systems> + Send + Sync>);

impl SystemFactory {
    /// `None` if it is used up.
    pub(crate) fn make(&self) -> Option<Systems> {
        self.0()
    }
}

/// These three keep the implementations apart.
pub struct FunctionMarker;
pub struct ConfigsMarker;
pub struct TupleMarker;

impl<S, M> RuleSystems<(FunctionMarker, M)> for S
where
    S: IntoSystem<(), (), M> + Clone + Send + Sync + 'static,
{
    fn into_factories(self) -> Vec<SystemFactory> {
        let copy = move || Some(self.clone().into_configs());
        vec![SystemFactory(Arc::new(copy))]
    }
}

impl RuleSystems<ConfigsMarker> for Systems {
    fn into_factories(self) -> Vec<SystemFactory> {
        // These cannot be kept in a resource as they are, since they are not `Send`. A schedule is.
        let mut schedule = Schedule::default();
        schedule.add_systems(self);
        let system = move |world: &mut World| schedule.run(world);

        let only_one = Mutex::new(Some(system));
        let take = move || Some(only_one.lock().ok()?.take()?.into_configs());
        vec![SystemFactory(Arc::new(take))]
    }
}

macro_rules! impl_for_tuple {
    ($(($System:ident, $Marker:ident, $system:ident)),*) => {
        impl<$($System: RuleSystems<$Marker>, $Marker),*> RuleSystems<(TupleMarker, $($Marker,)*)>
            for ($($System,)*)
        {
            fn into_factories(self) -> Vec<SystemFactory> {
                let ($($system,)*) = self;
                [$($system.into_factories()),*].concat()
            }
        }
    };
}
all_tuples!(impl_for_tuple, 1, 20, S, M, system);
