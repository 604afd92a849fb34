//! Hands each screen its data, as Bevy hands a system its parameters.

use std::any::type_name;

use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemState};
use ecsnake_core::prelude::Key;

use super::go::{AnyScreen, BoxedScreen, Flags, Go, IntoScreen, ScreenWithData};
use super::screen::Screen;
use crate::widgets::button::Button;
use crate::widgets::mouse::Mouse;
use crate::widgets::paint::Painter;

/// What a screen can be given. The marker keeps the two kinds apart for the compiler.
pub trait ScreenData<Marker>: 'static {
    /// The same type, borrowing from a world and from its own state.
    type Item<'world, 'state>;
    /// What is kept between calls, such as a query's matches and a `Local`.
    type State: Send + Sync;

    /// Runs `method` and then its commands, unless the data says to skip it.
    fn lend(
        state: &mut Option<Self::State>,
        world: &mut World,
        method: impl FnOnce(&mut Self::Item<'_, '_>),
    );
}

pub struct WholeWorld;

impl ScreenData<WholeWorld> for World {
    type Item<'world, 'state> = World;
    type State = ();

    fn lend(_: &mut Option<()>, world: &mut World, method: impl FnOnce(&mut Self)) {
        method(world);
        world.flush();
    }
}

pub struct Parameters;

impl<Param: SystemParam + 'static> ScreenData<Parameters> for Param {
    type Item<'world, 'state> = Param::Item<'world, 'state>;
    type State = SystemState<Param>;

    fn lend(
        state: &mut Option<Self::State>,
        world: &mut World,
        method: impl FnOnce(&mut Self::Item<'_, '_>),
    ) {
        let state = state.get_or_insert_with(|| SystemState::new(world));
        match state.get_mut(world) {
            Ok(mut data) => method(&mut data),
            Err(error) if error.skipped => return,
            Err(error) => panic!("a screen cannot have its {}: {error}", type_name::<Param>()),
        }
        state.apply(world);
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

impl<S, Data, Marker> AnyScreen for Adapter<S, Data, Marker>
where
    S: for<'world, 'state> Screen<Data::Item<'world, 'state>>,
    Data: ScreenData<Marker>,
{
    fn lend(&mut self, world: &mut World, call: &mut dyn FnMut(&mut dyn ScreenWithData)) {
        let screen = &mut self.screen;
        Data::lend(&mut self.state, world, |data| {
            call(&mut Pair { screen, data })
        });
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

struct Pair<'a, S, Data> {
    screen: &'a mut S,
    data: &'a mut Data,
}

impl<S: Screen<Data>, Data> ScreenWithData for Pair<'_, S, Data> {
    fn draw(&self, paint: &mut Painter) {
        self.screen.draw(self.data, paint);
    }

    fn key(&mut self, key: Key) -> Go {
        self.screen.key(self.data, key)
    }

    fn keys(&self) -> Vec<(String, String)> {
        self.screen.keys(self.data)
    }

    fn buttons(&self) -> Vec<Button> {
        self.screen.buttons(self.data)
    }

    fn opened(&mut self) -> Go {
        self.screen.opened(self.data)
    }

    fn update(&mut self) -> Go {
        self.screen.update(self.data)
    }

    fn closing(&mut self) {
        self.screen.closing(self.data);
    }

    fn mouse(&mut self, mouse: Mouse) -> Go {
        self.screen.mouse(self.data, mouse)
    }

    fn paste(&mut self, text: &str) {
        self.screen.paste(text);
    }

    fn answer(&mut self, text: &str) -> Result<Go, String> {
        self.screen.answer(self.data, text)
    }

    fn answer_refused(&mut self, reason: String) {
        self.screen.answer_refused(reason);
    }

    fn round_status(&self) -> Option<String> {
        self.screen.round_status(self.data)
    }
}
