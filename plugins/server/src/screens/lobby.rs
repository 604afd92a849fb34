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
use super::rules::rules_form;
use crate::lobby::roster::{Place, Roster};
use crate::lobby::visit::Standing;
use crate::name::GuestName;
use crate::rooms::plan::{Plan, SUDDEN_DEATH, usual_request};

const MENU_COLUMNS: i32 = 48;
const WELCOME_ROWS: i32 = 3;
const CHAMPIONS_SHOWN: usize = 3;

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
    Room(u32),
}

impl RosterView {
    fn of(roster: &Roster) -> Self {
        let mut view = Self::default();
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
    /// The rooms come last, so that no other row moves as they open and close.
    fn items(&self, registry: &Registry) -> Vec<MenuItem<Pick>> {
        let mut items = vec![
            MenuItem::new(Pick::QuickMatch, say!("quick-match")),
            MenuItem::new(Pick::NewRoom, say!("open-a-room")),
            MenuItem::new(Pick::Alone, say!("play-alone")),
            MenuItem::new(Pick::Scores, say!("lobby-scores")),
            MenuItem::new(Pick::Settings, say!("lobby-settings")),
            MenuItem::new(Pick::Quit, say!("lobby-quit")),
        ];
        if !self.shown.rooms.is_empty() {
            items.push(MenuItem::heading(say!("lobby-rooms")));
        }

        for room in &self.shown.rooms {
            let mode = rules_in_words(&room.plan, registry);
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
        self.shown = RosterView::of(&data.guest.0.lobby.roster());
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

        let view = RosterView::of(&visit.lobby.roster());
        if view != self.shown {
            let chosen = self.menu.current(&self.items(&data.registry)).copied();
            self.shown = view;
            // If its room has closed, the cursor would otherwise fall on Quit.
            self.menu = Menu::default();
            if let Some(chosen) = chosen {
                self.menu.select(&self.items(&data.registry), &chosen);
            }
            data.commands.queue(repaint);
        }
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        let items = self.items(&data.registry);
        let MenuEvent::Chosen(pick, _) = self.menu.handle(&data.bindings, &items, key) else {
            return Go::Stay;
        };

        self.is_listed_here = false;
        data.guest.0.go_to(Place::Alone);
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
        }
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let mut area = paint.page("ecsnake", &say!("lobby-footer"));
        if area.height > 3 * WELCOME_ROWS {
            paint.paragraph(area.take_top(WELCOME_ROWS), &data.welcome(), Style::PLAIN);
        }

        let items = self.items(&data.registry);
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
