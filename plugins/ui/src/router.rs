//! Goes where screens say: to other screens, into rounds and out of the game.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::{path::PathBuf, time::Duration};

use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    Purpose, Registry, SpecError, Speed, begin, leave_round, start_round, state,
};
use ecsnake_core::prelude::*;
use ecsnake_storage::{
    Notices, Save, SavedAs, SeedOrigin, WriteQueue, give_up_round, next_round, save_progress,
    save_unfinished_round,
};

use crate::frame::{now, redraw_within, repaint};
use crate::hud::hint::clear_hint;
use crate::lifecycle::seeds::Seeds;
use crate::navigation::screen::{EndScreen, FixedSeed, Go, Place, RaceTarget, Route, Screen};
use crate::navigation::stack::Stack;
use crate::preferences;
use crate::screens::custom_game::NewGame;
use crate::screens::farewell::Farewell;
use crate::screens::main_menu::MainMenu;
use crate::screens::notice::Notice;
use crate::screens::play::Play;
use crate::screens::replay::Replay;
use crate::screens::resuming::{Resuming, cannot_continue};
use crate::shown::{Playtest, ReplayWorld, shown_world};

/// A save is usually on disk by then, so that the menu does not change under the player's eyes.
const SAVE_WAIT: Duration = Duration::from_millis(50);

/// The notices that have been on screen, to be repeated once the terminal is restored.
#[derive(Resource, Default)]
pub struct Told(pub Vec<String>);

/// Opens the main menu, with its title animation, and goes on from there.
pub fn open_menu(world: &mut World, next: Go) {
    let menu = MainMenu::new(world).with_intro(world);
    show_only(world, menu);
    go(world, next);
}

/// Opens a round with no menu first. Without a seed, each try gets a new one.
pub fn open_round(
    world: &mut World,
    mut request: RoundSpec,
    seed: Option<u64>,
) -> Result<(), SpecError> {
    match seed {
        Some(seed) => {
            request.seed = seed;
            start(world, request, SeedOrigin::Player)
        }
        None => {
            request.seed = world.resource_mut::<Seeds>().take();
            start(world, request, SeedOrigin::Random)
        }
    }
}

/// Opens a race against a recording, with no menu first.
pub fn open_race(world: &mut World, recording: Recording) -> Result<(), SpecError> {
    let mut request = recording.spec.clone();
    if let Some(first) = request.players.first_mut() {
        *first = Player::Human;
    }

    // The bot that was in that seat may have had options.
    let offered = world.resource::<Registry>().options(&request);
    request
        .options
        .retain(|name, _| offered.iter().any(|(known, _)| known == name));

    start(world, request, SeedOrigin::Player)?;
    world.insert_resource(RaceTarget(recording));
    Ok(())
}

/// Opens a replay over the main menu.
pub fn open_replay(world: &mut World, recording: Recording, source: String) {
    let menu = MainMenu::new(world);
    show_only(world, menu);
    let next = Replay::open(world, recording, source);
    go(world, next);
}

/// Lends the top screen the world, and then goes where it says.
pub(crate) fn with_top(world: &mut World, act: impl FnOnce(&mut dyn Screen, &mut World) -> Go) {
    let Some(mut top) = world.resource_mut::<Stack>().0.pop() else {
        return;
    };
    // After a panic the screen must be on the stack, to be told that the game is closing.
    let acted = catch_unwind(AssertUnwindSafe(|| act(top.as_mut(), world)));
    world.resource_mut::<Stack>().0.push(top);

    match acted {
        Ok(next) => go(world, next),
        Err(panic) => resume_unwind(panic),
    }
}

pub(crate) fn go(world: &mut World, next: Go) {
    let then = match next {
        Go::Stay => return,
        Go::Back => return pop(world),
        Go::Open(screen) => {
            world.resource_mut::<Stack>().0.push(screen);
            Go::Stay
        }
        Go::Play(request) => tell_if_refused(new_round(world, request)),
        Go::Try(request) => tell_if_refused(try_round(world, request)),
        Go::SetUp(request) => Go::open(NewGame::new(world, request)),
        Go::Race(recording) => tell_if_refused(open_race(world, *recording)),
        Go::Tell(message) => Go::open(Notice::new(say!("please-note"), [message])),
        Go::Home => {
            go_home(world);
            Go::Stay
        }
        Go::Quit if world.contains_resource::<Playtest>() => Go::Home,
        Go::Quit => {
            let save = save_everything(world);
            world.remove_resource::<ReplayWorld>();
            leave_round(world);
            show_only(world, Farewell::new(now(world), save));
            Go::Stay
        }
        Go::To(Route(place)) => go_to(world, place),
    };
    repaint(world);
    go(world, then);
}

fn go_to(world: &mut World, place: Place) -> Go {
    match place {
        Place::Again => return play_again(world),
        Place::Resume(save) => return resume(world, *save),
        Place::Resumed(save) => {
            world.spawn(save.saved_as());
            show_round(world, save.seed_origin);
            // Plugins' `Update` systems may have run before this, and have yet to see the round.
            redraw_within(world, Duration::ZERO);
        }
        Place::Dismissed(key) => {
            pop(world);
            let top = world.resource::<Stack>().top();
            if state(shown_world(world)) == GameState::Ready
                && top.is_some_and(|top| top.status(world).is_some())
            {
                with_top(world, |screen, world| screen.key(world, key));
            }
        }
        Place::BackThen(next) => {
            pop(world);
            return *next;
        }
    }
    Go::Stay
}

