//! The trait that every screen implements.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::go::Go;
use crate::widgets::button::Button;
use crate::widgets::mouse::Mouse;
use crate::widgets::paint::Painter;

/// Something that fills the terminal, or a box over it. Screens form a stack, and keys go to the
/// top one. It is drawn again after every key.
///
/// `Data` is what the screen touches. Like a system's parameter it is any `SystemParam`: `()`,
/// `Res<Progress>`, or a struct of your own. The default is the whole `World`, which makes the
/// screen exclusive, as it would a system.
///
/// If a parameter such as `Single` would have a system skipped, the method is skipped.
#[allow(unused_variables, reason = "the names are for those who implement it")]
pub trait Screen<Data = World>: Send + Sync + 'static {
    /// Draws it, on a blank canvas.
    fn draw(&self, data: &Data, paint: &mut Painter);

    /// A key was pressed.
    fn key(&mut self, data: &mut Data, key: Key) -> Go;

    /// Its keys and what they do, for the help that `?` and F1 open. With none, it has no help.
    fn keys(&self, data: &Data) -> Vec<(String, String)> {
        vec![
            (say!("key-arrows"), say!("menu-arrows")),
            (say!("key-enter"), say!("menu-enter")),
            (say!("key-esc"), say!("menu-esc")),
        ]
    }

    /// The keys that a touch screen needs buttons for. Its swipes are the arrows, its taps work any
    /// menu, and a round's own actions get buttons without being listed.
    fn buttons(&self, data: &Data) -> Vec<Button> {
        vec![Button::back()]
    }

    /// It has just been put on the stack, or its round has been started [again](Go::Again).
    fn opened(&mut self, data: &mut Data) -> Go {
        Go::Stay
    }

    /// Called on the top screen in each frame. Frames come only with a key or a move, unless you
    /// ask with [`redraw_within`](crate::screen_api::ScreenCommands::redraw_within).
    fn update(&mut self, data: &mut Data) -> Go {
        Go::Stay
    }

    /// The game is about to exit, perhaps with no terminal left. Every open screen is told.
    fn closing(&mut self, data: &mut Data) {}

    /// Whether the terminal should report the mouse while this is on top.
    fn wants_mouse(&self) -> bool {
        false
    }

    /// The mouse was used.
    fn mouse(&mut self, data: &mut Data, mouse: Mouse) -> Go {
        Go::Stay
    }

    /// Text was pasted.
    fn paste(&mut self, text: &str) {}

    /// The screen above it, such as a [`Prompt`](crate::screen_api::Prompt), has an
    /// [answer](Go::Answer). Say where to go once that has closed, or why the text will not do.
    fn answer(&mut self, data: &mut Data, text: &str) -> Result<Go, String> {
        Ok(Go::Stay)
    }

    /// The screen below would not take this one's answer, so this one stays open.
    fn answer_refused(&mut self, reason: String) {}

    /// Return a line of text to show the round. The game then draws the board and the panel, with
    /// that line below them, before it calls [`draw`](Self::draw).
    fn round_status(&self, data: &Data) -> Option<String> {
        None
    }

    /// Whether the screen below shows round it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it wants even the quit key for itself.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// Whether it wants letters as they are typed, even `?`, which leaves F1 for the help.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether a [`Guest`] may open it. Say yes only if it lets nobody name a file or an address.
    fn open_to_guests(&self) -> bool {
        false
    }
}

/// Present where the player is a guest on someone else's machine, as under `ecsnake serve`.
#[derive(Resource, Default)]
pub struct Guest;

/// Present where a guest's files are removed as they leave, so nothing may promise to keep them.
#[derive(Resource)]
pub struct Visitor;
