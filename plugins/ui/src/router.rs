//! Goes where screens say: to other screens, into rounds and out of the game.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::host::{SpecError, Speed, state};
use ecsnake_core::prelude::*;
use ecsnake_storage::{MatchOver, Notices, WriteQueue, give_up_round, save_unfinished_round};

use crate::exit::{ShownNotices, save_everything};
use crate::frame::repaint;
use crate::lifecycle;
use crate::navigation::go::{BoxedScreen, Go, IntoScreen};
use crate::navigation::screen::Guest;
use crate::navigation::stack::{PendingNavigation, Stack, with_screen, with_top};
use crate::screens::custom_game::CustomGame;
use crate::screens::farewell::Farewell;
use crate::screens::main_menu::MainMenu;
use crate::screens::notice::Notice;
use crate::screens::play::Play;
use crate::screens::replay::Replay;
use crate::screens::scores::list::ScoreTables;
use crate::screens::settings::SettingsScreen;
use crate::shown::{Playtest, ReplayWorld, shown_state};

/// A save is usually on disk by then, so that the menu does not change under the player's eyes.
const SAVE_WAIT: Duration = Duration::from_millis(50);

/// Opens the main menu, with its title animation, and goes on from there.
pub fn open_menu(world: &mut World, next: Go) {
    let menu = replace_screens(world, BoxedScreen::new(MainMenu::with_intro()));
    go(world, menu);
    go(world, next);
}

/// Opens a host's own first screen, which is never closed. [`Go::Home`] opens the main menu over
/// it, and Esc there comes back.
pub fn open_root<Marker>(world: &mut World, screen: impl IntoScreen<Marker>) {
    world.resource_mut::<Stack>().screens.clear();
    go(world, Go::open(screen));
    world.resource_mut::<Stack>().has_root = true;
}

/// Opens a round with no menu first. Without a seed, each try gets a new one.
pub fn open_round(
    world: &mut World,
    request: RoundSpec,
    seed: Option<u64>,
) -> Result<(), SpecError> {
    lifecycle::start_with_seed(world, request, seed)?;
    let play = replace_screens(world, play_screen());
    go(world, play);
    Ok(())
}

/// Opens a race against a recording, with no menu first.
pub fn open_race(world: &mut World, recording: Recording) -> Result<(), SpecError> {
    lifecycle::start_race(world, recording)?;
    let play = replace_screens(world, play_screen());
    go(world, play);
    Ok(())
}

/// Opens a replay over the main menu: running from its start, or paused after this many moves.
pub fn open_replay(world: &mut World, recording: Recording, source: String, tick: Option<u64>) {
    let menu = replace_screens(world, BoxedScreen::new(MainMenu::default()));
    go(world, menu);
    let replay = Replay::open_at(world, recording, source, tick);
    go(world, replay);
}

/// Where [`Go::Quit`] leads instead, if anywhere. A screen there removes this before it quits.
#[derive(Resource)]
pub struct BeforeQuitting(pub fn(&World) -> Option<Go>);

/// To the list of score tables, for a host's own screen.
pub fn open_scores() -> Go {
    Go::open(ScoreTables::default())
}

/// To the settings, for a host's own screen.
pub fn open_settings() -> Go {
    Go::open(SettingsScreen::default())
}

pub(crate) fn update_top(world: &mut World) {
    // Systems may have sent `commands.go` since the last frame.
    go(world, Go::Stay);
    let next = with_top(world, |screen| screen.update());
    go(world, next);
}

/// Shows storage's notices, but never over a moving snake. They name the host's files, so a guest's
/// are for its log.
pub(crate) fn show_notices(
    stack: Res<Stack>,
    live_state: Res<State<GameState>>,
    replay: Option<Res<ReplayWorld>>,
    mut notices: ResMut<Notices>,
    mut shown: ResMut<ShownNotices>,
    mut commands: Commands,
) {
    let state = replay.map_or(**live_state, |replay| replay.state());
    if stack.top().is_none() || state == GameState::Running || notices.0.is_empty() {
        return;
    }

    let mut messages = std::mem::take(&mut notices.0);
    messages.dedup();
    shown.0.extend(messages.clone());

    let notice = Go::open(Notice::new(say!("please-note"), messages));
    commands.queue(|world: &mut World| go(world, notice));
}

/// Goes there, then wherever that leads, and then where commands have asked to.
pub(crate) fn go(world: &mut World, mut next: Go) {
    loop {
        while !matches!(next, Go::Stay) {
            next = take_step(world, next);
            repaint(world);
        }
        match world.resource_mut::<PendingNavigation>().0.pop_front() {
            Some(pending) => next = pending,
            None => return,
        }
    }
}

/// Makes one change to the stack, and returns what follows from it.
fn take_step(world: &mut World, step: Go) -> Go {
    match step {
        Go::Stay => Go::Stay,
        Go::Open(screen) => open(world, screen),
        Go::Back => Go::back_then(Go::Stay),
        Go::BackThen(next) => {
            world.resource_mut::<Stack>().close_top();
            *next
        }
        Go::BackWithKey(key) => back_with_key(world, key),
        Go::Answer(text) => pass_answer(world, &text),
        Go::Tell(message) => Go::open(Notice::new(say!("please-note"), [message])),
        Go::Play(request) => Go::PlayOn(request, play_screen()),
        Go::PlayOn(request, screen) => play(world, request, screen),
        Go::Try(request) => playtest(world, request),
        Go::SetUp(request) => Go::open(CustomGame::new(request)),
        Go::Again => play_again(world),
        Go::Race(recording) => start_on(world, play_screen(), |world| {
            lifecycle::start_race(world, *recording)
        }),
        Go::Watch(recording, source) => Replay::open(world, *recording, source, None),
        Go::Home => go_home(world),
        Go::Quit if world.contains_resource::<Playtest>() => Go::Home,
        Go::Quit => quit(world),
    }
}

