//! Starting and leaving the player's rounds. Which screen shows them is for the router to say.

pub(crate) mod seeds;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    Purpose, Registry, SpecError, begin, leave_round, mark_assisted, start_round,
};
use ecsnake_core::prelude::*;
use ecsnake_storage::{SavedAs, SeedOrigin, next_round, save_unfinished_round};

use crate::hud::hint::clear_hint;
use crate::navigation::go::{BoxedScreen, Go, IntoScreen};
use crate::shown::{Playtest, ReplayWorld};
use seeds::Seeds;

/// Present while the live round was started as a race against this recording.
#[derive(Resource)]
#[non_exhaustive]
pub struct RaceTarget(pub Recording);

/// Present while the live round's seed was chosen, by `--seed` or by its mode, so that the same
/// round can be played again.
#[derive(Resource)]
#[non_exhaustive]
pub struct FixedSeed;

/// Insert this as a round ends, and its screen opens before the usual box.
#[derive(Resource)]
pub struct EndScreen(pub(crate) BoxedScreen);

impl EndScreen {
    /// With this screen.
    pub fn new<Marker>(screen: impl IntoScreen<Marker>) -> Self {
        Self(BoxedScreen::new(screen))
    }
}

/// Spawn this in a round, and the box that ends the round has one more row.
#[derive(Component)]
#[require(InRound)]
pub struct GameOverRow {
    pub(crate) label: fn() -> String,
    pub(crate) open: fn(&mut World) -> Go,
}

impl GameOverRow {
    /// With its label, and where it goes. The label is made each time that it is drawn, so that it
    /// follows the player's language.
    pub fn new(label: fn() -> String, open: fn(&mut World) -> Go) -> Self {
        Self { label, open }
    }
}

/// Spawn this in a round, and Play again starts this request in place of the round's own spec. It
/// is [prepared](Rule::prepare) only then, so it can depend on the date.
#[derive(Component)]
#[require(InRound)]
pub struct PlayAgain(pub RoundSpec);

/// How the player came by their lead, if they have one: what the round
/// [carries over](RuleOption::carried_over), or an opponent whose options are set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lead {
    Earned,
    /// By a flag, or by rounds that were assisted.
    Given,
}

impl Lead {
    pub fn after(assisted_round: bool) -> Self {
        if assisted_round {
            Self::Given
        } else {
            Self::Earned
        }
    }
}

/// Starts a round with the player's seed, or else with a new one.
pub(crate) fn start_with_seed(
    world: &mut World,
    mut request: RoundSpec,
    seed: Option<u64>,
) -> Result<(), SpecError> {
    if let Some(seed) = seed {
        request.seed = seed;
        return start(world, request, SeedOrigin::Player, Lead::Given);
    }
    request.seed = world.resource_mut::<Seeds>().take();
    start(world, request, SeedOrigin::Random, Lead::Given)
}

/// Starts the round of a recording, with a person in its first seat.
pub(crate) fn start_race(world: &mut World, recording: Recording) -> Result<(), SpecError> {
    let mut request = recording.spec.clone();
    if let Some(first) = request.players.first_mut() {
        *first = Player::Human;
    }
    drop_unoffered_options(world.resource(), &mut request);

    start(world, request, SeedOrigin::Player, Lead::Given)?;
    world.insert_resource(RaceTarget(recording));
    Ok(())
}

/// Drops the options of any rule or bot that has been taken out of a request.
pub(crate) fn drop_unoffered_options(registry: &Registry, request: &mut RoundSpec) {
    let offered = registry.options(request);
    let is_offered = |name: &str| offered.iter().any(|option| option.name() == name);
    request.options.retain(|name, _| is_offered(name));
}

/// Starts the sequel of a round that has one, or else the same round over.
pub(crate) fn start_again(world: &mut World) -> Result<(), SpecError> {
    let seed_origin = SeedOrigin::of(world);
    let sequel = next_round(world.resource(), world.resource());
    let request = sequel.unwrap_or_else(|| {
        let mut retry = match world.query::<&PlayAgain>().iter(world).next() {
            Some(PlayAgain(request)) => request.clone(),
            None => world.resource::<Round>().spec().clone(),
        };
        if seed_origin != SeedOrigin::Player {
            retry.seed = world.resource_mut::<Seeds>().take();
        }
        retry
    });

    // What is still saved now is the rest of a match, which the new round takes over.
    let rest_of_match = SavedAs::of(world);

    let lead = Lead::after(world.resource::<Round>().is_assisted());
    start(world, request, seed_origin, lead)?;
    if let Some(saved_as) = rest_of_match {
        world.spawn(saved_as);
    }
    Ok(())
}

/// Replaces any round with this one. One that was under way is saved.
pub(crate) fn start(
    world: &mut World,
    request: RoundSpec,
    seed_origin: SeedOrigin,
    lead: Lead,
) -> Result<(), SpecError> {
    let registry = world.resource::<Registry>();
    let has_tuned_opponent = request.humans() > 0 && registry.has_tuned_bot(&request);
    let spec = registry.prepare(request, world.resource())?;

    let is_in_use = |option: &RuleOption| spec.option(option.name()).is_some();
    let mut options = registry.options(&spec).into_iter();
    let carries_over = options.any(|option| option.is_carried_over() && is_in_use(option));
    let has_lead = carries_over || has_tuned_opponent;

    let purpose = if world.contains_resource::<Playtest>() {
        Purpose::Playtest
    } else {
        Purpose::Play
    };

    save_unfinished_round(world);
    world.remove_resource::<ReplayWorld>();
    world.remove_resource::<EndScreen>();
    clear_hint(world);

    start_round(world, spec, purpose)?;
    if has_lead && lead == Lead::Given {
        mark_assisted(world);
    }
    hand_to_player(world, seed_origin);
    Ok(())
}

/// Notes who chose the seed of the round that is on the board, and lets it begin.
pub(crate) fn hand_to_player(world: &mut World, mut seed_origin: SeedOrigin) {
    let spec = world.resource::<Round>().spec();
    if world.resource::<Registry>().fixes_seed(spec) {
        seed_origin = SeedOrigin::Mode;
    }

    world.spawn(seed_origin);
    if seed_origin == SeedOrigin::Random {
        world.remove_resource::<FixedSeed>();
    } else {
        world.insert_resource(FixedSeed);
    }
    begin(world);
}

/// Clears the board of any round or replay, without saving it.
pub(crate) fn leave(world: &mut World) {
    world.remove_resource::<ReplayWorld>();
    leave_round(world);
    world.remove_resource::<RaceTarget>();
    world.remove_resource::<EndScreen>();
    world.remove_resource::<FixedSeed>();
}
