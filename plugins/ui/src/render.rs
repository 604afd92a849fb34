//! Draws on the canvas. While a round runs, that is only the cells that changed.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Animations, Changes, snakes, state, take_changes, until_next_frame};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Settings, WriteQueue};
use ecsnake_terminal::{Alarm, Charset, Reports};

use crate::frame::{Repaint, repaint};
use crate::hud::scene::Scene;
use crate::navigation::screen::Screen;
use crate::navigation::stack::Stack;
use crate::round::{draw_cells, pause};
use crate::shown::{ReplayWorld, shown_world, shown_world_mut};
use crate::theme::skin::Skin;
use crate::widgets::paint::with_painter;

/// How often a frame looks for the result of a write.
const GLANCE: Duration = Duration::from_millis(20);

pub(crate) fn a_round_is_on(world: &World) -> bool {
    state(shown_world(world)) != GameState::Menu
}

pub(crate) fn draw_changes(
    world: &mut World,
    mut changes: Local<Changes>,
    mut cells: Local<Vec<Position>>,
) {
    take_changes(shown_world_mut(world), &mut changes);
    let is_running = state(shown_world(world)) == GameState::Running;
    let status = world
        .resource::<Stack>()
        .top()
        .filter(|_| is_running)
        .and_then(|top| top.status(world));
    let (Some(changed), Some(status), false) =
        (changes.cells(), status, world.resource::<Repaint>().0)
    else {
        // An effect may be playing under a box.
        world.resource_mut::<Repaint>().0 |= changes.cells().is_none_or(|cells| !cells.is_empty());
        return;
    };
    changed.clone_into(&mut cells);
    let mut scene = std::mem::take(&mut *world.resource_mut::<Scene>());
    if scene.layout.is_some() {
        scene.trail.follow(shown_world(world), &mut cells);
    }
    // The keys in force change when a person's snake dies.
    if scene.alive
        != snakes(shown_world(world))
            .filter(|(snake, _)| snake.is_alive())
            .count()
    {
        repaint(world);
    }
    *world.resource_mut() = scene;
    with_painter(world, |world, paint| {
        draw_cells(world, paint, &cells, &status)
    });
}

/// Draws the current screens on a cleared canvas. Tests compare the usual diffs against this.
pub(crate) fn draw_everything(world: &mut World) {
    let scene = Scene::of(world);
    if scene.layout.is_none() {
        // A round that cannot be seen must not run.
        pause(world);
    }
    world.insert_resource(scene);
    world.resource_mut::<Repaint>().0 = false;
    with_painter(world, |world, paint| {
        paint.canvas.clear();
        world.resource::<Stack>().draw(world, paint);
    });
}

/// Scripts read the ASCII look, so nothing passes over it.
pub(crate) fn follow_animations(world: &mut World) {
    let on =
        world.resource::<Settings>().animations && Skin::of(world).limits.charset > Charset::Ascii;
    world.resource_mut::<Animations>().0 = on;
}

/// Tells the terminal when the next frame is due, and what to report meanwhile.
pub(crate) fn plan_next_frame(world: &mut World) {
    let top = world.resource::<Stack>().top();
    let has_actions = world
        .get_resource::<Round>()
        .is_some_and(|round| !round.actions().is_empty());
    let reports = Reports {
        mouse: top.is_some_and(Screen::wants_mouse),
        releases: has_actions,
    };
    // A replay under another screen gets no frames, so its effects would be due for ever.
    let is_live = !world.contains_resource::<ReplayWorld>()
        || top.is_some_and(|top| top.status(world).is_some());
    let round = until_next_frame(shown_world(world)).filter(|_| is_live);
    let writes = world
        .resource::<WriteQueue>()
        .are_pending()
        .then_some(GLANCE);
    round
        .into_iter()
        .chain(writes)
        .for_each(|wait| world.resource_mut::<Alarm>().within(wait));
    *world.resource_mut() = reports;
}
