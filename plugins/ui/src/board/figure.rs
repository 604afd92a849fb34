//! What there is to draw in a cell, whatever the scale.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Registry, snakes};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Color, width};

use super::trail::{Link, Trail};
use crate::theme::skin::Skin;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Figure {
    pub shape: Shape,
    pub color: Color,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Shape {
    Wall,
    Food,
    /// Two characters of a look, and the one that stands for both.
    Glyphs([char; 2], char),
    Text([char; 2]),
    Fog,
    Crash,
    Body {
        seat: usize,
        link: Link,
        bulge: bool,
    },
    /// A head among others wears its number.
    Head {
        seat: usize,
        link: Link,
        heading: Direction,
        numbered: bool,
    },
}

impl Figure {
    pub fn of_look(look: &Look, id: &str, label: Option<char>, skin: Skin) -> Self {
        let mut glyphs = skin.pick(look.unicode(), look.ascii()).chars();
        let [first, second] = [(); 2].map(|()| glyphs.next().unwrap_or(' '));
        let mark = if first == ' ' { second } else { first };
        let shape = match (id, label) {
            (_, Some(label)) => Shape::Glyphs([mark, label], label),
            ("wall", _) if !skin.ascii => Shape::Wall,
            ("food", _) if !skin.ascii => Shape::Food,
            _ => Shape::Glyphs([first, second], mark),
        };
        let pair = label
            .filter(|_| id == "portal")
            .map(|mark| skin.palette.portal(mark));
        Self {
            shape,
            color: pair.unwrap_or(skin.palette.role(look.role())),
        }
    }

    /// What the player sees in a cell: what is there, through the overlay.
    pub fn at(shown: &World, trail: &Trail, skin: Skin, cell: Position) -> Option<Self> {
        let (board, overlay) = (shown.resource::<Board>(), shown.resource::<Overlay>());
        if crashes(shown).any(|crash| crash == cell) {
            return Some(Self {
                shape: Shape::Crash,
                color: Color::Palette(9),
            });
        }
        let real = Self::real(shown, trail, skin, cell);
        if !board.size().contains(cell) {
            return real;
        } else if overlay.paints(cell).any(|paint| paint == Paint::Hidden) {
            return Some(Self {
                shape: Shape::Fog,
                color: skin.palette.role(Role::Scenery),
            });
        }
        overlay
            .paints(cell)
            .fold(real, |under, paint| match (paint, under) {
                (Paint::Look(id), _) => Some(Self::looking(shown, id, None, skin)),
                (Paint::Under(id), _) if real.is_none() => {
                    Some(Self::looking(shown, id, None, skin))
                }
                (Paint::Text(text, role), _) if real.is_none() => Some(Self {
                    shape: Shape::Text(text.map(|c| narrow(c).unwrap_or('?'))),
                    color: skin.palette.role(role),
                }),
                (Paint::Tint(role), Some(figure)) => Some(Self {
                    color: skin.palette.role(role),
                    ..figure
                }),
                (
                    Paint::Bulge,
                    Some(Self {
                        shape: Shape::Body { seat, link, .. },
                        color,
                    }),
                ) => Some(Self {
                    shape: Shape::Body {
                        seat,
                        link,
                        bulge: !link.is_tail,
                    },
                    color,
                }),
                _ => under,
            })
    }

    fn real(shown: &World, trail: &Trail, skin: Skin, cell: Position) -> Option<Self> {
        let board = shown.resource::<Board>();
        let usual = match board.tile(cell) {
            Tile::Snake(seat) => {
                return Self::segment(shown, trail, skin, seat.index(), cell);
            }
            // An edge that wraps is dotted.
            Tile::Empty if !board.size().contains(cell) && (cell.x + cell.y) % 2 == 0 => "wall",
            Tile::Empty => return None,
            Tile::Wall if cell.y > board.size().height() => return None,
            Tile::Wall => "wall",
            Tile::Food => "food",
            Tile::Portal => "portal",
            _ => "",
        };
        let entity = board.entity(cell);
        let id = entity
            .and_then(|entity| shown.get::<LookId>(entity))
            .map_or(usual, |own| own.0);
        let label = entity
            .and_then(|entity| shown.get::<Label>(entity))
            .and_then(|label| narrow(label.0));
        Some(Self::looking(shown, id, label, skin))
    }

    fn segment(
        shown: &World,
        trail: &Trail,
        skin: Skin,
        seat: usize,
        cell: Position,
    ) -> Option<Self> {
        let (snake, _) = snakes(shown).nth(seat)?;
        let link = trail.link(shown.resource(), snake, cell);
        Some(if snake.head() == cell {
            let numbered = shown.resource::<Round>().snakes().len() > 1;
            Self {
                shape: Shape::Head {
                    seat,
                    link,
                    heading: snake.heading(),
                    numbered,
                },
                color: skin.palette.head(seat),
            }
        } else {
            let color = skin
                .palette
                .body(seat, link.dark_band && !skin.solid && !skin.ascii);
            Self {
                shape: Shape::Body {
                    seat,
                    link,
                    bulge: false,
                },
                color,
            }
        })
    }

    fn looking(shown: &World, id: &str, label: Option<char>, skin: Skin) -> Self {
        let unknown = Self {
            shape: Shape::Glyphs(['?', label.unwrap_or('?')], '?'),
            color: skin.palette.role(Role::Scenery),
        };
        shown
            .resource::<Registry>()
            .look(id)
            .map_or(unknown, |look| Self::of_look(look, id, label, skin))
    }
}

fn narrow(glyph: char) -> Option<char> {
    (width(glyph.encode_utf8(&mut [0; 4])) == 1).then_some(glyph)
}

/// Where snakes died on the tick that ended the round.
pub(crate) fn crashes(shown: &World) -> impl Iterator<Item = Position> {
    let round = shown.resource::<Round>();
    let last = round.outcome().map(|_| round.tick());
    let deaths = last
        .into_iter()
        .flat_map(|_| snakes(shown))
        .filter_map(|(snake, _)| snake.death());
    deaths
        .filter(move |death| Some(death.tick) == last)
        .map(|death| death.at)
}
