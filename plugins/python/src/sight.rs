//! What the learner is shown.

use ecsnake::prelude::*;

/// In the order of the grid's first axis.
#[derive(Clone, Copy)]
enum Plane {
    Head,
    Body,
    Food,
    Walls,
    Rivals,
    Portals,
    Items,
}

pub const PLANES: usize = Plane::Items as usize + 1;
pub const FEATURES: usize = 17;

/// Draws planes, and remembers the cells that seldom change.
#[derive(Default)]
pub struct Camera {
    /// With the board's revision when they were listed.
    walls: Option<(u64, Vec<Position>)>,
}

impl Camera {
    /// `grid` must be all zeros.
    pub fn draw(&mut self, view: &View, grid: &mut [u8]) {
        let (board, size) = (view.board(), view.board().size());
        let mut set = |plane: Plane, cell, value| {
            if size.contains(cell) {
                grid[plane as usize * size.area() + size.index(cell)] = value;
            }
        };
        set(Plane::Head, view.me().head(), u8::MAX);
        for (plane, snake) in view
            .rivals()
            .map(|it| (Plane::Rivals, it))
            .chain([(Plane::Body, view.me())])
        {
            // Fading toward the tail shows which way it runs, and which cells come free first.
            let fade = (254 << 16) / snake.length();
            for (index, cell) in snake.cells().enumerate() {
                set(plane, cell, u8::MAX - ((index * fade) >> 16) as u8);
            }
        }
        board
            .food()
            .for_each(|cell| set(Plane::Food, cell, u8::MAX));
        for cell in board.treats() {
            set(
                if board.meal(cell).points > 0 {
                    Plane::Food
                } else {
                    Plane::Items
                },
                cell,
                u8::MAX,
            );
        }
        for (cell, exit) in board.portals() {
            let pair = board
                .portals()
                .filter(|it| it.0 < it.1 && it.0 < cell.min(exit))
                .count();
            set(Plane::Portals, cell, u8::MAX - 16 * (pair % 16) as u8);
        }
        self.walls
            .take_if(|(revision, _)| *revision != board.revision());
        let (_, walls) = self
            .walls
            .get_or_insert_with(|| (board.revision(), list_walls(view)));
        walls
            .iter()
            .for_each(|&cell| set(Plane::Walls, cell, u8::MAX));
    }
}

fn list_walls(view: &View) -> Vec<Position> {
    let (board, size) = (view.board(), view.board().size());
    let open = board.free_cells() + board.food().len() + view.me().length();
    // At the start nothing overlaps, so the counts show a bare board, as most resets have.
    if view.ticks() == 0 && open == size.area() {
        return Vec::new();
    }
    size.cells()
        .filter(|&cell| board.tile(cell) == Tile::Wall)
        .collect()
}

/// For each direction: is it safe, is it the heading, is the nearest food that way, and how much
/// of the board is clear that way. Last comes the share of the board that the snake covers.
pub fn describe(view: &View, safe: [bool; 4], features: &mut [f32]) {
    let (board, me, head) = (view.board(), view.me(), view.me().head());
    let food = board
        .food()
        .min_by_key(|cell| cell.distance(head))
        .unwrap_or(head);
    let side = board.size().width().max(board.size().height()) as usize;
    for (index, way) in Direction::ALL.into_iter().enumerate() {
        let ray = std::iter::successors(Some(head), |&cell| Some(board.step(cell, way))).skip(1);
        let clear = ray
            .take(side)
            .take_while(|&cell| !board.tile(cell).is_solid())
            .count();
        features[index] = safe[index].into();
        features[4 + index] = (way == me.heading()).into();
        features[8 + index] = (head.offset(way).distance(food) < head.distance(food)).into();
        features[12 + index] = clear as f32 / side as f32;
    }
    features[FEATURES - 1] = (me.length() as f32 / board.size().area() as f32).min(1.0);
}
