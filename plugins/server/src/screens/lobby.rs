//! A guest's first screen: the rooms, who is here, and the ways to play.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::Store;
use ecsnake_ui::screen_api::*;
use ecsnake_ui::{UiOptions, open_scores, open_settings, repaint};

use super::entering::Entering;
use super::following::leave_room;
use super::guest_list::GuestList;
use super::invitation::HostsInvitation;
use super::leaving::{Answer, Leaving};
use super::rules::rules_form;
use super::{InBrowser, ThisGuest};
use crate::lobby::roster::Place;
use crate::lobby::visit::{Standing, Visit};
use crate::name::GuestName;
use crate::rooms::plan::{Plan, SUDDEN_DEATH, usual_request};

const MENU_COLUMNS: i32 = 48;
const WELCOME_ROWS: i32 = 3;
/// Beside a QR code. The link fits on a row of this.
const NARROWEST_MENU: i32 = 44;
const NARROWEST_SIDE: i32 = 16;
/// Enough for both teams of a full room.
const CHAMPIONS_SHOWN: usize = Seat::COUNT;

#[derive(Default)]
pub(crate) struct LobbyScreen {
    menu: Menu,
    shown: RosterView,
    /// Whether the roster has the guest down as being here.
    is_listed_here: bool,
    /// Whether the host has switched the QR code from how it began.
    has_switched_qr_code: bool,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w, 's> {
    guest: Res<'w, ThisGuest>,
    in_browser: Option<Res<'w, InBrowser>>,
    bindings: Res<'w, Bindings>,
    options: Res<'w, UiOptions>,
    registry: Res<'w, Registry>,
    store: Res<'w, Store>,
    commands: Commands<'w, 's>,
}

/// The roster as it was when this frame began.
#[derive(Default, PartialEq)]
struct RosterView {
    rooms: Vec<RoomRow>,
    /// Each guest, and where they are, in words.
    guests: Vec<(GuestName, String)>,
    /// Those who have won the most matches, with their wins.
    evening: Vec<(GuestName, u32)>,
    invitation: Option<HostsInvitation>,
}

#[derive(PartialEq)]
struct RoomRow {
    number: u32,
    plan: Arc<Plan>,
    members: Vec<GuestName>,
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    QuickMatch,
    NewRoom,
    Alone,
    Scores,
    Settings,
    Quit,
    QrCode,
    PutOut,
    StopHosting,
    Room(u32),
}

impl RosterView {
    fn of(visit: &Visit) -> Self {
        let mut view = Self {
            invitation: HostsInvitation::of(visit),
            ..Self::default()
        };

        let roster = visit.lobby.roster();
        for room in &roster.rooms {
            let state = room.state();
            let members = state.names();
            if !members.is_empty() {
                view.rooms.push(RoomRow {
                    number: room.number,
                    plan: state.plan.clone(),
                    members,
                });
            }
        }

        for guest in &roster.guests {
            let place = match &guest.place {
                Place::Lobby => say!("place-lobby"),
                Place::Alone => say!("place-alone"),
                Place::Room(room) => say!("place-room", number = room.number),
            };
            view.guests.push((guest.contact.name.clone(), place));
        }
        view.evening
            .extend(roster.evening.iter().take(CHAMPIONS_SHOWN).cloned());
        view
    }
}

impl Data<'_, '_> {
    /// Other guests may have scored since the tables were read.
    fn reread_scores(&mut self) {
        if let Ok(scores) = self.store.read_scores() {
            self.commands.insert_resource(scores);
        }
    }

    fn welcome(&self) -> String {
        let name = &self.guest.0.contact.name;
        let by = if self.in_browser.is_some() {
            "browser"
        } else {
            "ssh"
        };
        match &self.guest.0.standing {
            Standing::Remembered(_) => say!("welcome-remembered", name, by),
            Standing::Keyless => say!("welcome-keyless", name, by),
            Standing::KeyInUse(owner) => say!("welcome-key-in-use", name, by, owner),
            Standing::NoRoomOnDisk => say!("welcome-no-room-on-disk", name, by),
            Standing::Host(_) => say!("welcome-host"),
        }
    }
}

