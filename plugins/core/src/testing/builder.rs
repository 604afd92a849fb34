//! Describes a game for a test.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::history::History;
use super::mistakes::run_and_check;
use super::picture::Picture;
use super::{TestGame, one_stage};
use crate::app::game_app;
use crate::drivers::controls::begin;
use crate::geometry::{Position, Size};
use crate::registry::Registry;
use crate::registry::entry::SpecError;
use crate::registry::recipe::{GamePlugins, add_game_plugins};
use crate::round::progress::Progress;
use crate::round::purpose::Purpose;
use crate::round::wall_clock::WallClock;
use crate::setup::fresh::add_to_rounds;
use crate::setup::start::{populate_board, start_empty_round, start_round};
use crate::spec::versions::RulesVersion;
use crate::spec::{Player, RoundSpec};

/// What to spawn for each character of a picture that is the test's own.
type Legend = BTreeMap<char, Box<dyn Fn(&mut World, Position)>>;

/// The plugins, spec and board of a [`TestGame`].
#[must_use]
pub struct Builder {
    app: App,
    spec: RoundSpec,
    bots: Vec<Player>,
    picture: Option<String>,
    legend: Legend,
}

impl Builder {
    pub(super) fn new() -> Self {
        let mut app = game_app(());
        add_to_rounds(&mut app, one_stage::plugin);
        Self {
            app,
            spec: RoundSpec::default(),
            bots: Vec::new(),
            picture: None,
            legend: Legend::new(),
        }
    }

    /// Adds a plugin, or a tuple of them.
    pub fn plugin<M>(mut self, plugin: impl GamePlugins<M>) -> Self {
        add_game_plugins(&mut self.app, plugin);
        self
    }

    /// Chooses the mode, as `--mode` does. Add its plugin first.
    pub fn mode(mut self, id: &str) -> Self {
        id.clone_into(&mut self.spec.mode);
        if let Some(own_board) = self.app.world().resource::<Registry>().board(id)
            && self.spec.size == Size::default()
        {
            self.spec.size = own_board;
        }
        self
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

    /// Gives an option of the mode, a modifier or a bot a value, as `--option` does.
    pub fn option(self, name: &str, value: impl ToString) -> Self {
        self.spec(|spec| spec.set_option(name, value))
    }

    /// Sets the game's [`WallClock`], and so its date.
    pub fn clock(self, time: SystemTime) -> Self {
        self.app.world().resource::<WallClock>().set(time);
        self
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

    /// Starts the round. As in play, it is `Ready` for a first key, or `Running` if nobody steers.
    #[track_caller]
    pub fn start(self) -> TestGame {
        let has_bundled = self.app.world().resource::<Registry>().has_bundled();
        match self.build() {
            Ok(game) => game,
            Err(reason @ SpecError::Unknown { .. }) if !has_bundled => panic!(
                "{reason}\nFor the game's own, add `.plugin(ecsnake::BundledPlugins::default())`"
            ),
            Err(reason) => panic!("{reason}"),
        }
    }

    /// Starts the round, or gives the reason that a player would see for its refusal.
    #[track_caller]
    pub fn try_start(self) -> Result<TestGame, String> {
        self.build().map_err(|reason| reason.to_string())
    }

    #[track_caller]
    fn build(mut self) -> Result<TestGame, SpecError> {
        self.app.finish();
        self.app.cleanup();
        let mut game = TestGame {
            app: self.app,
            history: self.picture.is_none().then(History::default),
            is_aimed: false,
        };
        // Bevy's first frame has no duration, even on a mocked clock.
        game.frame(Duration::ZERO);

        if let Some(fault) = game.world().resource::<Registry>().faults().first() {
            return Err(SpecError::Refused(fault.clone()));
        }
        run_and_check(game.world_mut(), |world| match self.picture {
            None => start_from_spec(world, self.spec, self.bots),
            Some(text) => start_from_picture(world, self.spec, self.bots, &text, &self.legend),
        })?;
        run_and_check(game.world_mut(), begin);

        game.frame(Duration::ZERO);
        Ok(game)
    }
}

fn start_from_spec(
    world: &mut World,
    mut spec: RoundSpec,
    bots: Vec<Player>,
) -> Result<(), SpecError> {
    let registry = world.resource::<Registry>();
    let fewest_snakes = *registry.players(&spec.mode)?.start();
    let seats = fewest_snakes.max(spec.players.len());
    spec.players = fill_seats(spec.players, bots, seats);

    let spec = registry.prepare(spec, world.resource::<Progress>())?;
    start_round(world, spec, Purpose::Play)
}

fn start_from_picture(
    world: &mut World,
    mut spec: RoundSpec,
    bots: Vec<Player>,
    text: &str,
    legend: &Legend,
) -> Result<(), SpecError> {
    let is_in_legend = |glyph| legend.contains_key(&glyph);
    let picture = Picture::parse(text, is_in_legend).map_err(SpecError::Refused)?;
    if bots.len() > picture.snakes.len() {
        let fault = "there are more bots than the picture has snakes";
        return Err(SpecError::Refused(fault.to_owned()));
    }
    let mut players = fill_seats(spec.players, bots, picture.snakes.len());

    // A picture seats its own snakes, however many the mode would. So the rules prepare a round
    // for the fewest that they take, and the picture then overrules them.
    let registry = world.resource::<Registry>();
    spec.players = vec![Player::Human; *registry.players(&spec.mode)?.start()];
    let mut spec = registry.complete(spec, world.resource::<Progress>())?;
    for (player, prepared) in players.iter_mut().zip(&spec.players) {
        if *prepared == Player::Rule {
            *player = Player::Rule;
        }
    }
    spec.players = players;
    spec.food = picture.food();
    spec.size = picture.size;
    spec.level = None;
    registry.check_rules(&spec, Purpose::Play)?;

    start_empty_round(world, &spec, RulesVersion::LATEST);
    picture.spawn_pieces(world, |world, glyph, cell| legend[&glyph](world, cell));
    populate_board(world, spec, Purpose::Play, picture.snakes)
}

/// The bots take the last seats.
fn fill_seats(mut players: Vec<Player>, bots: Vec<Player>, seats: usize) -> Vec<Player> {
    players.resize(seats.saturating_sub(bots.len()), Player::Human);
    players.extend(bots);
    players
}
