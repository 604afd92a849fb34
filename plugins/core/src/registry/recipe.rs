//! The plugins that an app was built from, kept so that another can be built like it.

use std::sync::Arc;

use bevy_app::{App, Plugin};
use bevy_ecs::prelude::*;
use variadics_please::all_tuples;

/// A Bevy plugin, or a tuple of them.
///
/// Its `build` is called again for each round, and for each game beside this one, such as a replay.
pub trait GamePlugins<Marker> {
    #[doc(hidden)]
    fn list_in(self, recipe: &mut Recipe);
}

impl<P: Plugin> GamePlugins<()> for P {
    fn list_in(self, recipe: &mut Recipe) {
        recipe.0.push(SharedPlugin(Arc::new(self)));
    }
}

/// Tells a tuple's markers from a plugin's.
pub struct TupleMarker;

macro_rules! impl_for_tuple {
    ($(($Plugins:ident, $Marker:ident, $plugins:ident)),*) => {
        impl<$($Plugins: GamePlugins<$Marker>, $Marker),*> GamePlugins<(TupleMarker, $($Marker,)*)>
            for ($($Plugins,)*)
        {
            fn list_in(self, _recipe: &mut Recipe) {
                let ($($plugins,)*) = self;
                $($plugins.list_in(_recipe);)*
            }
        }
    };
}
all_tuples!(impl_for_tuple, 0, 15, P, M, plugins);

/// The plugins of a game, in the order that they were added.
#[derive(Resource, Clone, Default)]
pub struct Recipe(Vec<SharedPlugin>);

impl Recipe {
    /// A new app with the same plugins, still open to more.
    pub fn app(&self) -> App {
        let mut app = App::new();
        self.add_to(&mut app);
        app
    }

    /// The same, finished but not yet updated.
    pub(crate) fn build(&self) -> App {
        let mut app = self.app();
        app.finish();
        app.cleanup();
        app
    }

    pub(crate) fn add_to(&self, app: &mut App) {
        for plugin in &self.0 {
            app.add_plugins(plugin.clone());
        }
        let mut recipe = app.world_mut().get_resource_or_init::<Self>();
        recipe.0.extend(self.0.iter().cloned());
    }
}

/// Adds plugins to an app, and to any game that is later made beside it.
pub(crate) fn add_game_plugins<M>(app: &mut App, plugins: impl GamePlugins<M>) {
    let mut recipe = Recipe::default();
    plugins.list_in(&mut recipe);
    recipe.add_to(app);
}

/// Lets several apps share a plugin that need not be `Clone`.
#[derive(Clone)]
struct SharedPlugin(Arc<dyn Plugin>);

impl Plugin for SharedPlugin {
    fn build(&self, app: &mut App) {
        self.0.build(app);
    }

    fn finish(&self, app: &mut App) {
        self.0.finish(app);
    }

    fn cleanup(&self, app: &mut App) {
        self.0.cleanup(app);
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn is_unique(&self) -> bool {
        self.0.is_unique()
    }
}
