//! The systems of modes and modifiers, on their way from a plugin to a round's schedules.

use bevy_ecs::prelude::*;
use variadics_please::all_tuples;

use super::entry::{Entry, Kind};
use crate::bevy_internals::Systems;
use crate::round::schedules::{RuleSchedule, TickSystems};

/// Where a rule's system runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    In(RuleSchedule),
    After(TickSystems),
    InPlaceOf(TickSystems),
}

/// In the order that they are to run.
pub(crate) type SlotSystems = Vec<(Slot, Systems)>;

/// The systems of every rule that is registered. Only the app that is built for a round keeps them.
#[derive(Default)]
pub(crate) struct OfferedSystems(Vec<(Kind, Entry, SlotSystems)>);

impl OfferedSystems {
    pub(super) fn add(&mut self, kind: Kind, entry: Entry, systems: SlotSystems) {
        self.0.push((kind, entry, systems));
    }

    pub(super) fn take(&mut self, wanted_kind: Kind, wanted: &Entry) -> SlotSystems {
        let offer = self.0.iter_mut().find(|(kind, entry, _)| {
            *kind == wanted_kind && entry.id == wanted.id && entry.bundled == wanted.bundled
        });
        let (_, _, systems) = offer.expect("a plugin should register the same rules in each build");
        std::mem::take(systems)
    }
}

/// A system, one with a `run_if`, or a tuple of those to run in order.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a system, or a tuple of systems",
    note = "each parameter must be a `SystemParam`"
)]
pub trait RuleSystems<Marker> {
    #[doc(hidden)]
    fn into_list(self) -> Vec<Systems>;
}

/// These three keep the implementations apart.
pub struct FunctionMarker;
pub struct ConfigsMarker;
pub struct TupleMarker;

impl<S: IntoSystem<(), (), M>, M> RuleSystems<(FunctionMarker, M)> for S {
    fn into_list(self) -> Vec<Systems> {
        vec![self.into_configs()]
    }
}

impl RuleSystems<ConfigsMarker> for Systems {
    fn into_list(self) -> Vec<Systems> {
        vec![self]
    }
}

macro_rules! impl_for_tuple {
    ($(($System:ident, $Marker:ident, $system:ident)),*) => {
        impl<$($System: RuleSystems<$Marker>, $Marker),*> RuleSystems<(TupleMarker, $($Marker,)*)>
            for ($($System,)*)
        {
            fn into_list(self) -> Vec<Systems> {
                let ($($system,)*) = self;
                [$($system.into_list()),*].into_iter().flatten().collect()
            }
        }
    };
}
all_tuples!(impl_for_tuple, 1, 20, S, M, system);
