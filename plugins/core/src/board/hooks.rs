//! Component hooks that keep the [`Board`] in step with the entities.

use bevy_app::App;
use bevy_ecs::relationship::RelationshipHookMode;
use bevy_ecs::{lifecycle::HookContext, prelude::*, world::DeferredWorld};

use super::{Board, Tile};
use crate::board::pieces::{Edible, Food, Label, LookId, LooksInPlay, Portal, Segment, Wall};
use crate::geometry::Position;
use crate::snake::Snake;

pub(crate) fn plugin(app: &mut App) {
    let world = app.init_resource::<LooksInPlay>().world_mut();
    world
        .register_component_hooks::<Position>()
        .on_insert(enter)
        .on_discard(leave);
    world
        .register_component_hooks::<Wall>()
        .on_add(gain)
        .on_remove(lose);
    world
        .register_component_hooks::<Food>()
        .on_add(gain)
        .on_remove(lose);
    world
        .register_component_hooks::<Edible>()
        .on_insert(gain)
        .on_remove(lose);
    world
        .register_component_hooks::<Portal>()
        .on_insert(gain)
        .on_remove(lose);
    world
        .register_component_hooks::<LookId>()
        .on_insert(show_look)
        .on_remove(redraw);
    world
        .register_component_hooks::<Label>()
        .on_insert(redraw)
        .on_remove(redraw);
    world
        .register_component_hooks::<Segment>()
        .on_remove(guard_segment);
}

/// Its snake would go on without it, and fail later and far from the cause.
fn guard_segment(world: DeferredWorld, context: HookContext) {
    let snake = world
        .get::<Segment>(context.entity)
        .and_then(|it| world.get::<Snake>(it.snake));
    assert!(
        !world.contains_resource::<Board>() || snake.is_none_or(|it| it.shedding || !it.is_alive()),
        "a plugin despawned a segment of a living snake: use `commands.shrink` or `commands.place`"
    );
}

/// Moves a piece whose kind is known, which is quicker than having the hooks find it out.
#[inline]
pub(crate) fn shift(
    world: &mut World,
    (tile, entity): (Tile, Entity),
    from: Position,
    to: Position,
) {
    let board = world.resource_mut::<Board>().into_inner();
    board.remove(from, entity);
    board.add(to, tile, entity);
    world
        .entity_mut(entity)
        .insert_with_relationship_hook_mode(to, RelationshipHookMode::Skip);
}

fn is_shifted(context: HookContext) -> bool {
    matches!(context.relationship_hook_mode, RelationshipHookMode::Skip)
}

/// The entity was given a position.
fn enter(mut world: DeferredWorld, context: HookContext) {
    if !is_shifted(context) {
        index(&mut world, context.entity);
    }
}

/// The entity's position is about to be replaced or removed.
fn leave(mut world: DeferredWorld, context: HookContext) {
    if !is_shifted(context) {
        unindex(&mut world, context.entity);
    }
}

/// The entity gained a component that changes what it is.
fn gain(mut world: DeferredWorld, context: HookContext) {
    if is_stale(&world, context.entity) == Some(true) {
        unindex(&mut world, context.entity);
        index(&mut world, context.entity);
    }
}

/// The entity is losing such a component. It has it still, so look again once it has gone.
fn lose(mut world: DeferredWorld, context: HookContext) {
    if world.contains_resource::<Board>() {
        world
            .commands()
            .queue(move |world: &mut World| gain(world.into(), context));
    }
}

/// The entity will be drawn differently.
fn redraw(mut world: DeferredWorld, context: HookContext) {
    if let Some(&cell) = world.get::<Position>(context.entity)
        && let Some(mut board) = world.get_resource_mut::<Board>()
    {
        board.changes.note(cell);
    }
}

/// As [`redraw`], and the look joins the legend.
fn show_look(mut world: DeferredWorld, context: HookContext) {
    if let Some(&look) = world.get::<LookId>(context.entity) {
        world.resource_mut::<LooksInPlay>().note(look);
    }
    redraw(world, context);
}

/// Whether the board has the entity down as something that it no longer is, if it has it at all.
fn is_stale(world: &World, entity: Entity) -> Option<bool> {
    let &cell = world.get::<Position>(entity)?;
    let (board, piece) = (world.get_resource::<Board>()?, world.entity(entity));
    let (tile, _) = board.stack(cell).find(|piece| piece.1 == entity)?;
    let worth_differs = board.treats.get(&(cell, entity)).copied() != as_treat(piece, tile);
    // A portal may have a new exit.
    Some(tile == Tile::Portal || tile != classify(piece) || worth_differs)
}

fn as_treat(piece: EntityRef, tile: Tile) -> Option<Edible> {
    let edible = (!matches!(tile, Tile::Snake(_))).then(|| piece.get::<Edible>())??;
    (tile != Tile::Food || *edible != Edible::FOOD).then_some(*edible)
}

fn index(world: &mut DeferredWorld, entity: Entity) {
    let piece = world.entity(entity);
    let Some(&cell) = piece.get::<Position>() else {
        return;
    };
    let tile = classify(piece);
    let treat = as_treat(piece, tile);
    let Some(mut board) = world.get_resource_mut::<Board>() else {
        return;
    };
    board.add(cell, tile, entity);
    if let Some(treat) = treat {
        board.treats.insert((cell, entity), treat);
    }
    if tile == Tile::Portal {
        link_portal(world, cell);
        world.resource_mut::<LooksInPlay>().note(LookId("portal"));
    }
}

fn unindex(world: &mut DeferredWorld, entity: Entity) {
    let Some(&cell) = world.get::<Position>(entity) else {
        return;
    };
    let tile = world
        .get_resource_mut::<Board>()
        .and_then(|mut board| board.remove(cell, entity));
    if tile == Some(Tile::Portal) {
        link_portal(world, cell);
    }
}

/// A cell leads wherever its topmost portal does.
fn link_portal(world: &mut DeferredWorld, cell: Position) {
    let top = world
        .resource::<Board>()
        .stack(cell)
        .find(|piece| piece.0 == Tile::Portal);
    let exit = top
        .and_then(|(_, entity)| world.get::<Portal>(entity))
        .map(Portal::exit);
    let portals = &mut world.resource_mut::<Board>().into_inner().portals;
    match exit {
        Some(exit) => portals.insert(cell, exit),
        None => portals.remove(&cell),
    };
}

pub(crate) fn classify(piece: EntityRef) -> Tile {
    if let Some(segment) = piece.get::<Segment>() {
        Tile::Snake(segment.seat)
    } else if piece.contains::<Wall>() {
        Tile::Wall
    } else if piece.contains::<Portal>() {
        Tile::Portal
    } else if !piece.contains::<Edible>() {
        Tile::Scenery
    } else if piece.contains::<Food>() {
        Tile::Food
    } else if piece
        .get::<Edible>()
        .is_some_and(|edible| edible.points > 0)
    {
        Tile::Prize
    } else {
        Tile::Item
    }
}