/// The mode, and whatever its owner has added to it.
fn rules_in_words(plan: &Plan, registry: &Registry) -> String {
    let request = &plan.request;
    let mut words = registry.title(Kind::Mode, &request.mode);
    for id in request.modifiers.iter().filter(|&id| id != SUDDEN_DEATH) {
        words += &format!(" +{}", registry.title(Kind::Modifier, id));
    }
    words
}

impl LobbyScreen {
    /// It begins on, unless no phone could reach the address.
    fn shows_qr_code(&self, data: &Data) -> bool {
        let is_on_a_network = !data.guest.0.lobby.config.address.ip().is_loopback();
        is_on_a_network != self.has_switched_qr_code
    }

    /// The rooms come last, so that no other row moves as they open and close. A phone has so few
    /// rows that they would be out of sight there.
    fn items(&self, data: &Data) -> Vec<MenuItem<Pick>> {
        let mut items = vec![
            MenuItem::new(Pick::QuickMatch, say!("quick-match")),
            MenuItem::new(Pick::NewRoom, say!("open-a-room")),
        ];
        // A host's own menus and scores are no part of the server.
        if data.guest.0.is_host() {
            if self
                .shown
                .invitation
                .as_ref()
                .is_some_and(HostsInvitation::has_link)
            {
                items.push(
                    MenuItem::new(Pick::QrCode, say!("qr-code")).switch(self.shows_qr_code(data)),
                );
            }
            items.push(MenuItem::new(Pick::PutOut, say!("put-someone-out")));
            items.push(MenuItem::new(Pick::Settings, say!("lobby-settings")));
            items.push(MenuItem::new(Pick::StopHosting, say!("stop-hosting")));
        } else {
            items.push(MenuItem::new(Pick::Alone, say!("play-alone")));
            items.push(MenuItem::new(Pick::Scores, say!("lobby-scores")));
            items.push(MenuItem::new(Pick::Settings, say!("lobby-settings")));
            items.push(MenuItem::new(Pick::Quit, say!("lobby-quit")));
        }

        let rooms = self.room_items(data);
        if data.options.is_touch {
            items.splice(1..1, rooms);
        } else if !rooms.is_empty() {
            items.push(MenuItem::heading(say!("lobby-rooms")));
            items.extend(rooms);
        }
        items
    }

    fn room_items(&self, data: &Data) -> Vec<MenuItem<Pick>> {
        let mut items = Vec::new();
        for room in &self.shown.rooms {
            let mode = rules_in_words(&room.plan, &data.registry);
            let label = say!("room-row", number = room.number, mode);
            let who = say!(
                "room-members",
                first = room.members[0],
                others = room.members.len() - 1
            );
            items.push(MenuItem::new(Pick::Room(room.number), label).showing(who));
        }
        items
    }

    fn draw_welcome(&self, data: &Data, paint: &mut Painter, area: &mut Rect) {
        if let Some(invitation) = &self.shown.invitation {
            invitation.draw(paint, area);
        } else if area.height > 3 * WELCOME_ROWS {
            paint.paragraph(area.take_top(WELCOME_ROWS), &data.welcome(), Style::PLAIN);
        }
    }

    /// It takes the rows that it needs off the top.
    fn draw_evening(&self, paint: &mut Painter, area: &mut Rect) {
        if self.shown.evening.is_empty() {
            return;
        }
        paint.left(area.take_top(1), &say!("matches-won"), paint.accent());
        for (place, (name, wins)) in self.shown.evening.iter().enumerate() {
            let style = if place == 0 {
                paint.role(Role::Gold).bold()
            } else {
                Style::PLAIN
            };
            paint.pair(
                area.take_top(1),
                (&name.to_string(), style),
                (&format!("★ {wins}"), style),
            );
        }
        area.take_top(1);
    }

