//! The stage map.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::stage::Stage;
use super::stars;
use crate::library::LEVELS;

pub(super) struct StageMap {
    menu: Menu,
}

impl StageMap {
    pub fn new(world: &World) -> Self {
        Self {
            menu: Menu::at(Stage::reached(world.resource()).0 - 1),
        }
    }
}

fn is_locked(world: &World, stage: Stage) -> bool {
    stage.0 > Stage::reached(world.resource()).0
}

/// `marks` are a star that has been earned, and one that has not.
fn items(world: &World, marks: [&str; 2]) -> Vec<MenuItem<Stage>> {
    let item = |stage: Stage| {
        let (earned, best) = (
            stars::earned(world.resource(), stage),
            stars::best(world.resource(), stage),
        );
        let stars = marks[0].repeat(earned) + &marks[1].repeat(stars::MOST_STARS - earned);
        let result = format!(
            "{}  {stars}",
            best.map(|percent| format!("{percent}%"))
                .unwrap_or_default()
        );
        MenuItem::new(stage, format!("{:>2}  {}", stage.0, stage.title())).showing(
            if is_locked(world, stage) {
                say!("locked")
            } else {
                result
            },
        )
    };
    (1..=LEVELS.len()).map(Stage).map(item).collect()
}

impl Screen for StageMap {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world, &items(world, [""; 2]), key) {
            MenuEvent::Back => Go::Back,
            MenuEvent::Chosen(stage, _) if !is_locked(world, stage) => {
                let mut request = usual_round(world);
                "campaign".clone_into(&mut request.mode);
                stage.write_into(&mut request);
                Go::Play(request)
            }
            _ => Go::Stay,
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.page(&say!("entry-campaign"), &say!("map-footer"));
        let items = items(world, paint.pick(["★", "☆"], ["*", "-"]));
        paint.paragraph(
            area.take_bottom(if area.height > 17 { 3 } else { 0 }),
            &stars::rule(),
            paint.faint(),
        );
        self.menu.draw(paint, area.take_left(38), &items);
        let Some(&stage) = self.menu.current(&items) else {
            return;
        };
        let goal = match is_locked(world, stage) {
            true => say!("unlock-by", stage = stage.0 - 1),
            false => say!("stage-goal", title = stage.title(), quota = stage.quota()),
        };
        paint.centre(area.take_top(1), &goal, Style::PLAIN.bold());
        Thumbnail::of_level(stage.level()).draw(paint, area);
    }
}
