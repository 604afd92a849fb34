//! The ways into a round: new, again, continued or replayed.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{self, Purpose, Recording, Registry, ReplayError, SpecError, Speed};
use ecsnake_core::prelude::*;
use ecsnake_storage::Save;

use crate::screens::{main_menu::MainMenu, notice::Notice, play::Play, replay::Replay};
use crate::stack::{Go, go};

/// Where each round's seed comes from.
#[derive(Resource)]
pub(crate) struct Seeds {
    stream: Stream,
    /// From `--seed`: every retry is the same round.
    pinned: bool,
}

impl Seeds {
    pub fn new(stream: Stream) -> Self {
        Self { stream, pinned: false }
    }

    /// Gives the request a new seed, unless its own is pinned.
    fn reseed(&mut self, mut request: RoundSpec) -> RoundSpec {
        if !self.pinned {
            // Short enough to type after `--seed`, and exact in any JSON reader.
            request.seed = self.stream.bits() >> 32;
        }
        request
    }
}

/// Opens the main menu, with its title animation.
pub fn open_menu(world: &mut World) {
    let menu = MainMenu::new(world).with_intro(world);
    go(world, Go::only(menu));
}

/// Opens a round with no menu first. Without a seed, each try gets a new one.
pub fn open_round(
    world: &mut World,
    mut request: RoundSpec,
    seed: Option<u64>,
) -> Result<(), SpecError> {
    let mut seeds = world.resource_mut::<Seeds>();
    seeds.pinned = seed.is_some();
    request.seed = seed.unwrap_or_default();
    let request = seeds.reseed(request);
    let next = start(world, request)?;
    go(world, next);
    Ok(())
}

/// Opens a replay, after checking that it comes out as recorded.
pub fn open_replay(world: &mut World, recording: Recording) -> Result<(), ReplayError> {
    let (menu, replay) = (MainMenu::new(world), Replay::begin(world, recording)?);
    go(world, Go::only(menu));
    go(world, Go::open(replay));
    Ok(())
}

fn start(world: &mut World, request: RoundSpec) -> Result<Go, SpecError> {
    let spec = world.resource::<Registry>().prepare(request, world.resource())?;
    host::start_round(world, spec, Purpose::Play)?;
    host::begin(world);
    Ok(Go::only(Play::default()))
}

/// A round chosen in a menu.
pub(crate) fn new_round(world: &mut World, request: RoundSpec) -> Go {
    let mut seeds = world.resource_mut::<Seeds>();
    seeds.pinned = false;
    let request = seeds.reseed(request);
    world.insert_resource(Speed::default());
    start(world, request).unwrap_or_else(|refusal| Go::open(Notice::new("Cannot start", refusal)))
}

/// The mode's next round, if the current one has ended and has one.
pub(crate) fn sequel(world: &World) -> Option<RoundSpec> {
    let round = world.get_resource::<Round>()?;
    let registry = world.resource::<Registry>();
    // What was won with help leads nowhere, or it would open the way to what does rank.
    let helped = round.is_assisted() && registry.ranking(round.spec()) != Ranking::Unranked;
    registry.sequel(round.spec(), round.outcome()?).filter(|_| !helped)
}

/// The sequel, or else the same round over.
pub(crate) fn again(world: &mut World) -> Go {
    let retry = world.resource::<Round>().spec().clone();
    let request = sequel(world).unwrap_or_else(|| world.resource_mut::<Seeds>().reseed(retry));
    start(world, request).unwrap_or_else(|refusal| {
        world.resource_mut::<ecsnake_storage::Notices>().0.push(refusal.to_string());
        main_menu(world)
    })
}

pub(crate) fn resume(world: &mut World, save: &Save) -> Go {
    match save.recording.resume(world) {
        Ok(()) => {
            world.spawn(save.id.clone());
            host::begin(world);
            Go::only(Play::default())
        }
        Err(error) => Go::open(Notice::new(
            "Cannot continue",
            format!("The saved round is kept, but {error}"),
        )),
    }
}

/// Saves any unfinished round, and leaves it.
pub(crate) fn main_menu(world: &mut World) -> Go {
    ecsnake_storage::save_unfinished_round(world);
    host::leave_round(world);
    Go::only(MainMenu::new(world))
}
