//! The `obstacles` modifier: small shapes of wall, scattered by the seed.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::plot::{Ground, Plot, Site};
use crate::portals;

const ID: &str = "obstacles";

/// One cell in this many becomes wall, where there is room.
const CELLS_A_WALL: usize = 14;

/// Each is also used turned and flipped. None has a nook, which would be a dead end.
const SHAPES: &[&[&str]] = &[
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
const PILLAR: &[&[&str]] = &[&["#"]];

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
    let (mut plot, stream) = (Plot::of_board(&board, snakes), dice.stream(ID));
    if round.spec().modifiers.contains(portals::ID) {
        // Portals are placed after walls, so keep room for a pair.
        portals::claim_pairs(&mut plot, 1, stream);
    }
    // Lanes two cells wide let a snake turn round, so they come first.
    let attempts = [(SHAPES, 2), (SHAPES, 1), (PILLAR, 1)].into_iter();
    let walls = attempts
        .map(|(shapes, margin)| scatter(&mut plot, shapes, margin, stream))
        .find(|walls| !walls.is_empty());
    commands.spawn_batch(walls.into_iter().flatten().map(|cell| (Wall, cell)));
}

/// Drops shapes at random, and keeps those that land with `margin` cells free all round.
fn scatter(plot: &mut Plot, shapes: &[&[&str]], margin: i32, stream: &mut Stream) -> Vec<Position> {
    let size = plot.size();
    let mut walls = Vec::new();
    for _ in 0..size.area().clamp(200, 200_000) {
        let shape = shapes[stream.below(shapes.len())];
        let (site, mut cells) = lay(shape, size.position(stream.below(size.area())), stream);
        if !plot.has_room(site, margin) {
            continue;
        }
        if plot.is_symmetric() {
            let twin = Site {
                top_left: plot.opposite(site.bottom_right),
                bottom_right: plot.opposite(site.top_left),
            };
            if !plot.has_room(twin, margin) || !twin.is_clear_of(site, margin) {
                continue;
            }
            cells = cells
                .into_iter()
                .flat_map(|cell| [cell, plot.opposite(cell)])
                .collect();
        }
        cells
            .iter()
            .for_each(|&cell| plot.claim(cell, Ground::Blocked));
        walls.append(&mut cells);
        if walls.len() >= size.area() / CELLS_A_WALL {
            break;
        }
    }
    walls
}

/// The site and the walls of a shape, in one of its eight orientations.
fn lay(shape: &[&str], top_left: Position, stream: &mut Stream) -> (Site, Vec<Position>) {
    let [flip_x, flip_y, transpose] = [(); 3].map(|()| stream.below(2) == 1);
    let (right, bottom) = (shape[0].len() as i32 - 1, shape.len() as i32 - 1);
    let place = |x, y| {
        let (x, y) = if transpose { (y, x) } else { (x, y) };
        Position::new(top_left.x + x, top_left.y + y)
    };
    let mut walls = Vec::new();
    for (y, row) in (0..).zip(shape) {
        for (x, _) in (0..).zip(row.chars()).filter(|&(_, glyph)| glyph == '#') {
            walls.push(place(
                if flip_x { right - x } else { x },
                if flip_y { bottom - y } else { y },
            ));
        }
    }
    (
        Site {
            top_left,
            bottom_right: place(right, bottom),
        },
        walls,
    )
}
