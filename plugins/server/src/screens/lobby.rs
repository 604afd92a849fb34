//! A guest's first screen: the rooms, who is here, and the ways to play.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::Store;
use ecsnake_ui::screen_api::*;
use ecsnake_ui::{open_scores, open_settings, repaint};

use super::ThisGuest;
use super::entering::Entering;
use super::following::leave_room;
use super::guest_list::GuestList;
use super::leaving::{Answer, Leaving};
use super::rules::rules_form;
use crate::lobby::roster::Place;
use crate::lobby::visit::{Standing, Visit};
use crate::name::GuestName;
use crate::rooms::plan::{Plan, SUDDEN_DEATH, usual_request};

const MENU_COLUMNS: i32 = 48;
const WELCOME_ROWS: i32 = 3;
const INVITATION_ROWS: i32 = 6;
/// Enough for both teams of a full room.
const CHAMPIONS_SHOWN: usize = Seat::COUNT;

#[derive(Default)]
pub(crate) struct LobbyScreen {
    menu: Menu,
    shown: RosterView,
    /// Whether the roster has the guest down as being here.
    is_listed_here: bool,
}

#[derive(SystemParam)]
pub(crate) struct Data<'w, 's> {
    guest: Res<'w, ThisGuest>,
    bindings: Res<'w, Bindings>,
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
    /// For a host to send to friends.
    invitation: Vec<String>,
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
    PutOut,
    StopHosting,
    Room(u32),
}

impl RosterView {
    fn of(visit: &Visit) -> Self {
        let mut view = Self {
            invitation: invitation(visit),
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
        match &self.guest.0.standing {
            Standing::Remembered(_) => say!("welcome-remembered", name),
            Standing::Keyless => say!("welcome-keyless", name),
            Standing::KeyInUse(owner) => say!("welcome-key-in-use", name, owner),
            Standing::NoRoomOnDisk => say!("welcome-no-room-on-disk", name),
            Standing::Host(_) => say!("welcome-host"),
        }
    }
}

/// With no user name, `ssh` gives the friend's own. So there is nothing in it to edit.
fn invitation(visit: &Visit) -> Vec<String> {
    let Standing::Host(server) = &visit.standing else {
        return Vec::new();
    };
    let code = visit.lobby.with_access(|access| access.code().cloned());

    let mut lines = vec![format!(
        "ssh -p {} {}",
        server.address.port(),
        server.address.ip()
    )];
    lines.extend(code.map(|code| say!("invitation-code", code)));
    lines.push(say!("invitation-key", key = server.fingerprint));
    lines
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
    /// The rooms come last, so that no other row moves as they open and close.
    fn items(&self, data: &Data) -> Vec<MenuItem<Pick>> {
        let mut items = vec![
            MenuItem::new(Pick::QuickMatch, say!("quick-match")),
            MenuItem::new(Pick::NewRoom, say!("open-a-room")),
        ];
        // A host's own menus and scores are no part of the server.
        if data.guest.0.is_host() {
            items.push(MenuItem::new(Pick::PutOut, say!("put-someone-out")));
            items.push(MenuItem::new(Pick::Settings, say!("lobby-settings")));
            items.push(MenuItem::new(Pick::StopHosting, say!("stop-hosting")));
        } else {
            items.push(MenuItem::new(Pick::Alone, say!("play-alone")));
            items.push(MenuItem::new(Pick::Scores, say!("lobby-scores")));
            items.push(MenuItem::new(Pick::Settings, say!("lobby-settings")));
            items.push(MenuItem::new(Pick::Quit, say!("lobby-quit")));
        }

        if !self.shown.rooms.is_empty() {
            items.push(MenuItem::heading(say!("lobby-rooms")));
        }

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
        if data.guest.0.is_host() {
            paint.allow_selecting();
            let mut rows = area.take_top(INVITATION_ROWS);
            paint.centre(rows.take_top(1), &data.welcome(), paint.faint());
            for line in &self.shown.invitation {
                paint.paragraph_at_top(&mut rows, line, Style::PLAIN.bold());
            }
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
        if !matches!(pick, Pick::PutOut | Pick::StopHosting) {
            self.is_listed_here = false;
            data.guest.0.go_to(Place::Alone);
        }
        match pick {
            Pick::QuickMatch => Go::open(Entering::QuickMatch),
            Pick::Room(number) => Go::open(Entering::Room(number)),
            Pick::NewRoom => {
                let request = usual_request(&data.guest.0.lobby.config.opponent);
                let open = |request| Go::open(Entering::NewRoom(request));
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
        self.draw_welcome(data, paint, &mut area);

        let items = self.items(data);
        self.menu
            .draw(paint, area.take_left(paint.wider(MENU_COLUMNS)), &items);
        let mut side = area.inset(2, 0);
        self.draw_evening(paint, &mut side);
        self.draw_guests(paint, side);
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
