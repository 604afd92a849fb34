//! Goes where screens say: to other screens, into rounds and out of the game.

use crate::screen::EndScreen;
use crate::screens::resuming::cannot_continue;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    Purpose, Registry, SpecError, Speed, begin, begin_resuming, leave_round, start_round, state,
};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Notices, WriteQueue, save_unfinished_round};

use super::stack::Stack;
use crate::base::frame::{now, repaint};
use crate::base::preferences::save;
use crate::base::seeds::Seeds;
use crate::base::shown::{Playtest, ReplayWorld, sequel, shown_world};
use crate::round::hint::clear_hint;
use crate::screen::{FixedSeed, Go, Place, RaceTarget, Route, Screen};
use crate::screens::farewell::Farewell;
use crate::screens::main_menu::MainMenu;
use crate::screens::new_game::NewGame;
use crate::screens::notice::Notice;
use crate::screens::play::Play;
use crate::screens::replay::Replay;
use crate::screens::resuming::Resuming;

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
    let mut seeds = world.resource_mut::<Seeds>();
    seeds.pinned = seed.is_some();
    request.seed = seed.unwrap_or_default();
    let request = seeds.reseed(request);
    start(world, request)
}

/// Opens a race against a recording, with no menu first.
pub fn open_race(world: &mut World, recording: Recording) -> Result<(), SpecError> {
    let mut request = recording.spec.clone();
    request.players[0] = Player::Human;
    let (seed, offered) = (request.seed, world.resource::<Registry>().options(&request));
    // The bot that was in that seat may have had options.
    request
        .options
        .retain(|name, _| offered.iter().any(|it| it.0 == *name));
    save_unfinished_round(world);
    world.insert_resource(RaceTarget(recording));
    open_round(world, request, Some(seed))
        .inspect_err(|_| _ = world.remove_resource::<RaceTarget>())
}

/// Opens a replay over the main menu.
pub fn open_replay(world: &mut World, recording: Recording, source: String) {
    let menu = MainMenu::new(world);
    show_only(world, menu);
    let next = Replay::open(world, recording, source);
    go(world, next);
}

/// Lends the top screen the world, and then goes where it says.
pub(super) fn with_top(world: &mut World, act: impl FnOnce(&mut dyn Screen, &mut World) -> Go) {
    let Some(mut top) = world.resource_mut::<Stack>().0.pop() else {
        return;
    };
    let next = act(top.as_mut(), world);
    world.resource_mut::<Stack>().0.push(top);
    go(world, next);
}

pub(super) fn go(world: &mut World, next: Go) {
    let refused = |started: Result<(), SpecError>| {
        started.map_or_else(
            |reason| Go::open(Notice::new(say!("cannot-start"), [reason])),
            |()| Go::Stay,
        )
    };
    let then = match next {
        Go::Stay => return,
        Go::Back => return pop(world),
        Go::Open(screen) => {
            world.resource_mut::<Stack>().0.push(screen);
            Go::Stay
        }
        Go::Play(request) => refused(new_round(world, request)),
        Go::Try(request) => {
            world.insert_resource(Playtest {
                depth: world.resource::<Stack>().0.len(),
            });
            refused(
                new_round(world, request).inspect_err(|_| _ = world.remove_resource::<Playtest>()),
            )
        }
        Go::SetUp(request) => Go::open(NewGame::new(world, request)),
        Go::Race(recording) => refused(open_race(world, *recording)),
        Go::Tell(message) => Go::open(Notice::new(say!("please-note"), [message])),
        Go::Home => {
            go_home(world);
            Go::Stay
        }
        Go::Quit if world.contains_resource::<Playtest>() => Go::Home,
        Go::Quit => {
            let saved = save_everything(world);
            world.remove_resource::<ReplayWorld>();
            leave_round(world);
            show_only(
                world,
                Farewell {
                    since: now(world),
                    saved,
                },
            );
            Go::Stay
        }
        Go::To(Route(place)) => go_to(world, place),
    };
    repaint(world);
    go(world, then);
}

fn go_to(world: &mut World, place: Place) -> Go {
    match place {
        Place::Again => {
            let retry = world.resource::<Round>().spec().clone();
            let request =
                sequel(world).unwrap_or_else(|| world.resource_mut::<Seeds>().reseed(retry));
            if let Err(reason) = start(world, request) {
                go_home(world);
                return Go::open(Notice::new(say!("cannot-start"), [reason]));
            }
        }
        Place::Round => {
            note_fixed_seed(world);
            begin(world);
            show_only(world, Play::default());
        }
        Place::Resume(save) => {
            return begin_resuming(world, &save.recording)
                .map_or_else(cannot_continue, |()| Go::open(Resuming(*save)));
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

fn note_fixed_seed(world: &mut World) {
    // A mode that sets its own seed ignores the one that it is asked for.
    let mut other = world.resource::<Round>().spec().clone();
    let seed = std::mem::replace(&mut other.seed, u64::MAX);
    let prepared = world
        .resource::<Registry>()
        .prepare(other, world.resource());
    match world.resource::<Seeds>().pinned || prepared.is_ok_and(|it| it.seed == seed) {
        true => world.insert_resource(FixedSeed),
        false => _ = world.remove_resource::<FixedSeed>(),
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
    world.resource_mut::<Seeds>().pinned = false;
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

fn start(world: &mut World, request: RoundSpec) -> Result<(), SpecError> {
    let spec = world
        .resource::<Registry>()
        .prepare(request, world.resource())?;
    world.remove_resource::<EndScreen>();
    let purpose = match world.contains_resource::<Playtest>() {
        true => Purpose::Simulation {
            max_moves: u64::MAX,
            record: false,
        },
        false => Purpose::Play,
    };
    clear_hint(world);
    start_round(world, spec, purpose).inspect_err(|_| {
        // A bot that refuses has cleared the board, and the screens must not go on showing it.
        if !world.contains_resource::<Round>()
            && world.resource::<Stack>().0.iter().any(|it| it.is_overlay())
        {
            go_home(world);
        }
    })?;
    go_to(world, Place::Round);
    Ok(())
}

/// Tells every screen that the game is closing. Returns whether a round is being saved.
pub(super) fn save_everything(world: &mut World) -> bool {
    let mut screens = std::mem::take(&mut world.resource_mut::<Stack>().0);
    screens.iter_mut().for_each(|screen| screen.closing(world));
    world.resource_mut::<Stack>().0 = screens;
    save(world);
    save_unfinished_round(world)
}

/// Shows storage's notices, but never over a moving snake.
pub(super) fn tell(world: &mut World) {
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

pub(super) fn update_top(world: &mut World) {
    with_top(world, |screen, world| screen.update(world));
}
