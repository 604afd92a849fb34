//! Facts about the live round. Each is the only component of its type, on an `InRound` entity, so
//! that it goes when the round does.

use bevy_ecs::prelude::*;

pub(crate) fn get<C: Component + Clone>(world: &World) -> Option<C> {
    world.try_query::<&C>()?.iter(world).next().cloned()
}

pub(crate) fn take<C: Component + Clone>(world: &mut World) -> Option<C> {
    let (entity, component) = world.query::<(Entity, &C)>().iter(world).next()?;
    let component = component.clone();
    world.despawn(entity);
    Some(component)
}
