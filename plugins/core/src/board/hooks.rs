//! Component hooks that keep the [`Board`] in step with the entities.

use bevy_ecs::{lifecycle::HookContext, prelude::*, world::DeferredWorld};

use super::{Board, Tile};
use crate::geometry::Position;
use crate::pieces::{Edible, Food, LookId, LooksInPlay, Portal, Segment, Wall};

/// The entity was given a position.
pub(crate) fn enter(mut world: DeferredWorld, context: HookContext) {
    index(&mut world, context.entity);
}

/// The entity's position is about to be replaced or removed.
pub(crate) fn leave(mut world: DeferredWorld, context: HookContext) {
    unindex(&mut world, context.entity);
}

/// The entity gained a component that changes what it is.
pub(crate) fn gain(mut world: DeferredWorld, context: HookContext) {
    if is_stale(&world, context.entity) == Some(true) {
        unindex(&mut world, context.entity);
        index(&mut world, context.entity);
    }
}

/// The entity is losing such a component. It has it still, so look again once it has gone.
pub(crate) fn lose(mut world: DeferredWorld, context: HookContext) {
    if world.contains_resource::<Board>() {
        world.commands().queue(move |world: &mut World| gain(world.into(), context));
    }
}

/// The entity will be drawn differently.
pub(crate) fn redraw(mut world: DeferredWorld, context: HookContext) {
    if let Some(&cell) = world.get::<Position>(context.entity)
        && let Some(mut board) = world.get_resource_mut::<Board>()
    {
        board.changes.note(cell);
    }
}

/// As [`redraw`], and the look joins the legend.
pub(crate) fn show_look(mut world: DeferredWorld, context: HookContext) {
    if let Some(&look) = world.get::<LookId>(context.entity) {
        world.resource_mut::<LooksInPlay>().note(look);
    }
    redraw(world, context);
}

/// Whether the board has the entity down as something that it no longer is, if it has it at all.
fn is_stale(world: &World, entity: Entity) -> Option<bool> {
    let &cell = world.get::<Position>(entity)?;
    let (tile, _) = world.get_resource::<Board>()?.stack(cell).find(|piece| piece.1 == entity)?;
    // A portal may have a new exit.
    Some(tile == Tile::Portal || tile != classify(world.entity(entity)))
}

fn index(world: &mut DeferredWorld, entity: Entity) {
    let piece = world.entity(entity);
    let Some(&cell) = piece.get::<Position>() else { return };
    let tile = classify(piece);
    let Some(mut board) = world.get_resource_mut::<Board>() else { return };
    board.add(cell, tile, entity);
    if tile == Tile::Portal {
        link_portal(world, cell);
        world.resource_mut::<LooksInPlay>().note(LookId("portal"));
    }
}

fn unindex(world: &mut DeferredWorld, entity: Entity) {
    let Some(&cell) = world.get::<Position>(entity) else { return };
    let tile = world.get_resource_mut::<Board>().and_then(|mut board| board.remove(cell, entity));
    if tile == Some(Tile::Portal) {
        link_portal(world, cell);
    }
}

/// A cell leads wherever its topmost portal does.
fn link_portal(world: &mut DeferredWorld, cell: Position) {
    let top = world.resource::<Board>().stack(cell).find(|piece| piece.0 == Tile::Portal);
    let exit = top.and_then(|(_, entity)| world.get::<Portal>(entity)).map(Portal::exit);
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
    } else if piece.get::<Edible>().is_some_and(|edible| edible.points > 0) {
        Tile::Prize
    } else {
        Tile::Item
    }
}
