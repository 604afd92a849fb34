//! Puts a round together from whatever the plugins registered.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Kind, Registry, SpecError};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;
use strum::VariantArray;

use super::preview;
use crate::menu::{Choice, Item, Menu, capitalised, cycle, on_off};
use crate::paint::Painter;
use crate::round::layout::Layout;
use crate::stack::{Go, Screen};
use crate::{launch, preferences};

const FOOD: [u32; 6] = [1, 2, 3, 5, 10, 25];

/// What is wrong with files in the levels folder, to be told where a level is chosen.
#[derive(Resource)]
pub struct LevelProblems(pub Vec<String>);

pub(crate) struct NewGame {
    menu: Menu,
    request: RoundSpec,
}

#[derive(Clone)]
enum Row {
    Start,
    Mode,
    Option(RuleOption),
    Player(usize),
    Level,
    Board,
    Difficulty,
    Wrap,
    Food,
    Modifier(String),
}

impl NewGame {
    pub fn new(request: RoundSpec) -> Self {
        Self { menu: Menu::default(), request }
    }

    fn prepared(&self, world: &World) -> Result<RoundSpec, SpecError> {
        world.resource::<Registry>().prepare(self.request.clone(), world.resource())
    }

    /// The values shown are those that the round would have, since a mode may set some itself.
    fn items(&self, world: &World) -> Vec<Item<Row>> {
        let registry = world.resource::<Registry>();
        let spec = self.prepared(world).unwrap_or_else(|_| self.request.clone());
        let title = |kind, id: &str| {
            registry.entry(kind, id).map_or(id.to_owned(), |entry| entry.title.clone())
        };
        let mut items = vec![
            Item::new(Row::Start, "Start"),
            Item::new(Row::Mode, "Mode").adjusting(title(Kind::Mode, &spec.mode)),
        ];
        for option in
            registry.options(&spec).filter(|option| !option.choices(world.resource()).is_empty())
        {
            let value = spec.option(option.name()).unwrap_or("default");
            items.push(
                Item::new(Row::Option(option.clone()), capitalised(option.name())).adjusting(value),
            );
        }
        let seats = registry.players(&spec.mode).map_or(1, |players| *players.end());
        for seat in 0..seats.min(spec.players.len() + 1) {
            let who = match spec.players.get(seat) {
                Some(Player::Bot(id)) => title(Kind::Bot, id),
                Some(_) => "a person".to_owned(),
                None => "nobody".to_owned(),
            };
            let label =
                if seats == 1 { "Player".to_owned() } else { format!("Player {}", seat + 1) };
            items.push(Item::new(Row::Player(seat), label).adjusting(who));
        }
        items.extend([
            Item::new(Row::Level, "Level")
                .adjusting(spec.level.as_ref().map_or("none", |level| level.title())),
            Item::new(Row::Board, "Board").adjusting(spec.size),
            Item::new(Row::Difficulty, "Difficulty").adjusting(spec.difficulty),
            Item::new(Row::Food, "Food").adjusting(spec.food),
            Item::new(Row::Wrap, "Wrap").adjusting(on_off(spec.wrap)),
        ]);
        items.extend(registry.entries(Kind::Modifier).map(|entry| {
            Item::new(Row::Modifier(entry.id.clone()), &entry.title)
                .adjusting(on_off(spec.modifiers.contains(&entry.id)))
        }));
        items
    }

