//! `ecsnake level check`.

use std::{io::Write, path::Path};

use bevy_app::App;
use ecsnake_core::prelude::{Game, RoundSpec};
use serde_json::json;

use crate::cli::Output;
use crate::failure::{Failure, tell};
use crate::levels;

pub(super) fn check(
    app: &App,
    file: &Path,
    output: Output,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut warnings = Vec::new();
    let level = levels::find_file(app, file, &mut warnings).map_err(Failure::not_usage)?;
    warnings.into_iter().for_each(tell);
    let (size, start, walls, portals) = (
        level.size(),
        level.start(),
        level.walls().count(),
        level.portals().len(),
    );

    // Set it up for real, so that what is reachable here is what is reachable in play.
    let mut spec = RoundSpec::default();
    (spec.size, spec.level) = (size, Some(level.clone()));
    let mut game = Game::beside(app.world());
    game.start(spec)?;
    let board = game.board();
    let reachable = board
        .reachable(level.starts().iter().copied())
        .into_iter()
        .filter(|&reached| reached)
        .count();

    let dead_ends = size.cells().filter(|&cell| board.is_dead_end(cell)).count();

    if output.json {
        let report = json!({
            "name": level.title(), "width": size.width(), "height": size.height(), "walls": walls,
            "start": [start.x, start.y], "reachable": reachable, "portals": portals,
            "dead_ends": dead_ends, "starts": level.starts().len(),
        });
        return Ok(super::json_line(out, &report)?);
    }
    let starts: Vec<_> = level.starts().iter().map(ToString::to_string).collect();
    let open = size.area() - walls - 2 * portals;
    writeln!(
        out,
        "Name       {}\nSize       {size}\nStart      {}",
        level.title(),
        starts.join(" and ")
    )?;
    writeln!(out, "Walls      {walls}\nPortals    {}", 2 * portals)?;
    Ok(writeln!(
        out,
        "Reachable  {reachable} of {open} open cells\nDead ends  {dead_ends}"
    )?)
}
