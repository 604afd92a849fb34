//! What a move and a piece of food cost, with the allocations that they make.
//!
//! Run with `cargo bench -p ecsnake-core`.

use std::collections::VecDeque;
use std::fmt;

use bevy_app::App;
use divan::{AllocProfiler, Bencher, black_box};
use ecsnake_core::prelude::*;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// A square board and the snake's length at the start. It goes on eating while it is measured.
#[derive(Clone, Copy)]
struct Case {
    side: usize,
    length: usize,
}

const CASES: [Case; 3] = [
    Case {
        side: 30,
        length: 10,
    },
    Case {
        side: 300,
        length: 10,
    },
    // 300x300 has only 90,000 cells.
    Case {
        side: 400,
        length: 100_000,
    },
];

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}, length {1}", self.side, self.length)
    }
}

#[divan::bench(args = CASES, sample_count = 100, sample_size = 500)]
fn headless_move(bencher: Bencher, case: Case) {
    let mut game = grown_snake(case);
    bencher.bench_local(|| assert!(game.step(), "the round ended"));
}

/// The same game with no ECS, to show what the ECS costs.
#[divan::bench(args = CASES, sample_count = 100, sample_size = 500)]
fn plain_loop_move(bencher: Bencher, case: Case) {
    let mut game = PlainGame::new(case);
    bencher.bench_local(|| black_box(&mut game).tick());
}

/// Draws a free cell of a 300x300 board, spawns food there, and despawns it again.
#[divan::bench(args = [0, 99], sample_count = 100, sample_size = 500)]
fn place_food_at_percent_full(bencher: Bencher, percent: usize) {
    let mut game = grown_snake(Case {
        side: 300,
        length: (300 * 300 * percent / 100).max(3),
    });
    let world = game.world_mut();
    let mut stream = Stream::new(0, "bench");
    bencher.bench_local(|| {
        let cell = world
            .resource::<Board>()
            .random_free_cell(&mut stream)
            .expect("there is room");
        world.spawn((Food, cell)).despawn();
        // As a frame would, or Bevy's list of removals would grow.
        world.clear_trackers();
    });
}

/// The way round a cycle through every cell of a board with an even number of rows: along the
/// rows and back by the first column, with the starting row running to the right.
fn cycle(size: Size, Position { x, y }: Position) -> Direction {
    use Direction::{Down, Left, Right, Up};
    let last_row = size.height() - 1;
    let (row, onward) = if size.height() / 2 % 2 == 0 {
        (y, Down)
    } else {
        (last_row - y, Up)
    };
    match (x, row % 2) {
        (0, _) if row > 0 => onward.opposite(),
        (_, 0) if x < size.width() - 1 => Right,
        (_, 0) => onward,
        (1, _) if row < last_row => onward,
        _ => Left,
    }
}

fn square(side: usize) -> Size {
    Size::new(side, side).expect("the side is in range")
}

fn grown_snake(case: Case) -> Game {
    let plugin = |app: &mut App| {
        let pilot = |view: &View| cycle(view.board().size(), view.me().head());
        app.register_bot(Bot::new(
            "cycle",
            "Cycle",
            "Follows a cycle",
            move |_, _| Ok(pilot),
        ));
    };
    let mut game = Game::new(plugin).expect("the bot is good");
    let mut spec = RoundSpec::default();
    spec.size = square(case.side);
    spec.players = vec![Player::Bot("cycle".to_owned())];
    game.keep_turns(false);
    game.start(spec).expect("the spec is good");
    let snake = game.round().snakes()[0];
    game.world_mut()
        .commands()
        .grow(snake, case.length as u32 - 3);
    game.world_mut().flush();
    while game.snake(0).length() < case.length && game.step() {}
    game
}

struct PlainGame {
    size: Size,
    body: VecDeque<Position>,
    taken: Vec<bool>,
    food: Position,
    growing: usize,
    score: u32,
    stream: Stream,
}

impl PlainGame {
    fn new(case: Case) -> Self {
        let size = square(case.side);
        let start = Position::new(0, 0);
        let mut game = Self {
            size,
            body: VecDeque::from([start]),
            taken: size.cells().map(|cell| cell == start).collect(),
            food: Position::new(1, 1),
            growing: case.length - 1,
            score: 0,
            stream: Stream::new(0, "food"),
        };
        while game.growing > 0 {
            game.tick();
        }
        game
    }

    fn tick(&mut self) {
        let head = self.body[0].offset(cycle(self.size, self.body[0]));
        if self.growing > 0 {
            self.growing -= 1;
        } else if let Some(tail) = self.body.pop_back() {
            self.taken[self.size.index(tail)] = false;
        }
        assert!(
            self.size.contains(head) && !self.taken[self.size.index(head)],
            "the snake died"
        );
        self.taken[self.size.index(head)] = true;
        self.body.push_front(head);
        if head == self.food {
            self.growing += 1;
            self.score += 10;
        }
        while self.taken[self.size.index(self.food)] {
            self.food = self.size.position(self.stream.below(self.size.area()));
        }
    }
}
