//! Where a screen can lead, which may be to another screen.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::widgets::button::Button;
use crate::widgets::mouse::Mouse;
use crate::widgets::paint::Painter;

/// Where to go next.
#[derive(Default)]
#[non_exhaustive]
pub enum Go {
    /// Nowhere.
    #[default]
    Stay,
    /// To this screen, on top. See [`Go::open`].
    Open(BoxedScreen),
    /// To the screen below.
    Back,
    /// Back, and on from there. See [`Go::back_then`].
    BackThen(Box<Go>),
    /// Back, and this key starts the round there, if it is waiting for its first.
    BackWithKey(Key),
    /// Back, if the screen below takes this text as its [answer](crate::screen_api::Screen::answer).
    Answer(String),
    /// To a box with this message.
    Tell(String),
    /// Into this round, with a new seed.
    Play(RoundSpec),
    /// The same, on a screen of your own. See [`Go::play_on`].
    PlayOn(RoundSpec, BoxedScreen),
    /// Into this round, which is neither ranked nor saved, and back here afterwards.
    Try(RoundSpec),
    /// To the Custom game screen, set to this round, with bots in any seats that it lacks.
    SetUp(RoundSpec),
    /// Into the round's sequel if it has one, or else into the same round over.
    Again,
    /// Into the round of this recording, as a [`RaceTarget`](crate::screen_api::RaceTarget).
    Race(Box<Recording>),
    /// To a replay of this recording. The text names it, if it turns out to be wrong.
    Watch(Box<Recording>, String),
    /// To the main menu, or back from a [`Go::Try`]. An unfinished round is saved.
    Home,
    /// Out of the game.
    Quit,
}

impl Go {
    /// To this screen, on top.
    pub fn open<Marker>(screen: impl IntoScreen<Marker>) -> Self {
        Self::Open(BoxedScreen::new(screen))
    }

    /// Closes this screen, and then goes on. With [`Go::open`], that replaces it.
    pub fn back_then(next: Self) -> Self {
        Self::BackThen(Box::new(next))
    }

    /// Into this round, on a screen that [shows it](crate::screen_api::Screen::round_status).
    pub fn play_on<Marker>(round: RoundSpec, screen: impl IntoScreen<Marker>) -> Self {
        Self::PlayOn(round, BoxedScreen::new(screen))
    }
}

/// Any [`Screen`](crate::screen_api::Screen), whatever its data. As with Bevy's `IntoSystem`, the
/// compiler works the marker out.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a screen",
    note = "it must implement `Screen<Data>`, where `Data` is `World` or a `SystemParam`"
)]
pub trait IntoScreen<Marker> {
    /// Hides its type.
    fn into_screen(self) -> BoxedScreen;
}

/// A screen that is ready to be opened.
pub struct BoxedScreen(pub(crate) Box<dyn AnyScreen>);

impl BoxedScreen {
    /// Hides a screen's type.
    pub fn new<Marker>(screen: impl IntoScreen<Marker>) -> Self {
        screen.into_screen()
    }
}

/// A screen of any type.
pub(crate) trait AnyScreen: Send + Sync {
    /// Fetches its data for `call`, and then applies its commands. Data such as an unmatched
    /// `Single` skips the call.
    fn lend(&mut self, world: &mut World, call: &mut dyn FnMut(&mut dyn ScreenWithData));
    fn flags(&self) -> Flags;
}

/// The methods of `Screen`, for one that has been given its data.
pub(crate) trait ScreenWithData {
    fn draw(&self, paint: &mut Painter);
    fn key(&mut self, key: Key) -> Go;
    fn keys(&self) -> Vec<(String, String)>;
    fn buttons(&self) -> Vec<Button>;
    fn opened(&mut self) -> Go;
    fn update(&mut self) -> Go;
    fn closing(&mut self);
    fn mouse(&mut self, mouse: Mouse) -> Go;
    fn paste(&mut self, text: &str);
    fn answer(&mut self, text: &str) -> Result<Go, String>;
    fn answer_refused(&mut self, reason: String);
    fn round_status(&self) -> Option<String>;
}

/// What a screen says of itself. Each is the method of that name.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flags {
    pub wants_mouse: bool,
    pub is_overlay: bool,
    pub takes_every_key: bool,
    pub takes_text: bool,
    pub open_to_guests: bool,
}
