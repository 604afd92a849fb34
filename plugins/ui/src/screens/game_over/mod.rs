//! How the round ended, and what to do next.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Animations, Registry, snakes};
use ecsnake_core::prelude::*;
use ecsnake_storage::{LastResult, Standing, next_round};
use ecsnake_terminal::Style;

use crate::board::sight::crashes;
use crate::frame::{now, redraw_within};
use crate::hud::scene::Scene;
use crate::navigation::screen::{EndScreen, Go, Place, Screen};
use crate::screens::prompt::Prompt;
use crate::screens::replay::Replay;
use crate::screens::scores::board::ScoreBoard;
use crate::shown::Playtest;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem, action, cap_of};
use crate::widgets::paint::{Painter, wrap};
use crate::widgets::rect::Rect;

const COLUMNS: i32 = 36;
/// The end of the round plays out for this long before the box covers it, unless a key comes.
const BOX_DELAY: Duration = Duration::from_millis(650);

pub(crate) struct GameOver {
    menu: Menu,
    hidden_until: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Pick {
    Again,
    Name,
    Replay,
    Scores,
    Home,
    Quit,
}

impl GameOver {
    pub fn new(world: &World) -> Self {
        Self {
            menu: Menu::default(),
            hidden_until: world
                .resource::<Animations>()
                .0
                .then(|| now(world) + BOX_DELAY),
        }
    }
}

fn last_result(world: &World) -> Option<&LastResult> {
    if world.contains_resource::<Playtest>() {
        return None;
    }
    world.get_resource()
}

fn items(world: &World) -> Vec<MenuItem<Pick>> {
    let again = say!(if next_round(world).is_some() {
        "next-round"
    } else {
        "play-again"
    });
    let mut items = vec![MenuItem::new(Pick::Again, again).showing(cap_of(world, Action::Restart))];
    let Some(last) = last_result(world) else {
        items.push(MenuItem::new(Pick::Home, say!("back")));
        return items;
    };
    if let Standing::Ranked { entry, .. } = &last.standing {
        items.push(MenuItem::new(Pick::Name, say!("name")).showing(&entry.name));
    }
    items.extend([
        MenuItem::new(Pick::Replay, say!("watch-replay")),
        MenuItem::new(Pick::Scores, say!("scores")),
        MenuItem::new(Pick::Home, say!("main-menu")),
        MenuItem::new(Pick::Quit, say!("quit")).showing(cap_of(world, Action::Quit)),
    ]);
    items
}

impl Screen for GameOver {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.hidden_until = None;
        if action(world, key) == Some(Action::Restart) {
            return Go::to(Place::Again);
        }
        match self.menu.handle(world, &items(world), key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Chosen(Pick::Again, _) => Go::to(Place::Again),
            MenuEvent::Chosen(Pick::Name, _) => Go::open(Prompt::for_name(world, true)),
            MenuEvent::Chosen(Pick::Replay, _) => {
                let recording = world.resource::<LastResult>().recording.clone();
                Replay::open(world, recording, say!("last-round"))
            }
            MenuEvent::Chosen(Pick::Scores, _) => Go::open(ScoreBoard::of_round(world)),
            MenuEvent::Back | MenuEvent::Chosen(Pick::Home, _) => Go::Home,
            MenuEvent::Chosen(Pick::Quit, _) => Go::Quit,
        }
    }

