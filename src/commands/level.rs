//! `ecsnake level check`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use bevy_app::App;
use ecsnake_core::prelude::{Game, Level, RoundSpec};
use serde_json::json;

use crate::cli::Output;
use crate::failure::{Failure, tell};
use crate::levels;

/// What a round on a level finds there.
struct Survey {
    reachable: usize,
    dead_ends: usize,
}

pub(super) fn check(
    app: &App,
    name: &Path,
    output: Output,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut warnings = Vec::new();
    let level = levels::find(app, name, &mut warnings).map_err(Failure::not_usage)?;
    for warning in warnings {
        tell(warning);
    }

    let survey = survey(app, &level)?;
    if output.json {
        print_json(&level, &survey, out)?;
    } else {
        print_text(&level, &survey, out)?;
    }
    Ok(())
}

/// Sets the level up for real, so that what is reachable here is what is reachable in play.
fn survey(app: &App, level: &Arc<Level>) -> Result<Survey, Failure> {
    let mut spec = RoundSpec::default();
    spec.level = Some(level.clone());
    let mut game = Game::beside(app.world());
    game.start(spec)?;

    let board = game.board();
    let reached = board.reachable(level.starts().iter().copied());
    let cells = level.size().cells();
    Ok(Survey {
        reachable: reached.into_iter().filter(|&is_reached| is_reached).count(),
        dead_ends: cells.filter(|&cell| board.is_dead_end(cell)).count(),
    })
}

fn print_json(level: &Level, survey: &Survey, out: &mut impl Write) -> io::Result<()> {
    let first_start = level.starts()[0];
    let report = json!({
        "name": level.title(),
        "width": level.size().width(),
        "height": level.size().height(),
        "walls": level.walls().count(),
        "start": [first_start.x, first_start.y],
        "reachable": survey.reachable,
        "portals": level.portals().len(),
        "dead_ends": survey.dead_ends,
        "starts": level.starts().len(),
    });
    super::json_line(out, &report)
}

fn print_text(level: &Level, survey: &Survey, out: &mut impl Write) -> io::Result<()> {
    let starts: Vec<String> = level.starts().iter().map(ToString::to_string).collect();
    let walls = level.walls().count();
    let portal_ends = 2 * level.portals().len();
    let open = level.size().area() - walls - portal_ends;

    writeln!(out, "Name       {}", level.title())?;
    writeln!(out, "Size       {}", level.size())?;
    writeln!(out, "Start      {}", starts.join(" and "))?;
    writeln!(out, "Walls      {walls}")?;
    writeln!(out, "Portals    {portal_ends}")?;
    writeln!(out, "Reachable  {} of {open} open cells", survey.reachable)?;
    writeln!(out, "Dead ends  {}", survey.dead_ends)
}
