//! Takes the terminal's events to the top screen.

mod events;
pub(crate) mod guard;

use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;
use bevy_time::TimeUpdateStrategy;
use ecsnake_core::host::{Action, Bindings, Keyboard, send_action_key, state};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Inbox, KeyEvent, KeyEventKind, MouseEvent, TerminalEvent};

use crate::frame::{SLICE, now, redraw_within, repaint};
use crate::hud::hint::clear_hint;
use crate::navigation::go::{AnyScreen, Go};
use crate::navigation::screen::Visitor;
use crate::navigation::stack::{Stack, top_round_status, with_top};
use crate::round::pause;
use crate::router::follow_top;
use crate::screens::help::Help;
use crate::shown::{ReplayWorld, shown_world};
use crate::widgets::key_names::cap_of;
use events::{key_of, mouse_of};
use guard::KeyGuard;

/// What the keys so far have shown about the player's keyboard and terminal.
#[derive(Default)]
pub(crate) struct KeyReader {
    keyboard: Keyboard,
    /// Only a release shows that the terminal reports them.
    releases_come: bool,
}

impl KeyReader {
    fn route(&mut self, world: &mut World, event: KeyEvent) {
        let is_release = event.kind == KeyEventKind::Release;
        self.releases_come |= is_release;
        let Some(typed) = key_of(event) else { return };
        let key = self.key_for_screen(world, typed);

        if is_release {
            send_action_key(world, key, KeyPhase::Release);
            return;
        }
        if self.releases_come && is_playing(world) {
            send_action_key(world, key, KeyPhase::Press);
        }
        route_key(world, key);
    }

    /// A screen gets the key that was pressed, whatever the layout, unless it takes text.
    fn key_for_screen(&mut self, world: &World, typed: Key) -> Key {
        let physical = self.keyboard.physical(typed);
        let takes_text = world.resource::<Stack>().top_flags().takes_text;

        // The player may have bound the letter itself.
        let bindings = world.resource::<Bindings>();
        let own_action = bindings.action(typed);
        let has_own_meaning = own_action.is_some() && own_action != bindings.action(physical);

        if takes_text || has_own_meaning {
            typed
        } else {
            physical
        }
    }
}

/// It is exclusive because each event may change the screen that gets the next.
///
/// Events that would take longer than a slice wait for the next frame. So the host is heard between
/// frames, however many keys came at once.
pub(crate) fn read_inbox(world: &mut World, mut keys: Local<KeyReader>) {
    let began = Instant::now();
    let is_real_clock = matches!(world.resource(), TimeUpdateStrategy::Automatic);

    let mut events = std::mem::take(&mut world.resource_mut::<Inbox>().0).into_iter();
    while let Some(event) = events.next() {
        match event {
            TerminalEvent::Key(event) => keys.route(world, event),
            TerminalEvent::Mouse(event) => route_mouse(world, event),
            TerminalEvent::Paste(text) => route_paste(world, &text),
            TerminalEvent::FocusLost | TerminalEvent::Reset => pause(world),
        }

        if is_real_clock && began.elapsed() > SLICE {
            world.resource_mut::<Inbox>().0 = events.collect();
            redraw_within(world, Duration::ZERO);
            return;
        }
    }
}

fn is_playing(world: &mut World) -> bool {
    !world.contains_resource::<ReplayWorld>() && top_round_status(world).is_some()
}

fn route_key(world: &mut World, key: Key) {
    let action = world.resource::<Bindings>().action(key);
    let asks_for_help = asks_for_help(world, key);
    let is_deliberate = asks_for_help || matches!(action, Some(Action::Quit | Action::Restart));
    let now = now(world);
    let mut guard = world.resource_mut::<KeyGuard>();
    if guard.swallows(key, is_deliberate, now) {
        return;
    }

    let was_running = state(shown_world(world)) == GameState::Running;
    if !was_running || action == Some(Action::Pause) {
        clear_hint(world);
    }

    follow_top(world, |screen, world| {
        if action == Some(Action::Quit) && !screen.flags().takes_every_key {
            return Go::Quit;
        }
        if asks_for_help && let Some(help) = help_for(screen, world) {
            pause(world);
            return Go::open(help);
        }
        screen.key(world, key)
    });

    // Steering changes nothing on screen by itself, so it must not cost a whole repaint.
    if !was_running || action.is_some_and(|action| action.turn().is_none()) {
        repaint(world);
    }
}

/// F1 always does. So does `?`, unless it is text or is bound to something.
fn asks_for_help(world: &World, key: Key) -> bool {
    if key != Key::Char('?') {
        return key == Key::F1;
    }

    let bindings = world.resource::<Bindings>();
    let round = world.get_resource::<Round>();
    let rule_actions = round.map(Round::actions).unwrap_or_default();
    let is_bound =
        bindings.action(key).is_some() || bindings.rule_action(key, rule_actions).is_some();

    !is_bound && !world.resource::<Stack>().top_flags().takes_text
}

fn help_for(screen: &mut dyn AnyScreen, world: &mut World) -> Option<Help> {
    let mut keys = screen.keys(world);
    if keys.is_empty() {
        return None;
    }
    if !screen.flags().takes_every_key {
        let meaning = if world.contains_resource::<Visitor>() {
            say!("quit")
        } else {
            say!("help-quit")
        };
        keys.push((cap_of(world.resource(), Action::Quit), meaning));
    }

    let round = shown_world(world).get_resource::<Round>();
    Some(Help::new(keys, world.resource(), round.map(Round::spec)))
}

fn route_mouse(world: &mut World, event: MouseEvent) {
    if let Some(mouse) = mouse_of(event) {
        follow_top(world, |screen, world| screen.mouse(world, mouse));
        repaint(world);
    }
}

fn route_paste(world: &mut World, text: &str) {
    with_top(world, |screen, _| screen.paste(text));
    repaint(world);
}
