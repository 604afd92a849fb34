//! The `royale` modifier: hazards close in from the sides, a row at a time.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::{HAZARD_DAMAGE, MODE, ROYALE, SHRINK_EVERY};

pub(super) fn plugin(app: &mut App) {
    let help = "In Battlesnake, hazards that drain health close in from the sides";
    let modifier = Modifier::new(ROYALE, "Royale", help)
        .for_bot_authors()
        .option(SHRINK_EVERY.declare())
        .option(HAZARD_DAMAGE.declare())
        .prepare(require_battlesnake)
        .on_start(describe_shrinking)
        .on_tick(TickSystems::Spawn, shrink);

    app.register_modifier(modifier);
}

fn require_battlesnake(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.mode == MODE {
        Ok(())
    } else {
        Err(say!("royale-needs-battlesnake"))
    }
}

fn describe_shrinking(round: Res<Round>, mut known: ResMut<KnownRules>) {
    known.shrinking = Some(Shrinking {
        every: SHRINK_EVERY.of(round.spec()),
        damage: HAZARD_DAMAGE.of(round.spec()),
    });
}

fn shrink(round: Res<Round>, mut dice: ResMut<Dice>, mut known: ResMut<KnownRules>) {
    let spec = round.spec();
    if !round.tick().is_multiple_of(SHRINK_EVERY.of(spec).into()) {
        return;
    }

    let side = Direction::ALL[dice.stream(ROYALE).below(Direction::ALL.len())];
    for cell in known.outermost_safe_row(spec.size, side) {
        known.hazards.insert(cell, HAZARD_DAMAGE.of(spec));
    }
}
