//! `ecsnake sim --from`: the position of a Battlesnake `/move` request, handed to bots.

use std::path::Path;

use bevy_app::App;
use ecsnake_battlesnake::{is_move_request, read_move_request};
use ecsnake_core::host::{Registry, SpecError};
use ecsnake_core::prelude::*;
use ecsnake_storage::Text;

use crate::failure::Failure;
use crate::replay_file::blame;
use crate::request::RoundRequest;
use crate::seats::{self, Entrant};

/// A request of the largest official board takes a few tens of kilobytes.
const MOST_BYTES: u64 = 1 << 20;
/// It steers each snake that is given no bot.
const OTHER_BOT: &str = "rival";

/// The file's text, if it is a request. What is wrong with any other is for a replay's reader to say.
pub(super) fn read_request(file: &Path) -> Option<String> {
    let text = Text::read(file, MOST_BYTES).ok()?.strict().ok()?;
    is_move_request(&text).then_some(text)
}

/// The first bot has the snake that was asked, and the rest have the others in order.
pub(super) fn spec_of_request(
    app: &mut App,
    file: &Path,
    request: &str,
    flags: &RoundRequest,
) -> Result<RoundSpec, Failure> {
    let mut spec = read_move_request(request).map_err(|reason| blame(file, reason))?;
    prepare(app, &spec).map_err(|reason| blame(file, reason))?;

    let mut registry = app.world_mut().resource_mut::<Registry>();
    let mut bots = seats::read_bots(&flags.bots, &mut registry)?;
    let snakes = spec.players.len();
    if bots.len() > snakes {
        return Err(Failure::usage(format!(
            "--from: there are more bots than that request's snakes, which are {snakes}"
        )));
    }

    bots.resize(snakes, Entrant::new(Player::Bot(OTHER_BOT.to_owned())));
    seats::seat(&mut spec, bots);
    seats::set_options(&mut spec, &flags.options)?;
    spec.seed = flags.seed.unwrap_or(0);
    prepare(app, &spec)?;
    Ok(spec)
}

fn prepare(app: &App, spec: &RoundSpec) -> Result<RoundSpec, SpecError> {
    let registry = app.world().resource::<Registry>();
    registry.prepare_headless(spec.clone(), app.world().resource())
}
