//! `ecsnake level check`.

use std::{io::Write, path::Path, sync::Arc};

use bevy_app::App;
use ecsnake_core::host::{Purpose, start_round};
use ecsnake_core::prelude::{Board, RoundSpec};
use serde_json::json;

use crate::cli::Output;
use crate::failure::Failure;
use crate::{game, levels};

pub(super) fn check(
    mut app: App,
    file: &Path,
    output: Output,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let level = Arc::new(levels::read(file)?);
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

    if output.json {
        let report = json!({
            "name": level.title(), "width": size.width(), "height": size.height(), "walls": walls,
            "start": [start.x, start.y], "reachable": reachable, "portals": portals,
        });
        return Ok(super::json_line(out, &report)?);
    }
    let open = size.area() - walls - 2 * portals;
    writeln!(out, "Name       {}\nSize       {size}\nStart      {start}", level.title())?;
    Ok(writeln!(
        out,
        "Walls      {walls}\nPortals    {}\nReachable  {reachable} of {open} open cells",
        2 * portals
    )?)
}
