//! How the round ended, and what to do next.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::LastResult;
use ecsnake_terminal::Style;

use super::{name::NameEntry, replay::Replay, scores::ScoreBoard};
use crate::launch;
use crate::menu::{Choice, Item, Menu, action, cap_of};
use crate::paint::{Painter, Rect};
use crate::round::{Scene, crashes, seat_name, snakes};
use crate::skin::Skin;
use crate::stack::{Go, Screen};

const COLUMNS: i32 = 34;

#[derive(Default)]
pub(crate) struct GameOver {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Pick {
    Again,
    Name,
    Replay,
    Scores,
    MainMenu,
    Quit,
}

fn items(world: &World) -> Vec<Item<Pick>> {
    let again = if launch::sequel(world).is_some() { "Next round" } else { "Play again" };
    let ranked = world.get_resource::<LastResult>().and_then(|last| last.ranked.as_ref());
    let mut items = vec![Item::new(Pick::Again, again).showing(cap_of(world, Action::Restart))];
    items.extend(ranked.map(|(_, entry)| Item::new(Pick::Name, "Name").showing(&entry.name)));
    items.extend([
        Item::new(Pick::Replay, "Watch replay"),
        Item::new(Pick::Scores, "Scores"),
        Item::new(Pick::MainMenu, "Main menu"),
        Item::new(Pick::Quit, "Quit").showing(cap_of(world, Action::Quit)),
    ]);
    items
}

impl Screen for GameOver {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        if action(world, key) == Some(Action::Restart) {
            return launch::again(world);
        }
        match self.menu.handle(world, &items(world), key) {
            Choice::Nothing => Go::Stay,
            Choice::Item(Pick::Again, _) => launch::again(world),
            Choice::Item(Pick::Name, _) => Go::open(NameEntry::for_last_result(world)),
            Choice::Item(Pick::Replay, _) => {
                let recording = world.resource::<LastResult>().recording.clone();
                Replay::open(world, recording, "The last round")
            }
            Choice::Item(Pick::Scores, _) => Go::open(ScoreBoard::new(world)),
            Choice::Back | Choice::Item(Pick::MainMenu, _) => launch::main_menu(world),
            Choice::Item(Pick::Quit, _) => Go::Quit,
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let Some(outcome) = world.get_resource::<Round>().and_then(Round::outcome) else { return };
        let (title, lines) = verdict(world, outcome, paint.skin);
        let items = items(world);
        let area =
            clear_of_the_crash(world, paint.screen(), (lines.len() + items.len()) as i32 + 4);
        let mut inside = paint.dialog(area, &title);
        let menu = inside.take_bottom(items.len() as i32);
        inside.take_top(i32::from(inside.height > lines.len() as i32));
        for (text, style) in lines {
            paint.centre(inside.take_top(1), &text, style);
        }
        self.menu.draw(paint, menu, &items);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn verdict(world: &World, outcome: Outcome, skin: Skin) -> (String, Vec<(String, Style)>) {
    let all: Vec<_> = snakes(world).collect();
    let festive = |text: &str| {
        (format!("{0} {text} {0}", skin.pick("★", "!!")), skin.role(Role::Prize).bold())
    };
    let &[(snake, score)] = &all[..] else {
        let winner = outcome.winner.map(|seat| format!("{} wins", seat_name(world, seat.index())));
        let fates = all.iter().enumerate().map(|(seat, (snake, score))| {
            let fate = snake.death().map_or("alive".to_owned(), |death| fate(death.cause));
            (format!("P{}, {score} pts: {fate}", seat + 1), Style::PLAIN)
        });
        // The box may hide the panel, and with it the match's tally.
        let tally = world
            .resource::<Hud>()
            .lines()
            .map(|(label, value)| (format!("{label} {value}"), Style::PLAIN.bold()));
        return (
            "Round over".to_owned(),
            [festive(winner.as_deref().unwrap_or("A draw"))]
                .into_iter()
                .chain(fates)
                .chain(tally)
                .collect(),
        );
    };
    let (title, cause) = match (outcome.ending, snake.death()) {
        (Ending::Filled, _) => ("You win!", festive("The board is full")),
        (Ending::Won, _) => ("You win!", festive("Goal reached")),
        (Ending::Timeout, _) => ("Time is up", ("The snake made it".to_owned(), Style::PLAIN)),
        (_, Some(death)) => {
            ("Game over", (format!("The snake {}", fate(death.cause)), Style::PLAIN))
        }
        (_, None) => ("Game over", ("The round is lost".to_owned(), Style::PLAIN)),
    };
    let mut lines =
        vec![cause, (format!("Score {score}   Length {}", snake.length()), Style::PLAIN.bold())];
    let round = world.resource::<Round>();
    match world.get_resource::<LastResult>() {
        Some(LastResult { ranked: Some((0, _)), .. }) => lines.push(festive("New record")),
        Some(LastResult { ranked: Some((place, _)), .. }) => {
            lines.push((format!("Number {} in the top ten", place + 1), skin.faint()))
        }
        Some(last)
            if !last.eligible
                && world.resource::<Registry>().ranking(round.spec()) != Ranking::Unranked =>
        {
            lines.push(("Bots and steps do not rank".to_owned(), skin.faint()));
        }
        _ => {}
    }
    (title.to_owned(), lines)
}

fn fate(cause: Cause) -> String {
    match cause {
        Cause::Wall => "hit a wall".to_owned(),
        Cause::OwnBody => "hit its own body".to_owned(),
        Cause::Snake => "hit a snake".to_owned(),
        other => format!("died of {other}"),
    }
}

/// The most central place for the box that leaves the fatal spot, and a little round it, in view.
fn clear_of_the_crash(world: &World, screen: Rect, rows: i32) -> Rect {
    let middle = screen.centred(COLUMNS, rows);
    let Some(layout) = world.resource::<Scene>().layout else { return middle };
    let spots: Vec<_> = crashes(world).map(|cell| layout.place(cell)).collect();
    let ideal = layout.board.x + (layout.board.width - middle.width) / 2;
    let places = (0..=screen.width - middle.width).map(|x| Rect { x, ..middle });
    let hidden = |place: Rect, margin: i32| {
        spots.iter().filter(|&&(x, y)| place.inset(-margin, -1).contains(x, y)).count()
    };
    places
        .min_by_key(|&place| {
            (
                hidden(place, 2),
                layout.panel.is_some_and(|panel| panel.overlaps(place)),
                hidden(place, 7),
                place.x.abs_diff(ideal),
            )
        })
        .unwrap_or(middle)
}
