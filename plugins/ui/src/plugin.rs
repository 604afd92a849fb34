//! The systems that take keys to the screens, and the screens to the canvas.

use crate::frame::repaint;
use crate::hud::hint::{follow_news, ring_bell};
use crate::language::{LanguagePlugin, Languages, WantedLanguage, follow_language};
use crate::{input, render, router};
use bevy_app::App;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::host::DrawSystems;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Scores, StoragePlugin, Store};
use ecsnake_terminal::{Abilities, Shutdown, TerminalPlugin};

use crate::frame::Repaint;
use crate::hud::hint::Hint;
use crate::hud::scene::Scene;
use crate::input::KeyGuard;
use crate::lifecycle::seeds::Seeds;
use crate::navigation::entries::Entries;
use crate::navigation::screen::ExitMessage;
use crate::navigation::stack::Stack;
use crate::options::UiOptions;
use crate::router::Told;

/// Gives a game its files and its screens. The app reads nothing from the process: what it knows
/// of its player and their terminal is given here.
pub fn add_interface(app: &mut App, store: Store, options: UiOptions, abilities: Abilities) {
    // First, so that what is wrong with any file is said in that language.
    let (settings, _) = store.load_settings();
    let language = WantedLanguage::new(&settings, &options, abilities);
    language.load(&Languages::find(&store)).speak();

    app.insert_resource(abilities).add_plugins((
        TerminalPlugin,
        StoragePlugin(store),
        LanguagePlugin,
        UiPlugin(options),
    ));
}

struct UiPlugin(UiOptions);

impl Plugin for UiPlugin {
    fn build(&self, app: &mut App) {
        let is_stale = state_changed::<GameState>
            .or_eager(resource_changed::<Abilities>)
            .or_eager(resource_changed::<Scores>);
        app.insert_resource(self.0.clone())
            .insert_resource(Seeds::new(self.0.entropy))
            .insert_resource(Repaint(true))
            .init_resource::<Entries>()
            .init_resource::<ExitMessage>()
            .init_resource::<Hint>()
            .init_resource::<KeyGuard>()
            .init_resource::<Scene>()
            .init_resource::<Stack>()
            .init_resource::<Told>()
            .register_words(&crate::WORDS)
            .add_plugins(crate::preferences::plugin)
            .add_systems(Shutdown, input::save_on_shutdown)
            .add_systems(OnEnter(GameState::Over), KeyGuard::raise)
            .add_systems(OnExit(GameState::Over), KeyGuard::lower)
            .add_systems(
                PreUpdate,
                (
                    input::read_inbox,
                    follow_language,
                    render::follow_animations,
                )
                    .chain(),
            )
            .add_systems(
                Update,
                (router::update_top, follow_news, ring_bell, router::tell).chain(),
            )
            .add_systems(
                PostUpdate,
                (
                    repaint.run_if(is_stale),
                    render::draw_changes.run_if(render::a_round_is_on),
                    render::draw_everything.run_if(|repaint: Res<Repaint>| repaint.0),
                    render::plan_next_frame,
                )
                    .chain()
                    .after(DrawSystems),
            );
    }
}
