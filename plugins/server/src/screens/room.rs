//! A room: the wait for a match, and each round with its countdown and its result.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Real, Time};
use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_terminal::RoundTrip;
use ecsnake_ui::UiOptions;
use ecsnake_ui::screen_api::*;

use super::following::{InRoom, leave_room};
use super::phrases::{in_words, phrase_keys};
use super::rules::{ChangingRules, rules_form};
use crate::limits::BETWEEN_PHRASES;
use crate::rooms::room::{Phase, Said};
use crate::rooms::seats::Hands;

const WAITING_COLUMNS: i32 = 40;
/// The frame, the rules, and three blank rows.
const WAITING_MARGIN_ROWS: i32 = 6;
const PHRASE_TIME: Duration = Duration::from_secs(3);
/// The delay is shown to the nearest multiple of this, so that it does not flicker.
const DELAY_STEP_MS: u128 = 10;
const ARROWS_LAYER: &str = "own-snake";
const ARROWS: usize = 3;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Draw, point_out_own_snake.run_if(resource_exists::<InRoom>));
}

/// During the countdown, arrows lead from the guest's own head the way that it will go.
fn point_out_own_snake(
    in_room: Res<InRoom>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    let is_counting_down = matches!(in_room.view.phase, Phase::Countdown { .. });
    let own_snake = snakes
        .iter()
        .find(|snake| in_room.own_seat() == Some(snake.seat()));

    let mut arrows = Vec::new();
    if is_counting_down && let Some(snake) = own_snake {
        let turn = in_room.first_turn.filter(|&turn| snake.can_turn(turn));
        let way = turn.unwrap_or(snake.heading());

        let mut cell = snake.head();
        for _ in 0..ARROWS {
            cell = cell.offset(way);
            if board.size().contains(cell) {
                arrows.push((cell, Paint::Text([way.arrow(); 2], Role::Prize)));
            }
        }
    }
    overlay.show(ARROWS_LAYER, arrows);
}

#[derive(Default)]
pub(super) struct RoomScreen {
    menu: Menu,
    /// The last phrase that has been seen, and until when it shows.
    heard: Option<(Said, Duration)>,
    may_speak_at: Duration,
}

#[derive(SystemParam)]
pub(super) struct Data<'w, 's> {
    in_room: Res<'w, InRoom>,
    delay: Res<'w, RoundTrip>,
    bindings: Res<'w, Bindings>,
    registry: Res<'w, Registry>,
    options: Res<'w, UiOptions>,
    time: Res<'w, Time<Real>>,
    /// Until the room has set its first up, there is none.
    round: Option<Res<'w, Round>>,
    finished: Option<FinishedRound<'w, 's>>,
    snakes: Query<'w, 's, &'static Snake>,
    commands: Commands<'w, 's>,
}

#[derive(Clone, Copy)]
enum Choice {
    Ready,
    Rules,
    Leave,
}

impl Data<'_, '_> {
    fn own_part(&self, round: &Round) -> String {
        let in_room = &self.in_room;
        let own_snake = self
            .snakes
            .iter()
            .find(|snake| in_room.own_seat() == Some(snake.seat()));
        let Some(snake) = own_snake else {
            return if in_room.has_seats_for_all() && !round.revives_snakes() {
                say!("you-watch-for-now")
            } else {
                say!("you-watch")
            };
        };

        let seat = snake.seat().index();
        match in_room.view.seats.0[seat].hands {
            _ if !round.is_still_in(snake) => say!("you-are-out"),
            Hands::HandingOver { seconds } => say!("yours-in", number = seat + 1, seconds),
            _ => say!("you-are", number = seat + 1),
        }
    }

    fn choices(&self) -> Vec<MenuItem<Choice>> {
        let mut items = Vec::new();
        if self.in_room.is_owner() {
            items.push(MenuItem::new(Choice::Ready, say!("start-the-match")));
            items.push(MenuItem::new(Choice::Rules, say!("change-the-rules")));
        } else {
            let mut members = self.in_room.view.members.iter();
            let is_ready = members.any(|(name, is_ready)| *is_ready && *name == self.in_room.name);
            let label = if is_ready {
                say!("not-ready-after-all")
            } else {
                say!("i-am-ready")
            };
            items.push(MenuItem::new(Choice::Ready, label));
        }
        items.push(MenuItem::new(Choice::Leave, say!("room-does-leave")).shortcut(cap(Key::Esc)));
        items
    }

    fn is_between_rounds(&self) -> bool {
        matches!(self.in_room.view.phase, Phase::Waiting | Phase::Over { .. })
    }

    /// A touch screen has buttons instead.
    fn phrase_hints(&self) -> String {
        if self.options.is_touch {
            return String::new();
        }
        let hint = |(key, phrase)| format!("{} {}", cap(key), in_words(phrase));
        Vec::from_iter(phrase_keys(&self.bindings).map(hint)).join("   ")
    }
}