fn open(world: &mut World, screen: BoxedScreen) -> Go {
    if is_refused(world, &screen) {
        return Go::Tell(say!("not-for-guests"));
    }
    world.resource_mut::<Stack>().screens.push(screen.0);
    with_top(world, |screen| screen.opened())
}

/// Closes every screen but a host's root and those under a playtest, to make way for this one.
fn replace_screens(world: &mut World, screen: BoxedScreen) -> Go {
    let kept = match world.get_resource::<Playtest>() {
        Some(playtest) => playtest.depth,
        None => usize::from(world.resource::<Stack>().has_root),
    };
    world.resource_mut::<Stack>().screens.truncate(kept);
    Go::Open(screen)
}

fn back_with_key(world: &mut World, key: Key) -> Go {
    world.resource_mut::<Stack>().close_top();

    let is_waiting = shown_state(world) == GameState::Ready;
    if is_waiting && with_top(world, |screen| screen.round_status()).is_some() {
        return with_top(world, |screen| screen.key(key));
    }
    Go::Stay
}

fn pass_answer(world: &mut World, text: &str) -> Go {
    let Some(asker) = world.resource::<Stack>().screens.len().checked_sub(2) else {
        return Go::Back;
    };

    let verdict = with_screen(world, asker, |screen| Some(screen.answer(text)));
    match verdict.unwrap_or(Ok(Go::Stay)) {
        Ok(next) => Go::back_then(next),
        Err(reason) => {
            with_top(world, |screen| screen.answer_refused(reason));
            Go::Stay
        }
    }
}

fn play_screen() -> BoxedScreen {
    BoxedScreen::new(Play::default())
}

fn is_refused(world: &World, screen: &BoxedScreen) -> bool {
    world.contains_resource::<Guest>() && !screen.0.flags().open_to_guests
}

fn play(world: &mut World, request: RoundSpec, screen: BoxedScreen) -> Go {
    // Before the round starts, so that it is not left without a screen.
    if is_refused(world, &screen) {
        return Go::Tell(say!("not-for-guests"));
    }

    world.insert_resource(Speed::default());
    start_on(world, screen, |world| {
        lifecycle::start_with_seed(world, request, None)
    })
}

fn playtest(world: &mut World, request: RoundSpec) -> Go {
    let depth = world.resource::<Stack>().screens.len();
    world.insert_resource(Speed::default());

    start_on(world, play_screen(), |world| {
        world.insert_resource(Playtest { depth });
        let started = lifecycle::start_with_seed(world, request, None);
        if started.is_err() {
            world.remove_resource::<Playtest>();
        }
        started
    })
}

/// Starts a round and shows it on this screen, or tells why it cannot be started.
fn start_on(
    world: &mut World,
    screen: BoxedScreen,
    start: impl FnOnce(&mut World) -> Result<(), SpecError>,
) -> Go {
    let had_round = world.contains_resource::<Round>();
    let Err(reason) = start(world) else {
        return replace_screens(world, screen);
    };

    // A bot that refuses has cleared the board, and the screens must not go on showing it.
    if had_round && !world.contains_resource::<Round>() {
        go(world, Go::Home);
    }
    cannot_start(reason)
}

/// The screen that showed the round shows the next one too.
fn play_again(world: &mut World) -> Go {
    if !world.contains_resource::<Round>() || world.contains_resource::<ReplayWorld>() {
        return Go::Stay;
    }

    let round_screen = find_round_screen(world);
    let was_over = state(world) == GameState::Over;
    give_up_round(world);

    // A match that is lost this way ends with its result, like any other.
    let has_lost_match = !was_over && world.query::<&MatchOver>().iter(world).next().is_some();
    if !has_lost_match && let Err(reason) = lifecycle::start_again(world) {
        go(world, Go::Home);
        return cannot_start(reason);
    }

    let Some(index) = round_screen else {
        return replace_screens(world, play_screen());
    };
    world.resource_mut::<Stack>().screens.truncate(index + 1);
    with_top(world, |screen| screen.opened())
}

/// The place on the stack of the screen that shows the live round, if there is one.
fn find_round_screen(world: &mut World) -> Option<usize> {
    let count = world.resource::<Stack>().screens.len();
    (0..count).rfind(|&index| with_screen(world, index, |screen| screen.round_status()).is_some())
}

fn cannot_start(reason: SpecError) -> Go {
    Go::open(Notice::new(say!("cannot-start"), [reason]))
}

fn go_home(world: &mut World) -> Go {
    save_unfinished_round(world);
    lifecycle::leave(world);

    if let Some(playtest) = world.remove_resource::<Playtest>() {
        let mut stack = world.resource_mut::<Stack>();
        stack.screens.truncate(playtest.depth);
        return Go::Stay;
    }
    WriteQueue::collect(world, SAVE_WAIT);
    replace_screens(world, BoxedScreen::new(MainMenu::default()))
}

fn quit(world: &mut World) -> Go {
    let before = world.get_resource::<BeforeQuitting>();
    if let Some(question) = before.and_then(|before| before.0(world)) {
        return question;
    }

    let save = save_everything(world);
    lifecycle::leave(world);

    let farewell = Farewell::new(save);
    replace_screens(world, BoxedScreen::new(farewell))
}
