//! Describes a game for a test.

use std::{collections::BTreeMap, time::Duration};

use bevy_app::{App, Plugins};
use bevy_ecs::prelude::*;

use super::TestGame;
use super::picture::Picture;
use crate::game::CorePlugin;
use crate::geometry::{Position, Size};
use crate::lifecycle::start::{set_up, start_round};
use crate::registry::Registry;
use crate::round::Purpose;
use crate::rules_version::RulesVersion;
use crate::spec::{Player, RoundSpec};

type Spawner = Box<dyn Fn(&mut World, Position)>;

/// The plugins, spec and board of a [`TestGame`].
#[must_use]
pub struct Builder {
    app: App,
    spec: RoundSpec,
    bots: Vec<Player>,
    picture: Option<String>,
    legend: BTreeMap<char, Spawner>,
}

impl Builder {
    pub(super) fn new() -> Self {
        let mut app = App::new();
        app.add_plugins(CorePlugin);
        Self {
            app,
            spec: RoundSpec::default(),
            bots: Vec::new(),
            picture: None,
            legend: BTreeMap::new(),
        }
    }

    /// Adds a plugin, or a tuple of them.
    pub fn plugin<M>(mut self, plugin: impl Plugins<M>) -> Self {
        self.app.add_plugins(plugin);
        self
    }

    /// Chooses the mode, as `--mode` does. Add its plugin first.
    pub fn mode(self, id: &str) -> Self {
        let own = self.app.world().resource::<Registry>().board(id);
        let size = own
            .filter(|_| self.spec.size == Size::default())
            .unwrap_or(self.spec.size);
        self.spec(|spec| (spec.mode, spec.size) = (id.to_owned(), size))
    }

    /// Chooses a modifier, as `--with` does.
    pub fn with(mut self, id: &str) -> Self {
        self.spec.modifiers.insert(id.to_owned());
        self
    }

    /// Seats a bot, as `--bot` does. Any seats that bots do not fill come first and go to people.
    pub fn bot(mut self, id: &str) -> Self {
        self.bots.push(Player::Bot(id.to_owned()));
        self
    }

    /// Sets the seed, which is otherwise 0.
    pub fn seed(self, seed: u64) -> Self {
        self.spec(|spec| spec.seed = seed)
    }

    /// Sets the size of a board that has no picture.
    #[track_caller]
    pub fn size(self, width: usize, height: usize) -> Self {
        let size = Size::new(width, height).expect("the size should be in range");
        self.spec(|spec| spec.size = size)
    }

    /// Joins opposite edges, as `--wrap` does.
    pub fn wrap(self) -> Self {
        self.spec(|spec| spec.wrap = true)
    }

    /// Gives an option of the mode or a modifier a value, as `--option` does.
    pub fn option(self, name: &str, value: impl ToString) -> Self {
        self.spec(|spec| spec.set_option(name, value))
    }

    /// Changes anything else in the spec.
    pub fn spec(mut self, change: impl FnOnce(&mut RoundSpec)) -> Self {
        change(&mut self.spec);
        self
    }

    /// Starts from a picture, keeping as much food on the board as it shows.
    pub fn picture(mut self, picture: &str) -> Self {
        self.picture = Some(picture.to_owned());
        self
    }

    /// Spawns this bundle wherever the picture has this character.
    pub fn legend(mut self, glyph: char, bundle: impl Bundle + Clone) -> Self {
        let spawn = move |world: &mut World, cell| {
            world.spawn((bundle.clone(), cell));
        };
        self.legend.insert(glyph, Box::new(spawn));
        self
    }

    /// Starts the round, in the `Ready` state.
    #[track_caller]
    pub fn start(self) -> TestGame {
        let has_bundled = self.app.world().resource::<Registry>().has_bundled();
        match self.try_start() {
            Ok(game) => game,
            Err(reason) if !has_bundled && reason.starts_with("there is no ") => {
                panic!(
                    "{reason}\nFor the game's own, add `.plugin(ecsnake::BundledPlugins::default())`"
                )
            }
            Err(reason) => panic!("{reason}"),
        }
    }

    /// Starts the round, or gives the reason that a player would see for its refusal.
    pub fn try_start(mut self) -> Result<TestGame, String> {
        self.app.finish();
        self.app.cleanup();
        let mut game = TestGame::new(self.app, self.picture.is_some());
        // Bevy's first frame has no duration, even on a mocked clock.
        game.frame(Duration::ZERO);
        let world = game.world_mut();
        let registry = world.resource::<Registry>();
        if let Some(fault) = registry.faults().first() {
            return Err(fault.clone());
        }
        let picture = self
            .picture
            .map(|text| Picture::parse(&text, |glyph| self.legend.contains_key(&glyph)))
            .transpose()?;
        let least = *registry
            .players(&self.spec.mode)
            .map_err(|error| error.to_string())?
            .start();
        let seats = picture
            .as_ref()
            .map_or(least.max(self.spec.players.len()), |picture| {
                picture.snakes.len()
            });
        if picture.is_some() && self.bots.len() > seats {
            return Err("there are more bots than the picture has snakes".to_owned());
        }
        self.spec
            .players
            .resize(seats.saturating_sub(self.bots.len()), Player::Human);
        self.spec.players.extend(self.bots);

        let prepare = |spec| {
            registry
                .prepare(spec, world.resource())
                .map_err(|error| error.to_string())
        };
        let started = match picture {
            None => {
                let spec = prepare(self.spec)?;
                start_round(world, spec, Purpose::Play)
            }
            Some(picture) => {
                // A picture seats its own snakes, however many the mode would.
                let stand_ins = vec![Player::Human; least];
                let players = std::mem::replace(&mut self.spec.players, stand_ins);
                let food = picture.food();
                let spec = RoundSpec {
                    players,
                    food,
                    size: picture.size,
                    level: None,
                    ..prepare(self.spec)?
                };
                set_up(
                    world,
                    spec,
                    Purpose::Play,
                    RulesVersion::LATEST,
                    |world, _| {
                        picture
                            .furnish(world, |world, glyph, cell| self.legend[&glyph](world, cell))
                    },
                )
            }
        };
        started.map_err(|error| error.to_string())?;
        game.frame(Duration::ZERO);
        Ok(game)
    }
}
