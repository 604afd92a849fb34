//! The box at the end of a round: how it ended, and what to do next.

mod podium;
pub(crate) mod report;
mod result_box;

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Real, Time};
use ecsnake_core::host::{Action, Animations, Bindings};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Name, Standing, Store, next_round, rename_last_result};

use super::prompt::Prompt;
use super::scores::board::ScoreBoard;
use crate::lifecycle::{EndScreen, GameOverRow};
use crate::navigation::{
    commands::{ScreenCommands, go_where},
    go::Go,
    screen::Screen,
};
use crate::preferences::Preferences;
use crate::widgets::key_names::cap_of;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::Painter;
use report::FinishedRound;

/// The end of the round plays out for this long before the box opens, unless a key comes.
const DELAY: Duration = Duration::from_secs(1);

/// The game's usual box at the end of a round, for a screen that shows a round to open.
#[derive(Default)]
pub struct GameOver {
    menu: Menu,
    hidden_until: Option<Duration>,
}

#[derive(SystemParam)]
pub struct Data<'w, 's> {
    finished: FinishedRound<'w, 's>,
    end_screen: Option<Res<'w, EndScreen>>,
    plugin_rows: Query<'w, 's, &'static GameOverRow>,
    bindings: Res<'w, Bindings>,
    animations: Res<'w, Animations>,
    time: Res<'w, Time<Real>>,
    store: Res<'w, Store>,
    preferences: Preferences<'w, 's>,
    commands: Commands<'w, 's>,
}

#[derive(Clone, Copy)]
enum Row {
    Again,
    Plugin(fn(&mut World) -> Go),
    Name,
    Replay,
    Scores,
    Home,
    Quit,
}

fn items(data: &Data) -> Vec<MenuItem<Row>> {
    let finished = &data.finished;
    let again = match next_round(&finished.round, &finished.registry) {
        Some(_) => say!("next-round"),
        None => say!("play-again"),
    };
    let restart_key = cap_of(&data.bindings, Action::Restart);
    let mut items = vec![MenuItem::new(Row::Again, again).shortcut(restart_key)];

    let Some(result) = finished.result() else {
        items.push(MenuItem::new(Row::Home, say!("back")));
        return items;
    };

    for row in data.plugin_rows {
        items.push(MenuItem::new(Row::Plugin(row.open), (row.label)()));
    }
    items.push(MenuItem::new(Row::Replay, say!("watch-replay")));
    if finished.round.ranking() != Ranking::Unranked {
        items.push(MenuItem::new(Row::Scores, say!("scores")));
    }
    // Below the rows that are always there, so that those keep their places.
    if let Standing::Ranked { entry, .. } = &result.standing
        && data.store.fixed_name().is_none()
    {
        items.push(MenuItem::new(Row::Name, say!("name")).showing(&entry.name));
    }
    items.push(MenuItem::new(Row::Home, say!("main-menu")));

    let quit_key = cap_of(&data.bindings, Action::Quit);
    items.push(MenuItem::new(Row::Quit, say!("quit")).shortcut(quit_key));
    items
}

fn open_end_screen(world: &mut World) {
    if let Some(EndScreen(screen)) = world.remove_resource() {
        world.commands().go(Go::Open(screen));
    }
}

impl Screen<Data<'_, '_>> for GameOver {
    fn opened(&mut self, data: &mut Data) -> Go {
        if data.animations.0 {
            self.hidden_until = Some(data.time.elapsed() + DELAY);
        }
        self.update(data)
    }

    fn update(&mut self, data: &mut Data) -> Go {
        if let Some(until) = self.hidden_until {
            let wait = until.saturating_sub(data.time.elapsed());
            data.commands.redraw_within(wait);
            if !wait.is_zero() {
                return Go::Stay;
            }
            self.hidden_until = None;
        }

        if data.end_screen.is_some() {
            data.commands.queue(open_end_screen);
        }
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        self.hidden_until = None;
        if data.bindings.action(key) == Some(Action::Restart) {
            return Go::Again;
        }

        let row = match self.menu.handle(&data.bindings, &items(data), key) {
            MenuEvent::Nothing => return Go::Stay,
            MenuEvent::Back => Row::Home,
            MenuEvent::Chosen(row, _) => row,
        };
        match row {
            Row::Again => Go::Again,
            Row::Plugin(open) => {
                data.commands.queue(go_where(open));
                Go::Stay
            }
            Row::Name => Go::open(Prompt::for_name(&data.preferences.name)),
            Row::Replay => data.finished.result().map_or(Go::Stay, |result| {
                Go::Watch(Box::new(result.recording.clone()), say!("last-round"))
            }),
            Row::Scores => Go::open(ScoreBoard::of_live_round()),
            Row::Home => Go::Home,
            Row::Quit => Go::Quit,
        }
    }

    /// The name goes on this score, and on those to come.
    fn answer(&mut self, data: &mut Data, text: &str) -> Result<Go, String> {
        let name: Name = text.parse()?;
        data.preferences
            .change(|settings| settings.name = name.clone());
        data.preferences.save();
        data.commands
            .queue(move |world: &mut World| rename_last_result(world, &name));
        Ok(Go::Stay)
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        if self.hidden_until.is_some() {
            return;
        }
        let items = items(data);
        if let Some(area) = data.finished.draw(paint, paint.menu_rows(items.len())) {
            self.menu.draw(paint, area, &items);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
