//! Filling the model from what the bot sees.

use ecsnake_core::prelude::*;

use super::{CellId, Model, ModelCell, ModelSnake, NOMINAL_HEALTH, OUTSIDE, Occupant, SnakeId};
use crate::grid::is_obstacle;

/// The model holds the nearest cells up to this many, so a large board costs no more.
const MAX_CELLS: usize = 640;
/// More segments than any search could use up, and far from overflowing.
const MAX_OWED: u32 = 1 << 20;
/// More than any snake's health, and far from overflowing.
const MAX_HAZARD: u32 = 1 << 16;
/// A row that the next shrinking may take is treated as doing this share of its damage, in percent.
/// It is more than the chance of that, which is a quarter, since the loss cannot be undone.
const FORESEEN_DAMAGE: i32 = 50;

impl Model {
    pub fn copy_from(&mut self, view: &View) {
        let rules = view.known_rules();
        self.move_rules = rules.moves;
        self.full_health = rules.health.map(|health| health.full as i32);
        self.hazard_percent = (100 * rules.hazards.len() / view.board().size().area()) as i32;

        self.copy_cells(view);
        self.copy_snakes(view);
        self.foresee_shrinking(view);
    }

    /// Numbers the cells outward from the head, breadth first.
    fn copy_cells(&mut self, view: &View) {
        let board = view.board();
        let centre = centre_of_safe_area(view);
        let outside = ModelCell {
            neighbours: [OUTSIDE; 4],
            occupant: Occupant::Wall,
            is_meal: false,
            growth: 0,
            hazard: 0,
            later_hazard: 0,
            off_centre: 0,
        };
        self.cells = vec![outside];
        self.positions = vec![Position::new(-1, -1)];
        self.ids.clear();
        self.assign_id(view.me().head());

        // The positions that have an id and no cell yet are the queue.
        while let Some(&position) = self.positions.get(self.cells.len()) {
            let neighbours = Direction::ALL.map(|direction| {
                let next = board.step(position, direction);
                if is_obstacle(board.tile(next)) {
                    OUTSIDE
                } else {
                    self.assign_id(next)
                }
            });
            let occupant = if board.tile(position).is_solid() {
                Occupant::Wall
            } else {
                Occupant::Nothing
            };
            let meal = board.meal(position);
            let hazard = view.known_rules().hazards.get(&position);
            let hazard = hazard.map_or(0, |&damage| damage.min(MAX_HAZARD) as i32);
            self.cells.push(ModelCell {
                neighbours,
                occupant,
                is_meal: meal.points > 0,
                growth: meal.growth.min(MAX_OWED) as i32,
                hazard,
                later_hazard: hazard,
                off_centre: position.distance(centre) as i32,
            });
        }
    }

    fn assign_id(&mut self, position: Position) -> CellId {
        if let Some(id) = self.ids.get(position) {
            return id;
        }
        let id = self.positions.len();
        if id > MAX_CELLS {
            return OUTSIDE;
        }
        self.ids.insert(position, id);
        self.positions.push(position);
        id
    }

    fn copy_snakes(&mut self, view: &View) {
        let mut near_snakes = Vec::new();
        for snake in std::iter::once(view.me()).chain(view.rivals()) {
            if let Some(head) = self.ids.get(snake.head()) {
                near_snakes.push((head, snake));
            }
        }
        // A teammate is no opponent, so it goes among the snakes that do not move.
        let me = view.me().seat();
        let is_teammate =
            |snake: &Snake| snake.seat() != me && view.spec().are_allies(me, snake.seat());
        near_snakes.sort_by_key(|&(head, snake)| (is_teammate(snake), head));
        let others = near_snakes[1..].iter();
        self.opponent_count = others.filter(|(_, snake)| !is_teammate(snake)).count();

        self.snakes.clear();
        for (head, snake) in near_snakes {
            self.copy_body(snake, self.snakes.len());
            let health = view.health(snake);
            self.snakes.push(ModelSnake {
                head,
                backward: Direction::ALL
                    .into_iter()
                    .find(|&direction| !snake.can_turn(direction)),
                length: snake.length() as i32,
                owed: snake.growing().min(MAX_OWED) as i32,
                health: health.map_or(NOMINAL_HEALTH, |health| health as i32),
                is_alive: true,
                tail_number: 0,
            });
        }
    }

    fn copy_body(&mut self, snake: &Snake, id: SnakeId) {
        for (number, position) in (0..).zip(snake.cells().rev()) {
            if let Some(cell) = self.ids.get(position) {
                self.cells[cell].occupant = Occupant::Segment { snake: id, number };
            }
        }
    }

    /// Nobody knows which side will shrink, so each gets a share of the damage.
    fn foresee_shrinking(&mut self, view: &View) {
        let rules = view.known_rules();
        let Some(shrinking) = rules.shrinking else {
            return;
        };
        let every = u64::from(shrinking.every);
        self.turns_until_shrinking = (every - view.ticks() % every) as i32;

        let damage = shrinking.damage.min(MAX_HAZARD) as i32;
        for side in Direction::ALL {
            for position in rules.outermost_safe_row(view.board().size(), side) {
                if let Some(cell) = self.ids.get(position) {
                    self.cells[cell].later_hazard += damage * FORESEEN_DAMAGE / 100;
                }
            }
        }
    }
}

fn centre_of_safe_area(view: &View) -> Position {
    let size = view.board().size();
    let rules = view.known_rules();
    let middle_of = |side| {
        let row = rules.outermost_safe_row(size, side);
        row.get(row.len() / 2).copied()
    };

    if rules.shrinking.is_some()
        && let Some(top) = middle_of(Direction::Up)
        && let Some(left) = middle_of(Direction::Left)
    {
        return Position::new(top.x, left.y);
    }
    Position::new(size.width() / 2, size.height() / 2)
}
