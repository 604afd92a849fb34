//! What a touch screen needs besides: buttons for keys, and a grid that suits what is shown.

pub(crate) mod controls;
mod grid;

use bevy_app::{App, MainScheduleOrder};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;

use crate::render::Render;
use controls::{Controls, list_controls};
use grid::fit_grid;

#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
struct AfterRender;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(AfterRender, (fit_grid, list_controls).chain())
        .world_mut()
        .resource_mut::<MainScheduleOrder>()
        .insert_after(Render, AfterRender);
}
