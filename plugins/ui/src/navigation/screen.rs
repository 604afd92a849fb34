//! What a screen is. The game's own and a plugin's are made the same way.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_storage::Save;

use crate::widgets::paint::Painter;

/// Something that fills the terminal, or a box over it. Screens form a stack, and keys go to the
/// top one. It is drawn again after every key.
pub trait Screen: Send + Sync + 'static {
    /// Draws it, on a blank canvas.
    fn draw(&self, world: &World, paint: &mut Painter);

    /// A key was pressed.
    fn key(&mut self, world: &mut World, key: Key) -> Go;

    /// Its keys and what they do, for the help that `?` and F1 open. With none, it has no help.
    fn keys(&self, _world: &World) -> Vec<(String, String)> {
        ["arrows", "enter", "esc"]
            .map(|key| (say!(&format!("key-{key}")), say!(&format!("menu-{key}"))))
            .into()
    }

    /// Whether the terminal should report the mouse while this is on top.
    fn wants_mouse(&self) -> bool {
        false
    }

    /// The mouse was used.
    fn mouse(&mut self, _world: &mut World, _mouse: Mouse) -> Go {
        Go::Stay
    }

    /// Text was pasted.
    fn paste(&mut self, _text: &str) {}

    /// Called on the top screen in each frame. Frames come only with a key or a move, unless you
    /// ask with [`redraw_within`](crate::screen_api::redraw_within).
    fn update(&mut self, _world: &mut World) -> Go {
        Go::Stay
    }

    /// The game is about to exit, perhaps with no terminal left. Every open screen is told.
    fn closing(&mut self, _world: &mut World) {}

    /// Whether the screen below shows round it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it wants even the quit key for itself.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// Whether it wants characters as they were typed, even `?`, which leaves F1 for the help.
    /// Otherwise a letter comes in lower case, as on a QWERTY keyboard.
    fn takes_text(&self) -> bool {
        false
    }

    /// If it shows a round, what it has to say on the bottom line.
    #[doc(hidden)]
    fn status(&self, _world: &World) -> Option<String> {
        None
    }
}

/// Where to go next.
#[non_exhaustive]
pub enum Go {
    /// Nowhere.
    Stay,
    /// To the screen below.
    Back,
    /// To this screen, on top.
    Open(Box<dyn Screen>),
    /// Into this round, with a new seed.
    Play(RoundSpec),
    /// Into this round, which is neither ranked nor saved, and back here afterwards.
    Try(RoundSpec),
    /// To the New game screen, set to this round, with bots in any seats that it lacks.
    SetUp(RoundSpec),
    /// Into the round of this recording, as a [`RaceTarget`].
    Race(Box<Recording>),
    /// To a box with this message.
    Tell(String),
    /// To the main menu, or back from a [`Go::Try`]. An unfinished round is saved.
    Home,
    /// Out of the game.
    Quit,
    /// To one of the game's own places.
    #[doc(hidden)]
    To(Route),
}

impl Go {
    /// [`Go::Open`], without the box.
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(crate) fn to(place: Place) -> Self {
        Self::To(Route(place))
    }
}

/// Keeps [`Place`] out of the public API.
pub struct Route(pub(crate) Place);

pub(crate) enum Place {
    /// The sequel, or else the same round over.
    Again,
    /// Into a saved round.
    Resume(Box<Save>),
    /// That round has been played up to where it was saved.
    Resumed(Box<Save>),
    /// Back, and this key goes to a round that waits for its first.
    Dismissed(Key),
    BackThen(Box<Go>),
}

/// What the mouse did, and over which character.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Mouse {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// What it did.
    pub gesture: Gesture,
}

/// What a mouse can do.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Gesture {
    /// The left button went down.
    Click,
    /// The right button went down.
    RightClick,
    /// It moved with a button down.
    Drag,
    /// The button came up.
    Release,
    /// The wheel turned.
    Scroll(Direction),
}

/// Present while the live round was started as a race against this recording.
#[derive(Resource)]
#[non_exhaustive]
pub struct RaceTarget(pub Recording);

/// Present while the live round's seed was chosen, by `--seed` or by its mode, so that the same
/// round can be played again.
#[derive(Resource)]
#[non_exhaustive]
pub struct FixedSeed;

/// Insert this as a round ends, and its screen opens before the usual box.
#[derive(Resource)]
pub struct EndScreen(pub(crate) Box<dyn Screen>);

impl EndScreen {
    /// With this screen.
    pub fn new(screen: impl Screen) -> Self {
        Self(Box::new(screen))
    }
}

/// What is printed once the game has given the terminal back.
#[derive(Resource, Default)]
pub struct ExitMessage(BTreeMap<&'static str, String>);

impl ExitMessage {
    /// Sets the text of a topic, such as your plugin's id.
    pub fn set(&mut self, topic: &'static str, text: impl Into<String>) {
        self.0.insert(topic, text.into());
    }

    /// The lines of every topic.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.values().flat_map(|text| text.lines())
    }
}
