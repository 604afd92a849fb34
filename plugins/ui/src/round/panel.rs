//! The side panel and the bottom line.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, Kind, LooksInPlay, Registry, a_person_steers};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;
use ecsnake_terminal::{Style, width};

use super::board::{FOOD_MARKS, ITEM_MARKS};
use super::layout::{Layout, Scale};
use super::{Scene, Watching, hint::Hint, snakes};
use crate::menu::{cap, cap_of};
use crate::paint::{Painter, Rect};
use crate::skin::{Skin, Sprite};

pub(super) fn draw(world: &World, paint: &mut Painter, layout: &Layout, status: &str) {
    let mut bottom = layout.bottom;
    let message = world.resource::<Hint>().text().unwrap_or(status);
    paint.fill(bottom, Style::PLAIN);
    match layout.panel {
        Some(panel) => draw_panel(world, paint, panel, layout.scale),
        None if bottom.height > 1 || message.is_empty() => {
            paint.centre(bottom.take_top(1), &folded(world), Style::PLAIN)
        }
        None => {
            let figures = folded(world);
            let room = bottom.width - width(message) - 2;
            paint.left(bottom.take_left(room.clamp(0, width(&figures))), &figures, Style::PLAIN);
        }
    }
    paint.centre(bottom, message, paint.skin.accent());
}

/// Who is in a seat, if that is known.
fn player_name(world: &World, seat: usize) -> Option<String> {
    let spec = world.resource::<Round>().spec();
    match &spec.players[seat] {
        Player::Bot(id) => Some(id.clone()),
        _ if spec.humans() > 1 || world.contains_resource::<Watching>() => None,
        _ => Some(world.resource::<Settings>().name.to_string()),
    }
}

/// The seat's number, as its head wears it, and who is in it.
pub(crate) fn seat_name(world: &World, seat: usize) -> String {
    let number = seat + 1;
    player_name(world, seat).map_or(format!("Player {number}"), |name| format!("P{number} {name}"))
}

/// The labelled figures of the round, the most wanted first.
fn figures(world: &World) -> Vec<(&'static str, String)> {
    let round = world.resource::<Round>();
    let mut figures = Vec::new();
    if let (Some((snake, score)), 1) = (snakes(world).next(), round.snakes().len()) {
        figures.push(("Score", score.to_string()));
        let best = world
            .resource::<Scene>()
            .best
            .map(|best| if round.counts() { best.max(score) } else { best });
        figures.extend(best.map(|best| ("Best", best.to_string())));
        figures.push(("Length", snake.length().to_string()));
    }
    figures.push(("Level", world.resource::<Tempo>().level().to_string()));
    figures.push((
        "Speed",
        round.spec().tick_ms.map_or(round.spec().difficulty.to_string(), |ms| format!("{ms} ms")),
    ));
    figures
}

fn folded(world: &World) -> String {
    let many = world.resource::<Round>().snakes().len() > 1;
    let lengths = snakes(world).filter(|(snake, _)| many && snake.is_alive());
    let mut parts: Vec<_> = lengths
        .map(|(snake, _)| format!("P{} {}", snake.seat().index() + 1, snake.length()))
        .collect();
    parts.extend(figures(world).iter().map(|(label, value)| format!("{label} {value}")));
    // A plugin's countdown matters more than the speed, if the line must be cut.
    parts.splice(
        1..1,
        world.resource::<Hud>().lines().map(|(label, value)| format!("{label} {value}")),
    );
    parts.join("  ")
}

