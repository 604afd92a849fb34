//! The side panel and the bottom line.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Kind, LooksInPlay, Registry, snakes};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;
use ecsnake_terminal::{Color, Style, width};

use super::hint::Hint;
use super::scene::Scene;
use crate::board::figure::{Figure, Shape};
use crate::board::layout::{Layout, Scale};
use crate::board::small::{halves, single, wide};
use crate::board::trail::Link;
use crate::shown::shown_world;
use crate::theme::skin::Skin;
use crate::widgets::paint::{Painter, wrap};
use crate::widgets::rect::Rect;

pub(crate) fn draw_panel(world: &World, paint: &mut Painter, layout: &Layout, status: &str) {
    let mut bottom = layout.bottom;
    let message = plain(
        paint.skin,
        world.resource::<Hint>().text().unwrap_or(status),
    );
    paint.fill(bottom, Style::PLAIN);
    match layout.panel {
        Some(panel) => draw_beside(world, paint, panel, layout.scale),
        None if bottom.height > 1 || message.is_empty() => {
            paint.centre(bottom.take_top(1), &folded(world), Style::PLAIN)
        }
        None => {
            let figures = folded(world);
            let room = bottom.width - width(&message) - 2;
            paint.left(
                bottom.take_left(room.clamp(0, width(&figures))),
                &figures,
                Style::PLAIN,
            );
        }
    }
    paint.centre(bottom, &message, paint.accent());
}

/// In ASCII those two always mean a head and food.
fn plain(skin: Skin, text: &str) -> String {
    if skin.ascii {
        text.replace(['@', '*'], "?")
    } else {
        text.to_owned()
    }
}

/// Who is in a seat, if that is known.
fn player_name(world: &World, seat: usize) -> Option<String> {
    let round = shown_world(world).resource::<Round>();
    match &round.spec().players[seat] {
        Player::Bot(id) => Some(match id.split_once("://") {
            Some((_, address)) => address
                .rsplit_once(':')
                .map_or(address.to_owned(), |(_, port)| format!(":{port}")),
            None => world.resource::<Registry>().title(Kind::Bot, id),
        }),
        _ if round.spec().humans() > 1 || round.is_replay() => None,
        _ => Some(world.resource::<Settings>().name.to_string()),
    }
}

/// The seat's number, as its head wears it, and who is in it.
pub(crate) fn seat_name(world: &World, seat: usize) -> String {
    let number = seat + 1;
    player_name(world, seat).map_or(say!("player", number), |name| {
        say!("named-player", number, name)
    })
}

/// The labelled figures of the round, the most wanted first.
fn figures(world: &World) -> Vec<(String, String)> {
    let (shown, registry) = (shown_world(world), world.resource::<Registry>());
    let (round, mut figures) = (shown.resource::<Round>(), Vec::new());
    if let (Some((snake, score)), 1) = (snakes(shown).next(), round.snakes().len()) {
        figures.push((say!("score"), score.to_string()));
        let best = world.resource::<Scene>().best.map(|best| {
            if round.counts() {
                best.max(score)
            } else {
                best
            }
        });
        figures.extend(best.map(|best| (say!("best"), best.to_string())));
        figures.push((say!("length"), snake.length().to_string()));
        figures.extend(
            snake
                .gauges()
                .map(|(label, value)| (registry.label(label), value.to_string())),
        );
    }
    let rate = 1.0 / shown.resource::<Tempo>().step().as_secs_f64();
    figures.push((
        say!("speed"),
        say!("moves-a-second", rate = format!("{rate:.1}")),
    ));
    figures
}

fn folded(world: &World) -> String {
    let (shown, registry) = (shown_world(world), world.resource::<Registry>());
    let many = shown.resource::<Round>().snakes().len() > 1;
    let living = snakes(shown).filter(|(snake, _)| many && snake.is_alive());
    let mut parts: Vec<_> = living
        .map(|(it, _)| {
            say!(
                "named-player",
                number = it.seat().index() + 1,
                name = it.length()
            )
        })
        .collect();
    parts.extend(
        figures(world)
            .iter()
            .map(|(label, value)| format!("{label} {value}")),
    );
    // A plugin's countdown matters more than the speed, if the line must be cut.
    parts.splice(
        1..1,
        shown
            .resource::<Hud>()
            .lines()
            .map(|(label, value)| format!("{} {value}", registry.label(label))),
    );
    parts.join("  ")
}

fn draw_beside(world: &World, paint: &mut Painter, mut area: Rect, scale: Scale) {
    let (skin, shown, registry) = (paint.skin, shown_world(world), world.resource::<Registry>());
    let keys = &world.resource::<Scene>().keys;
    paint.fill(area, Style::PLAIN);
    area.take_top(1);
    match shown.resource::<Round>().snakes().len() {
        1 => draw_heading(world, paint, &mut area),
        _ => draw_seats(world, paint, &mut area),
    }
    area.take_top(1);
    for (label, value) in figures(world) {
        paint.pair(
            area.take_top(1),
            (&label, Style::PLAIN),
            (&value, Style::PLAIN.bold()),
        );
    }
    let hud = shown.resource::<Hud>();
    for (label, value) in hud.lines() {
        let style = if hud.is_urgent(label) {
            skin.role(Role::Danger).reversed()
        } else {
            skin.role(Role::Prize)
        };
        paint.pair(
            area.take_top(1),
            (&registry.label(label), Style::PLAIN),
            (&plain(skin, value), style.bold()),
        );
    }
    area.take_top(1);
    let food = (!skin.ascii).then_some(LookId("food"));
    for id in food.iter().chain(&shown.resource::<LooksInPlay>().0) {
        draw_legend(registry, paint, area.take_top(1), id.0, scale);
    }
    // With little room, the keys that any player would guess go first.
    let keys = &keys[keys.len().saturating_sub(area.height as usize).min(2)..];
    area.take_top((area.height - 1 - keys.len() as i32).max(0));
    for (key, meaning) in keys {
        paint.pair(
            area.take_top(1),
            (&plain(skin, key), Style::PLAIN),
            (meaning, paint.faint()),
        );
    }
}

