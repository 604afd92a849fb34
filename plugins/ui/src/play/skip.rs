//! Skipping the rest of a round in which only bots are left.
//!
//! The round is played on at top speed by the usual clock. So its result and its replay are those
//! that watching would give, and keys work meanwhile.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::host::Speed;
use ecsnake_core::prelude::*;

/// Bots may circle for ever. It is a draw once they have gone this many moves for each cell of
/// the board with no snake growing or dying.
const IDLE_MOVES_A_CELL: u64 = 2;
/// More doublings than any speed is from the top.
const TO_TOP_SPEED: i32 = 16;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        end_idle_round
            .after(TickSystems::Judge)
            .run_if(any_with_component::<Skipping>),
    );
}

/// On an entity of a round that is being skipped.
#[derive(Component, Default)]
#[require(InRound)]
pub(crate) struct Skipping {
    furthest: Headway,
    reached_on_tick: u64,
}

/// How far a round has got. It has an upper bound, so it cannot rise for ever.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Headway {
    dead_snakes: usize,
    living_segments: usize,
}

pub(crate) fn start_skipping(mut speed: ResMut<Speed>, mut commands: Commands) {
    speed.shift(TO_TOP_SPEED);
    commands.spawn(Skipping::default());
}

fn end_idle_round(
    round: Res<Round>,
    snakes: Query<&Snake>,
    mut skipping: Single<&mut Skipping>,
    mut commands: Commands,
) {
    let mut headway = Headway::default();
    for snake in &snakes {
        if snake.is_alive() {
            headway.living_segments += snake.length();
        } else {
            headway.dead_snakes += 1;
        }
    }

    if headway > skipping.furthest {
        skipping.furthest = headway;
        skipping.reached_on_tick = round.tick();
    }

    let most_idle_moves = IDLE_MOVES_A_CELL * round.spec().size.area() as u64;
    if round.tick() - skipping.reached_on_tick >= most_idle_moves {
        commands.end_round(Outcome::timeout());
    }
}
