//! What the form reaches for outside itself: its last choices, and a game for its preview.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Bindings, Purpose, Registry, start_round};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Notices, Settings, Store, WriteQueue};

use crate::board::thumbnail::Thumbnail;
use crate::lifecycle::seeds::Seeds;
use crate::navigation::screen::Guest;
use crate::options::UiOptions;
use crate::theme::terrain::Terrains;

/// A larger board is not set up for its preview, since keys would wait for that.
const MOST_CELLS_PREVIEWED: usize = 20_000;

/// What is wrong with files in the levels folder, to be told where a level is chosen.
#[derive(Resource)]
pub struct LevelProblems(pub Vec<String>);

/// Which choices a form remembers.
#[derive(Clone)]
pub(super) struct Memory {
    /// Only rounds of this mode, kept apart from the rest. With none, any round.
    pub mode: Option<String>,
}

#[derive(SystemParam)]
pub struct Data<'w, 's> {
    pub(super) bindings: Res<'w, Bindings>,
    pub(super) progress: Res<'w, Progress>,
    pub(super) settings: Res<'w, Settings>,
    pub(super) options: Res<'w, UiOptions>,
    pub(super) seeds: Res<'w, Seeds>,
    store: Res<'w, Store>,
    pub(super) terrains: Res<'w, Terrains>,
    pub(super) guest: Option<Res<'w, Guest>>,
    pub(super) level_problems: Option<Res<'w, LevelProblems>>,
    /// An address that is typed is added to it.
    pub(super) registry: ResMut<'w, Registry>,
    notices: ResMut<'w, Notices>,
    preview_game: Local<'s, PreviewGame>,
    commands: Commands<'w, 's>,
}

/// Where the round is set up for its picture.
struct PreviewGame(Game);

impl FromWorld for PreviewGame {
    fn from_world(world: &mut World) -> Self {
        Self(Game::beside(world))
    }
}

impl Data<'_, '_> {
    /// The last choices, if this build still offers them.
    pub(super) fn last_choices(&mut self, memory: &Memory) -> Option<RoundSpec> {
        let mode = memory.mode.as_deref();
        let mut last = self.store.load_choices(mode, &mut self.notices.0)?;
        // The level's file may have been edited since.
        if let Some(level) = last.level {
            last.level = self.registry.level(level.id()).ok().cloned();
        }

        self.registry.prepare(last.clone(), &self.progress).ok()?;
        Some(last)
    }

    pub(super) fn remember(&mut self, Memory { mode }: Memory, choices: RoundSpec) {
        if mode.as_ref().is_some_and(|mode| *mode != choices.mode) {
            return;
        }
        self.commands.queue(|world: &mut World| {
            let write = move |store: &Store, notices: &mut _| {
                store.save_choices(mode.as_deref(), choices, notices)
            };
            WriteQueue::push(world, "choices", write, |_, _| {});
        });
    }

    pub(super) fn preview(&mut self, spec: &RoundSpec, is_playable: bool) -> Thumbnail {
        let game = &mut self.preview_game.0;
        let is_quick = is_playable && spec.size.area() <= MOST_CELLS_PREVIEWED;
        if is_quick && start_round(game.world_mut(), spec.clone(), Purpose::Preview).is_ok() {
            return Thumbnail::of_board(game.board());
        }
        match &spec.level {
            Some(level) => Thumbnail::of_level(level),
            None => Thumbnail::empty(spec),
        }
    }
}