    fn update(&mut self, world: &mut World) -> Go {
        if let Some(until) = self.hidden_until {
            let wait = until.saturating_sub(now(world));
            redraw_within(world, wait);
            if !wait.is_zero() {
                return Go::Stay;
            }
            self.hidden_until = None;
        }

        match world.remove_resource::<EndScreen>() {
            Some(EndScreen(screen)) => Go::Open(screen),
            None => Go::Stay,
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let outcome = world.get_resource::<Round>().and_then(Round::outcome);
        let (Some(outcome), None) = (outcome, self.hidden_until) else {
            return;
        };
        let (title, mut lines) = match world.resource::<Round>().snakes().len() {
            1 => verdict(world, outcome, paint),
            _ => standings(world, outcome, paint),
        };
        let summary = world
            .resource::<Hud>()
            .summary()
            .iter()
            .flat_map(|line| wrap(line, COLUMNS - 4));
        lines.extend(summary.map(|line| (line, paint.role(Role::Prize).bold())));
        let items = items(world);
        let area = clear_of_the_crash(
            world,
            paint.screen(),
            (lines.len() + items.len()) as i32 + 4,
        );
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

type Line = (String, Style);

fn festive(paint: &Painter, text: String) -> Line {
    (
        format!("{0} {text} {0}", paint.pick("★", "!!")),
        paint.role(Role::Prize).bold(),
    )
}

/// The word for a cause, which a plugin's catalogue may translate as `cause-WORD`.
fn cause_of(world: &World, death: Option<Death>) -> String {
    let word = death.map_or("none".to_owned(), |death| death.cause.to_string());
    world
        .resource::<Registry>()
        .phrase(&format!("cause-{word}"), &word)
}

fn standings(world: &World, outcome: Outcome, paint: &Painter) -> (String, Vec<Line>) {
    let winner = outcome.winner.map_or(say!("draw"), |seat| {
        say!(
            "wins",
            name = &world.resource::<Scene>().seat_names[seat.index()]
        )
    });
    let fates = (1..).zip(snakes(world)).map(|(number, (snake, score))| {
        (
            say!(
                "standing",
                number,
                score,
                cause = cause_of(world, snake.death())
            ),
            Style::PLAIN,
        )
    });
    // The box may hide the panel, and with it the match's tally.
    let registry = world.resource::<Registry>();
    let tally = world.resource::<Hud>().lines().map(|(label, value)| {
        (
            format!("{} {value}", registry.label(label)),
            Style::PLAIN.bold(),
        )
    });
    (
        say!("round-over"),
        [festive(paint, winner)]
            .into_iter()
            .chain(fates)
            .chain(tally)
            .collect(),
    )
}

fn verdict(world: &World, outcome: Outcome, paint: &Painter) -> (String, Vec<Line>) {
    let Some((snake, score)) = snakes(world).next() else {
        return Default::default();
    };
    let (title, cause) = match outcome.ending {
        Ending::Filled => (say!("you-win"), festive(paint, say!("board-full"))),
        Ending::Won => (say!("you-win"), festive(paint, say!("goal-reached"))),
        Ending::Timeout => (say!("time-up"), (say!("made-it"), Style::PLAIN)),
        _ => (
            say!("game-over"),
            (
                say!("fate", cause = cause_of(world, snake.death())),
                Style::PLAIN,
            ),
        ),
    };
    let mut lines = vec![
        cause,
        (
            say!("score-and-length", score, length = snake.length()),
            Style::PLAIN.bold(),
        ),
    ];
    lines.extend(standing_line(world, paint));
    (title, lines)
}

/// What became of the score, if that is worth a line.
fn standing_line(world: &World, paint: &Painter) -> Option<Line> {
    let spec = world.resource::<Round>().spec();
    let has_table = world.resource::<Registry>().ranking(spec) != Ranking::Unranked;

    let text = match last_result(world)?.standing {
        Standing::Ranked { place: 0, .. } => return Some(festive(paint, say!("new-record"))),
        Standing::Ranked { place, .. } => say!("top-ten-place", place = place + 1),
        Standing::FinishedBefore => say!("finished-before"),
        Standing::NotEligible if has_table => say!("does-not-rank"),
        Standing::NotEligible | Standing::TooLow => return None,
    };
    Some((text, paint.faint()))
}

/// The most central place for the box that leaves the fatal spot, and a little round it, in view.
fn clear_of_the_crash(world: &World, screen: Rect, rows: i32) -> Rect {
    let middle = screen.centred(COLUMNS, rows);
    let Some(layout) = world.resource::<Scene>().layout else {
        return middle;
    };
    let spots: Vec<_> = crashes(world)
        .into_iter()
        .map(|cell| layout.place(cell))
        .collect();
    let ideal = layout.board.x + (layout.board.width - middle.width) / 2;
    let places = (0..=screen.width - middle.width).map(|x| Rect { x, ..middle });
    let hidden = |place: Rect, margin: i32| {
        spots
            .iter()
            .filter(|spot| place.inset(-margin, -1).contains(spot.x, spot.y))
            .count()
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
