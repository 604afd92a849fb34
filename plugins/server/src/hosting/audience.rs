//! The screen on which the host chooses who can reach the game. Until then nothing listens.

use std::net::{IpAddr, Ipv4Addr};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::hosted_server::start_hosting;
use crate::screens::lobby::LobbyScreen;

const COLUMNS: i32 = 60;
const TEXT_ROWS: i32 = 5;

pub(super) struct AudienceScreen {
    menu: Menu,
    items: Vec<MenuItem<IpAddr>>,
}

impl AudienceScreen {
    /// The system lists its own addresses, so nobody is contacted.
    pub fn new() -> Self {
        let mut items = vec![MenuItem::new(
            Ipv4Addr::LOCALHOST.into(),
            say!("only-this-computer"),
        )];

        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            let address = interface.ip();
            if address.is_ipv4() && interface.is_oper_up() && !interface.is_loopback() {
                let label = say!("friends-on-network", network = interface.name);
                items.push(MenuItem::new(address, label).showing(address.to_string()));
            }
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
