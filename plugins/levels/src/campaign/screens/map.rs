//! The stage map: the chapters, one of them unfolded, beside the stage under the cursor.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::CampaignData;
use crate::campaign::chapters::{CHAPTERS, Chapter, stage_after, stage_before, stages};
use crate::campaign::record::{self, StarTotal};
use crate::campaign::rewards::Reward;
use crate::campaign::stage::Stage;
use crate::campaign::stars::star_marks;

const LIST_COLUMNS: i32 = 38;
/// A shorter window shows only the unfolded chapter, and no notes.
const ROOMY_ROWS: i32 = 20;

pub(in crate::campaign) struct StageMap {
    cursor: &'static Stage,
}

impl StageMap {
    pub fn new(progress: &Progress) -> Self {
        Self::at(record::reached(progress))
    }

    pub fn at(cursor: &'static Stage) -> Self {
        Self { cursor }
    }

    /// The place of the cursor's chapter among the chapters.
    fn chapter(&self) -> usize {
        let has_cursor = |chapter: &Chapter| chapter.place_of(self.cursor).is_some();
        let found = CHAPTERS.iter().position(has_cursor);
        found.expect("every stage is in a chapter")
    }

    /// Up and Down go by stages, and Left and Right by chapters. Both go round the ends.
    fn neighbour(&self, direction: Direction) -> Option<&'static Stage> {
        let count = CHAPTERS.len();
        let chapter = self.chapter();

        match direction {
            Direction::Up => stage_before(self.cursor).or(stages().next_back()),
            Direction::Down => stage_after(self.cursor).or(stages().next()),
            Direction::Left => CHAPTERS[(chapter + count - 1) % count].stages.first(),
            Direction::Right => CHAPTERS[(chapter + 1) % count].stages.first(),
        }
    }

    fn draw_list(&self, paint: &mut Painter, mut area: Rect, progress: &Progress, is_roomy: bool) {
        for chapter in &CHAPTERS {
            let Some(row) = chapter.place_of(self.cursor) else {
                if is_roomy {
                    draw_heading(paint, area.take_top(1), progress, chapter, paint.faint());
                }
                continue;
            };
            draw_heading(paint, area.take_top(1), progress, chapter, paint.accent());

            let item = |stage| stage_item(progress, stage);
            let items: Vec<MenuItem<()>> = chapter.stages.iter().map(item).collect();
            Menu::at(row).draw(paint, area.take_top(paint.menu_rows(items.len())), &items);
        }

        if let Some(reward) = Reward::next(progress) {
            paint.left(area, &reward.price(), paint.role(Role::Prize));
        }
    }

    fn draw_preview(&self, paint: &mut Painter, mut area: Rect, progress: &Progress) {
        let stage = self.cursor;
        let heading = match stage_before(stage) {
            Some(before) if !record::is_unlocked(progress, stage) => {
                say!("unlock-by", stage = before.number)
            }
            _ => stage.goal(),
        };
        paint.paragraph(area.take_top(2), &heading, Style::PLAIN.bold());

        let picture = match stage.level() {
            Some(level) => Thumbnail::of_level(level),
            None => Thumbnail::empty(&stage.own_round(&RoundSpec::default())),
        };
        picture
            .on(CHAPTERS[self.chapter()].terrain)
            .draw(paint, area);
    }

    /// What is new in the stage, and below it what earns its stars.
    fn draw_notes(&self, paint: &mut Painter, area: &mut Rect) {
        let news = self.cursor.news().unwrap_or_default();
        paint.paragraph_at_bottom(area, &self.cursor.star_rule.explain(), 3, paint.faint());
        paint.paragraph_at_bottom(area, &news, 2, paint.role(Role::Prize));
    }
}

impl Screen<CampaignData<'_>> for StageMap {
    fn key(&mut self, data: &mut CampaignData, key: Key) -> Go {
        match Intent::of(&data.bindings, key) {
            Some(Intent::Back) => Go::Back,
            Some(Intent::Confirm) if record::is_unlocked(&data.progress, self.cursor) => {
                Go::Play(self.cursor.own_round(&data.settings.usual_round()))
            }
            Some(Intent::Go(direction)) => {
                self.cursor = self.neighbour(direction).unwrap_or(self.cursor);
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn open_to_guests(&self) -> bool {
        true
    }

    fn draw(&self, data: &CampaignData, paint: &mut Painter) {
        let progress = &data.progress;
        let total = StarTotal::of(progress, stages()).in_words();
        let mut area = paint.page(&say!("map-title", total), &say!("map-footer"));

        let is_roomy = area.height >= ROOMY_ROWS;
        if is_roomy {
            self.draw_notes(paint, &mut area);
        }
        self.draw_list(
            paint,
            area.take_left(paint.wider(LIST_COLUMNS)),
            progress,
            is_roomy,
        );
        self.draw_preview(paint, area.inset(1, 0), progress);
    }
}

fn draw_heading(
    paint: &mut Painter,
    row: Rect,
    progress: &Progress,
    chapter: &Chapter,
    style: Style,
) {
    let StarTotal { earned, most } = StarTotal::of(progress, chapter.stages);
    let total = format!("{earned}/{most}   ");
    paint.pair(row, (&chapter.title(), style), (&total, style));
}

fn stage_item(progress: &Progress, stage: &Stage) -> MenuItem<()> {
    let item = MenuItem::new((), format!("{:<4}{}", stage.number, stage.title()));
    if !record::is_unlocked(progress, stage) {
        return item.showing(say!("locked"));
    }

    let stars = star_marks(record::stars(progress, stage));
    match record::best_directness(progress, stage) {
        Some(percent) => item.showing(format!("{percent}%  {stars}")),
        None => item.showing(stars),
    }
}
