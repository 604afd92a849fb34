//! Hands each screen its data, as Bevy hands a system its parameters.

use std::any::type_name;

use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemState};
use ecsnake_core::prelude::Key;

use super::go::{AnyScreen, BoxedScreen, Flags, Go, IntoScreen};
use super::mouse::Mouse;
use super::screen::Screen;
use crate::widgets::paint::Painter;

/// What a screen can be given. The marker keeps the two kinds apart for the compiler.
pub trait ScreenData<Marker>: 'static {
    /// The same type, borrowing from a world and from its own state.
    type Item<'world, 'state>;
    /// What is kept between calls, such as a query's matches and a `Local`.
    type State: Send + Sync;

    fn new_state(world: &mut World) -> Self::State;

    /// Runs `method` and then its commands, unless the data says to skip it.
    fn lend<T>(
        state: &mut Self::State,
        world: &mut World,
        method: impl FnOnce(&mut Self::Item<'_, '_>) -> T,
    ) -> Option<T>;
}

pub struct WholeWorld;

impl ScreenData<WholeWorld> for World {
    type Item<'world, 'state> = World;
    type State = ();

    fn new_state(_: &mut World) {}

    fn lend<T>(_: &mut (), world: &mut World, method: impl FnOnce(&mut World) -> T) -> Option<T> {
        let result = method(world);
        world.flush();
        Some(result)
    }
}

pub struct Parameters;

impl<Param: SystemParam + 'static> ScreenData<Parameters> for Param {
    type Item<'world, 'state> = Param::Item<'world, 'state>;
    type State = SystemState<Param>;

    fn new_state(world: &mut World) -> Self::State {
        SystemState::new(world)
    }

    fn lend<T>(
        state: &mut Self::State,
        world: &mut World,
        method: impl FnOnce(&mut Self::Item<'_, '_>) -> T,
    ) -> Option<T> {
        let result = match state.get_mut(world) {
            Ok(mut data) => method(&mut data),
            Err(error) if error.skipped => return None,
            Err(error) => panic!("a screen cannot have its {}: {error}", type_name::<Param>()),
        };
        state.apply(world);
        Some(result)
    }
}

/// The first bound on `S` tells the compiler what `Data` is, and the second lets it be borrowed.
impl<S, Data, Marker: 'static> IntoScreen<(Data, Marker)> for S
where
    S: Screen<Data> + for<'world, 'state> Screen<Data::Item<'world, 'state>>,
    Data: ScreenData<Marker>,
{
    fn into_screen(self) -> BoxedScreen {
        BoxedScreen(Box::new(Adapter::<S, Data, Marker> {
            screen: self,
            state: None,
        }))
    }
}

struct Adapter<S, Data: ScreenData<Marker>, Marker> {
    screen: S,
    /// Made at the first call, since a screen is boxed where there is no world.
    state: Option<Data::State>,
}

impl<S, Data: ScreenData<Marker>, Marker> Adapter<S, Data, Marker> {
    /// A method that is skipped gives its type's default.
    fn call<T: Default>(
        &mut self,
        world: &mut World,
        method: impl FnOnce(&mut S, &mut Data::Item<'_, '_>) -> T,
    ) -> T {
        let state = self.state.get_or_insert_with(|| Data::new_state(world));
        Data::lend(state, world, |data| method(&mut self.screen, data)).unwrap_or_default()
    }
}

impl<S, Data, Marker> AnyScreen for Adapter<S, Data, Marker>
where
    S: for<'world, 'state> Screen<Data::Item<'world, 'state>>,
    Data: ScreenData<Marker>,
{
    fn draw(&mut self, world: &mut World, paint: &mut Painter) {
        self.call(world, |screen, data| screen.draw(data, paint));
    }

    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.call(world, |screen, data| screen.key(data, key))
    }

    fn keys(&mut self, world: &mut World) -> Vec<(String, String)> {
        self.call(world, |screen, data| screen.keys(data))
    }

    fn opened(&mut self, world: &mut World) -> Go {
        self.call(world, |screen, data| screen.opened(data))
    }

    fn update(&mut self, world: &mut World) -> Go {
        self.call(world, |screen, data| screen.update(data))
    }

    fn closing(&mut self, world: &mut World) {
        self.call(world, |screen, data| screen.closing(data));
    }

    fn mouse(&mut self, world: &mut World, mouse: Mouse) -> Go {
        self.call(world, |screen, data| screen.mouse(data, mouse))
    }

    fn paste(&mut self, text: &str) {
        self.screen.paste(text);
    }

    fn answer(&mut self, world: &mut World, text: &str) -> Result<Go, String> {
        let verdict = self.call(world, |screen, data| Some(screen.answer(data, text)));
        verdict.unwrap_or(Ok(Go::Stay))
    }

    fn answer_refused(&mut self, reason: String) {
        self.screen.answer_refused(reason);
    }

    fn round_status(&mut self, world: &mut World) -> Option<String> {
        self.call(world, |screen, data| screen.round_status(data))
    }

    fn flags(&self) -> Flags {
        Flags {
            wants_mouse: self.screen.wants_mouse(),
            is_overlay: self.screen.is_overlay(),
            takes_every_key: self.screen.takes_every_key(),
            takes_text: self.screen.takes_text(),
            open_to_guests: self.screen.open_to_guests(),
        }
    }
}
