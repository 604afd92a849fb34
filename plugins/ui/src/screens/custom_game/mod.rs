//! Puts a round together from whatever the plugins registered.

mod data;
mod form;
mod second_person;

use ecsnake_core::host::{Kind, SpecError, mask_secrets};
use ecsnake_core::prelude::*;
use ecsnake_storage::Name;
use ecsnake_terminal::Style;

use super::prompt::Prompt;
use crate::board::layout::Layout;
use crate::board::thumbnail::Thumbnail;
use crate::navigation::go::Go;
use crate::navigation::screen::Screen;
use crate::widgets::menu::{Menu, MenuEvent, MenuItem};
use crate::widgets::paint::{Painter, wrap};
use crate::widgets::rect::Rect;
use crate::widgets::rule_names::{list, switches_on};
use data::{Data, Memory};
use form::{Field, Form, ModifierRows, Sharing};
use second_person::{give_second_name, take_second_name};

pub use data::LevelProblems;

const MENU_COLUMNS: i32 = 40;
const NOTE_ROWS: i32 = 3;
const LONGEST_ADDRESS: usize = 200;

/// The form on which the player chooses a round's rules. [`Go::SetUp`] opens it.
#[must_use]
pub struct CustomGame {
    menu: Menu,
    request: RoundSpec,
    /// It is kept apart, so that it follows its owner from seat to seat.
    second_name: Option<String>,
    /// The request as its mode completes it, or why it is refused.
    prepared: Result<RoundSpec, String>,
    preview: Thumbnail,
    /// If it opens with the last choices, and stores the next.
    memory: Option<Memory>,
    button: Option<Button>,
    sharing: Option<Sharing>,
    shows_more: bool,
    modifiers: ModifierRows,
}

/// Takes the place of Start.
struct Button {
    label: String,
    action: Box<dyn FnMut(RoundSpec) -> Go + Send + Sync>,
}

impl CustomGame {
    /// Set to this round, with bots in any seats that it lacks.
    pub fn new(request: RoundSpec) -> Self {
        Self {
            menu: Menu::default(),
            prepared: Ok(request.clone()),
            preview: Thumbnail::empty(&request),
            request,
            second_name: None,
            memory: None,
            button: None,
            sharing: None,
            shows_more: false,
            modifiers: ModifierRows::Listed,
        }
    }

    /// It opens as the player last started it for this mode, if they ever have.
    pub fn remembering(mut self) -> Self {
        let mode = Some(self.request.mode.clone());
        self.memory = Some(Memory { mode });
        self
    }

    /// With this label on its first row, and `action` in place of starting the round.
    pub fn button(
        mut self,
        label: impl Into<String>,
        action: impl FnMut(RoundSpec) -> Go + Send + Sync + 'static,
    ) -> Self {
        self.button = Some(Button {
            label: label.into(),
            action: Box::new(action),
        });
        self
    }

    /// For a round that several share, under this title. It offers only the modes and modifiers
    /// that can be played so, less those of these ids. Its seats take bots, which give way to people.
    pub fn shared(mut self, title: impl Into<String>, without: &'static [&'static str]) -> Self {
        self.sharing = Some(Sharing {
            title: title.into(),
            without,
        });
        self
    }

    /// With the last choices, or else with this round.
    pub(crate) fn as_last_time(usual: RoundSpec) -> Self {
        Self {
            memory: Some(Memory { mode: None }),
            ..Self::new(usual)
        }
    }

    fn form<'a>(&self, data: &'a Data) -> Form<'a> {
        Form {
            registry: &data.registry,
            progress: &data.progress,
            usual_board: data.settings.board,
            // Swipes steer one snake.
            most_people: if data.options.is_touch {
                1
            } else {
                RoundSpec::MOST_HUMANS
            },
            opponent: &data.options.opponent,
            takes_addresses: data.guest.is_none(),
            sharing: self.sharing.clone(),
            shows_more: self.shows_more,
            modifiers: self.modifiers,
        }
    }

    fn named_request(&self) -> RoundSpec {
        let mut request = self.request.clone();
        if let Some(name) = &self.second_name {
            give_second_name(&mut request, name);
        }
        request
    }

    fn prepare(&mut self, data: &mut Data) {
        self.request.seed = data.seeds.peek();
        let prepared = data.registry.prepare(self.named_request(), &data.progress);
        self.prepared = prepared.map_err(|refusal| refusal.to_string());
        let preview = data.preview(self.shown(), self.prepared.is_ok());
        self.preview = preview.on(data.terrains.of(self.shown()));
    }

    /// The values shown are those that the round would have, since a mode may set some itself.
    fn shown(&self) -> &RoundSpec {
        self.prepared.as_ref().unwrap_or(&self.request)
    }

    fn items(&self, data: &Data) -> Vec<MenuItem<Field>> {
        let start = match &self.button {
            Some(button) => button.label.clone(),
            None => say!("start"),
        };
        let mut items = vec![MenuItem::new(Field::Start, start)];
        items.extend(self.form(data).items(&self.request, self.shown()));
        items
    }

    fn adjust(&mut self, data: &mut Data, field: &Field, steps: i32) {
        let shown = self.shown().clone();
        self.form(data)
            .adjust(&mut self.request, &shown, field, steps);
        self.prepare(data);

        // Rows may have come or gone above this one.
        self.menu.select(&self.items(data), field);
    }

    /// Gives it the last seat.
    fn seat_bot_at(&mut self, data: &mut Data, address: &str) -> Result<(), String> {
        let bot = match data.registry.trust_address(address) {
            Ok(id) => id,
            Err(SpecError::Refused(reason)) => return Err(reason),
            Err(SpecError::Unknown { .. }) => return Err(say!("bad-address")),
        };
        if let Some(last) = self.request.players.last_mut() {
            *last = Player::Bot(bot);
        }
        Ok(())
    }

    fn start(&mut self, data: &mut Data) -> Go {
        let request = self.named_request();
        match (&mut self.button, &self.prepared) {
            (Some(button), Ok(_)) => (button.action)(request),
            (Some(_), Err(reason)) => Go::Tell(say!("cannot-start-because", reason)),
            (None, prepared) => {
                if let Some(memory) = &self.memory
                    && prepared.is_ok()
                {
                    data.remember(memory.clone(), request.clone());
                }
                Go::Play(request)
            }
        }
    }

    /// The board, and below it all that is on, since the list may have scrolled that away.
    fn draw_summary(&self, data: &Data, paint: &mut Painter, mut area: Rect) {
        let on = switches_on(&data.registry, self.shown());
        if !on.is_empty() {
            let text = say!("switched-on", list = list(&on));
            let rows = wrap(&text, area.width).len() as i32;
            let style = paint.role(Role::Prize).bold();
            paint.paragraph(area.take_bottom(rows + 1), &text, style);
        }
        self.preview.draw(paint, area);
    }

    fn warning(&self, data: &Data, paint: &Painter, field: &Field) -> Option<String> {
        if let Err(reason) = &self.prepared {
            return Some(say!("cannot-start-because", reason));
        }

        let size = self.shown().size;
        if Layout::fit(size, paint.screen(), paint.skin).is_none() {
            let (columns, rows) = Layout::least_window(size, paint.skin);
            let need = format!("{columns}x{rows}");
            return Some(say!("needs-window", size, need));
        }

        if *field != Field::Level || data.guest.is_some() {
            return None;
        }
        let (first, others) = data.level_problems.as_ref()?.0.split_first()?;
        Some(say!("level-problems", first, others = others.len()))
    }

    /// A mode's own form goes by the mode's name, for as long as that mode is chosen.
    fn title(&self, data: &Data) -> String {
        if let Some(sharing) = &self.sharing {
            return sharing.title.clone();
        }
        match self.memory.as_ref().and_then(|memory| memory.mode.as_ref()) {
            Some(mode) if *mode == self.request.mode => data.registry.title(Kind::Mode, mode),
            _ => say!("new-game"),
        }
    }
}

