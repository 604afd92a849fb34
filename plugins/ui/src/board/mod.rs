//! Draws the board, at every size of cell.
//!
//! `layout` picks a scale. `sight` says what the player sees in a cell, as a `figure`. `cells` then
//! hands that to the file for the scale:
//!
//! | Scale    | A cell is                  | File                      |
//! |----------|----------------------------|---------------------------|
//! | `Large`  | 6x3 characters             | `large`, from `drawings`  |
//! | `Medium` | 4x2 characters             | the same                  |
//! | `Small`  | 2x1 characters             | `small`                   |
//! | `Narrow` | one character              | `tiny`                    |
//! | `Half`   | a half of one character    | the same                  |
//!
//! `border` and `walls` draw those in the round's terrain, and `slide` draws a gliding snake's ends.

pub(crate) mod border;
pub(crate) mod cells;
mod drawings;
pub(crate) mod figure;
mod large;
pub(crate) mod layout;
pub(crate) mod sight;
pub(crate) mod slide;
mod small;
mod sprite;
pub(crate) mod thumbnail;
mod tiny;
pub(crate) mod trail;
mod walls;
