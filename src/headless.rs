//! What the Python package needs of the game. It may change with that package.

use bevy_app::App;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::{Game, Player, RoundSpec};
use ecsnake_storage::Store;

use crate::failure::Failure;
pub use crate::request::RoundRequest;
use crate::{game, levels, seats};

fn app() -> Result<App, String> {
    let no_plugin = |_: &mut App| {};
    let mut app = game::build(no_plugin).map_err(Failure::into_message)?;
    levels::use_folder_of(Store::for_user().as_ref(), &mut app);
    Ok(app)
}

/// The spec that the command line makes of the same choices.
pub fn spec(request: &RoundRequest) -> Result<RoundSpec, String> {
    let mut warnings = Vec::new();
    let defaults = RoundSpec::default();
    request
        .request(&mut app()?, defaults, Player::Human, &mut warnings)
        .map_err(Failure::into_message)
}

/// A game of the bundled plugins, which may contact the addresses among these bots.
pub fn game(bots: &[String]) -> Result<Game, String> {
    let mut app = app()?;
    let mut registry = app.world_mut().resource_mut::<Registry>();
    seats::read_bots(bots, &mut registry).map_err(Failure::into_message)?;
    Ok(Game::beside(app.world()))
}
