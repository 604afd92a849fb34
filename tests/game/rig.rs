//! The whole app on the mocked clock, with an emulator for its terminal.

use std::{fs, path::Path, sync::Arc, time::Duration};

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_time::TimeUpdateStrategy;
use ecsnake::{BundledPlugins, prelude::*};
use ecsnake_core::{CorePlugin, host};
use ecsnake_storage::{StoragePlugin, Store, WriteQueue};
use ecsnake_terminal::KeyCode;
use ecsnake_terminal::{
    Abilities, Alarm, Canvas, Colours, Inbox, Output, TerminalEvent, TerminalPlugin,
};
use ecsnake_ui::{UiOptions, UiPlugin};

pub const SECOND: Duration = Duration::from_secs(1);

pub struct Rig {
    pub app: App,
    terminal: vt100::Parser,
    /// What the last frame wrote.
    pub written: Vec<u8>,
    /// When the last frame asked to be woken.
    pub alarm: Option<Duration>,
    /// Whether a frame returns with work still under way.
    pub impatient: bool,
}

/// What the flags ask for, and what the terminal can show.
pub fn ui(ascii: bool, colour: bool) -> (UiOptions, Abilities) {
    let colours = if colour { Colours::Many } else { Colours::None };
    let (featured_bot, opponent) = ("autopilot".to_owned(), "greedy".to_owned());
    let ui = UiOptions {
        ascii,
        language: None,
        locales: Vec::new(),
        entropy: 1,
        featured_bot,
        opponent,
    };
    (
        ui,
        Abilities {
            colours,
            ..Abilities::default()
        },
    )
}

pub fn spec(change: impl FnOnce(&mut RoundSpec)) -> RoundSpec {
    let mut spec = RoundSpec::default();
    change(&mut spec);
    spec
}

/// A round in which the first food lies straight ahead, so that running right scores and replays.
pub fn scoring() -> RoundSpec {
    spec(|spec| spec.seed = 16)
}

pub fn sized(size: &str) -> RoundSpec {
    spec(|spec| spec.size = size.parse().unwrap())
}

/// The names in a folder that contain `part`.
pub fn files(folder: &Path, part: &str) -> Vec<String> {
    let names = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.contains(part)).collect()
}

/// vt100 cannot be one cell wide or high, so a smaller window is a corner of a larger emulator.
fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(
        rows.max(2).try_into().unwrap(),
        columns.max(2).try_into().unwrap(),
        0,
    )
}

impl Rig {
    /// At 80x24, keeping its files in `home`, with no screen open yet.
    pub fn with(home: &Path, (ui, abilities): (UiOptions, Abilities)) -> Self {
        let mut app = App::new();
        app.add_plugins((
            CorePlugin,
            BundledPlugins::default(),
            TerminalPlugin,
            StoragePlugin(Store::within(home)),
            UiPlugin(ui),
        ))
        .insert_resource(abilities)
        .insert_resource(host::Recipe(Arc::new(|app| {
            _ = app.add_plugins(BundledPlugins::default())
        })));
        Self {
            app,
            terminal: emulator(80, 24),
            written: Vec::new(),
            alarm: None,
            impatient: false,
        }
    }

    pub fn menu(home: &Path) -> Self {
        Self::with(home, ui(false, true)).at_menu()
    }

    pub fn at_menu(self) -> Self {
        let mut rig = self;
        ecsnake_ui::open_menu(rig.app.world_mut(), ecsnake::screen::Go::Stay);
        rig.frame(Duration::ZERO);
        rig
    }

    pub fn play(home: &Path, spec: RoundSpec) -> Self {
        Self::with(home, ui(false, true)).open(spec)
    }

    pub fn open(mut self, spec: RoundSpec) -> Self {
        let seed = spec.seed;
        ecsnake_ui::open_round(self.app.world_mut(), spec, Some(seed)).unwrap();
        self.frame(Duration::ZERO);
        self
    }

