//! Laying out and shortening a snake's body, with its segment entities kept in step.

use bevy_app::App;
use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;

use super::motion::LastMove;
use super::{BodyPart, Course, Snake};
use crate::board::Board;
use crate::board::pieces::Segment;
use crate::keys::action::RuleAction;
use crate::spec::position::Placement;
use crate::spec::seat::Seat;

pub(crate) fn plugin(app: &mut App) {
    app.world_mut()
        .register_component_hooks::<Segment>()
        .on_remove(refuse_stray_despawn);
}

impl Placement {
    pub(crate) fn course(&self, board: &Board) -> Course {
        Course {
            heading: self.heading,
            last_direction: self.heading,
            next_cell: board.step(self.cells[0], self.heading),
        }
    }
}

pub(crate) fn spawn(
    world: &mut World,
    seat: Seat,
    actions: &[RuleAction],
    placement: Placement,
) -> Entity {
    let entity = world.spawn(Snake::new(seat, actions)).id();
    place(world, entity, placement);
    entity
}

/// Gives a living snake a new body in place of any that it had.
pub(crate) fn place(world: &mut World, entity: Entity, placement: Placement) {
    let Some(snake) = world.get::<Snake>(entity).filter(|snake| snake.is_alive()) else {
        return;
    };
    let segment = Segment {
        seat: snake.seat,
        snake: entity,
    };
    for _ in 0..snake.length() {
        despawn_tail(world, entity);
    }

    let mut board = world.resource_mut::<Board>();
    board.changes.note_everything();
    let course = placement.course(&board);
    let spawn_part = |cell| BodyPart {
        segment: world.spawn((segment, cell)).id(),
        cell,
    };
    let body = placement.cells.into_iter().map(spawn_part).collect();

    let (mut snake, mut last_move) = body_of(world, entity);
    snake.body = body;
    snake.growing = placement.growing;
    snake.course = course;
    last_move.vacated = None;
}

/// Takes segments off the tail, owed ones first, but never the head.
pub(crate) fn shrink(world: &mut World, entity: Entity, segments: u32) {
    let Some(mut snake) = world.get_mut::<Snake>(entity) else {
        return;
    };
    let owed = segments.min(snake.growing);
    snake.growing -= owed;

    if snake.is_alive() {
        let count = ((segments - owed) as usize).min(snake.length() - 1);
        for _ in 0..count {
            despawn_tail(world, entity);
        }
    }
}

fn despawn_tail(world: &mut World, entity: Entity) {
    let (mut snake, mut last_move) = body_of(world, entity);
    if let Some(tail) = snake.body.pop_back() {
        last_move.vacated = Some(tail.cell);
        world.entity_mut(tail.segment).insert(Detached);
        world.despawn(tail.segment);
    }
}

fn body_of(world: &mut World, entity: Entity) -> (Mut<'_, Snake>, Mut<'_, LastMove>) {
    world
        .entity_mut(entity)
        .into_components_mut::<(&mut Snake, &mut LastMove)>()
        .expect("it should be a snake")
}

/// On a segment that its snake no longer lists.
#[derive(Component)]
struct Detached;

/// A snake would go on without its segment, and fail later and far from the cause.
fn refuse_stray_despawn(world: DeferredWorld, context: HookContext) {
    let components = world.entity(context.entity);
    if components.contains::<Detached>() || !world.contains_resource::<Board>() {
        return;
    }
    let owner = components
        .get::<Segment>()
        .and_then(|segment| world.get::<Snake>(segment.snake));
    assert!(
        !owner.is_some_and(Snake::is_alive),
        "a plugin despawned a segment of a living snake: use `commands.shrink` or `commands.place`"
    );
}