impl Screen<Data<'_, '_>> for CustomGame {
    fn opened(&mut self, data: &mut Data) -> Go {
        if let Some(memory) = &self.memory
            && let Some(last) = data.last_choices(memory)
        {
            self.request = last;
        }
        self.second_name = take_second_name(&mut self.request);
        self.form(data).fill_seats(&mut self.request);
        if self.request.players.len() > 1 {
            self.modifiers = ModifierRows::Folded;
        }
        self.prepare(data);
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        match self.menu.handle(&data.bindings, &self.items(data), key) {
            MenuEvent::Nothing => Go::Stay,
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(Field::Address, _) => {
                let prompt = Prompt::new(say!("add-address"), "", LONGEST_ADDRESS);
                Go::open(prompt.masked(mask_secrets))
            }
            MenuEvent::Chosen(Field::SecondName, _) => {
                let name = self.second_name.clone().unwrap_or_default();
                Go::open(Prompt::new(
                    say!("second-name-title"),
                    name,
                    Name::MOST_CHARS,
                ))
            }
            MenuEvent::Chosen(Field::More, _) => {
                self.shows_more = !self.shows_more;
                Go::Stay
            }
            MenuEvent::Chosen(Field::Modifiers, _) => {
                self.modifiers = match self.modifiers {
                    ModifierRows::Folded => ModifierRows::Unfolded,
                    _ => ModifierRows::Folded,
                };
                Go::Stay
            }
            MenuEvent::Chosen(Field::Start, _) => self.start(data),
            MenuEvent::Chosen(..) if key == Key::Enter => self.start(data),
            MenuEvent::Chosen(field, steps) => {
                self.adjust(data, &field, steps);
                Go::Stay
            }
        }
    }

    fn answer(&mut self, data: &mut Data, text: &str) -> Result<Go, String> {
        let Some(field) = self.menu.current(&self.items(data)).cloned() else {
            return Ok(Go::Stay);
        };
        match field {
            Field::SecondName if text.trim().is_empty() => self.second_name = None,
            Field::SecondName if text.trim() == data.settings.name.as_str() => {
                return Err(say!("second-name-taken"));
            }
            Field::SecondName => self.second_name = Some(text.parse::<Name>()?.to_string()),
            _ => self.seat_bot_at(data, text.trim())?,
        }

        self.prepare(data);
        self.menu.select(&self.items(data), &field);
        Ok(Go::Stay)
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let items = self.items(data);
        let mut area = paint.page(&self.title(data), &say!("new-game-footer"));

        if area.height > 8
            && let Some(field) = self.menu.current(&items)
        {
            if let Some(warning) = self.warning(data, paint, field) {
                paint.paragraph_at_bottom(
                    &mut area,
                    &warning,
                    NOTE_ROWS,
                    paint.role(Role::Danger).bold(),
                );
            } else {
                let help = self.form(data).explain(self.shown(), field);
                paint.paragraph_at_bottom(&mut area, &help, NOTE_ROWS, Style::PLAIN);
            }
        }

        self.menu
            .draw(paint, area.take_left(paint.wider(MENU_COLUMNS)), &items);
        self.draw_summary(data, paint, area.inset(1, 0));
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
