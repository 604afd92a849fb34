//! The board as planes of bytes, one for each kind of thing.

use ecsnake::prelude::*;

use super::sight::Sight;

#[derive(Clone, Copy, PartialEq)]
pub enum Plane {
    Head,
    Body,
    Food,
    Walls,
    Rivals,
    Portals,
    Items,
    Health,
    Hazards,
    Fog,
}

impl Plane {
    /// In the order of the grid's first axis.
    pub fn of_round(sight: &Sight) -> Vec<Self> {
        use Plane::*;
        let mut planes = vec![Head, Body, Food, Walls, Rivals, Portals, Items];
        if sight.has_health() {
            planes.extend([Health, Hazards]);
        }
        if sight.has_fog() {
            planes.push(Fog);
        }
        planes
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Head => "head",
            Self::Body => "body",
            Self::Food => "food",
            Self::Walls => "walls",
            Self::Rivals => "rivals",
            Self::Portals => "portals",
            Self::Items => "items",
            Self::Health => "health",
            Self::Hazards => "hazards",
            Self::Fog => "fog",
        }
    }
}

/// Walls seldom change, so they are listed again only when the board's revision does.
#[derive(Clone, Default)]
pub struct WallCache {
    revision: Option<u64>,
    cells: Vec<Position>,
}

impl WallCache {
    fn cells(&mut self, board: &Board) -> &[Position] {
        if self.revision != Some(board.revision()) {
            self.revision = Some(board.revision());
            let cells = board.size().cells();
            self.cells = cells
                .filter(|&cell| board.tile(cell) == Tile::Wall)
                .collect();
        }
        &self.cells
    }
}

/// One plane, which takes only what the player can see.
struct Layer<'a> {
    sight: &'a Sight<'a>,
    size: Size,
    values: &'a mut [u8],
}

impl Layer<'_> {
    fn set(&mut self, cell: Position, value: u8) {
        if self.size.contains(cell) && self.sight.shows(cell) {
            self.values[self.size.index(cell)] = value;
        }
    }

    fn fill(&mut self, cells: impl Iterator<Item = Position>) {
        for cell in cells {
            self.set(cell, u8::MAX);
        }
    }

    fn fill_in_fog(&mut self, cells: impl Iterator<Item = Position>) {
        for cell in cells {
            if self.size.contains(cell) && !self.sight.shows(cell) {
                self.values[self.size.index(cell)] = u8::MAX;
            }
        }
    }

    /// Fading toward the tail shows which way a body runs, and which cells come free first.
    fn draw_body(&mut self, snake: &Snake) {
        // In fixed point, with 16 bits of fraction.
        let fade_a_segment = (254 << 16) / snake.length();
        for (index, cell) in snake.cells().enumerate() {
            let fade = (index * fade_a_segment) >> 16;
            self.set(cell, u8::MAX - fade as u8);
        }
    }

    fn draw_health(&mut self, snake: &Snake) {
        let health = (self.sight.health(snake) * 255.0).round() as u8;
        for cell in snake.cells() {
            self.set(cell, health);
        }
    }

    /// The two ends of a pair share a value.
    fn draw_portals(&mut self, board: &Board) {
        let pairs = board.portals().filter(|(one, other)| one < other);
        for (index, (one, other)) in pairs.enumerate() {
            let value = u8::MAX - 16 * (index % 16) as u8;
            self.set(one, value);
            self.set(other, value);
        }
    }
}

pub fn draw(sight: &Sight, planes: &[Plane], walls: &mut WallCache, grid: &mut [u8]) {
    let view = sight.view;
    let board = view.board();
    let size = board.size();
    let scores = |cell: Position| board.meal(cell).points > 0;

    for (plane, values) in planes.iter().zip(grid.chunks_mut(size.area())) {
        let mut layer = Layer {
            sight,
            size,
            values,
        };
        match plane {
            Plane::Head => layer.set(view.me().head(), u8::MAX),
            Plane::Body => layer.draw_body(view.me()),
            Plane::Food => {
                layer.fill(board.food());
                layer.fill(board.treats().filter(|&cell| scores(cell)));
                layer.fill_in_fog(sight.food_marker().into_iter());
            }
            Plane::Walls => layer.fill(walls.cells(board).iter().copied()),
            Plane::Rivals => view.rivals().for_each(|rival| layer.draw_body(rival)),
            Plane::Portals => layer.draw_portals(board),
            Plane::Items => layer.fill(board.treats().filter(|&cell| !scores(cell))),
            Plane::Health => {
                layer.draw_health(view.me());
                view.rivals().for_each(|rival| layer.draw_health(rival));
            }
            Plane::Hazards => layer.fill(sight.hazards()),
            Plane::Fog => layer.fill_in_fog(size.cells()),
        }
    }
}
