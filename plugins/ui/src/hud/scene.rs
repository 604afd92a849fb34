//! What stays the same from one repaint to the next, and so is not worked out on every move.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{a_person_steers, snakes};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Scores, TableRules};
use ecsnake_terminal::Canvas;

use super::keys::keys_in_force;
use super::names::seat_name;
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
    /// Each key in force, and a word for what it does.
    pub keys: Vec<(String, String)>,
    /// Each seat's number, and who is in it.
    pub seat_names: Vec<String>,
    pub a_person_steers: bool,
    /// How many snakes are alive. A death changes the keys, so it calls for a new scene.
    pub alive: usize,
}

impl Scene {
    pub fn of(world: &World) -> Self {
        let shown = shown_world(world);
        let Some(round) = shown.get_resource::<Round>() else {
            return Self::default();
        };

        let canvas = world.resource::<Canvas>();
        let screen = Rect {
            x: 0,
            y: 0,
            width: canvas.columns(),
            height: canvas.rows(),
        };
        let layout = Layout::fit(round.spec().size, screen, Skin::of(world));
        let trail = match layout {
            Some(_) => Trail::of(shown),
            None => Trail::default(),
        };

        let table = TableRules::of_round(shown).name();
        let top_entry = world.resource::<Scores>().entries(&table).first();
        let seats = 0..round.snakes().len();

        Self {
            layout,
            trail,
            best: top_entry.map(|entry| entry.score),
            keys: keys_in_force(world),
            seat_names: seats.map(|seat| seat_name(world, seat)).collect(),
            a_person_steers: a_person_steers(shown),
            alive: snakes(shown).filter(|(snake, _)| snake.is_alive()).count(),
        }
    }
}