impl RoomScreen {
    fn choose(&mut self, data: &mut Data, key: Key) -> Go {
        let in_room = &data.in_room;
        match self.menu.handle(&data.bindings, &data.choices(), key) {
            MenuEvent::Chosen(Choice::Ready, _) => in_room.room.toggle_ready(&in_room.name),
            MenuEvent::Chosen(Choice::Rules, _) => {
                let change = |request| Go::open(ChangingRules(request));
                let form = rules_form(in_room.view.plan.request.clone());
                self.menu = Menu::default();
                return Go::open(form.button(say!("use-these-rules"), change));
            }
            MenuEvent::Chosen(Choice::Leave, _) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn listen(&mut self, data: &mut Data) {
        let now = data.time.elapsed();
        let last_heard = self.heard.as_ref().map(|(said, _)| said);
        if data.in_room.view.last_said.as_ref() != last_heard {
            let said = data.in_room.view.last_said.clone();
            self.heard = said.map(|said| (said, now + PHRASE_TIME));
        }

        // A move brings a frame anyway.
        if let Some((_, until)) = &self.heard
            && now < *until + PHRASE_TIME
            && data.in_room.view.phase != Phase::Playing
        {
            data.commands
                .redraw_within(until.checked_sub(now).unwrap_or(PHRASE_TIME));
        }
    }

    fn draw_waiting(&self, data: &Data, paint: &mut Painter) {
        let view = &data.in_room.view;
        let choices = data.choices();
        let menu_rows = paint.menu_rows(choices.len());
        let rows = view.members.len() as i32 + menu_rows + WAITING_MARGIN_ROWS;

        let area = paint.over_board(paint.wider(WAITING_COLUMNS), rows);
        let mut inside = paint.dialog(
            area,
            &say!("place-room-title", number = data.in_room.room.number),
        );
        self.menu
            .draw(paint, inside.take_bottom(menu_rows), &choices);

        inside.take_top(1);
        let mode = data.registry.title(Kind::Mode, &view.plan.request.mode);
        paint.centre(inside.take_top(2), &mode, Style::PLAIN.bold());
        for (name, is_ready) in &view.members {
            let (state, style) = match is_ready {
                _ if view.owner.as_ref() == Some(name) => (say!("starts-it"), Style::PLAIN),
                _ if view.seats.seat_of(name).is_none() => (say!("will-watch"), paint.faint()),
                true => (say!("ready"), paint.accent()),
                false => (say!("not-ready"), paint.faint()),
            };
            paint.pair(
                inside.take_top(1),
                (&name.to_string(), Style::PLAIN),
                (&state, style),
            );
        }
    }
}

impl Screen<Data<'_, '_>> for RoomScreen {
    /// What was said before the guest came is not for them.
    fn opened(&mut self, data: &mut Data) -> Go {
        let said = data.in_room.view.last_said.clone();
        self.heard = said.map(|said| (said, Duration::ZERO));
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        let in_room = &data.in_room;
        in_room.room.note_key(&in_room.name);
        if key == Key::Esc {
            return Go::Back;
        }

        let phrase = phrase_keys(&data.bindings).find(|&(own_key, _)| own_key == key);
        if let Some((_, phrase)) = phrase {
            let now = data.time.elapsed();
            if now >= self.may_speak_at {
                self.may_speak_at = now + BETWEEN_PHRASES;
                in_room.room.say(&in_room.name, phrase);
            }
        } else if in_room.view.phase == Phase::Waiting {
            return self.choose(data, key);
        } else {
            data.commands.send_key(key);
        }
        Go::Stay
    }

    fn update(&mut self, data: &mut Data) -> Go {
        self.listen(data);
        if data.in_room.view.phase != Phase::Closed {
            return Go::Stay;
        }
        data.commands.queue(leave_room);
        Go::back_then(Go::Tell(say!("room-closed")))
    }

    fn keys(&self, data: &Data) -> Vec<(String, String)> {
        let steering = [Action::Up, Action::Left, Action::Down, Action::Right];
        let caps = steering.map(|action| cap_of(&data.bindings, action));

        let mut keys = vec![(caps.join(" "), say!("room-does-steer"))];
        for (key, phrase) in phrase_keys(&data.bindings) {
            keys.push((cap(key), say!("room-does-say", phrase = in_words(phrase))));
        }
        keys.push((cap(Key::Esc), say!("room-does-leave")));
        keys
    }

    fn buttons(&self, data: &Data) -> Vec<Button> {
        let mut buttons = vec![Button::new(Key::Esc, say!("button-leave"))];
        if data.is_between_rounds() {
            let phrases = phrase_keys(&data.bindings);
            buttons.extend(phrases.map(|(key, phrase)| Button::new(key, in_words(phrase))));
        } else {
            buttons.push(Button::new(Key::F1, say!("button-rules")));
        }
        buttons
    }

    fn round_status(&self, data: &Data) -> Option<String> {
        let round = data.round.as_ref()?;
        let heard = self
            .heard
            .as_ref()
            .filter(|(_, until)| data.time.elapsed() < *until);
        let heard = heard
            .map(|(said, _)| say!("says", name = said.speaker, phrase = in_words(said.phrase)));

        if data.is_between_rounds() {
            return Some(heard.unwrap_or_else(|| data.phrase_hints()));
        }

        let mut parts = vec![data.own_part(round)];
        if let Phase::Countdown { seconds } = data.in_room.view.phase {
            parts.push(say!("starts-in", seconds));
        }
        let delay = data.delay.0.map(|delay| {
            let millis = (delay.as_millis() + DELAY_STEP_MS / 2) / DELAY_STEP_MS * DELAY_STEP_MS;
            say!("delay", millis)
        });
        parts.extend(heard.or(delay));
        Some(parts.join("    "))
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        match data.in_room.view.phase {
            Phase::Waiting => self.draw_waiting(data, paint),
            Phase::Countdown { seconds } => paint.countdown(seconds),
            Phase::Over { ends_match } => {
                let next = if !ends_match {
                    say!("next-round-soon")
                } else if data.in_room.view.plan.is_quick_match {
                    say!("next-match-soon")
                } else {
                    say!("back-to-room-soon")
                };
                if let Some(area) = data
                    .finished
                    .as_ref()
                    .and_then(|round| round.draw(paint, 1))
                {
                    paint.centre(area, &next, paint.faint());
                }
            }
            _ => {}
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
