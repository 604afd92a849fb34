//! What follows a win: its stars, what one more would take, and the next stage.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::CampaignData;
use super::ending::{EndingScreen, Story};
use super::map::StageMap;
use super::picture::{Picture, solid};
use crate::campaign::chapters::stage_after;
use crate::campaign::rewards::Reward;
use crate::campaign::stage::Stage;
use crate::campaign::stars::{MOST_STARS, star_marks};
use crate::campaign::win::{Standing, Win};

#[rustfmt::skip]
const STAR: Picture = Picture(&[
    "    #    ",
    "   ###   ",
    "#########",
    " ####### ",
    "  #####  ",
    " ##   ## ",
]);
const STAR_GAP: i32 = 4;

/// Three for the grade, and four for the next stage.
const TEXT_ROWS: i32 = 7;

pub(in crate::campaign) struct WinScreen {
    win: Win,
    /// What its stars have unlocked.
    reward: Option<&'static Reward>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Choice {
    Next(&'static Stage),
    Ending(Story),
    Retry,
    Map,
    Board,
    MainMenu,
}

impl WinScreen {
    pub fn new(win: Win, reward: Option<&'static Reward>) -> Self {
        let menu = Menu::default();
        Self { win, reward, menu }
    }

    fn ending(&self) -> Option<Story> {
        if self.win.standing != Standing::Earned {
            return None;
        }
        Story::after(self.win.stage)
    }

    /// A bot may go on to the next stage as well, since it earns nothing there either.
    fn next_stage(&self) -> Option<&'static Stage> {
        match self.win.standing {
            Standing::Earned | Standing::Watched => stage_after(self.win.stage),
            Standing::ChangedRules | Standing::Helped => None,
        }
    }

    fn items(&self, bindings: &Bindings) -> Vec<MenuItem<Choice>> {
        let mut items = Vec::new();
        if let Some(ending) = self.ending() {
            items.push(MenuItem::new(Choice::Ending(ending), ending.invitation()));
        } else if let Some(next) = self.next_stage() {
            items.push(MenuItem::new(Choice::Next(next), say!("won-next-stage")));
        }

        items.extend([
            MenuItem::new(Choice::Retry, say!("won-retry"))
                .shortcut(cap_of(bindings, Action::Restart)),
            MenuItem::new(Choice::Map, say!("won-map")),
            MenuItem::new(Choice::Board, say!("won-board")),
            MenuItem::new(Choice::MainMenu, say!("won-main-menu")),
        ]);
        items
    }

    fn draw_stars(&self, paint: &mut Painter, area: Rect) {
        let spacing = STAR.width() + STAR_GAP;
        let mut row = area.centred(MOST_STARS as i32 * spacing - STAR_GAP, area.height);
        let earned = solid(paint, paint.role(Role::Prize));
        let missing = (paint.pick("· ", ". "), paint.faint());

        for star in 1..=MOST_STARS {
            let look = if star <= self.win.stars {
                earned
            } else {
                missing
            };
            STAR.draw(paint, row.take_left(spacing), '#', look);
        }
    }

    fn draw_grade(&self, paint: &mut Painter, area: &mut Rect) {
        let win = &self.win;
        let grade = format!("{}  {}", star_marks(self.win.stars), win.summary);
        paint.paragraph_at_top(area, &grade, paint.role(Role::Prize).bold());

        let remark = match win.standing {
            Standing::Earned => match win.stage.star_rule.next_star(win.stars) {
                Some(needs) => needs,
                None => say!("won-every-star"),
            },
            Standing::ChangedRules => say!("practice-changed-rules"),
            Standing::Helped => say!("practice-helped"),
            Standing::Watched => say!("practice-watched"),
        };
        paint.paragraph_at_top(area, &remark, Style::PLAIN);
    }
}

impl Screen<CampaignData<'_>> for WinScreen {
    fn key(&mut self, data: &mut CampaignData, key: Key) -> Go {
        let choice = match self
            .menu
            .handle(&data.bindings, &self.items(&data.bindings), key)
        {
            MenuEvent::Chosen(choice, _) => choice,
            MenuEvent::Back => Choice::Board,
            _ if data.bindings.action(key) == Some(Action::Restart) => Choice::Retry,
            _ => return Go::Stay,
        };

        match choice {
            Choice::Next(stage) => Go::Play(stage.own_round(&self.win.spec)),
            Choice::Ending(story) => Go::open(EndingScreen::new(story, self.win.spec.clone())),
            Choice::Retry => Go::Again,
            Choice::Map => Go::open(StageMap::new(&data.progress)),
            Choice::Board => Go::Back,
            Choice::MainMenu => Go::Home,
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }

    fn draw(&self, data: &CampaignData, paint: &mut Painter) {
        let stage = self.win.stage;
        let title = say!("won-title", stage = stage.number, title = stage.title());
        let mut page = paint.page(&title, &say!("won-footer"));
        page.take_bottom(1);
        let items = self.items(&data.bindings);
        let mut area = self.menu.draw_at_bottom(paint, page, &items);

        if area.height > STAR.height() + TEXT_ROWS {
            self.draw_stars(paint, area.take_top(STAR.height() + 1));
        }
        self.draw_grade(paint, &mut area);
        if let Some(reward) = self.reward {
            paint.paragraph_at_top(&mut area, &reward.news(), paint.accent());
        }
        area.take_top(1);

        if let (Some(next), None) = (self.next_stage(), self.ending()) {
            let heading = say!("won-next", stage = next.number, goal = next.goal());
            paint.paragraph_at_top(&mut area, &heading, paint.accent());
            paint.paragraph(area, &next.news().unwrap_or_default(), Style::PLAIN);
        }
    }
}
