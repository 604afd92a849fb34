//! The screen that ends a match.

use std::cmp::Reverse;

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::record::{Contest, Contestant, Pairing};
use super::records_screen::{Data, RecordsScreen};

const COLUMNS: i32 = 40;
/// The headline, and a blank row.
const HEADLINE_ROWS: i32 = 2;

pub(super) struct MatchResult {
    pub champion: usize,
    /// By seat.
    pub wins: Vec<u32>,
    pub seats: Vec<Option<Contestant>>,
    pub is_practice: bool,
    pub rematch: RoundSpec,
    pub menu: Menu,
}

#[derive(Clone, Copy)]
enum Choice {
    Rematch,
    LastRound,
    Records,
    MainMenu,
}

impl MatchResult {
    fn items(&self, data: &Data) -> Vec<MenuItem<Choice>> {
        let restart_key = cap_of(&data.bindings, Action::Restart);
        let mut items = vec![
            MenuItem::new(Choice::Rematch, say!("rematch")).shortcut(restart_key),
            MenuItem::new(Choice::LastRound, say!("see-last-round")),
        ];
        if !Pairing::stored(&data.progress).is_empty() {
            items.push(MenuItem::new(Choice::Records, say!("records")));
        }
        items.push(MenuItem::new(Choice::MainMenu, say!("match-main-menu")));
        items
    }

    /// A whole team has the same wins.
    fn is_champion(&self, seat: usize) -> bool {
        self.wins[seat] == self.wins[self.champion]
    }

    fn name(&self, seat: usize, titles: &Titles) -> String {
        if let Some(name) = self.rematch.name_of(seat) {
            return name.to_owned();
        }
        match &self.seats[seat] {
            Some(contestant) => contestant.title(titles),
            None => say!("match-player", number = seat + 1),
        }
    }

    /// A row for each snake, with the most wins first.
    fn draw_standings(&self, paint: &mut Painter, mut area: Rect, titles: &Titles) {
        let mut seats: Vec<usize> = (0..self.wins.len()).collect();
        seats.sort_by_key(|&seat| Reverse(self.wins[seat]));

        for seat in seats {
            let style = if self.is_champion(seat) {
                paint.role(Role::Prize).bold()
            } else {
                Style::PLAIN
            };
            let name = say!(
                "match-seat",
                number = seat + 1,
                name = self.name(seat, titles)
            );
            let wins = self.wins[seat];
            let dots = paint.pick("●", "o").repeat(wins.min(9) as usize);
            let count = format!("{dots} {wins}");
            paint.pair(
                area.take_top(1).inset(3, 0),
                (&name, style),
                (&count, style),
            );
        }
    }

    /// The matches so far between those who played this one.
    fn record_lines(&self, data: &Data) -> Vec<String> {
        let mut lines = Vec::new();
        if self.is_practice {
            lines.push(say!("match-practice"));
        }
        for pairing in Pairing::among(&self.seats) {
            let record = pairing.record(&data.progress, Contest::Match);
            if record.won > 0 || record.lost > 0 {
                lines.push(say!(
                    "record-of-matches",
                    person = pairing.person.title(&data.titles),
                    won = record.won,
                    lost = record.lost,
                    opponent = pairing.opponent.title(&data.titles)
                ));
            }
        }
        lines
    }
}

impl Screen<Data<'_>> for MatchResult {
    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        let items = self.items(data);
        let choice = match self.menu.handle(&data.bindings, &items, key) {
            MenuEvent::Chosen(choice, _) => choice,
            MenuEvent::Back => Choice::LastRound,
            _ if data.bindings.action(key) == Some(Action::Restart) => Choice::Rematch,
            _ => return Go::Stay,
        };

        match choice {
            Choice::Rematch => Go::Play(self.rematch.clone()),
            Choice::LastRound => Go::Back,
            Choice::Records => Go::open(RecordsScreen::default()),
            Choice::MainMenu => Go::Home,
        }
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let items = self.items(data);
        let records = self.record_lines(data);
        let menu_rows = paint.menu_rows(items.len());
        let standings_rows = self.wins.len() as i32 + 1;
        let rows = HEADLINE_ROWS + standings_rows + records.len() as i32 + 1 + menu_rows;

        let page = paint.page(&say!("match-over"), &say!("match-footer"));
        let page = page.centred(page.width, rows);
        let mut area = self.menu.draw_at_bottom(paint, page, &items);

        let champions = (0..self.wins.len()).filter(|&seat| self.is_champion(seat));
        let names: Vec<_> = champions
            .map(|seat| self.name(seat, &data.titles))
            .collect();
        let headline = match &names[..] {
            [name] => say!("match-winner", name),
            team => say!("match-winners", names = team.join(" + ")),
        };
        let prize = paint.role(Role::Prize).bold();
        paint.centre(area.take_top(HEADLINE_ROWS), &headline, prize);

        let standings = area.take_top(standings_rows);
        let standings = standings.centred(COLUMNS, standings.height);
        self.draw_standings(paint, standings, &data.titles);

        for line in records {
            paint.paragraph_at_top(&mut area, &line, paint.faint());
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