fn draw_panel(world: &World, paint: &mut Painter, mut area: Rect, scale: Scale) {
    let (skin, round, registry) =
        (paint.skin, world.resource::<Round>(), world.resource::<Registry>());
    // In ASCII those two always mean a head and food.
    let plain =
        |text: &str| if skin.ascii { text.replace(['@', '*'], "?") } else { text.to_owned() };
    paint.fill(area, Style::PLAIN);
    area.take_top(1);
    let mode = registry.entry(Kind::Mode, &round.spec().mode).map_or("", |mode| &mode.title);
    let place = round.spec().level.as_ref().map_or(mode, |level| level.title());
    if round.snakes().len() == 1 {
        paint.left(
            area.take_top(1),
            &plain(player_name(world, 0).as_deref().unwrap_or("Replay")),
            skin.accent(),
        );
        paint.left(area.take_top(1), &plain(place), skin.faint());
        let modifiers: Vec<_> = round.spec().modifiers.iter().map(|id| format!("+{id}")).collect();
        for line in textwrap::wrap(&modifiers.join(" "), area.width as usize)
            .iter()
            .filter(|line| !line.is_empty())
            .take(3)
        {
            paint.left(area.take_top(1), line, skin.faint());
        }
        area.take_top(1);
    } else {
        for (seat, (snake, _)) in snakes(world).enumerate() {
            let row = keyed_row(paint, &mut area, skin.body(seat));
            let (length, style) = match snake.is_alive() {
                true => (snake.length().to_string(), Style::PLAIN),
                false => ("out".to_owned(), skin.faint()),
            };
            paint.pair(row, (&plain(&seat_name(world, seat)), style), (&length, style.bold()));
        }
        area.take_top(1);
    }
    for (label, value) in figures(world) {
        paint.pair(area.take_top(1), (label, Style::PLAIN), (&value, Style::PLAIN.bold()));
    }
    for (label, value) in world.resource::<Hud>().lines() {
        paint.pair(
            area.take_top(1),
            (label, Style::PLAIN),
            (&plain(value), skin.role(Role::Prize).bold()),
        );
    }
    area.take_top(1);
    let food = (!skin.ascii).then_some(LookId("food"));
    for id in food.iter().chain(&world.resource::<LooksInPlay>().0) {
        let Some(look) = registry.look(id.0) else { continue };
        let sprite = skin.look(look);
        let glyphs = match (scale, skin.by_shape, id.0) {
            (Scale::Half, true, "food") => FOOD_MARKS,
            (Scale::Half, true, _) => ITEM_MARKS,
            (Scale::Half, false, _) => ['▄', ' '],
            _ => sprite.glyphs,
        };
        let row = keyed_row(paint, &mut area, Sprite { glyphs, ..sprite });
        paint.left(row, look.title(), skin.faint());
    }
    let keys = keys(world, skin);
    area.take_top((area.height - 1 - keys.len() as i32).max(0));
    for (key, meaning) in keys {
        paint.pair(area.take_top(1), (&plain(&key), Style::PLAIN), (meaning, skin.faint()));
    }
}

/// Takes a row, starts it with a sprite, and returns the rest of it.
fn keyed_row(paint: &mut Painter, area: &mut Rect, sprite: Sprite) -> Rect {
    let mut row = area.take_top(1);
    paint.left(row.take_left(3), &sprite.text(), sprite.style);
    row
}

fn keys(world: &World, skin: Skin) -> Vec<(String, &'static str)> {
    let key = |action| cap_of(world, action);
    let humans = world.resource::<Round>().spec().humans();
    let replay = world.contains_resource::<Watching>();
    let mut keys = Vec::new();
    if !replay && world.resource::<Round>().outcome().is_some() {
        return keys;
    }
    if replay {
        keys.push((skin.pick("← →", "Left/Right").to_owned(), "seek"));
        keys.push((skin.pick("↑ ↓", "Up/Down").to_owned(), "step"));
    }
    if a_person_steers(world) {
        let first = hand(world, [Action::Up, Action::Left, Action::Down, Action::Right]);
        let second = hand(
            world,
            [Action::SecondUp, Action::SecondLeft, Action::SecondDown, Action::SecondRight],
        );
        keys.extend([first, second].into_iter().zip(if humans > 1 {
            ["player 1", "player 2"]
        } else {
            ["steer"; 2]
        }));
    } else {
        keys.push((format!("{} {}", key(Action::Faster), key(Action::Slower)), "speed"));
    }
    keys.push((key(Action::Pause), "pause"));
    let mut seats = snakes(world).zip(&world.resource::<Round>().spec().players);
    let first_person = seats.find(|(_, player)| **player == Player::Human);
    if !replay && first_person.is_some_and(|((snake, _), _)| snake.is_alive()) {
        keys.push((
            key(Action::Handover),
            if a_person_steers(world) { "bot plays" } else { "you play" },
        ));
    }
    keys.push((cap(Key::Esc), if replay { "back" } else { "menu" }));
    keys.push((key(Action::Quit), "quit"));
    keys
}

fn hand(world: &World, actions: [Action; 4]) -> String {
    match actions.map(|action| world.resource::<Bindings>().keys(action).first().copied()) {
        [Some(Key::Up), Some(Key::Left), Some(Key::Down), Some(Key::Right)] => "Arrows".to_owned(),
        keys => keys.into_iter().flatten().map(cap).collect(),
    }
}
