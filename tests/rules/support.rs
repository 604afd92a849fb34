//! What the topics share: a few small plugins, and shorthand.

use std::time::Duration;

use bevy_app::App;
pub use bevy_ecs::prelude::*;
pub use ecsnake_core::host;
pub use ecsnake_core::prelude::Direction::{Down, Left, Right, Up};
pub use ecsnake_core::prelude::*;
pub use ecsnake_core::testing::{Builder, TestGame};

pub const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub const fn at(x: i32, y: i32) -> Position {
    Position::new(x, y)
}

/// A game that offers the mode `melee` and the bots `greedy` and `wanderer`.
pub fn arena() -> Builder {
    TestGame::builder().plugin(arena_plugin)
}

fn arena_plugin(app: &mut App) {
    let wanderer = |_: &View, mut stream: Stream| {
        Ok(move |view: &View| {
            let safe: Vec<_> = safe_moves(view).collect();
            stream.pick(&safe).copied().unwrap_or(Up)
        })
    };
    app.register_mode(Mode::new("melee", "Melee", "Many snakes").players(2..=8))
        .register_bot(Bot::new("greedy", "Greedy", "Chases food", |_, _| Ok(greedy)).stand_in())
        .register_bot(Bot::new(
            "wanderer",
            "Wanderer",
            "Moves at random",
            wanderer,
        ));
}

fn safe_moves(view: &View) -> impl Iterator<Item = Direction> {
    Direction::ALL
        .into_iter()
        .filter(|&direction| view.is_safe(direction))
}

fn greedy(view: &View) -> Direction {
    let distance = |&direction: &Direction| {
        let cell = view.board().step(view.me().head(), direction);
        view.board().food().map(|food| food.distance(cell)).min()
    };
    safe_moves(view).min_by_key(distance).unwrap_or(Up)
}

/// A plugin that registers whatever `register` does. Unlike a function, it may be added twice.
pub fn offering(register: impl Fn(&mut App) + Send + Sync + 'static) -> impl bevy_app::Plugin {
    struct Offering<F>(F);
    impl<F: Fn(&mut App) + Send + Sync + 'static> bevy_app::Plugin for Offering<F> {
        fn build(&self, app: &mut App) {
            self.0(app);
        }
        fn is_unique(&self) -> bool {
            false
        }
    }
    Offering(register)
}

/// Shorthand for a game's description.
pub trait Describe {
    /// Registers a modifier without choosing it.
    fn offer(self, id: &'static str, build: fn(Modifier) -> Modifier) -> Self;
    /// Registers a modifier and chooses it.
    fn rule(self, id: &'static str, build: fn(Modifier) -> Modifier) -> Self;
    /// Plays on a level with these rows.
    fn rows(self, rows: &[&str]) -> Self;
}

impl Describe for Builder {
    fn offer(self, id: &'static str, build: fn(Modifier) -> Modifier) -> Self {
        self.plugin(offering(move |app| {
            app.register_modifier(build(Modifier::new(id, id, "A rule for a test")));
        }))
    }

    fn rule(self, id: &'static str, build: fn(Modifier) -> Modifier) -> Self {
        self.offer(id, build).with(id)
    }

    fn rows(self, rows: &[&str]) -> Self {
        let level = Level::new("test", "Test", rows.iter().copied()).unwrap();
        self.spec(|spec| spec.level = Some(level.into()))
    }
}

/// Shorthand for a running game.
pub trait Drive {
    /// Gives commands about the first snake, and applies them.
    fn command(&mut self, ask: impl FnOnce(&mut Commands, Entity)) -> &mut Self;
    /// Starts a round with the same spec, but for this change.
    fn restart(&mut self, change: impl FnOnce(&mut RoundSpec)) -> &mut Self;
    /// Takes the latest hint.
    fn take_hints(&mut self) -> Vec<String>;
    fn ticks(&self) -> u64;
    fn winner(&self) -> Option<usize>;
}

impl Drive for TestGame {
    fn command(&mut self, ask: impl FnOnce(&mut Commands, Entity)) -> &mut Self {
        let snake = self.entity_in(0);
        ask(&mut self.world_mut().commands(), snake);
        self.world_mut().flush();
        self
    }

    fn restart(&mut self, change: impl FnOnce(&mut RoundSpec)) -> &mut Self {
        let mut spec = self.round().spec().clone();
        change(&mut spec);
        host::start_round(self.world_mut(), spec, host::Purpose::Play).unwrap();
        self
    }

    fn take_hints(&mut self) -> Vec<String> {
        Vec::from_iter(
            self.world_mut()
                .resource_mut::<host::Announcement>()
                .0
                .take(),
        )
    }

    fn ticks(&self) -> u64 {
        self.round().tick()
    }

    fn winner(&self) -> Option<usize> {
        self.round().outcome()?.winner.map(Seat::index)
    }
}

/// A round that a snake going straight never loses and never scores in.
pub fn endless() -> Builder {
    arena()
        .wrap()
        .picture("oo>.....\n........\n........\n........")
}
