//! The screen on which the host chooses who can reach the game. Until then nothing listens.

use std::net::{IpAddr, Ipv4Addr};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::hosted_server::start_hosting;
use crate::network::own_addresses;
use crate::screens::lobby::LobbyScreen;

const COLUMNS: i32 = 60;
const TEXT_ROWS: i32 = 5;

pub(super) struct AudienceScreen {
    menu: Menu,
    items: Vec<MenuItem<IpAddr>>,
}

impl AudienceScreen {
    pub fn new() -> Self {
        let mut items = vec![MenuItem::new(
            Ipv4Addr::LOCALHOST.into(),
            say!("only-this-computer"),
        )];

        for (network, address) in own_addresses() {
            let label = say!("friends-on-network", network);
            items.push(MenuItem::new(address, label).showing(address.to_string()));
        }
        Self {
            menu: Menu::default(),
            items,
        }
    }
}

impl Screen for AudienceScreen {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world.resource(), &self.items, key) {
            MenuEvent::Chosen(address, _) => match start_hosting(world, address) {
                Ok(()) => Go::back_then(Go::open(LobbyScreen::default())),
                Err(reason) => Go::Tell(reason),
            },
            MenuEvent::Back => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, _: &World, paint: &mut Painter) {
        let page = paint.page(&say!("entry-friends"), &say!("hosting-footer"));
        let rows = TEXT_ROWS + paint.menu_rows(self.items.len());
        let mut area = page.centred(paint.wider(COLUMNS), rows);

        paint.paragraph(
            area.take_top(TEXT_ROWS),
            &say!("who-can-come"),
            Style::PLAIN,
        );
        self.menu.draw(paint, area, &self.items);
    }
}
