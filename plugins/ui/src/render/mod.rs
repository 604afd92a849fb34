//! Draws on the canvas. While a round runs, that is only the cells that changed.
//!
//! As in Bevy's own renderer, one step extracts what is to be shown, from whichever world has it.
//! Ordinary systems then draw from that copy, the [`ShownRound`].

mod extract;
mod glide;
mod name_tags;

use std::time::Duration;

use bevy_app::{App, MainScheduleOrder, PostUpdate};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;
use bevy_state::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Scores, WriteQueue};
use ecsnake_terminal::{Abilities, Alarm, Canvas, MouseReports, Reports, Style};

use crate::board::border::draw_border;
use crate::board::cells::{draw_changed_cells, draw_every_cell};
use crate::board::layout::{Layout, Scale};
use crate::frame::{DrawnMenu, Repaint};
use crate::hud::bottom::draw_bottom;
use crate::hud::data::HudData;
use crate::hud::hint::{Hint, follow_news};
use crate::hud::panel::draw_panel;
use crate::navigation::stack::{PendingNavigation, Stack, with_screen};
use crate::shown::round::ShownRound;
use crate::theme::skin::Skin;
use crate::widgets::paint::Painter;
use extract::{DrawPlan, Redraw, RoundIsCovered, extract_round};
use glide::draw_glide;
use name_tags::{UnderNameTags, draw_name_tags, erase_name_tags};

/// How often a frame looks for the result of a write.
const WRITE_POLL_INTERVAL: Duration = Duration::from_millis(20);
const TOO_SMALL_ROWS: i32 = 5;

/// It follows `PostUpdate`, in which plugins have painted the overlay.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Render;

pub(crate) fn plugin(app: &mut App) {
    let is_stale = state_changed::<GameState>
        .or_eager(resource_changed::<Abilities>)
        .or_eager(resource_changed::<Scores>);

    // In the `Menu` state nothing is extracted, and so only the screens are drawn.
    let draw_round = (
        follow_news,
        erase_name_tags,
        draw_board,
        draw_glide,
        draw_name_tags,
        draw_hud,
    )
        .chain()
        .run_if(resource_exists::<ShownRound>);
    let draw = (prepare_canvas, draw_round, draw_screens)
        .chain()
        .run_if(|plan: Res<DrawPlan>| plan.redraw != Redraw::Nothing);

    app.add_systems(
        Render,
        (
            ask_for_repaint.run_if(is_stale),
            extract_round,
            draw,
            choose_reports,
            plan_next_frame,
        )
            .chain(),
    );

    app.insert_resource(Repaint(true))
        .init_resource::<DrawPlan>()
        .init_resource::<DrawnMenu>()
        .init_resource::<Hint>()
        .init_resource::<UnderNameTags>()
        .init_resource::<RoundIsCovered>()
        .world_mut()
        .resource_mut::<MainScheduleOrder>()
        .insert_after(PostUpdate, Render);
}

fn ask_for_repaint(mut repaint: ResMut<Repaint>) {
    repaint.0 = true;
}

fn prepare_canvas(plan: Res<DrawPlan>, skin: Res<Skin>, mut canvas: ResMut<Canvas>) {
    canvas.prepare(skin.limits, skin.palette.paper());
    if plan.redraw == Redraw::Everything {
        canvas.clear();
    }
}

/// A move draws only its own cells, so it costs the same on a board of any size.
fn draw_board(
    round: Res<ShownRound>,
    plan: Res<DrawPlan>,
    skin: Res<Skin>,
    mut canvas: ResMut<Canvas>,
) {
    let paint = &mut Painter::new(&mut canvas, *skin);
    let Some(layout) = &round.layout else {
        return draw_too_small(paint, round.spec.size);
    };

    let size = round.spec.size;
    if plan.redraw == Redraw::Everything && layout.scale != Scale::Half {
        draw_border(paint, layout, round.spec.wrap, round.skin.terrain);
    }
    paint.in_skin(round.skin, |paint| match &plan.redraw {
        Redraw::Cells(cells) => draw_changed_cells(&round.figures, paint, layout, size, cells),
        _ => draw_every_cell(&round.figures, paint, layout, size),
    });
}

fn draw_too_small(paint: &mut Painter, size: Size) {
    let screen = paint.screen();
    let (columns, rows) = Layout::least_window(size, paint.skin);
    let need = format!("{columns}x{rows}");
    let have = format!("{}x{}", screen.width, screen.height);

    let area = screen.centred(screen.width, TOO_SMALL_ROWS);
    let text = say!("too-small", need, size, have);
    paint.paragraph(area, &text, Style::PLAIN.bold());
}

/// The panel beside the board, and the line below it.
fn draw_hud(data: HudData, plan: Res<DrawPlan>, hint: Res<Hint>, mut canvas: ResMut<Canvas>) {
    let Some(layout) = &data.round.layout else {
        return;
    };
    let paint = &mut Painter::new(&mut canvas, *data.skin);
    if let Some(area) = layout.panel {
        draw_panel(&data, paint, area, layout.scale);
    }

    let message = hint.text().unwrap_or(&plan.round_status);
    draw_bottom(&data, paint, layout, message);
}

/// It is exclusive because each screen says for itself what data it needs.
fn draw_screens(world: &mut World) {
    world.resource_scope(|world, mut canvas: Mut<Canvas>| {
        let mut paint = Painter::new(&mut canvas, *world.resource());
        if let Some(round) = world.get_resource::<ShownRound>() {
            paint.board = round.layout.map(|layout| layout.board);
            paint.panel = round.layout.and_then(|layout| layout.panel);
            paint.crashes = round.crash_areas();
            paint.fragile = match round.layout {
                Some(layout) => layout.panel,
                None => Some(paint.screen()),
            };
        }

        for index in world.resource::<DrawPlan>().screens.clone() {
            paint.clickables.clear();
            with_screen(world, index, |screen| screen.draw(&mut paint));
        }
        world.resource_mut::<RoundIsCovered>().0 = paint.has_printed;
        world.insert_resource(DrawnMenu {
            wants_mouse: !paint.clickables.is_empty() && !paint.allows_selecting,
            has_dialog: paint.has_dialog,
            clickables: paint.clickables,
        });
    });
}

/// Tells the terminal what to report.
fn choose_reports(
    stack: Res<Stack>,
    menu: Res<DrawnMenu>,
    round: Option<Res<Round>>,
    mut reports: ResMut<Reports>,
) {
    reports.mouse = if stack.top_flags().wants_mouse {
        MouseReports::Drags
    } else if menu.wants_mouse {
        MouseReports::Clicks
    } else {
        MouseReports::Off
    };
    reports.releases = round.is_some_and(|round| round.actions().iter().any(RuleAction::has_key));
}

/// Tells the terminal when the next frame is due.
fn plan_next_frame(
    plan: Res<DrawPlan>,
    writes: Res<WriteQueue>,
    pending: Res<PendingNavigation>,
    mut alarm: ResMut<Alarm>,
) {
    if let Some(wait) = plan.until_round_changes {
        alarm.within(wait);
    }
    if writes.are_pending() {
        alarm.within(WRITE_POLL_INTERVAL);
    }
    if !pending.0.is_empty() {
        alarm.within(Duration::ZERO);
    }
}
