//! The screen that ends a match.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

pub(crate) struct MatchResult {
    champion: usize,
    /// By seat.
    wins: Vec<u32>,
    rematch: RoundSpec,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Pick {
    Rematch,
    Back,
}

fn items() -> [MenuItem<Pick>; 2] {
    [
        MenuItem::new(Pick::Rematch, say!("rematch")),
        MenuItem::new(Pick::Back, say!("see-last-round")),
    ]
}

impl MatchResult {
    pub fn new(champion: usize, wins: Vec<u32>, rematch: RoundSpec) -> Self {
        Self {
            champion,
            wins,
            rematch,
            menu: Menu::default(),
        }
    }
}

impl Screen for MatchResult {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world.resource(), &items(), key) {
            MenuEvent::Chosen(Pick::Rematch, _) => Go::Play(self.rematch.clone()),
            MenuEvent::Chosen(Pick::Back, _) | MenuEvent::Back => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, _: &World, paint: &mut Painter) {
        let page = paint.page(&say!("match-over"), "");
        let mut area = page.centred(36, self.wins.len() as i32 + 6);
        let prize = paint.role(Role::Prize).bold();
        let headline = say!("takes-the-match", number = self.champion + 1);
        paint.centre(area.take_top(3), &headline, prize);

        for (seat, &wins) in self.wins.iter().enumerate() {
            let style = if seat == self.champion {
                prize
            } else {
                Style::PLAIN
            };
            let player = say!("match-player", number = seat + 1);
            let dots = paint.pick("●", "o").repeat(wins.min(9) as usize);
            let count = format!("{dots} {wins}");
            let row = area.take_top(1).inset(3, 0);
            paint.pair(row, (&player, style), (&count, style));
        }

        self.menu.draw(paint, area.take_bottom(2), &items());
    }
}
