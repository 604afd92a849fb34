//! The `fog` modifier: only what is near a head can be seen. It is all drawing, and no rule.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "fog";
const SCENT: &str = "scent";
const SIGHT: i32 = 5;

pub(crate) fn plugin(app: &mut App) {
    app.register_look(Look::new(SCENT, "Toward food", Role::Food).glyphs("??", "??"))
        .register_modifier(
            Modifier::new(
                ID,
                "Fog",
                "You see only what is near your head, and which way the food is",
            )
            .on_start(|mut commands: Commands| _ = commands.spawn((LookId(SCENT), InRound)))
            .on_draw(draw_fog),
        );
}

fn draw_fog(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    let living = || snakes.iter().filter(|snake| snake.is_alive());
    let is_person = |snake: &Snake| round.spec().players[snake.seat().index()] == Player::Human;
    // With no person left to see for, the bots hold the lamps.
    let has_people = living().any(is_person);
    let heads: Vec<_> = living()
        .filter(|it| is_person(it) || !has_people)
        .map(Snake::head)
        .collect();
    let scents = heads
        .iter()
        .filter_map(|&head| scent(&board, head))
        .map(|it| (it, Paint::Look(SCENT)));
    let seen = heads
        .iter()
        .flat_map(|&head| in_sight(&board, head))
        .map(|it| (it, Paint::Clear));
    let is_over = round.outcome().is_some();
    overlay.cover(ID, if is_over { Paint::Clear } else { Paint::Hidden });
    overlay.show(ID, scents.chain(seen).filter(|_| !is_over));
}

fn is_in_sight((x, y): (i32, i32)) -> bool {
    x * x + y * y <= SIGHT * SIGHT + SIGHT
}

fn shifted(board: &Board, from: Position, (x, y): (i32, i32)) -> Position {
    let (size, x, y) = (board.size(), from.x + x, from.y + y);
    match board.wraps() {
        true => Position::new(x.rem_euclid(size.width()), y.rem_euclid(size.height())),
        false => Position::new(x, y),
    }
}

fn in_sight(board: &Board, head: Position) -> impl Iterator<Item = Position> {
    let offsets = (-SIGHT..=SIGHT).flat_map(|x| (-SIGHT..=SIGHT).map(move |y| (x, y)));
    offsets
        .filter(|&it| is_in_sight(it))
        .map(move |it| shifted(board, head, it))
}

/// The first hidden cell on the line to the nearest food, unless that food can be seen.
fn scent(board: &Board, head: Position) -> Option<Position> {
    let gap = |gap: i32, side: i32| {
        if board.wraps() {
            (gap + side / 2).rem_euclid(side) - side / 2
        } else {
            gap
        }
    };
    let offset = |food: Position| {
        (
            gap(food.x - head.x, board.size().width()),
            gap(food.y - head.y, board.size().height()),
        )
    };
    let (x, y) = board
        .food()
        .map(offset)
        .min_by_key(|(x, y)| x * x + y * y)?;
    let steps = x.abs().max(y.abs());
    let mut line = (1..=steps).map(|step| (x * step / steps, y * step / steps));
    line.find(|&it| !is_in_sight(it))
        .map(|it| shifted(board, head, it))
}