    fn draw_guests(&self, paint: &mut Painter, mut area: Rect) {
        let guests = &self.shown.guests;
        let heading = say!("here-now", count = guests.len());
        paint.left(area.take_top(1), &heading, paint.accent());

        let mut room_for = area.height.max(0) as usize;
        if guests.len() > room_for {
            room_for = room_for.saturating_sub(1);
            let more = say!("and-more", count = guests.len() - room_for);
            paint.left(area.take_bottom(1), &more, paint.faint());
        }
        for (name, place) in guests.iter().take(room_for) {
            let name = (&*name.to_string(), Style::PLAIN);
            paint.pair(area.take_top(1), name, (place, paint.faint()));
        }
    }
}

impl Screen<Data<'_, '_>> for LobbyScreen {
    fn opened(&mut self, data: &mut Data) -> Go {
        self.shown = RosterView::of(&data.guest.0);
        match data.guest.0.room_to_rejoin() {
            Some(number) => Go::open(Entering::Room(number)),
            None => Go::Stay,
        }
    }

    fn update(&mut self, data: &mut Data) -> Go {
        let visit = &data.guest.0;
        if !self.is_listed_here {
            self.is_listed_here = true;
            visit.go_to(Place::Lobby);
            data.commands.queue(leave_room);
        }

        let view = RosterView::of(visit);
        if view != self.shown {
            let chosen = self.menu.current(&self.items(data)).copied();
            self.shown = view;
            // If its room has closed, the cursor would otherwise fall on Quit.
            self.menu = Menu::default();
            if let Some(chosen) = chosen {
                self.menu.select(&self.items(data), &chosen);
            }
            data.commands.queue(repaint);
        }
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        let pick = match self.menu.handle(&data.bindings, &self.items(data), key) {
            MenuEvent::Chosen(pick, _) => pick,
            MenuEvent::Back if data.guest.0.is_host() => Pick::StopHosting,
            _ => return Go::Stay,
        };

        // A host's list stays up to date, as the lobby does.
        if !matches!(pick, Pick::QrCode | Pick::PutOut | Pick::StopHosting) {
            self.is_listed_here = false;
            data.guest.0.go_to(Place::Alone);
        }
        match pick {
            Pick::QuickMatch => Go::open(Entering::QuickMatch),
            Pick::Room(number) => Go::open(Entering::Room(number)),
            Pick::NewRoom => {
                let request = usual_request(&data.guest.0.lobby.config.opponent);
                let open = |request| Go::open(Entering::NewRoom(Box::new(request)));
                Go::open(rules_form(request).button(say!("open-the-room"), open))
            }
            Pick::Alone => {
                data.reread_scores();
                Go::Home
            }
            Pick::Scores => {
                data.reread_scores();
                open_scores()
            }
            Pick::Settings => open_settings(),
            Pick::Quit => Go::Quit,
            Pick::QrCode => {
                self.has_switched_qr_code = !self.has_switched_qr_code;
                Go::Stay
            }
            Pick::PutOut => Go::open(GuestList::default()),
            Pick::StopHosting => Go::open(Leaving::as_host(Answer::StopHosting)),
        }
    }

    /// There is nothing to go back to.
    fn buttons(&self, _: &Data) -> Vec<Button> {
        Vec::new()
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let mut area = paint.page("ecsnake", &say!("lobby-footer"));
        let mut below_qr_code = None;
        if let Some(invitation) = &self.shown.invitation
            && self.shows_qr_code(data)
        {
            below_qr_code = invitation.draw_qr_code(paint, &mut area, NARROWEST_MENU);
        }
        self.draw_welcome(data, paint, &mut area);

        // The guests are beside the menu, or else in any rows that it leaves.
        let items = self.items(data);
        let menu_columns = paint.wider(MENU_COLUMNS);
        let (menu, mut side) = if let Some(side) = below_qr_code {
            (area.inset(1, 0), side)
        } else if area.width >= menu_columns + NARROWEST_SIDE {
            (area.take_left(menu_columns), area.inset(2, 0))
        } else {
            (
                area.take_top(paint.menu_rows(items.len()) + 1),
                area.inset(2, 0),
            )
        };
        self.menu.draw(paint, menu, &items);
        self.draw_evening(paint, &mut side);
        self.draw_guests(paint, side);
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
