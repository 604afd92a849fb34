//! The `obstacles` modifier: small shapes of wall, scattered by the seed.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::area::Area;
use crate::plan::{BoardPlan, Ground};
use crate::portals;

const ID: &str = "obstacles";

/// One cell in this many becomes wall, where there is room.
const CELLS_A_WALL: usize = 14;

/// A shape is dropped once for each cell of the board, within these limits.
const FEWEST_DROPS: usize = 200;
const MOST_DROPS: usize = 200_000;

/// Rows in which `#` is a wall.
type Shape = &'static [&'static str];

/// Each is also used turned and flipped. None has a nook, which would be a dead end.
const SHAPES: &[Shape] = &[
    &["###"],
    &["#####"],
    &["##", "##"],
    &["###", "#..", "#.."],
    &["####", "#..."],
    &[".#.", "###", ".#."],
    &["#####", "..#..", "..#.."],
    &["###..", "..###"],
    &["#..#", "####"],
];

/// For boards too cramped for any of the shapes.
const PILLAR: &[Shape] = &[&["#"]];

/// A shape at a place on the board.
struct Obstacle {
    area: Area,
    walls: Vec<Position>,
}

pub(crate) fn plugin(app: &mut App) {
    app.register_modifier(
        Modifier::new(ID, "Obstacles", "Random walls, which never trap you").on_start(build_walls),
    );
}

fn build_walls(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let mut plan = BoardPlan::of_board(&board, snakes);
    let stream = dice.stream(ID);
    if round.spec().modifiers.contains(portals::ID) {
        // Portals are placed after walls, so keep room for a pair.
        portals::claim_pairs(&mut plan, 1, stream);
    }

    // Lanes two cells wide let a snake turn round, so they come first.
    for (shapes, margin) in [(SHAPES, 2), (SHAPES, 1), (PILLAR, 1)] {
        let walls = scatter(&mut plan, shapes, margin, stream);
        if !walls.is_empty() {
            commands.spawn_batch(walls.into_iter().map(|cell| (Wall, cell)));
            return;
        }
    }
}

/// Drops shapes at random, and keeps those that land with `margin` cells free all round.
fn scatter(
    plan: &mut BoardPlan,
    shapes: &[Shape],
    margin: i32,
    stream: &mut Stream,
) -> Vec<Position> {
    let size = plan.size();
    let mut walls = Vec::new();

    for _ in 0..size.area().clamp(FEWEST_DROPS, MOST_DROPS) {
        let shape = shapes[stream.below(shapes.len())];
        let top_left = size.position(stream.below(size.area()));
        let obstacle = orient_at_random(shape, top_left, stream);
        if !fits(plan, obstacle.area, margin) {
            continue;
        }

        for cell in obstacle.walls {
            plan.claim(cell, Ground::Blocked);
            walls.push(cell);

            if plan.is_symmetric() {
                let twin = plan.opposite(cell);
                plan.claim(twin, Ground::Blocked);
                walls.push(twin);
            }
        }
        if walls.len() >= size.area() / CELLS_A_WALL {
            break;
        }
    }
    walls
}

/// Whether there is room for an obstacle, and on a symmetric board for its twin as well.
fn fits(plan: &BoardPlan, area: Area, margin: i32) -> bool {
    if !plan.is_symmetric() {
        return plan.has_room(area, margin);
    }
    let twin = Area {
        top_left: plan.opposite(area.bottom_right),
        bottom_right: plan.opposite(area.top_left),
    };
    plan.has_room(area, margin) && plan.has_room(twin, margin) && twin.is_clear_of(area, margin)
}

/// Lays a shape down in one of its eight orientations.
fn orient_at_random(shape: Shape, top_left: Position, stream: &mut Stream) -> Obstacle {
    let flips_x = stream.below(2) == 1;
    let flips_y = stream.below(2) == 1;
    let transposes = stream.below(2) == 1;

    let right = shape[0].len() as i32 - 1;
    let bottom = shape.len() as i32 - 1;
    let on_board = |x, y| {
        if transposes {
            Position::new(top_left.x + y, top_left.y + x)
        } else {
            Position::new(top_left.x + x, top_left.y + y)
        }
    };

    let mut walls = Vec::new();
    for (y, row) in (0..).zip(shape) {
        for (x, glyph) in (0..).zip(row.chars()) {
            if glyph == '#' {
                let x = if flips_x { right - x } else { x };
                let y = if flips_y { bottom - y } else { y };
                walls.push(on_board(x, y));
            }
        }
    }

    let area = Area {
        top_left,
        bottom_right: on_board(right, bottom),
    };
    Obstacle { area, walls }
}
