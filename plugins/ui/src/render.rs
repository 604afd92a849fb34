//! Draws on the canvas. While a round runs, that is only the cells that changed.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Animations, Changes, snakes, state, take_changes, until_next_frame};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Settings, WriteQueue};
use ecsnake_terminal::{Alarm, Charset, Reports};

use crate::frame::{Repaint, repaint};
use crate::hud::scene::Scene;
use crate::navigation::stack::{PendingNavigation, Stack, top_round_status, with_screen, with_top};
use crate::round::{draw_cells, draw_round, pause};
use crate::shown::{ReplayWorld, shown_world, shown_world_mut};
use crate::theme::skin::Skin;
use crate::widgets::paint::{Painter, with_painter};

/// How often a frame looks for the result of a write.
const WRITE_POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Whether the top screen has drawn something of its own over the round. What that covers is not
/// kept, so each move then needs a repaint.
#[derive(Resource, Default)]
pub(crate) struct RoundIsCovered(bool);

pub(crate) fn a_round_is_on(world: &World) -> bool {
    state(shown_world(world)) != GameState::Menu
}

/// Draws the cells that have changed, or asks for a repaint where that would not be enough.
pub(crate) fn draw_changes(
    world: &mut World,
    mut changes: Local<Changes>,
    mut cells: Local<Vec<Position>>,
) {
    take_changes(shown_world_mut(world), &mut changes);
    if world.resource::<Repaint>().0 {
        return;
    }
    let Some(changed) = changes.cells() else {
        return repaint(world);
    };

    let Some(status) = status_of_running_round(world) else {
        // An effect may be playing under a box.
        if !changed.is_empty() {
            repaint(world);
        }
        return;
    };
    if world.resource::<RoundIsCovered>().0 || a_snake_has_died(world) {
        return repaint(world);
    }

    changed.clone_into(&mut cells);
    world.resource_scope(|world, mut scene: Mut<Scene>| {
        if scene.layout.is_some() {
            scene.trail.follow(shown_world(world), &mut cells);
        }
    });
    with_painter(world, |world, paint| {
        draw_cells(world, paint, &cells, &status);

        // The top screen may have begun to draw over the round with this very move.
        let covers_round = paint.prints_anything(|paint| {
            with_top(world, |screen, world| screen.draw(world, paint));
        });
        if covers_round {
            repaint(world);
        }
    });
}

fn status_of_running_round(world: &mut World) -> Option<String> {
    if state(shown_world(world)) != GameState::Running {
        return None;
    }
    top_round_status(world)
}

/// The keys in force change when a person's snake dies.
fn a_snake_has_died(world: &World) -> bool {
    let living = snakes(shown_world(world)).filter(|(snake, _)| snake.is_alive());
    living.count() != world.resource::<Scene>().alive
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
        for index in world.resource::<Stack>().visible() {
            draw_screen(world, paint, index);
        }
    });
}

fn draw_screen(world: &mut World, paint: &mut Painter, index: usize) {
    with_screen(world, index, |screen, world| {
        if let Some(status) = screen.round_status(world) {
            draw_round(world, paint, &status);
            if let Some(layout) = world.resource::<Scene>().layout {
                paint.board = Some(layout.board);
                paint.panel = layout.panel;
            }
        }

        let covers_round = paint.prints_anything(|paint| screen.draw(world, paint));
        world.resource_mut::<RoundIsCovered>().0 = covers_round;
    });
}

/// Scripts read the ASCII look, so nothing passes over it.
pub(crate) fn follow_animations(world: &mut World) {
    let is_wanted = world.resource::<Settings>().animations;
    let is_ascii = Skin::of(world).limits.charset == Charset::Ascii;
    world.resource_mut::<Animations>().0 = is_wanted && !is_ascii;
}

/// Tells the terminal what to report.
pub(crate) fn choose_reports(
    stack: Res<Stack>,
    round: Option<Res<Round>>,
    mut reports: ResMut<Reports>,
) {
    reports.mouse = stack.top_flags().wants_mouse;
    reports.releases = round.is_some_and(|round| !round.actions().is_empty());
}

/// Tells the terminal when the next frame is due.
pub(crate) fn plan_next_frame(world: &mut World) {
    // A replay under another screen gets no frames, so its effects would be due for ever.
    let is_hidden_replay =
        world.contains_resource::<ReplayWorld>() && top_round_status(world).is_none();
    if !is_hidden_replay && let Some(wait) = until_next_frame(shown_world(world)) {
        world.resource_mut::<Alarm>().within(wait);
    }

    if world.resource::<WriteQueue>().are_pending() {
        world.resource_mut::<Alarm>().within(WRITE_POLL_INTERVAL);
    }
    if !world.resource::<PendingNavigation>().0.is_empty() {
        world.resource_mut::<Alarm>().within(Duration::ZERO);
    }
}
