//! `ecsnake level check`.

use std::{io::Write, path::Path};

use bevy_app::App;
use ecsnake_core::host::{Purpose, start_round};
use ecsnake_core::prelude::{Board, RoundSpec};
use serde_json::json;

use crate::cli::Output;
use crate::failure::{Failure, tell};
use crate::{game, levels};

pub(super) fn check(
    mut app: App,
    file: &Path,
    output: Output,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut warnings = Vec::new();
    let level = levels::find_file(&app, file, &mut warnings).map_err(Failure::not_usage)?;
    warnings.into_iter().for_each(tell);
    let (size, start, walls, portals) =
        (level.size(), level.start(), level.walls().count(), level.portals().len());

    // Set it up for real, so that what is reachable here is what is reachable in play.
    let mut spec = RoundSpec::default();
    (spec.size, spec.level) = (size, Some(level.clone()));
    game::start(&mut app);
    start_round(app.world_mut(), spec, Purpose::Replay)?;
    let reachable = app
        .world()
        .resource::<Board>()
        .reachable([start])
        .into_iter()
        .filter(|&reached| reached)
        .count();

    let board = app.world().resource::<Board>();
    let dead_ends = size.cells().filter(|&cell| board.is_dead_end(cell)).count();

    if output.json {
        let report = json!({
            "name": level.title(), "width": size.width(), "height": size.height(), "walls": walls,
            "start": [start.x, start.y], "reachable": reachable, "portals": portals,
            "dead_ends": dead_ends,
        });
        return Ok(super::json_line(out, &report)?);
    }
    let open = size.area() - walls - 2 * portals;
    writeln!(out, "Name       {}\nSize       {size}\nStart      {start}", level.title())?;
    writeln!(out, "Walls      {walls}\nPortals    {}", 2 * portals)?;
    Ok(writeln!(out, "Reachable  {reachable} of {open} open cells\nDead ends  {dead_ends}")?)
}
