//! The render systems. While a round runs they draw only the cells that changed.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::host::{Changes, take_changes, until_next_tick};
use ecsnake_core::prelude::GameState;
use ecsnake_terminal::{Abilities, Alarm, Canvas, Style};

use crate::input;
use crate::paint::Painter;
use crate::round::{self, Scene};
use crate::skin::Skin;
use crate::stack::Stack;

pub(crate) fn plugin(app: &mut App) {
    let repaint_is_due = |repaint: Res<Repaint>| repaint.0;
    app.insert_resource(Repaint(true)).add_systems(
        PostUpdate,
        (
            Repaint::request
                .run_if(state_changed::<GameState>.or_eager(resource_changed::<Abilities>)),
            draw_changes.run_if(in_state(GameState::Running)),
            draw_everything.run_if(repaint_is_due),
            wake_for_next_tick,
        )
            .chain(),
    );
}

/// Whether the whole canvas is to be drawn again. The terminal still gets only the differences.
#[derive(Resource)]
pub(crate) struct Repaint(bool);

impl Repaint {
    pub fn request(world: &mut World) {
        world.resource_mut::<Self>().0 = true;
    }
}

fn draw_changes(world: &mut World, mut changes: Local<Changes>) {
    take_changes(world, &mut changes);
    let Some(cells) = changes.cells().filter(|_| !world.resource::<Repaint>().0) else {
        return Repaint::request(world);
    };
    with_painter(world, |world, paint| {
        let status = world.resource::<Stack>().top().map(|screen| screen.status(world));
        round::draw_changes(world, paint, cells, &status.unwrap_or_default());
    });
}

/// Draws the current screens on a cleared canvas. Tests compare the usual diffs against this.
pub fn draw_everything(world: &mut World) {
    let scene = Scene::of(world);
    if scene.layout.is_none() {
        // A round that cannot be seen must not run.
        input::pause(world);
    }
    world.insert_resource(scene);
    world.resource_mut::<Repaint>().0 = false;
    with_painter(world, |world, paint| {
        paint.canvas.clear();
        world.resource::<Stack>().draw(world, paint);
    });
}

fn with_painter(world: &mut World, draw: impl FnOnce(&World, &mut Painter)) {
    world.resource_scope(|world, mut canvas: Mut<Canvas>| {
        let skin = Skin::of(world);
        canvas.prepare(skin.limits, Style::PLAIN);
        draw(world, &mut Painter { canvas: &mut canvas, skin, fragile: None });
    });
}

fn wake_for_next_tick(world: &mut World) {
    if let Some(wait) = until_next_tick(world) {
        world.resource_mut::<Alarm>().within(wait);
    }
}
