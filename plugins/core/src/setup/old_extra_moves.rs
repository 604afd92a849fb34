//! Extra moves, as they were in replays from before rules ran on them.
//!
//! Then, a plugin's systems ran once a tick however many moves it had, but for the replacement of
//! a stage, of which extra moves had a second copy.

use bevy_ecs::prelude::*;

use crate::registry::systems::Slot::{After, InPlaceOf};
use crate::registry::systems::SlotSystems;
use crate::round::schedules::TickSystems::{Aim, Collision, Growth, Movement};
use crate::tick::extra_moves::{self, is_first_move, is_last_move};

/// `copies` are the same systems, from another build.
pub(super) fn adapt(systems: SlotSystems, copies: SlotSystems) -> SlotSystems {
    let mut adapted = Vec::new();
    for ((slot, system), (_, copy)) in systems.into_iter().zip(copies) {
        let systems = match slot {
            // It was the game's own `Growth` that made them.
            InPlaceOf(Growth) => vec![extra_moves::cancel.into_configs(), system],
            InPlaceOf(Aim | Collision | Movement) => vec![
                system.run_if(is_first_move),
                copy.run_if(not(is_first_move)),
            ],
            After(Growth) => vec![system.run_if(is_last_move)],
            After(Aim | Collision | Movement) => vec![system.run_if(is_first_move)],
            _ => vec![system],
        };
        adapted.extend(systems.into_iter().map(|system| (slot, system)));
    }
    adapted
}