    fn adjust(&mut self, world: &World, row: Row, steps: i32) {
        let (registry, shown) = (world.resource::<Registry>(), self.prepared(world));
        let ids = |kind| registry.entries(kind).map(|entry| entry.id.clone());
        let spec = &mut self.request;
        let allowed = |spec: &RoundSpec| registry.players(&spec.mode).unwrap_or(1..=1);
        match row {
            Row::Start => {}
            Row::Mode => {
                spec.mode = cycle(&ids(Kind::Mode).collect::<Vec<_>>(), &spec.mode, steps);
                let (least, most) = allowed(spec).into_inner();
                spec.players
                    .resize(spec.players.len().max(least).min(most), spec.players[0].clone());
            }
            Row::Option(option) => {
                let current = shown
                    .as_ref()
                    .unwrap_or(spec)
                    .option(option.name())
                    .unwrap_or_default()
                    .to_owned();
                spec.set_option(
                    option.name(),
                    cycle(&option.choices(world.resource()), &current, steps),
                );
            }
            Row::Player(seat) => {
                let may_be_empty = seat >= *allowed(spec).start() && seat + 1 >= spec.players.len();
                let players =
                    [Player::Human].into_iter().chain(ids(Kind::Bot).map(Player::Bot)).map(Some);
                let mut choices: Vec<_> = players.chain(may_be_empty.then_some(None)).collect();
                let current = spec.players.get(seat).cloned();
                if spec.humans() >= RoundSpec::MOST_HUMANS && current != Some(Player::Human) {
                    choices.remove(0);
                }
                let end = (seat + 1).min(spec.players.len());
                spec.players.splice(seat..end, cycle(&choices, &current, steps));
            }
            Row::Level => {
                let choices: Vec<_> =
                    [None].into_iter().chain(ids(Kind::Level).map(Some)).collect();
                let id =
                    cycle(&choices, &spec.level.as_ref().map(|level| level.id().to_owned()), steps);
                spec.level = id.and_then(|id| registry.level(&id).ok().cloned());
            }
            Row::Board => {
                (spec.level, spec.size) = (None, preferences::next_board(spec.size, steps))
            }
            Row::Difficulty => {
                spec.difficulty = cycle(Difficulty::VARIANTS, &spec.difficulty, steps)
            }
            Row::Food => spec.food = cycle(&FOOD, &spec.food, steps),
            Row::Wrap => spec.wrap ^= true,
            Row::Modifier(id) => {
                if !spec.modifiers.remove(&id) {
                    spec.modifiers.insert(id);
                }
            }
        }
        let offered: Vec<_> = registry.options(spec).map(RuleOption::name).collect();
        spec.options.retain(|name, _| offered.contains(&name.as_str()));
    }

    fn help<'w>(&self, world: &'w World, row: &Row) -> &'w str {
        let help = |kind, id: &str| {
            world.resource::<Registry>().entry(kind, id).map_or("", |entry| &entry.help)
        };
        match row {
            Row::Start | Row::Mode => help(Kind::Mode, &self.request.mode),
            Row::Option(option) => option.help(),
            Row::Player(seat) => match self.request.players.get(*seat) {
                Some(Player::Bot(id)) => help(Kind::Bot, id),
                _ => "A person or a bot. Two people share the keyboard: WASD and the arrows",
            },
            Row::Level => "A drawn board, built in or from your levels folder",
            Row::Board => "Cells across and down. Large boards are drawn smaller",
            Row::Difficulty => "How fast the snake starts",
            Row::Food => "How much food is on the board at once",
            Row::Wrap => "Leave by one edge and come back at the other",
            Row::Modifier(id) => help(Kind::Modifier, id),
        }
    }
}

fn level_problems(world: &World) -> Option<String> {
    match &world.get_resource::<LevelProblems>()?.0[..] {
        [] => None,
        [only] => Some(only.clone()),
        [first, others @ ..] => {
            Some(format!("{first}. `ecsnake list` names {} more", others.len()))
        }
    }
}

impl Screen for NewGame {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world, &self.items(world), key) {
            Choice::Nothing => {}
            Choice::Back => return Go::Back,
            Choice::Item(row, steps) if key != Key::Enter && !matches!(row, Row::Start) => {
                self.adjust(world, row, steps)
            }
            Choice::Item(..) => return launch::new_round(world, self.request.clone()),
        }
        Go::Stay
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let mut area =
            paint.page("New game", "Arrows choose and change   Enter starts   Esc goes back");
        let (items, prepared) = (self.items(world), self.prepared(world));
        let note = area.take_bottom(if area.height > 8 { 3 } else { 0 });
        let size = prepared.as_ref().unwrap_or(&self.request).size;
        let warning = match (&prepared, Layout::fit(size, paint.screen(), paint.skin)) {
            (Err(refusal), _) => Some(format!("Cannot start: {refusal}")),
            (_, None) => {
                let (columns, rows) = Layout::least_window(size, paint.skin);
                Some(format!("A {size} board needs a larger window: {columns}x{rows}"))
            }
            _ if matches!(self.menu.current(&items), Some(Item { action: Row::Level, .. })) => {
                level_problems(world)
            }
            _ => None,
        };
        match (warning, self.menu.current(&items)) {
            (Some(warning), _) => {
                paint.paragraph(note, &warning, paint.skin.role(Role::Danger).bold())
            }
            (_, Some(item)) => paint.paragraph(note, self.help(world, &item.action), Style::PLAIN),
            _ => {}
        }
        self.menu.draw(paint, area.take_left(36), &items);
        preview::draw_board(paint, area.inset(1, 0), prepared.as_ref().unwrap_or(&self.request));
    }
}
