//! A shared round, with its countdown and its result.

use std::cmp::Reverse;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::*;
use ecsnake_terminal::RoundTrip;
use ecsnake_ui::screen_api::*;

use super::following::{InRoom, leave_room};
use crate::rooms::room::Phase;

const RESULT_COLUMNS: i32 = 34;
/// The frame, a blank row above and below the tally, and the last line.
const RESULT_ROWS_BESIDES_TALLY: i32 = 5;
/// The delay is shown to the nearest multiple of this, so that it does not flicker.
const DELAY_STEP_MS: u128 = 10;
const ARROWS_LAYER: &str = "own-snake";
const ARROWS: usize = 3;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Draw, point_out_own_snake.run_if(resource_exists::<InRoom>));
}

/// During the countdown, arrows lead away from the guest's own head.
fn point_out_own_snake(
    in_room: Res<InRoom>,
    local_seats: Res<LocalSeats>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    let is_counting_down = matches!(in_room.view.phase, Phase::Countdown { .. });
    let own_snake = snakes
        .iter()
        .find(|snake| local_seats.contains(snake.seat()));

    let mut arrows = Vec::new();
    if is_counting_down && let Some(snake) = own_snake {
        let glyph = snake.heading().arrow();
        let mut cell = snake.head();
        for _ in 0..ARROWS {
            cell = cell.offset(snake.heading());
            if board.size().contains(cell) {
                arrows.push((cell, Paint::Text([glyph; 2], Role::Prize)));
            }
        }
    }
    overlay.show(ARROWS_LAYER, arrows);
}

pub(super) struct RoomScreen;

#[derive(SystemParam)]
pub(super) struct Data<'w, 's> {
    in_room: Res<'w, InRoom>,
    delay: Res<'w, RoundTrip>,
    bindings: Res<'w, Bindings>,
    /// Until the room has set its first up, there is none.
    round: Option<Res<'w, Round>>,
    local_seats: Res<'w, LocalSeats>,
    snakes: Query<'w, 's, &'static Snake>,
    commands: Commands<'w, 's>,
}

impl Data<'_, '_> {
    fn own_part(&self) -> String {
        let mut snakes = self.snakes.iter();
        match snakes.find(|snake| self.local_seats.contains(snake.seat())) {
            Some(snake) if snake.is_alive() => say!("you-are", number = snake.seat().index() + 1),
            Some(_) => say!("you-are-out"),
            None if self.in_room.has_seats_for_all() => say!("you-watch-for-now"),
            None => say!("you-watch"),
        }
    }

    fn headline(&self) -> String {
        let outcome = self.round.as_ref().and_then(|round| round.outcome());
        let Some(seat) = outcome.and_then(|outcome| outcome.winner) else {
            return say!("round-drawn");
        };
        match self.in_room.guest_in(seat) {
            Some(name) => say!("round-won", name),
            None => say!("round-won-by-bot"),
        }
    }

    /// Each name and its wins, the leader first.
    fn tally(&self) -> Vec<(String, u32)> {
        let view = &self.in_room.view;
        let mut rows = Vec::new();
        for name in &view.members {
            rows.push((name.to_string(), view.tally.wins_of(name)));
        }
        if view.tally.bots > 0 {
            rows.push((say!("tally-bots"), view.tally.bots));
        }
        rows.sort_by_key(|&(_, wins)| Reverse(wins));
        rows
    }

    fn draw_result(&self, paint: &mut Painter) {
        let tally = self.tally();
        let area = paint.over_board(
            paint.wider(RESULT_COLUMNS),
            tally.len() as i32 + RESULT_ROWS_BESIDES_TALLY,
        );
        let mut inside = paint.dialog(area, &self.headline());
        paint.centre(
            inside.take_bottom(1),
            &say!("next-round-soon"),
            paint.faint(),
        );

        inside.take_top(1);
        for (name, wins) in tally {
            let wins = (&*wins.to_string(), Style::PLAIN.bold());
            paint.pair(inside.take_top(1), (&name, Style::PLAIN), wins);
        }
    }
}

impl Screen<Data<'_, '_>> for RoomScreen {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        if key == Key::Esc {
            return Go::Back;
        }
        data.commands.send_key(key);
        Go::Stay
    }

    fn update(&mut self, data: &mut Data) -> Go {
        if data.in_room.view.phase != Phase::Closed {
            return Go::Stay;
        }
        data.commands.queue(leave_room);
        Go::back_then(Go::Tell(say!("room-closed")))
    }

    fn keys(&self, data: &Data) -> Vec<(String, String)> {
        let steering = [Action::Up, Action::Left, Action::Down, Action::Right];
        let caps = steering.map(|action| cap_of(&data.bindings, action));
        vec![
            (caps.join(" "), say!("room-does-steer")),
            (cap(Key::Esc), say!("room-does-leave")),
        ]
    }

    fn round_status(&self, data: &Data) -> Option<String> {
        data.round.as_ref()?;

        let mut parts = vec![data.own_part()];
        if let Phase::Countdown { seconds } = data.in_room.view.phase {
            parts.push(say!("starts-in", seconds));
        }
        if let Some(delay) = data.delay.0 {
            let millis = (delay.as_millis() + DELAY_STEP_MS / 2) / DELAY_STEP_MS * DELAY_STEP_MS;
            parts.push(say!("delay", millis));
        }
        Some(parts.join("    "))
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        if data.in_room.view.phase == Phase::Over {
            data.draw_result(paint);
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
