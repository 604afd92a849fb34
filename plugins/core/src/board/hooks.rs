//! Component hooks that keep the [`Board`] in step with the entities.
//!
//! Between rounds there is no board, and they do nothing.

use bevy_app::App;
use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;

use super::pieces::{
    BuiltInLook, Edible, Food, InRound, Label, LookId, LooksInPlay, Portal, Segment, Wall,
};
use super::{Board, Piece, Tile};
use crate::geometry::Position;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LooksInPlay>()
        .register_required_components::<Position, InRound>();
    let world = app.world_mut();

    // Where an entity is.
    world
        .register_component_hooks::<Position>()
        .on_insert(add_to_board)
        .on_discard(remove_from_board);

    // What it is.
    world
        .register_component_hooks::<Wall>()
        .on_add(reclassify)
        .on_remove(reclassify_later);
    world
        .register_component_hooks::<Food>()
        .on_add(reclassify)
        .on_remove(reclassify_later);
    world
        .register_component_hooks::<Edible>()
        .on_insert(reclassify)
        .on_remove(reclassify_later);
    world
        .register_component_hooks::<Portal>()
        .on_insert(reclassify)
        .on_remove(reclassify_later);

    // How it is drawn.
    world
        .register_component_hooks::<LookId>()
        .on_insert(redraw_and_add_to_legend)
        .on_remove(redraw);
    world
        .register_component_hooks::<Label>()
        .on_insert(redraw)
        .on_remove(redraw);
}

fn add_to_board(mut world: DeferredWorld, context: HookContext) {
    let entity = context.entity;
    let components = world.entity(entity);
    let Some(&cell) = components.get::<Position>() else {
        return;
    };
    let tile = classify(components);
    let treat = as_treat(components, tile);

    let Some(mut board) = world.get_resource_mut::<Board>() else {
        return;
    };
    board.add(cell, Piece { tile, entity });
    if let Some(treat) = treat {
        board.treats.insert((cell, entity), treat);
    }
    if tile == Tile::Portal {
        link_portal(&mut world, cell);
        let look = LookId(BuiltInLook::Portal.id());
        world.resource_mut::<LooksInPlay>().note(look);
    }
}

/// Runs while the entity still has the position that it is leaving.
fn remove_from_board(mut world: DeferredWorld, context: HookContext) {
    let Some(&cell) = world.get::<Position>(context.entity) else {
        return;
    };
    let Some(mut board) = world.get_resource_mut::<Board>() else {
        return;
    };
    if board.remove(cell, context.entity) == Some(Tile::Portal) {
        link_portal(&mut world, cell);
    }
}

fn reclassify(mut world: DeferredWorld, context: HookContext) {
    if is_misfiled(&world, context.entity) {
        remove_from_board(world.reborrow(), context);
        add_to_board(world, context);
    }
}

/// A hook for a removal runs while the component is still there, so this looks once it has gone.
fn reclassify_later(mut world: DeferredWorld, context: HookContext) {
    if world.contains_resource::<Board>() {
        let command = move |world: &mut World| reclassify(world.into(), context);
        world.commands().queue(command);
    }
}

fn redraw(mut world: DeferredWorld, context: HookContext) {
    if let Some(&cell) = world.get::<Position>(context.entity)
        && let Some(mut board) = world.get_resource_mut::<Board>()
    {
        board.changes.note(cell);
    }
}

fn redraw_and_add_to_legend(mut world: DeferredWorld, context: HookContext) {
    if let Some(&look) = world.get::<LookId>(context.entity) {
        world.resource_mut::<LooksInPlay>().note(look);
    }
    redraw(world, context);
}

/// Whether the board lists the entity as something that it no longer is.
fn is_misfiled(world: &World, entity: Entity) -> bool {
    let Some(&cell) = world.get::<Position>(entity) else {
        return false;
    };
    let Some(board) = world.get_resource::<Board>() else {
        return false;
    };
    let Some(listed) = board.pieces(cell).find(|piece| piece.entity == entity) else {
        return false;
    };

    let components = world.entity(entity);
    let listed_treat = board.treats.get(&(cell, entity)).copied();
    let may_have_new_exit = listed.tile == Tile::Portal;
    may_have_new_exit
        || listed.tile != classify(components)
        || listed_treat != as_treat(components, listed.tile)
}

/// What the entity is worth to eat, unless it is a segment or ordinary food at its usual worth.
fn as_treat(components: EntityRef, tile: Tile) -> Option<Edible> {
    if matches!(tile, Tile::Snake(_)) {
        return None;
    }
    let &edible = components.get::<Edible>()?;
    let is_ordinary = tile == Tile::Food && edible == Edible::FOOD;
    (!is_ordinary).then_some(edible)
}

/// A cell leads wherever its topmost portal does.
fn link_portal(world: &mut DeferredWorld, cell: Position) {
    let exit = world
        .resource::<Board>()
        .pieces(cell)
        .find(|piece| piece.tile == Tile::Portal)
        .and_then(|piece| world.get::<Portal>(piece.entity))
        .map(Portal::exit);

    let mut board = world.resource_mut::<Board>();
    match exit {
        Some(exit) => board.portals.insert(cell, exit),
        None => board.portals.remove(&cell),
    };
}

pub(crate) fn classify(components: EntityRef) -> Tile {
    if let Some(segment) = components.get::<Segment>() {
        return Tile::Snake(segment.seat);
    }
    if components.contains::<Wall>() {
        return Tile::Wall;
    }
    if components.contains::<Portal>() {
        return Tile::Portal;
    }
    match components.get::<Edible>() {
        None => Tile::Scenery,
        Some(_) if components.contains::<Food>() => Tile::Food,
        Some(edible) if edible.points > 0 => Tile::Prize,
        Some(_) => Tile::Item,
    }
}
