//! What the Python package needs of the game. It may change with that package.

use bevy_app::App;
pub use ecsnake_battlesnake::read_move_request;
pub use ecsnake_core::host::ModelGame;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::{Game, ModeModel, Player, RoundSpec};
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

/// The model of the round that a game of the bundled plugins has just started, if it has all of that
/// round's rules, and none of its bots is a server.
pub fn model(game: &Game) -> Option<ModelGame> {
    let spec = game.round().spec();
    let mode = match spec.mode.as_str() {
        "classic" | "versus" => ModeModel::CORE,
        "battlesnake" => ecsnake_battlesnake::MODEL,
        _ => return None,
    };

    let is_modelled = |modifier: &String| matches!(modifier.as_str(), "fog" | "royale");
    let is_server = |seat| game.answers(seat).is_some();
    if !spec.modifiers.iter().all(is_modelled) || (0..spec.players.len()).any(is_server) {
        return None;
    }
    ModelGame::of(game, mode).ok()
}

/// Copies the values that `from` has for the options of the bots in `to`.
pub fn keep_bots_options(game: &Game, from: &RoundSpec, to: &mut RoundSpec) {
    let registry = game.world().resource::<Registry>();
    for name in seats::options_of_bots(to, registry) {
        if let Some(value) = from.options.get(name) {
            to.set_option(name, value);
        }
    }
}