fn draw_heading(world: &World, paint: &mut Painter, area: &mut Rect) {
    let (skin, registry, spec) = (
        paint.skin,
        world.resource::<Registry>(),
        shown_world(world).resource::<Round>().spec(),
    );
    let name = player_name(world, 0).unwrap_or_else(|| say!("replay"));
    paint.left(area.take_top(1), &plain(skin, &name), paint.accent());
    let place = spec
        .level
        .as_ref()
        .map_or(registry.title(Kind::Mode, &spec.mode), |it| {
            registry.level_title(it)
        });
    paint.left(area.take_top(1), &plain(skin, &place), paint.faint());
    let modifiers: Vec<_> = spec
        .modifiers
        .iter()
        .map(|id| format!("+{}", registry.title(Kind::Modifier, id)))
        .collect();
    // What two rows cannot hold is cut with a mark, and the help has it all.
    let mut lines = wrap(&modifiers.join(" "), area.width).into_iter();
    let rows = [
        lines.next().unwrap_or_default(),
        lines.collect::<Vec<_>>().join(" "),
    ];
    for row in rows.iter().filter(|row| !row.is_empty()) {
        paint.left(area.take_top(1), &plain(skin, row), paint.faint());
    }
}

fn draw_seats(world: &World, paint: &mut Painter, area: &mut Rect) {
    let (skin, seats) = (paint.skin, snakes(shown_world(world)).count());
    for (seat, (snake, _)) in snakes(shown_world(world)).enumerate() {
        let mut row = area.take_top(1);
        let link = Link {
            ahead: Some(Direction::Right),
            behind: Some(Direction::Left),
            is_tail: false,
            dark_band: false,
        };
        let body = Figure {
            shape: Shape::Body {
                seat,
                link,
                bulge: true,
            },
            color: skin.palette.body(seat, false),
        };
        draw_key(paint, &mut row, body, Scale::Square(1));
        let (mut length, style) = match snake.is_alive() {
            true => (snake.length().to_string(), Style::PLAIN),
            false => (say!("out"), paint.faint()),
        };
        let gauges: Vec<_> = snake.gauges().filter(|_| snake.is_alive()).collect();
        // A crowded panel has no row for each gauge.
        let (inline, below) = if seats > 4 {
            (&gauges[..], &[][..])
        } else {
            (&[][..], &gauges[..])
        };
        inline
            .iter()
            .for_each(|(_, value)| length += &format!("/{value}"));
        let name = match (player_name(world, seat), inline) {
            (Some(name), []) => format!("{} {name}", seat + 1),
            (None, []) => seat_name(world, seat),
            _ => (seat + 1).to_string(),
        };
        paint.pair(row, (&plain(skin, &name), style), (&length, style.bold()));
        for (label, value) in below {
            let label = format!("   {}", world.resource::<Registry>().label(label));
            paint.pair(
                area.take_top(1),
                (&label, paint.faint()),
                (&value.to_string(), Style::PLAIN),
            );
        }
    }
}

/// A look as the board shows it, and its title.
pub(crate) fn draw_legend(
    registry: &Registry,
    paint: &mut Painter,
    mut row: Rect,
    id: &str,
    scale: Scale,
) {
    let Some(look) = registry.look(id) else {
        return;
    };
    let mark = (id == "portal").then_some('1');
    draw_key(
        paint,
        &mut row,
        Figure::of_look(look, id, mark, paint.skin),
        scale,
    );
    paint.left(row, &registry.title(Kind::Look, id), paint.faint());
}

/// Starts a row with a figure, and leaves the rest of it.
fn draw_key(paint: &mut Painter, row: &mut Rect, figure: Figure, scale: Scale) {
    let (area, skin) = (row.take_left(3), paint.skin);
    let characters = match (scale, figure.shape) {
        (Scale::Half, _) => [
            halves([Some(figure), None], skin),
            halves([None, Some(figure)], skin),
        ]
        .to_vec(),
        (Scale::Narrow, _) => vec![single(figure, skin)],
        (Scale::Square(2..), Shape::Food) => vec![('●', Style::fg(figure.color))],
        (Scale::Square(2..), Shape::Glyphs(glyphs @ [one, other], _)) if one != other => {
            glyphs.map(|it| (it, skin.badge(figure.color))).to_vec()
        }
        _ => wide(figure, skin, Color::Default).to_vec(),
    };
    for (x, (glyph, style)) in (area.x..area.right())
        .zip(characters)
        .filter(|_| area.height > 0)
    {
        paint.put(x, area.y, glyph, style);
    }
}
