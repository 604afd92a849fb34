//! The Daily screen: today's twist and medals, the past weeks, and the result to share.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;
use jiff::civil::Date;

use super::calendar::{CALENDAR_ROWS, draw_calendar, marked};
use super::day::{DATE, Medal, Twist, midnight, today, until_midnight};
use super::leaders::leaders;
use super::share::lines_to_share;

const SPEEDS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
const MENU_COLUMNS: i32 = 36;
const MEDAL_COLUMNS: i32 = 18;
/// The twist, its line of help, the medals, and a blank row.
const TWIST_ROWS: i32 = 4;
/// Below the row that plays: a remark, and a blank row.
const PLAY_NOTE_ROWS: i32 = 2;
/// A blank row, and the lines to share.
const SHARE_ROWS: i32 = 5;
/// A blank row, and the leaders.
const LEADER_ROWS: i32 = 2;

#[derive(Default)]
pub(super) struct DailyScreen {
    menu: Menu,
    speed: Difficulty,
}

#[derive(SystemParam)]
pub(super) struct Data<'w, 's> {
    bindings: Res<'w, Bindings>,
    settings: Res<'w, Settings>,
    progress: Res<'w, Progress>,
    scores: Res<'w, Scores>,
    clock: Res<'w, WallClock>,
    local_time: Res<'w, LocalTime>,
    titles: Titles<'w>,
    commands: Commands<'w, 's>,
}

impl DailyScreen {
    fn items(&self) -> [MenuItem<()>; 1] {
        let speed = say!("daily-speed", speed = self.speed);
        [MenuItem::new((), say!("daily-play")).adjusting(speed)]
    }

    fn change_speed(&mut self, steps: i32) {
        let index = SPEEDS.iter().position(|&speed| speed == self.speed);
        let next = index.unwrap_or_default() as i32 + steps;
        self.speed = SPEEDS[next.rem_euclid(SPEEDS.len() as i32) as usize];
    }

    /// Of the player's settings only the speed applies, since everyone has the same rules.
    fn round(&self, date: Date) -> RoundSpec {
        let mut request = RoundSpec::default();
        request.mode = "daily".to_owned();
        request.difficulty = self.speed;
        request.set_option(DATE, date);
        request
    }

    fn draw_play_row(&self, data: &Data, paint: &mut Painter, mut area: Rect) {
        let rows = paint.menu_rows(1);
        let row = area.take_top(rows).centred(MENU_COLUMNS, rows);
        self.menu.draw(paint, row, &self.items());

        if self.speed == Difficulty::Easy {
            paint.paragraph(area, &say!("daily-easy"), paint.role(Role::Danger));
        } else {
            let time = data.local_time.time_of_day(midnight(&data.clock));
            paint.centre(area, &say!("daily-ends", time), paint.faint());
        }
    }
}

fn draw_twist(paint: &mut Painter, mut area: Rect, twist: &Twist, titles: &Titles) {
    let heading = say!("daily-twist", twist = titles.modifier(twist.modifier));
    paint.centre(area.take_top(1), &heading, Style::PLAIN.bold());
    let help = titles.modifier_help(twist.modifier);
    paint.paragraph_at_top(&mut area, &help, Style::PLAIN);

    let mut row = area.take_top(1).centred(3 * MEDAL_COLUMNS, 1);
    let columns = row.width / 3;
    for medal in Medal::ALL {
        let goal = format!("{} {}", medal.name(), twist.score_for(medal));
        let (text, style) = marked(paint, medal, &goal);
        paint.centre(row.take_left(columns), &text, style);
    }
}

/// As many as fit on a line, unless the player is the only one.
fn draw_leaders(data: &Data, paint: &mut Painter, area: &mut Rect, date: Date) {
    let leaders = leaders(&data.scores, date);
    let own_name = data.settings.name.as_str();
    if leaders.iter().all(|&(name, _)| name == own_name) {
        return;
    }

    let mut line = say!("daily-leaders");
    for (name, score) in leaders {
        let longer = format!("{line}   {name} {score}");
        if width(&longer) > area.width {
            break;
        }
        line = longer;
    }
    area.take_top(1);
    paint.centre(area.take_top(1), &line, Style::PLAIN);
}

impl Screen<Data<'_, '_>> for DailyScreen {
    /// It starts at a speed that can win a medal.
    fn opened(&mut self, data: &mut Data) -> Go {
        self.speed = data.settings.difficulty.max(Difficulty::Normal);
        Go::Stay
    }

    fn update(&mut self, data: &mut Data) -> Go {
        data.commands.redraw_within(until_midnight(&data.clock));
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        if Intent::of(&data.bindings, key) == Some(Intent::Confirm) {
            return Go::Play(self.round(today(&data.clock)));
        }

        match self.menu.handle(&data.bindings, &self.items(), key) {
            MenuEvent::Chosen((), steps) => self.change_speed(steps),
            MenuEvent::Back => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn buttons(&self, _: &Data) -> Vec<Button> {
        vec![Button::back(), Button::new(Key::Enter, say!("daily-play"))]
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let date = today(&data.clock);
        let page = paint.page(&say!("daily-title", date), &say!("daily-footer"));
        let play_rows = paint.menu_rows(1) + PLAY_NOTE_ROWS;
        let rows = TWIST_ROWS + play_rows + CALENDAR_ROWS + LEADER_ROWS + SHARE_ROWS;
        let mut area = page.centred(page.width, rows);

        if let Some(twist) = Twist::of(date)
            && area.height > TWIST_ROWS
        {
            draw_twist(paint, area.take_top(TWIST_ROWS), twist, &data.titles);
        }
        self.draw_play_row(data, paint, area.take_top(play_rows));
        draw_calendar(paint, area.take_top(CALENDAR_ROWS), &data.progress, date);
        draw_leaders(data, paint, &mut area, date);

        area.take_top(1);
        for line in lines_to_share(&data.progress, &data.titles, date) {
            paint.allow_selecting();
            paint.centre(area.take_top(1), &line, paint.role(Role::Prize).bold());
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
