//! Setting a round up, and clearing it away.

use std::sync::Arc;

use bevy_app::FixedMainScheduleOrder;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::InternedScheduleLabel;
use bevy_time::{Fixed, Time, Virtual};

use super::fresh::renew;
use super::seating;
use crate::board::Board;
use crate::board::pieces::{InRound, LooksInPlay, Portal, Wall};
use crate::drawing::hud::Hud;
use crate::drawing::overlay::Overlay;
use crate::geometry::{Position, Size};
use crate::random::Dice;
use crate::registry::Registry;
use crate::registry::entry::SpecError;
use crate::round::message_ageing::drop_all_messages;
use crate::round::messages::Announcement;
use crate::round::purpose::Purpose;
use crate::round::schedules::RuleSchedule;
use crate::round::state::{GameState, HasPluginStates, apply_plugin_states, set_state};
use crate::round::tempo::Tempo;
use crate::round::{Round, snakes};
use crate::snake::body;
use crate::spec::position::Placement;
use crate::spec::seat::Seat;
use crate::spec::versions::{RecordedVersions, RulesVersion};
use crate::spec::{Player, RoundSpec};
use crate::steering::controller::{Controller, Source};
use crate::steering::known_rules::KnownRules;
use crate::tick::extra_moves::ExtraMoves;
use crate::tick::spawn::spawn_first_food;

/// Bevy lists each removed component until a frame ends. For a huge round that is 60 MB, and a game
/// that only sets rounds up has no frames.
const DESPAWNS_BETWEEN_CLEARINGS: usize = 1 << 16;

/// Replaces any round with a new one, in the `Ready` state.
/// The spec comes from [`Registry::prepare`] or from a recording.
pub fn start_round(world: &mut World, spec: RoundSpec, purpose: Purpose) -> Result<(), SpecError> {
    let versions = RecordedVersions::default();
    start_round_under(world, spec, purpose, RulesVersion::LATEST, versions)
}

pub(crate) fn start_round_under(
    world: &mut World,
    spec: RoundSpec,
    purpose: Purpose,
    rules_version: RulesVersion,
    recorded_versions: RecordedVersions,
) -> Result<(), SpecError> {
    world.resource::<Registry>().check(&spec, purpose)?;
    start_empty_round(world, &spec, rules_version);
    world.insert_resource(recorded_versions);

    if let Some(level) = &spec.level {
        world.spawn_batch(level.walls().map(|cell| (Wall, cell)));
        for (mark, one_end, other_end) in level.portals() {
            world.spawn_batch(Portal::pair(one_end, other_end, mark));
        }
    }

    let placements = seating::placements(&spec, world.resource::<Board>(), spec.seed);
    populate_board(world, spec, purpose, placements)
}

/// Despawns any round and returns to the `Menu` state.
pub fn leave_round(world: &mut World) {
    set_state(world, GameState::Menu);

    // With the board gone first, the hooks have no index to keep.
    world.remove_resource::<Board>();
    world.remove_resource::<Round>();
    despawn_pieces(world);

    world.insert_resource(Hud::default());
    world.insert_resource(LooksInPlay::default());
    world.insert_resource(Overlay::default());
    world.insert_resource(Announcement::default());
    world.insert_resource(ExtraMoves::default());
    drop_all_messages(world);
}

/// Leaves any round, and gives the world the systems and states of the next.
fn start_afresh(world: &mut World, spec: &RoundSpec, rules_version: RulesVersion) {
    leave_round(world);
    renew(world, spec, rules_version);

    if world.contains_resource::<HasPluginStates>() {
        // As at start-up, each first state is entered with no board. What it spawns there is cleared.
        apply_plugin_states(world);
        leave_round(world);
    }
}

/// The first half of a start: a fresh world, with a board that has only its border.
pub(crate) fn start_empty_round(world: &mut World, spec: &RoundSpec, rules_version: RulesVersion) {
    start_afresh(world, spec, rules_version);

    world.insert_resource(Board::new(spec, rules_version));
    world.insert_resource(Dice::new(spec.seed));
    world.insert_resource(Tempo::new(spec));
    world.insert_resource(KnownRules::default());
    world.insert_resource(RecordedVersions::default());
    reset_time(world);

    if !spec.wrap {
        world.spawn_batch(border(spec.size).map(|cell| (Wall, cell)));
    }
}

