//! The campaign's two endings.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::CampaignData;
use super::map::StageMap;
use super::picture::{Picture, solid};
use crate::campaign::chapters::{CHAPTERS, THRONE, stage_after, stage_of, stages};
use crate::campaign::record::{self, StarTotal};
use crate::campaign::stage::Stage;
use crate::campaign::stars::star_marks;

/// `w` is the crown, `#` the snake and `-` its tongue.
#[rustfmt::skip]
const CROWNED_SNAKE: Picture = Picture(&[
    "                      w w w    ",
    "                      wwwww    ",
    "     ####   ####     #######   ",
    "    ##  ## ##  ##    #### ### -",
    "#   ##  ## ##  ##    ########- ",
    " ####    ###    ########      -",
]);

const STORY_ROWS: i32 = 3;
const TABLE_COLUMNS: i32 = 64;

/// Which of the two endings is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Story {
    /// It opens the last chapter.
    Throne,
    Summit,
}

impl Story {
    pub fn after(stage: &Stage) -> Option<Self> {
        if stage.number == THRONE {
            Some(Self::Throne)
        } else {
            stage_after(stage).is_none().then_some(Self::Summit)
        }
    }

    /// The label of the row that leads to it.
    pub fn invitation(self) -> String {
        match self {
            Self::Throne => say!("won-ending"),
            Self::Summit => say!("won-summit"),
        }
    }

    fn title_and_text(self) -> (String, String) {
        match self {
            Self::Throne => (say!("ending-title"), say!("ending-story")),
            Self::Summit => (say!("summit-title"), say!("summit-story")),
        }
    }
}

pub(super) struct EndingScreen {
    story: Story,
    /// The round that led to it.
    spec: RoundSpec,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Choice {
    Next(&'static Stage),
    Map,
    MainMenu,
}

impl EndingScreen {
    pub fn new(story: Story, spec: RoundSpec) -> Self {
        let menu = Menu::default();
        Self { story, spec, menu }
    }

    fn items(&self) -> Vec<MenuItem<Choice>> {
        let mut items = Vec::new();
        if let Some(next) = stage_of(&self.spec).and_then(stage_after) {
            items.push(MenuItem::new(Choice::Next(next), say!("ending-climb")));
        }
        items.push(MenuItem::new(Choice::Map, say!("won-map")));
        items.push(MenuItem::new(Choice::MainMenu, say!("won-main-menu")));
        items
    }
}

impl Screen<CampaignData<'_>> for EndingScreen {
    fn key(&mut self, data: &mut CampaignData, key: Key) -> Go {
        match self.menu.handle(&data.bindings, &self.items(), key) {
            MenuEvent::Chosen(Choice::Next(stage), _) => Go::Play(stage.own_round(&self.spec)),
            MenuEvent::Chosen(Choice::Map, _) => Go::open(StageMap::new(&data.progress)),
            MenuEvent::Chosen(Choice::MainMenu, _) => Go::Home,
            MenuEvent::Back => Go::Back,
            _ => Go::Stay,
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }

    fn draw(&self, data: &CampaignData, paint: &mut Painter) {
        let progress = &data.progress;
        let (title, story) = self.story.title_and_text();
        let page = paint.page(&title, "");
        let mut area = self.menu.draw_at_bottom(paint, page, &self.items());
        draw_total(paint, area.take_bottom(3), progress);

        let table_rows = CHAPTERS.len() as i32 + 1;
        let spare_rows = area.height - table_rows - STORY_ROWS;
        if spare_rows > CROWNED_SNAKE.height() && area.width >= CROWNED_SNAKE.width() {
            draw_crowned_snake(paint, area.take_top(CROWNED_SNAKE.height() + 1));
        }
        paint.paragraph_at_top(&mut area, &story, Style::PLAIN);
        area.take_top(1);
        draw_chapters(paint, area, progress);
    }
}

fn draw_crowned_snake(paint: &mut Painter, area: Rect) {
    let area = area.centred(CROWNED_SNAKE.width(), area.height);
    for (pixel, style) in [
        ('w', paint.role(Role::Prize)),
        ('#', paint.accent()),
        ('-', paint.role(Role::Danger)),
    ] {
        CROWNED_SNAKE.draw(paint, area, pixel, solid(paint, style));
    }
}

/// A row for each chapter, with the stars of each of its stages, or in a narrow window their sum.
fn draw_chapters(paint: &mut Painter, area: Rect, progress: &Progress) {
    let mut area = area.centred(TABLE_COLUMNS, area.height);

    for chapter in &CHAPTERS {
        let marks = |stage| star_marks(record::stars(progress, stage));
        let stars: Vec<String> = chapter.stages.iter().map(marks).collect();
        let StarTotal { earned, most } = StarTotal::of(progress, chapter.stages);
        let stars = if area.width < TABLE_COLUMNS {
            format!("{earned}/{most}")
        } else {
            stars.join(" ")
        };

        paint.pair(
            area.take_top(1),
            (&chapter.title(), Style::PLAIN),
            (&stars, paint.role(Role::Prize)),
        );
    }
}

fn draw_total(paint: &mut Painter, mut area: Rect, progress: &Progress) {
    let total = StarTotal::of(progress, stages());
    paint.centre(
        area.take_top(1),
        &total.in_words(),
        paint.role(Role::Prize).bold(),
    );

    let remark = match total.most - total.earned {
        0 => say!("ending-every-star"),
        left => say!("ending-stars-left", left),
    };
    paint.paragraph(area, &remark, paint.faint());
}
