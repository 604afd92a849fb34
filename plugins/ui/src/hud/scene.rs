//! What stays the same from one repaint to the next.

use bevy_ecs::prelude::*;
use ecsnake_core::host::snakes;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Scores, TableRules};
use ecsnake_terminal::Canvas;

use super::keys::keys_in_force;
use crate::board::layout::Layout;
use crate::board::trail::Trail;
use crate::shown::shown_world;
use crate::theme::skin::Skin;
use crate::widgets::rect::Rect;

#[derive(Resource, Default)]
pub(crate) struct Scene {
    /// Unless there is no round, or no room for it.
    pub layout: Option<Layout>,
    pub trail: Trail,
    /// The top score of the round's table.
    pub best: Option<u32>,
    /// The keys in force, which take long to find and to put into words.
    pub keys: Vec<(String, String)>,
    /// How many snakes were alive when those were.
    pub alive: usize,
}

impl Scene {
    pub fn of(world: &World) -> Self {
        let Some(round) = shown_world(world).get_resource::<Round>() else {
            return Self::default();
        };
        let canvas = world.resource::<Canvas>();
        let screen = Rect {
            x: 0,
            y: 0,
            width: canvas.columns(),
            height: canvas.rows(),
        };
        let table = TableRules::of_round(shown_world(world)).name();
        let layout = Layout::fit(round.spec().size, screen, Skin::of(world));
        Self {
            layout,
            trail: layout
                .map(|_| Trail::of(shown_world(world)))
                .unwrap_or_default(),
            best: world
                .resource::<Scores>()
                .entries(&table)
                .first()
                .map(|entry| entry.score),
            keys: keys_in_force(world),
            alive: snakes(shown_world(world))
                .filter(|(snake, _)| snake.is_alive())
                .count(),
        }
    }
}
