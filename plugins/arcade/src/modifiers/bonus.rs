//! The `bonus` modifier: after every fifth food, a prize that loses value until it is gone.

use std::collections::BTreeSet;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "bonus";
const HUD_LABEL: &str = "Bonus";
const FOODS_PER_PRIZE: u32 = 5;
/// The countdown is one digit, to fit on the prize.
const FIRST_COUNT: u32 = 9;
/// A prize lasts for twice the moves that it takes to reach, and at least these as well.
const SPARE_MOVES: u32 = 18;
/// The search for a place stops after this many cells, so its cost does not grow with the board.
const CELLS_SEARCHED: usize = 1024;

const STAR: &str = "
    ...##...
    ########
    ..####..
    .##..##.";

const LARGE_STAR: &str = "
    ....##......
    ...####.....
    ####?#####..
    ..######....
    .###..###...
    .#......#...";

pub(crate) fn plugin(app: &mut App) {
    let look = Look::new(ID, "Bonus", Role::Prize)
        .glyphs("★ ", "$$")
        .sprite(STAR)
        .large_sprite(LARGE_STAR);

    app.register_look(look).register_modifier(
        Modifier::new(
            ID,
            "Bonus",
            "A prize after every fifth food: the sooner, the more points",
        )
        .on_tick(TickSystems::Scoring, count_food)
        .on_tick(
            TickSystems::Spawn,
            (age_prizes, place_prizes, show_countdown),
        ),
    );
}

/// A prize that has been earned, and waits for the new food to take its cell first.
#[derive(Component)]
#[require(InRound)]
struct Earned;

#[derive(Component, Clone, Copy)]
struct Prize {
    moves_left: u32,
    moves_per_count: u32,
}

impl Prize {
    fn at_distance(moves: u32) -> Self {
        let moves_per_count = (2 * moves + SPARE_MOVES).div_ceil(FIRST_COUNT);
        Self {
            moves_left: moves_per_count * FIRST_COUNT,
            moves_per_count,
        }
    }

    fn count(self) -> u32 {
        self.moves_left.div_ceil(self.moves_per_count)
    }

    /// What it is worth and what it shows.
    fn components(self) -> (Edible, Label) {
        let digit = char::from(b'0' + self.count() as u8);
        (Edible::new(points(self.count()), 0), Label(digit))
    }
}

/// From 50 at the first count down to 10 at the last.
fn points(count: u32) -> u32 {
    5 * (count + 1)
}

fn count_food(
    mut meals: MessageReader<Ate>,
    food: Query<(), With<Food>>,
    mut eaten: Local<u32>,
    mut commands: Commands,
) {
    for meal in meals.read() {
        if !food.contains(meal.item) {
            continue;
        }
        *eaten += 1;
        if eaten.is_multiple_of(FOODS_PER_PRIZE) {
            commands.spawn(Earned);
        }
    }
}

fn age_prizes(board: Res<Board>, mut prizes: Query<(Entity, &mut Prize)>, mut commands: Commands) {
    // A prize gives its cell up to food, or the board would count as filled too soon.
    let crowds_food_out = board.free_cells() == 0 && board.food().len() == 0;
    for (entity, mut prize) in &mut prizes {
        let count = prize.count();
        prize.moves_left -= 1;
        if prize.moves_left == 0 || crowds_food_out {
            commands.entity(entity).despawn();
        } else if prize.count() != count {
            commands.entity(entity).insert(prize.components());
        }
    }
}

fn place_prizes(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    earned: Query<Entity, With<Earned>>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    if earned.is_empty() {
        return;
    }

    let in_seat_order = round.snakes().iter().flat_map(|&entity| snakes.get(entity));
    let heads = in_seat_order
        .filter(|snake| snake.is_alive())
        .map(Snake::head);
    let mut places = empty_cells_near(&board, heads);

    for entity in &earned {
        commands.entity(entity).despawn();
        if !places.is_empty() {
            let (cell, moves) = places.swap_remove(dice.stream(ID).below(places.len()));
            let prize = Prize::at_distance(moves);
            commands.spawn((prize, prize.components(), LookId(ID), cell));
        }
    }
}

/// The nearest empty cells that a head has a way to, each with the moves that it takes.
/// It is a breadth-first search, in which `found` is also the queue.
fn empty_cells_near(board: &Board, heads: impl Iterator<Item = Position>) -> Vec<(Position, u32)> {
    let mut found: Vec<_> = heads.map(|head| (head, 0)).collect();
    let mut seen = BTreeSet::new();
    let mut next = 0;
    while let Some(&(cell, moves)) = found.get(next) {
        // Stopping only between distances treats every seat alike.
        if next >= CELLS_SEARCHED && moves > found[next - 1].1 {
            break;
        }

        for direction in Direction::ALL {
            let neighbour = board.step(cell, direction);
            if !board.tile(neighbour).is_solid() && seen.insert(neighbour) {
                found.push((neighbour, moves + 1));
            }
        }
        next += 1;
    }

    found.retain(|&(cell, _)| board.tile(cell) == Tile::Empty && !board.is_dead_end(cell));
    found
}

fn show_countdown(prizes: Query<&Prize>, mut shown: Local<Option<u32>>, mut hud: ResMut<Hud>) {
    let count = prizes.iter().map(|prize| prize.count()).max();
    if count == *shown {
        return;
    }
    *shown = count;

    match count {
        Some(count) => hud.set(HUD_LABEL, format!("{count} (+{})", points(count))),
        None => hud.remove(HUD_LABEL),
    }
}
