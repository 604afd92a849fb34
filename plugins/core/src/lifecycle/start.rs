//! Setting a round up, and clearing it away.

use bevy_ecs::{archetype::Archetype, component::Mutable, prelude::*};

use crate::board::Board;
use crate::board::pieces::{LooksInPlay, Portal, Wall};
use crate::drawing::hud::Hud;
use crate::drawing::overlay::Overlay;
use crate::geometry::Position;
use crate::in_round::InRound;
use crate::input::action::{Button, RuleAction};
use crate::lifecycle::install::{install, run_once};
use crate::lifecycle::old_messages::age_messages;
use crate::lifecycle::seating;
use crate::messages::Announcement;
use crate::player::controller::{Channel, Controller};
use crate::player::timeline::Timeline;
use crate::random::Dice;
use crate::registry::Registry;
use crate::registry::entry::SpecError;
use crate::round::tempo::Tempo;
use crate::round::{Purpose, Round};
use crate::rules_version::RulesVersion;
use crate::schedules::TickSystems;
use crate::seat::Seat;
use crate::snake::body;
use crate::snake::{Placement, Snake};
use crate::spec::{Player, RoundSpec};
use crate::state::{GameState, set_state, set_state_quickly};
use crate::tick::spawn::stock;

/// Bevy lists each removed component until the frame ends, which for a huge round is 60 MB.
const DESPAWNS_BETWEEN_SWEEPS: u32 = 1 << 16;

/// Replaces any round with a new one, in the `Ready` state.
/// The spec comes from [`Registry::prepare`] or from a recording.
pub fn start_round(world: &mut World, spec: RoundSpec, purpose: Purpose) -> Result<(), SpecError> {
    start_round_under(world, spec, purpose, RulesVersion::LATEST)
}

pub(crate) fn start_round_under(
    world: &mut World,
    spec: RoundSpec,
    purpose: Purpose,
    edition: RulesVersion,
) -> Result<(), SpecError> {
    world.resource::<Registry>().check(&spec, purpose)?;
    start_checked(world, spec, purpose, edition)
}

pub(crate) fn start_checked(
    world: &mut World,
    spec: RoundSpec,
    purpose: Purpose,
    edition: RulesVersion,
) -> Result<(), SpecError> {
    set_up(world, spec, purpose, edition, |world, spec| {
        if let Some(level) = &spec.level {
            world.spawn_batch(level.walls().map(|cell| (Wall, cell)));
            world.spawn_batch(
                level
                    .portals()
                    .flat_map(|(mark, one, other)| Portal::pair(one, other, mark)),
            );
        }
        seating::placements(spec, world.resource())
    })
}

/// Despawns the round and returns to the `Menu` state.
pub fn leave_round(world: &mut World) {
    set_state(world, GameState::Menu);
    clear(world, None);
    world.remove_resource::<Round>();
}

/// `furnish` fills the empty board and says where the snakes go.
pub(crate) fn set_up(
    world: &mut World,
    spec: RoundSpec,
    purpose: Purpose,
    edition: RulesVersion,
    furnish: impl FnOnce(&mut World, &RoundSpec) -> Vec<Placement>,
) -> Result<(), SpecError> {
    let registry = world.resource::<Registry>();
    let (mut rules, actions) = (registry.systems_of(&spec)?, registry.actions(&spec));
    let board = clear(world, Some(&spec));
    lay_board(world, board, &spec, edition);
    put(world, Dice::new(spec.seed));
    put(world, Tempo::new(&spec));
    let placements = furnish(world, &spec);
    let snakes = Seat::all()
        .zip(placements)
        .map(|(seat, place)| body::spawn(world, seat, place))
        .collect();
    let own_turning = rules
        .replacements
        .iter()
        .any(|it| it.0 == TickSystems::Input);
    let (replaces_stages, round) = (
        !rules.replacements.is_empty(),
        Round::new(spec, purpose, snakes),
    );
    put(
        world,
        Round {
            actions,
            own_turning,
            replaces_stages,
            ..round
        },
    );
    let on_start = std::mem::take(&mut rules.on_start);
    install(world, rules);
    seal_unreachable_cells(world);
    if !on_start.is_empty() {
        run_once(world, &on_start);
        // They may have built walls, or opened a way through them.
        seal_unreachable_cells(world);
    }
    stock(world);
    seat_players(world).inspect_err(|_| leave_round(world))?;
    enter(world, GameState::Ready);
    Ok(())
}

/// A quarter of the cost of inserting, if the last round left one.
fn put<R: Resource<Mutability = Mutable>>(world: &mut World, resource: R) {
    match world.get_resource_mut() {
        Some(mut old) => *old = resource,
        None => world.insert_resource(resource),
    }
}

/// Rounds that share a world are each in a state of their own, so there it has none.
pub(super) fn enter(world: &mut World, state: GameState) {
    if !is_shared(world) {
        set_state_quickly(world, state);
    }
}

/// A wall of the border that the game built.
#[derive(Component)]
struct Border;