fn tell_if_refused(started: Result<(), SpecError>) -> Go {
    match started {
        Ok(()) => Go::Stay,
        Err(reason) => Go::open(Notice::new(say!("cannot-start"), [reason])),
    }
}

/// Starts the sequel of a round that has one, or else the same round over.
fn play_again(world: &mut World) -> Go {
    let seed_origin = SeedOrigin::of(world);
    let request = next_round(world).unwrap_or_else(|| {
        let mut retry = world.resource::<Round>().spec().clone();
        if seed_origin != SeedOrigin::Player {
            retry.seed = world.resource_mut::<Seeds>().take();
        }
        retry
    });

    give_up_round(world);
    // What is still saved now is the rest of a match, which the new round takes over.
    let rest_of_match = SavedAs::of(world);

    let started = start(world, request, seed_origin);
    if started.is_err() {
        go_home(world);
    } else if let Some(saved_as) = rest_of_match {
        world.spawn(saved_as);
    }
    tell_if_refused(started)
}

fn resume(world: &mut World, save: Save) -> Go {
    let Some(request) = save.next_round.clone() else {
        return Resuming::open(world, save);
    };

    match start(world, request, save.seed_origin) {
        Ok(()) => {
            world.spawn(save.saved_as());
            Go::Stay
        }
        Err(reason) => cannot_continue(reason),
    }
}

fn pop(world: &mut World) {
    world.resource_mut::<Stack>().0.pop();
    repaint(world);
}

/// In place of all screens, but for those under a trial.
fn show_only(world: &mut World, screen: impl Screen) {
    let depth = world
        .get_resource::<Playtest>()
        .map_or(0, |trial| trial.depth);
    let stack = &mut world.resource_mut::<Stack>().into_inner().0;
    stack.truncate(depth);
    stack.push(Box::new(screen));
    repaint(world);
}

fn go_home(world: &mut World) {
    save_unfinished_round(world);
    leave_round(world);
    world.remove_resource::<RaceTarget>();
    world.remove_resource::<EndScreen>();
    world.remove_resource::<FixedSeed>();
    match world.remove_resource::<Playtest>() {
        Some(trial) => world.resource_mut::<Stack>().0.truncate(trial.depth),
        None => {
            WriteQueue::collect(world, SAVE_WAIT);
            let menu = MainMenu::new(world);
            show_only(world, menu);
        }
    }
}

fn new_round(world: &mut World, request: RoundSpec) -> Result<(), SpecError> {
    world.insert_resource(Speed::default());
    open_round(world, request, None)
}

fn try_round(world: &mut World, request: RoundSpec) -> Result<(), SpecError> {
    let depth = world.resource::<Stack>().0.len();
    world.insert_resource(Playtest { depth });

    let started = new_round(world, request);
    if started.is_err() {
        world.remove_resource::<Playtest>();
    }
    started
}

/// Replaces any round with this one. One that was under way is saved.
fn start(world: &mut World, request: RoundSpec, seed_origin: SeedOrigin) -> Result<(), SpecError> {
    let requested_seed = request.seed;
    let spec = world
        .resource::<Registry>()
        .prepare(request, world.resource())?;
    let seed_origin = match seed_origin {
        SeedOrigin::Random if spec.seed != requested_seed => SeedOrigin::Mode,
        other => other,
    };
    let purpose = if world.contains_resource::<Playtest>() {
        Purpose::Simulation {
            max_moves: u64::MAX,
            record: false,
        }
    } else {
        Purpose::Play
    };

    save_unfinished_round(world);
    world.remove_resource::<EndScreen>();
    clear_hint(world);

    if let Err(reason) = start_round(world, spec, purpose) {
        // A bot that refuses has cleared the board, and the screens must not go on showing it.
        let screens = &world.resource::<Stack>().0;
        let is_over_a_board = screens.iter().any(|screen| screen.is_overlay());
        if is_over_a_board && !world.contains_resource::<Round>() {
            go_home(world);
        }
        return Err(reason);
    }

    show_round(world, seed_origin);
    Ok(())
}

/// Hands the round that is on the board to the player.
fn show_round(world: &mut World, mut seed_origin: SeedOrigin) {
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
    show_only(world, Play::default());
}

/// Queues the last writes, and tells every screen that the game is closing. Returns the file that
/// the round will be in, if any.
///
/// It runs no schedule, and each part is tried whatever became of the others, since it also
/// follows a panic.
pub(crate) fn save_everything(world: &mut World) -> Option<PathBuf> {
    let save = catch_unwind(AssertUnwindSafe(|| save_unfinished_round(world)));

    let mut screens = std::mem::take(&mut world.resource_mut::<Stack>().0);
    for screen in &mut screens {
        // The panic hook has reported it.
        catch_unwind(AssertUnwindSafe(|| screen.closing(world))).ok();
    }
    world.resource_mut::<Stack>().0 = screens;

    preferences::save(world);
    save_progress(world);
    save.ok().flatten()
}

/// Shows storage's notices, but never over a moving snake.
pub(crate) fn tell(world: &mut World) {
    let has_screen = world.resource::<Stack>().top().is_some();
    if has_screen
        && state(shown_world(world)) != GameState::Running
        && !world.resource::<Notices>().0.is_empty()
    {
        let mut messages = std::mem::take(&mut world.resource_mut::<Notices>().0);
        messages.dedup();
        world
            .resource_mut::<Told>()
            .0
            .extend(messages.iter().cloned());
        go(world, Go::open(Notice::new(say!("please-note"), messages)));
    }
}

pub(crate) fn update_top(world: &mut World) {
    with_top(world, |screen, world| screen.update(world));
}
