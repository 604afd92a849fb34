//! The screens with the bundled plugins, and with an outsider's. The `ui` crate tests the rest.

mod menus;
mod outside;
mod rounds;
mod touch;
mod unusual_modes;