    pub fn frame(&mut self, time: Duration) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time))
            .update();
        // The disk, and a seek or a resume in slices, take no time on this clock.
        while !self.impatient && self.is_busy() {
            WriteQueue::collect(self.app.world_mut(), Duration::MAX);
            self.app
                .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
                .update();
        }
        self.written = self.app.world_mut().resource_mut::<Output>().take().into();
        self.terminal.process(&self.written);
        self.alarm = self.app.world_mut().resource_mut::<Alarm>().take();
        self
    }

    fn is_busy(&mut self) -> bool {
        let alarm = self.app.world_mut().resource_mut::<Alarm>().take();
        let is_busy =
            self.world().resource::<WriteQueue>().are_pending() || alarm == Some(Duration::ZERO);
        alarm
            .into_iter()
            .filter(|_| !is_busy)
            .for_each(|it| self.app.world_mut().resource_mut::<Alarm>().within(it));
        is_busy
    }

    /// Lets time pass, waking when the app asks to be woken.
    pub fn wait(&mut self, mut time: Duration) -> &mut Self {
        while !time.is_zero() {
            let frame = self.alarm.map_or(time, |alarm| alarm.min(time));
            self.frame(frame);
            time -= frame;
        }
        self
    }

    pub fn moves(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.frame(
                host::until_next_tick(self.shown_world()).expect("the round should be running"),
            );
        }
        self
    }

    /// Queues an event for the next frame.
    pub fn post(&mut self, event: TerminalEvent) -> &mut Self {
        self.app.world_mut().resource_mut::<Inbox>().0.push(event);
        self
    }

    pub fn key(&mut self, code: KeyCode) -> &mut Self {
        self.post(TerminalEvent::Key(code.into()))
            .frame(Duration::ZERO)
    }

    pub fn typed(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |rig, c| rig.key(KeyCode::Char(c)))
    }

    /// Moves the cursor down to the menu item with this label.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..30 {
            if self.text().contains(&format!("▸ {label}")) {
                return self;
            }
            self.key(KeyCode::Down);
        }
        panic!("no item {label:?} in\n{}", self.text());
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).key(KeyCode::Enter)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal = emulator(columns, rows);
        self.app
            .world_mut()
            .resource_mut::<Canvas>()
            .reset(columns, rows);
        self.post(TerminalEvent::Reset).frame(Duration::ZERO)
    }

    /// Puts food in front of the snake, runs over it into the wall, and lets the keys settle.
    /// Such a round does not replay.
    pub fn die_after_eating(&mut self, meals: i32) -> &mut Self {
        let head = self.snake().head();
        self.app
            .world_mut()
            .spawn_batch((1..=meals).map(|ahead| (Food, Position::new(head.x + ahead, head.y))));
        self.crash()
    }

    pub fn grow(&mut self, segments: u32) -> &mut Self {
        let (snake, world) = (
            self.world().resource::<Round>().snakes()[0],
            self.app.world_mut(),
        );
        world.commands().grow(snake, segments);
        world.flush();
        self
    }

    /// Runs right, into the wall, and lets the keys settle.
    pub fn crash(&mut self) -> &mut Self {
        self.key(KeyCode::Right).wait(10 * SECOND);
        assert_eq!(self.state(), GameState::Over);
        self
    }

    pub fn world(&self) -> &World {
        self.app.world()
    }

    /// The world of the round on the screen.
    pub fn shown_world(&self) -> &World {
        ecsnake_ui::shown_world(self.world())
    }

    pub fn state(&self) -> GameState {
        host::state(self.world())
    }

    pub fn tick(&self) -> u64 {
        self.world().resource::<Round>().tick()
    }

    pub fn snake(&self) -> &Snake {
        self.world()
            .get(self.world().resource::<Round>().snakes()[0])
            .unwrap()
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    /// Runs of spaces and line ends count as one space.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self
            .text()
            .replace('║', " ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(screen.contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }

    /// Checks the screen that all the diffs have built against one drawn from nothing.
    #[track_caller]
    pub fn assert_equals_full_redraw(&mut self) {
        let world = self.app.world_mut();
        let live = world.remove_resource::<Canvas>().unwrap();
        let (columns, rows) = (live.columns() as u16, live.rows() as u16);
        world.insert_resource(Canvas::new(columns, rows));
        ecsnake_ui::draw_everything(world);
        let (mut bytes, mut fresh) = (String::new(), emulator(columns, rows));
        world.resource_mut::<Canvas>().flush(&mut bytes);
        world.insert_resource(live);
        fresh.process(bytes.as_bytes());
        for (y, x) in (0..rows).flat_map(|y| (0..columns).map(move |x| (y, x))) {
            let [seen, wanted] = [self.screen(), fresh.screen()]
                .map(|screen| appearance(screen.cell(y, x).unwrap()));
            assert!(
                seen == wanted,
                "at {x},{y}: {seen:?}, not {wanted:?}\n{}\n{}",
                self.text(),
                fresh.screen().contents()
            );
        }
    }
}

fn appearance(cell: &vt100::Cell) -> Option<(&str, vt100::Color, vt100::Color, bool, bool)> {
    let blank = matches!(cell.contents(), "" | " ") && !cell.inverse();
    (!cell.is_wide_continuation()).then(|| match blank {
        true => (" ", vt100::Color::Default, cell.bgcolor(), false, false),
        false => (
            cell.contents(),
            cell.fgcolor(),
            cell.bgcolor(),
            cell.bold(),
            cell.inverse(),
        ),
    })
}
