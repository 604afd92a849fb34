//! The `royale` modifier: hazards close in from the sides, a row at a time.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::{HAZARD_DAMAGE, MODE, ROYALE, SHRINK_EVERY};

const LOOK: &str = "hazard";

pub(super) fn plugin(app: &mut App) {
    let help = "In Battlesnake, hazards that drain health close in from the sides";
    let modifier = Modifier::new(ROYALE, "Royale", help)
        .for_bot_authors()
        .option(SHRINK_EVERY.declare())
        .option(HAZARD_DAMAGE.declare())
        .prepare(require_battlesnake)
        .on_start(add_to_legend)
        .on_tick(TickSystems::Spawn, shrink)
        .on_draw(draw_hazards);

    app.register_look(Look::new(LOOK, "Hazard", Role::Danger).glyphs("░░", "::"))
        .register_modifier(modifier);
}

fn require_battlesnake(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.mode == MODE {
        Ok(())
    } else {
        Err(say!("royale-needs-battlesnake"))
    }
}

fn add_to_legend(mut commands: Commands) {
    commands.spawn((LookId(LOOK), InRound));
}

/// The rows of hazards along each side, in the order of [`Direction::ALL`].
type Depths = [i32; 4];

fn shrink(
    round: Res<Round>,
    mut depths: Local<Depths>,
    mut dice: ResMut<Dice>,
    mut known: ResMut<KnownRules>,
) {
    let spec = round.spec();
    let is_due = round.tick().is_multiple_of(SHRINK_EVERY.of(spec).into());
    let is_all_hazard = known.hazards.len() == spec.size.area();
    if !is_due || is_all_hazard {
        return;
    }

    let side = dice.stream(ROYALE).below(depths.len());
    depths[side] += 1;

    let [top, right, bottom, left] = *depths;
    let safe_columns = left..spec.size.width() - right;
    let safe_rows = top..spec.size.height() - bottom;
    let damage = HAZARD_DAMAGE.of(spec);
    for cell in spec.size.cells() {
        if !safe_columns.contains(&cell.x) || !safe_rows.contains(&cell.y) {
            known.hazards.insert(cell, damage);
        }
    }
}

fn draw_hazards(known: Res<KnownRules>, mut overlay: ResMut<Overlay>) {
    if known.is_changed() {
        let cells = known.hazards.keys();
        overlay.show(ROYALE, cells.map(|&cell| (cell, Paint::Under(LOOK))));
    }
}