/// The second half, once the walls are up: the snakes, the rules, the food and the players.
pub(crate) fn populate_board(
    world: &mut World,
    mut spec: RoundSpec,
    purpose: Purpose,
    placements: Vec<Placement>,
) -> Result<(), SpecError> {
    let registry = world.resource::<Registry>();
    registry.give_defaults(&mut spec);
    let seat_specs = registry.seat_specs(&spec);
    let rules = registry.round_rules(&spec);

    let snakes = Seat::all()
        .zip(placements)
        .map(|(seat, placement)| body::spawn(world, seat, &rules.actions, placement))
        .collect();
    let round = Round::new(
        spec,
        seat_specs,
        purpose,
        rules,
        snakes,
        fixed_schedules(world),
    );
    world.insert_resource(round);

    exclude_unreachable_cells(world);
    if world.try_run_schedule(RuleSchedule::OnStart).is_ok() {
        // They may have built walls, or opened a way through them.
        exclude_unreachable_cells(world);
    }
    world
        .run_system_cached(spawn_first_food)
        .expect("there is a round by now");

    if let Err(refusal) = seat_players(world) {
        leave_round(world);
        return Err(refusal);
    }
    set_state(world, GameState::Ready);
    Ok(())
}

fn fixed_schedules(world: &World) -> Arc<[InternedScheduleLabel]> {
    let schedules = world.resource::<Schedules>();
    let order = world.resource::<FixedMainScheduleOrder>().labels.iter();
    order
        .copied()
        .filter(|&label| schedules.contains(label))
        .collect()
}

fn despawn_pieces(world: &mut World) {
    let list = |pieces: Query<Entity, With<InRound>>| pieces.iter().collect::<Vec<_>>();
    let pieces = world
        .run_system_cached(list)
        .expect("it needs only a query");

    for batch in pieces.chunks(DESPAWNS_BETWEEN_CLEARINGS) {
        for &entity in batch {
            // A plugin's child entity may have gone with its parent.
            let _ = world.try_despawn(entity);
        }
        world.clear_trackers();
    }
}

/// Game time starts from zero in each round, so that `Res<Time>` is the same in its replay.
fn reset_time(world: &mut World) {
    let mut virtual_time = Time::<Virtual>::default();
    virtual_time.pause();
    let timestep = world.resource::<Tempo>().step();

    world.insert_resource(virtual_time);
    world.insert_resource(Time::<Fixed>::from_duration(timestep));
    world.insert_resource(Time::<()>::default());
}

/// The ring of cells just outside the playable ones.
fn border(size: Size) -> impl Iterator<Item = Position> {
    let width = size.width();
    let height = size.height();
    let top_and_bottom = (-1..=width).flat_map(move |x| [(x, -1), (x, height)]);
    let sides = (0..height).flat_map(move |y| [(-1, y), (width, y)]);
    top_and_bottom
        .chain(sides)
        .map(|(x, y)| Position::new(x, y))
}

fn exclude_unreachable_cells(world: &mut World) {
    let heads = snakes(world).map(|(snake, _)| snake.head()).collect();
    let segments: usize = snakes(world).map(|(snake, _)| snake.length()).sum();

    let mut board = world.resource_mut::<Board>();
    let has_only_snakes = board.free_cells() + segments >= board.size().area();
    if !has_only_snakes {
        board.exclude_unreachable_cells(heads);
    }
}

fn seat_players(world: &mut World) -> Result<(), SpecError> {
    let snakes = world.resource::<Round>().snakes().to_vec();
    for (seat, snake) in snakes.into_iter().enumerate() {
        let round = world.resource::<Round>();
        let source = match &round.spec().players[seat] {
            Player::Human => Source::Queue,
            Player::Rule => Source::Nobody,
            // A replay holds the bot's turns.
            Player::Bot(_) if round.is_replay() => Source::Nobody,
            Player::Bot(id) => {
                let bot = world.resource::<Registry>().bot(id)?;
                bot.source_for(world, seat)?
            }
        };

        let is_slow = matches!(source, Source::Slow(_));
        let controller = Controller::new(source, round);
        world.entity_mut(snake).insert(controller);
        world.resource_mut::<Round>().has_slow_pilots |= is_slow;
    }
    Ok(())
}
