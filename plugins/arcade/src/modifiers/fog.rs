//! The `fog` modifier: only what is near a head can be seen. It is all drawing, and no rule.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "fog";
/// The look of the mark that points toward the food.
const FOOD_MARK: &str = "scent";
/// How far a head sees, in cells.
const SIGHT: i32 = 5;

pub(crate) fn plugin(app: &mut App) {
    app.register_look(Look::new(FOOD_MARK, "Toward food", Role::Food).glyphs("??", "??"))
        .register_modifier(
            Modifier::new(
                ID,
                "Fog",
                "You see only what is near your head, and which way the food is",
            )
            .on_start(add_to_legend)
            .on_draw(draw_fog),
        );
}

fn add_to_legend(mut commands: Commands) {
    commands.spawn((LookId(FOOD_MARK), InRound));
}

fn draw_fog(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    if round.outcome().is_some() {
        overlay.cover(ID, Paint::Clear);
        overlay.show(ID, []);
        return;
    }

    // With no person left, the fog is drawn as the bots would see it.
    let mut viewers: Vec<&Snake> = snakes.iter().filter(|snake| snake.is_alive()).collect();
    let is_person = |snake: &&Snake| round.spec().players[snake.seat().index()] == Player::Human;
    if viewers.iter().any(is_person) {
        viewers.retain(is_person);
    }

    // The marks go first, so that a cell which another head sees stays clear.
    let mut paints = Vec::new();
    for snake in &viewers {
        let mark = food_mark(&board, snake.head());
        paints.extend(mark.map(|cell| (cell, Paint::Look(FOOD_MARK))));
    }
    for snake in &viewers {
        let seen = cells_in_sight(&board, snake.head());
        paints.extend(seen.map(|cell| (cell, Paint::Clear)));
    }

    overlay.cover(ID, Paint::Hidden);
    overlay.show(ID, paints);
}

/// How far a cell is from a head, to the right and downward.
#[derive(Clone, Copy)]
struct Offset {
    x: i32,
    y: i32,
}

impl Offset {
    /// On a board that wraps, it is the shorter way round.
    fn between(board: &Board, from: Position, to: Position) -> Self {
        let shortest = |gap: i32, side: i32| {
            if board.wraps() {
                (gap + side / 2).rem_euclid(side) - side / 2
            } else {
                gap
            }
        };
        Self {
            x: shortest(to.x - from.x, board.size().width()),
            y: shortest(to.y - from.y, board.size().height()),
        }
    }

    fn length_squared(self) -> i32 {
        self.x * self.x + self.y * self.y
    }

    /// The radius is about half a cell more than `SIGHT`, which makes a rounder circle.
    fn is_in_sight(self) -> bool {
        self.length_squared() <= SIGHT * SIGHT + SIGHT
    }

    fn added_to(self, board: &Board, head: Position) -> Position {
        let x = head.x + self.x;
        let y = head.y + self.y;
        if board.wraps() {
            let size = board.size();
            Position::new(x.rem_euclid(size.width()), y.rem_euclid(size.height()))
        } else {
            Position::new(x, y)
        }
    }
}

fn cells_in_sight(board: &Board, head: Position) -> impl Iterator<Item = Position> {
    let square = (-SIGHT..=SIGHT).flat_map(|x| (-SIGHT..=SIGHT).map(move |y| Offset { x, y }));
    square
        .filter(|offset| offset.is_in_sight())
        .map(move |offset| offset.added_to(board, head))
}

/// The first hidden cell on the line to the nearest food, unless that food can be seen.
fn food_mark(board: &Board, head: Position) -> Option<Position> {
    let nearest = board
        .food()
        .map(|food| Offset::between(board, head, food))
        .min_by_key(|offset| offset.length_squared())?;

    let steps = nearest.x.abs().max(nearest.y.abs());
    let mut line = (1..=steps).map(|step| Offset {
        x: nearest.x * step / steps,
        y: nearest.y * step / steps,
    });
    let first_hidden = line.find(|offset| !offset.is_in_sight())?;
    Some(first_hidden.added_to(board, head))
}
