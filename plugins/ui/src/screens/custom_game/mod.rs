//! Puts a round together from whatever the plugins registered.

pub(crate) mod form;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Purpose, Registry, SpecError, start_round};
use ecsnake_core::prelude::*;
use ecsnake_storage::{Notices, Store, WriteQueue};
use ecsnake_terminal::Style;

use crate::board::layout::Layout;
use crate::board::thumbnail::Thumbnail;
use crate::frame::repaint;
use crate::lifecycle::seeds::Seeds;
use crate::navigation::screen::{Go, Screen};
use crate::preferences::usual_round;
use crate::screens::custom_game::form::{Field, adjust, explain, fields, fill_seats};
use crate::screens::prompt::Prompt;
use crate::widgets::menu::{Menu, MenuEvent};
use crate::widgets::paint::Painter;

/// A larger board is not set up for its preview, since keys would wait for that.
const MOST_PREVIEWED: usize = 20_000;
const LONGEST_ADDRESS: usize = 200;

/// What is wrong with files in the levels folder, to be told where a level is chosen.
#[derive(Resource)]
pub struct LevelProblems(pub Vec<String>);

/// An address that was just typed, on its way to a seat.
#[derive(Resource)]
struct TypedAddress(String);

pub(crate) struct NewGame {
    menu: Menu,
    request: RoundSpec,
    /// Whether starting makes these the choices that New game opens with.
    remembers: bool,
    /// Where the round is set up for its picture.
    workshop: Game,
    /// The request as its mode completes it, or why it is refused.
    prepared: Result<RoundSpec, String>,
    picture: Thumbnail,
}

impl NewGame {
    pub fn new(world: &World, mut request: RoundSpec) -> Self {
        fill_seats(world, &mut request);
        let (workshop, picture) = (Game::beside(world), Thumbnail::empty(&request));
        let mut screen = Self {
            menu: Menu::default(),
            prepared: Ok(request.clone()),
            request,
            remembers: false,
            workshop,
            picture,
        };
        screen.prepare(world);
        screen
    }

    /// With the last choices, if this build still offers them.
    pub fn as_last_time(world: &mut World) -> Self {
        let last = world
            .resource::<Store>()
            .clone()
            .load_choices(&mut world.resource_mut::<Notices>().0);
        let registry = world.resource::<Registry>();
        let last = last.and_then(|mut last| {
            // The level's file may have been edited since.
            last.level = last
                .level
                .and_then(|level| registry.level(level.id()).ok().cloned());
            registry
                .prepare(last.clone(), world.resource())
                .ok()
                .and(Some(last))
        });
        Self {
            remembers: true,
            ..Self::new(world, last.unwrap_or(usual_round(world)))
        }
    }

    fn prepare(&mut self, world: &World) {
        self.request.seed = world.resource::<Seeds>().peek();
        let prepared = world
            .resource::<Registry>()
            .prepare(self.request.clone(), world.resource());
        self.prepared = prepared.map_err(|refusal| refusal.to_string());
        let spec = self.shown().clone();
        self.picture = spec
            .level
            .as_deref()
            .map_or(Thumbnail::empty(&spec), Thumbnail::of_level);
        // As a replay it needs no bots.
        let is_quick = self.prepared.is_ok() && spec.size.area() <= MOST_PREVIEWED;
        if is_quick && start_round(self.workshop.world_mut(), spec, Purpose::Replay).is_ok() {
            self.picture = Thumbnail::of_board(self.workshop.board());
        }
    }

    /// The values shown are those that the round would have, since a mode may set some itself.
    fn shown(&self) -> &RoundSpec {
        self.prepared.as_ref().unwrap_or(&self.request)
    }

    fn warning(&self, world: &World, paint: &Painter, field: Option<&Field>) -> Option<String> {
        let size = self.shown().size;
        if let Err(reason) = &self.prepared {
            return Some(say!("cannot-start-because", reason));
        } else if Layout::fit(size, paint.screen(), paint.skin).is_none() {
            let (columns, rows) = Layout::least_window(size, paint.skin);
            return Some(say!(
                "needs-window",
                size,
                need = format!("{columns}x{rows}")
            ));
        }
        let problems = &world
            .get_resource::<LevelProblems>()
            .filter(|_| matches!(field, Some(Field::Level)))?
            .0;
        Some(say!(
            "level-problems",
            first = problems.first()?,
            others = problems.len() - 1
        ))
    }
}

fn take_address(world: &mut World, text: &str) -> Result<Go, String> {
    let mut registry = world.resource_mut::<Registry>();
    let bot = match registry.trust_address(text.trim()) {
        Ok(id) => id,
        Err(SpecError::Refused(reason)) => return Err(reason),
        Err(SpecError::Unknown { .. }) => return Err(say!("bad-address")),
    };
    world.insert_resource(TypedAddress(bot));
    Ok(Go::Stay)
}

impl Screen for NewGame {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world, &fields(world, self.shown()), key) {
            MenuEvent::Nothing => {}
            MenuEvent::Back => return Go::Back,
            MenuEvent::Chosen(Field::Address, _) => {
                return Go::open(Prompt::new(
                    say!("add-address"),
                    "",
                    LONGEST_ADDRESS,
                    take_address,
                ));
            }
            MenuEvent::Chosen(field, steps)
                if key != Key::Enter && !matches!(field, Field::Start) =>
            {
                let shown = self.shown().clone();
                adjust(world, &mut self.request, &shown, field, steps);
                self.prepare(world);
            }
            MenuEvent::Chosen(..) => {
                let round = self.request.clone();
                if self.remembers && self.prepared.is_ok() {
                    WriteQueue::push(
                        world,
                        "choices",
                        |store, notices| store.save_choices(round, notices),
                        |_, _| {},
                    );
                }
                return Go::Play(self.request.clone());
            }
        }
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        if let Some(TypedAddress(address)) = world.remove_resource() {
            self.request
                .players
                .last_mut()
                .into_iter()
                .for_each(|it| *it = Player::Bot(address.clone()));
            self.prepare(world);
            repaint(world);
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area = paint.page(&say!("new-game"), &say!("new-game-footer"));
        let (items, note) = (
            fields(world, self.shown()),
            area.take_bottom(if area.height > 8 { 3 } else { 0 }),
        );
        let field = self.menu.current(&items);
        match (self.warning(world, paint, field), field) {
            (Some(warning), _) => paint.paragraph(note, &warning, paint.role(Role::Danger).bold()),
            (_, Some(field)) => {
                paint.paragraph(note, &explain(world, &self.request, field), Style::PLAIN)
            }
            _ => {}
        }
        self.menu.draw(paint, area.take_left(40), &items);
        self.picture.draw(paint, area.inset(1, 0));
    }
}