/// Despawns the round. If `next` can use its border, that stays, and its board is returned.
fn clear(world: &mut World, next: Option<&RoundSpec>) -> Option<Board> {
    // With the board gone first, the hooks have no index to keep.
    let board = world.remove_resource::<Board>();
    let is_shared = is_shared(world);
    let (leftovers, border) = match is_shared {
        true => list_own_pieces(world, board.as_ref()),
        false => world
            .run_system_cached(list_pieces)
            .expect("it needs only queries"),
    };
    let board = board.filter(|board| {
        let fits = next.is_some_and(|next| next.size == board.size() && !next.wrap);
        fits && !board.wraps() && !board.border_touched && border.is_plain
    });
    let gone = leftovers.into_iter().chain(if board.is_some() {
        Vec::new()
    } else {
        border.walls
    });
    for (count, entity) in (1..).zip(gone) {
        // A plugin's child entity may have gone with its parent.
        let _ = world.try_despawn(entity);
        if count % DESPAWNS_BETWEEN_SWEEPS == 0 {
            world.clear_trackers();
        }
    }
    if !is_shared {
        forget_what_rules_left(world);
    }
    board
}

fn forget_what_rules_left(world: &mut World) {
    *world.resource_mut() = Hud::default();
    *world.resource_mut() = LooksInPlay::default();
    *world.resource_mut() = Overlay::default();
    *world.resource_mut() = Announcement::default();
    // So that a new round's systems do not read the last round's messages.
    age_messages(world);
    age_messages(world);
}

struct OldBorder {
    walls: Vec<Entity>,
    /// Whether no plugin has added anything to them.
    is_plain: bool,
}

fn list_pieces(
    pieces: Query<Entity, (With<InRound>, Without<Border>)>,
    border: Query<(Entity, &Archetype), With<Border>>,
) -> (Vec<Entity>, OldBorder) {
    // `Border`, `Wall`, `Position` and `InRound`.
    let is_plain = border
        .iter()
        .all(|(_, archetype)| archetype.component_count() == 4);
    (
        pieces.iter().collect(),
        OldBorder {
            walls: border.iter().map(|wall| wall.0).collect(),
            is_plain,
        },
    )
}

/// Present if other rounds have pieces in this world too. They all have the same plain board.
#[derive(Resource)]
pub(crate) struct SharedWorld;

pub(crate) fn is_shared(world: &World) -> bool {
    world.contains_resource::<SharedWorld>()
}

fn list_own_pieces(world: &World, board: Option<&Board>) -> (Vec<Entity>, OldBorder) {
    let mut pieces = Vec::with_capacity(4 * Snake::START_LENGTH);
    if let Some((round, board)) = world.get_resource::<Round>().zip(board) {
        let on = |cell| board.stack(cell).map(|piece| piece.1);
        if round.spec.level.is_some() {
            pieces.extend(board.size().cells().flat_map(on));
        } else {
            let snakes = round
                .snakes
                .iter()
                .filter_map(|&snake| world.get::<Snake>(snake));
            snakes.for_each(|snake| pieces.extend(snake.body.iter().map(|segment| segment.0)));
            board.food().for_each(|cell| pieces.extend(on(cell)));
        }
        pieces.extend(&round.snakes);
    }
    (
        pieces,
        OldBorder {
            walls: Vec::new(),
            is_plain: true,
        },
    )
}

fn lay_board(world: &mut World, kept: Option<Board>, spec: &RoundSpec, edition: RulesVersion) {
    if let Some(mut board) = kept {
        board.reset(spec, edition);
        return world.insert_resource(board);
    }
    world.insert_resource(Board::new(spec, edition));
    if !spec.wrap {
        let (width, height) = (spec.size.width(), spec.size.height());
        let rows = (-1..=width).flat_map(|x| [(x, -1), (x, height)]);
        let columns = (0..height).flat_map(|y| [(-1, y), (width, y)]);
        world.spawn_batch(
            rows.chain(columns)
                .map(|(x, y)| (Border, Wall, Position::new(x, y))),
        );
        world.resource_mut::<Board>().border_touched = false;
    }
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
        let heads: Vec<_> = world
            .query::<&Snake>()
            .iter(world)
            .map(Snake::head)
            .collect();
        let board = world.resource::<Board>();
        let reached = board.reachable(heads);
        let dead_ends = board.find_dead_ends(&reached);
        let dead_ends = dead_ends.filter(|_| {
            world
                .resource_mut::<Board>()
                .rules
                .include(RulesVersion::SECOND)
        });
        world
            .resource_mut::<Board>()
            .seal(&reached, dead_ends.unwrap_or_default());
    }
}

fn seat_players(world: &mut World) -> Result<(), SpecError> {
    for seat in 0..world.resource::<Round>().snakes.len() {
        let round = world.resource::<Round>();
        let (snake, mut controller) = (round.snakes[seat], Controller::default());
        if let Player::Bot(id) = &round.spec.players[seat]
            && round.purpose != Purpose::Replay
        {
            controller.source = world
                .resource::<Registry>()
                .bot(id)?
                .source_for(world, seat)?;
        }
        if matches!(
            round.purpose,
            Purpose::Play | Purpose::Simulation { record: true, .. }
        ) {
            controller.log = Some(Timeline::default());
        }
        let button = |action: &RuleAction| Button {
            id: action.id(),
            stroke: None,
            held: false,
        };
        let buttons: Vec<_> = round.actions.iter().map(button).collect();
        controller
            .channels
            .resize_with(buttons.len(), Channel::default);
        world.resource_mut::<Round>().has_slow_pilots |= controller.consultation().is_some();
        if let Some(mut snake) = world.get_mut::<Snake>(snake) {
            snake.buttons = buttons;
        }
        world.entity_mut(snake).insert(controller);
    }
    Ok(())
}
