//! The screens, with only the core's rules. Those that need other plugins are in `tests/game`.

mod game_over;
mod menus;
mod mouse;
mod navigation;
mod play;
mod support;
