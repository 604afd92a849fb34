//! The way in by a browser: one page, and a WebSocket that carries the same bytes as SSH does.
//!
//! The page's own files are in the crate's `page` folder.

pub(crate) mod connection;
mod conversation;
mod messages;
mod page;
mod request;
mod trust;
