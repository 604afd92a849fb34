//! Takes the terminal's events to the top screen.

mod events;
pub(crate) mod guard;
mod keys;

use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;
use bevy_time::TimeUpdateStrategy;
use ecsnake_core::host::{Action, send_action_key};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Inbox, TerminalEvent};

use crate::frame::{DrawnMenu, SLICE, redraw_within, repaint};
use crate::hud::hint::clear_hint;
use crate::navigation::go::Go;
use crate::navigation::screen::Visitor;
use crate::navigation::stack::{Stack, with_top};
use crate::options::UiOptions;
use crate::play::pause::pause;
use crate::router::go;
use crate::screens::help::Help;
use crate::shown::{ReplayWorld, shown_state, shown_world};
use crate::widgets::clicks::keys_for;
use crate::widgets::key_names::cap_of;
use crate::widgets::mouse::Mouse;
use events::mouse_of;
use keys::{Keystroke, Meaning, read_key};

/// It is exclusive because each event may change the screen that gets the next.
///
/// Events that would take longer than a slice wait for the next frame. So the host is heard between
/// frames, however many keys came at once.
pub(crate) fn read_inbox(world: &mut World) {
    let began = Instant::now();
    let is_real_clock = matches!(world.resource(), TimeUpdateStrategy::Automatic);

    let mut events = std::mem::take(&mut world.resource_mut::<Inbox>().0).into_iter();
    while let Some(event) = events.next() {
        match event {
            TerminalEvent::Key(event) => {
                let stroke = world.run_system_cached_with(read_key, event);
                if let Some(stroke) = stroke.expect("its parameters always exist") {
                    deliver_key(world, &stroke);
                }
            }
            TerminalEvent::Mouse(event) => {
                if let Some(mouse) = mouse_of(event) {
                    deliver_mouse(world, mouse);
                }
            }
            TerminalEvent::Paste(text) => {
                with_top(world, |screen| screen.paste(&text));
                repaint(world);
            }
            TerminalEvent::FocusLost | TerminalEvent::Reset => pause(world),
        }

        if is_real_clock && began.elapsed() > SLICE {
            world.resource_mut::<Inbox>().0 = events.collect();
            redraw_within(world, Duration::ZERO);
            return;
        }
    }
}

fn deliver_mouse(world: &mut World, mouse: Mouse) {
    let flags = world.resource::<Stack>().top_flags();
    if flags.wants_mouse {
        let next = with_top(world, |screen| screen.mouse(mouse));
        go(world, next);
        return repaint(world);
    }
    // It would take the arrows for what was typed.
    if flags.takes_text {
        return;
    }

    for key in keys_for(mouse, &world.resource::<DrawnMenu>().clickables) {
        world.resource_mut::<DrawnMenu>().clickables.clear();
        let next = with_top(world, |screen| screen.key(key));
        go(world, next);
        repaint(world);
    }
}

fn deliver_key(world: &mut World, stroke: &Keystroke) {
    // The round hears directly of a key that is held. A screen passes on only taps.
    let is_heard = match stroke.phase {
        KeyPhase::Release => true,
        KeyPhase::Press if !world.contains_resource::<ReplayWorld>() => {
            with_top(world, |screen| screen.round_status()).is_some()
        }
        _ => false,
    };
    if is_heard {
        send_action_key(world, stroke.key, stroke.phase);
    }
    if stroke.meaning == Meaning::Nothing {
        return;
    }

    world.resource_mut::<DrawnMenu>().clickables.clear();
    let was_running = shown_state(world) == GameState::Running;
    if !was_running || stroke.action == Some(Action::Pause) {
        clear_hint(world);
    }

    let next = if stroke.meaning == Meaning::Quit {
        Go::Quit
    } else if stroke.meaning == Meaning::Help
        && let Some(help) = help_for_top_screen(world)
    {
        pause(world);
        Go::open(help)
    } else {
        with_top(world, |screen| screen.key(stroke.key))
    };
    go(world, next);

    // Steering changes nothing on screen by itself, so it must not cost a whole repaint.
    if !was_running || stroke.action.is_some_and(|action| action.turn().is_none()) {
        repaint(world);
    }
}

fn help_for_top_screen(world: &mut World) -> Option<Help> {
    let mut keys = with_top(world, |screen| screen.keys());
    if keys.is_empty() {
        return None;
    }
    if !world.resource::<Stack>().top_flags().takes_every_key {
        let meaning = if world.contains_resource::<Visitor>() {
            say!("quit")
        } else {
            say!("help-quit")
        };
        keys.push((cap_of(world.resource(), Action::Quit), meaning));
    }
    if world.resource::<UiOptions>().is_touch {
        keys.clear();
    }

    let round = shown_world(world).get_resource::<Round>();
    Some(Help::new(keys, world.resource(), round.map(Round::spec)))
}
