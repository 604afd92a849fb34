//! Setting a round up, and clearing it away.

use std::time::Duration;

use bevy_ecs::prelude::*;

use super::edition::{CoreRules, Edition};
use super::spec::{Player, RoundSpec};
use super::turns::Turns;
use super::{Round, seating};
use crate::board::Board;
use crate::facts;
use crate::geometry::Position;
use crate::hud::Hud;
use crate::pieces::{InRound, LooksInPlay, Portal, Wall};
use crate::play::state::{GameState, set_state};
use crate::random::Dice;
use crate::registry::rule::run_once;
use crate::registry::{Registry, SpecError};
use crate::snake::{self, Placement, Seat, Snake};
use crate::tick::{self, difficulty::Tempo, input::Controller};

/// Bevy lists each removed component until the frame ends, which for a huge round is 60 MB.
const DESPAWNS_BETWEEN_SWEEPS: u32 = 1 << 16;

/// Why a round is being run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Purpose {
    /// Live, on a screen.
    Play,
    /// From a recording.
    Replay,
    /// By bots, with no screen.
    Simulation {
        /// The tick on which it times out.
        max_moves: u64,
        /// Whether to keep the turns, which takes memory in step with the game.
        record: bool,
    },
}

impl Purpose {
    /// Why the current round is being run, if there is one.
    pub fn of(world: &World) -> Option<Self> {
        world.get_resource::<Round>().map(|round| round.purpose)
    }
}

/// Replaces any round with a new one, in the `Ready` state.
/// The spec comes from [`Registry::prepare`] or from a recording.
pub fn start_round(world: &mut World, spec: RoundSpec, purpose: Purpose) -> Result<(), SpecError> {
    start_round_under(world, spec, purpose, Edition::LATEST)
}

pub(crate) fn start_round_under(
    world: &mut World,
    spec: RoundSpec,
    purpose: Purpose,
    edition: Edition,
) -> Result<(), SpecError> {
    world.resource::<Registry>().check(&spec, purpose)?;
    set_up(world, spec, purpose, edition, |world, spec| {
        if let Some(level) = &spec.level {
            world.spawn_batch(level.walls().map(|cell| (Wall, cell)));
            world.spawn_batch(
                level.portals().flat_map(|(mark, one, other)| Portal::pair(one, other, mark)),
            );
        }
        seating::placements(spec, world.resource())
    })
}

/// Despawns the round and returns to the `Menu` state.
pub fn leave_round(world: &mut World) {
    set_state(world, GameState::Menu);
    clear(world);
}

/// `furnish` fills the empty board and says where the snakes go.
pub(crate) fn set_up(
    world: &mut World,
    spec: RoundSpec,
    purpose: Purpose,
    edition: Edition,
    furnish: impl FnOnce(&mut World, &RoundSpec) -> Vec<Placement>,
) -> Result<(), SpecError> {
    clear(world);
    world.insert_resource(Board::new(&spec));
    world.insert_resource(CoreRules::new(edition));
    world.insert_resource(Dice::new(spec.seed));
    world.insert_resource(Tempo::new(&spec));
    if !spec.wrap {
        spawn_border(world, &spec);
    }
    let placements = furnish(world, &spec);
    let snakes =
        (0..).zip(placements).map(|(seat, place)| snake::spawn(world, Seat(seat), place)).collect();
    let rules = world.resource::<Registry>().systems_of(&spec)?;
    world.insert_resource(Round {
        spec,
        purpose,
        snakes,
        tick: 0,
        elapsed: Duration::ZERO,
        outcome: None,
        last_tick: match purpose {
            Purpose::Simulation { max_moves, .. } => Some(max_moves),
            _ => None,
        },
        assisted: false,
        on_end: rules.on_end,
    });
    tick::rules::install(world, &rules.on_tick);
    seal_unreachable_cells(world);
    if !rules.on_start.is_empty() {
        run_once(world, &rules.on_start);
        // They may have built walls, or opened a way through them.
        seal_unreachable_cells(world);
    }
    tick::spawn::stock(world);
    seat_players(world).inspect_err(|_| leave_round(world))?;
    set_state(world, GameState::Ready);
    Ok(())
}

fn clear(world: &mut World) {
    // With the board gone first, the hooks have no index to keep.
    world.remove_resource::<Board>();
    world.remove_resource::<Round>();
    let leftovers: Vec<_> = world.query_filtered::<Entity, With<InRound>>().iter(world).collect();
    for (count, entity) in (1..).zip(leftovers) {
        // A plugin's child entity may have gone with its parent.
        let _ = world.try_despawn(entity);
        if count % DESPAWNS_BETWEEN_SWEEPS == 0 {
            world.clear_trackers();
        }
    }
    world.insert_resource(Hud::default());
    world.insert_resource(LooksInPlay::default());
    facts::forget(world);
}

fn spawn_border(world: &mut World, spec: &RoundSpec) {
    let (width, height) = (spec.size.width(), spec.size.height());
    let rows = (-1..=width).flat_map(|x| [(x, -1), (x, height)]);
    let columns = (0..height).flat_map(|y| [(-1, y), (width, y)]);
    world.spawn_batch(rows.chain(columns).map(|(x, y)| (Wall, Position::new(x, y))));
}

fn seal_unreachable_cells(world: &mut World) {
    let board = world.resource::<Board>();
    let in_snakes: usize = world
        .resource::<Round>()
        .snakes
        .iter()
        .filter_map(|&snake| world.get::<Snake>(snake))
        .map(Snake::length)
        .sum();
    // On a bare board there is nothing to search for.
    if board.free_cells() + in_snakes < board.size().area() {
        let heads: Vec<_> = world.query::<&Snake>().iter(world).map(Snake::head).collect();
        let board = world.resource::<Board>();
        let reached = board.reachable(heads);
        let dead_ends = board.find_dead_ends(&reached);
        let dead_ends =
            dead_ends.filter(|_| world.resource_mut::<CoreRules>().include(Edition::SECOND));
        world.resource_mut::<Board>().seal(&reached, dead_ends.unwrap_or_default());
    }
}

fn seat_players(world: &mut World) -> Result<(), SpecError> {
    for seat in 0..world.resource::<Round>().snakes.len() {
        let round = world.resource::<Round>();
        let (snake, mut controller) = (round.snakes[seat], Controller::default());
        if let Player::Bot(id) = &round.spec.players[seat]
            && round.purpose != Purpose::Replay
        {
            controller.pilot = Some(world.resource::<Registry>().bot(id)?.pilot_for(world, seat)?);
        }
        if matches!(round.purpose, Purpose::Play | Purpose::Simulation { record: true, .. }) {
            controller.log = Some(Turns::default());
        }
        world.entity_mut(snake).insert(controller);
    }
    Ok(())
}
