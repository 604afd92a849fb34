//! The rows of the New game screen: what each shows, and how it changes the round.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Entry, Kind, Registry};
use ecsnake_core::prelude::*;
use strum::VariantArray;

use crate::options::UiOptions;
use crate::preferences::{next_board, usual_round};
use crate::widgets::menu::{MenuItem, capitalised, cycle, on_off};

const FOOD: [u32; 6] = [1, 2, 3, 5, 10, 25];

#[derive(Clone)]
pub(crate) enum Field {
    Start,
    Mode,
    /// With its name in this round.
    Option(String, RuleOption),
    Player(usize),
    Address,
    Level,
    Board,
    Difficulty,
    Wrap,
    Food,
    Modifier(String),
}

pub(crate) fn fields(world: &World, spec: &RoundSpec) -> Vec<MenuItem<Field>> {
    let registry = world.resource::<Registry>();
    let mut items = vec![
        MenuItem::new(Field::Start, say!("start")),
        MenuItem::new(Field::Mode, say!("mode")).adjusting(registry.title(Kind::Mode, &spec.mode)),
    ];
    for (name, option) in registry
        .options(spec)
        .into_iter()
        .filter(|it| !it.1.choices(world.resource()).is_empty())
    {
        let value = spec.option(&name).map_or(say!("default"), str::to_owned);
        items.push(
            MenuItem::new(
                Field::Option(name, option.clone()),
                option_title(registry, option.name()),
            )
            .adjusting(value),
        );
    }
    let seats = registry
        .players(&spec.mode)
        .map_or(1, |players| *players.end());
    for seat in 0..seats.min(spec.players.len() + 1) {
        let who = match spec.players.get(seat) {
            Some(Player::Bot(id)) => registry.title(Kind::Bot, id),
            Some(_) => say!("a-person"),
            None => say!("nobody"),
        };
        let label = if seats == 1 {
            say!("only-player")
        } else {
            say!("player", number = seat + 1)
        };
        items.push(MenuItem::new(Field::Player(seat), label).adjusting(who));
    }
    let level = spec
        .level
        .as_ref()
        .map_or(say!("none"), |level| registry.level_title(level));
    items.extend([
        MenuItem::new(Field::Level, say!("level")).adjusting(level),
        MenuItem::new(Field::Board, say!("board")).adjusting(spec.size),
        MenuItem::new(Field::Difficulty, say!("difficulty"))
            .adjusting(say!(&format!("difficulty-{}", spec.difficulty))),
        MenuItem::new(Field::Food, say!("food")).adjusting(spec.food),
        MenuItem::new(Field::Wrap, say!("wrap")).adjusting(on_off(spec.wrap)),
    ]);
    items.extend(registry.entries(Kind::Modifier).map(|Entry { id, .. }| {
        MenuItem::new(
            Field::Modifier(id.clone()),
            registry.title(Kind::Modifier, id),
        )
        .adjusting(on_off(spec.modifiers.contains(id)))
    }));
    items.extend(
        registry
            .schemes()
            .next()
            .map(|_| MenuItem::new(Field::Address, say!("add-address"))),
    );
    items
}

pub(crate) fn option_title(registry: &Registry, name: &str) -> String {
    registry.phrase(
        &format!("option-{name}"),
        &capitalised(&name.replace('-', " ")),
    )
}

/// Gives the request as many players as its mode takes, with a bot in each new seat.
pub(crate) fn fill_seats(world: &World, request: &mut RoundSpec) {
    let registry = world.resource::<Registry>();
    let (least, most) = registry
        .players(&request.mode)
        .unwrap_or(1..=1)
        .into_inner();
    let opponent = registry.entry(Kind::Bot, &world.resource::<UiOptions>().opponent);
    let filler = opponent.map_or(Player::Human, |bot| Player::Bot(bot.id.clone()));
    request
        .players
        .resize(request.players.len().max(least).min(most), filler);
}

/// `shown` is the request as its mode completed it.
pub(crate) fn adjust(
    world: &World,
    spec: &mut RoundSpec,
    shown: &RoundSpec,
    field: Field,
    steps: i32,
) {
    let registry = world.resource::<Registry>();
    let ids = |kind| registry.entries(kind).map(|entry| entry.id.clone());
    match field {
        Field::Start | Field::Address => {}
        Field::Mode => {
            let usual = registry.board(&spec.mode).map(|_| usual_round(world).size);
            spec.mode = cycle(&ids(Kind::Mode).collect::<Vec<_>>(), &spec.mode, steps);
            spec.size = registry.board(&spec.mode).or(usual).unwrap_or(spec.size);
            fill_seats(world, spec);
        }
        Field::Option(name, option) => {
            let current = shown.option(&name).unwrap_or_default().to_owned();
            spec.set_option(
                &name,
                cycle(&option.choices(world.resource()), &current, steps),
            );
        }
        Field::Player(seat) => {
            let least = registry
                .players(&spec.mode)
                .map_or(1, |players| *players.start());
            let may_be_empty = seat >= least && seat + 1 >= spec.players.len();
            let players = [Player::Human]
                .into_iter()
                .chain(ids(Kind::Bot).map(Player::Bot))
                .map(Some);
            let mut choices: Vec<_> = players.chain(may_be_empty.then_some(None)).collect();
            let current = spec.players.get(seat).cloned();
            if spec.humans() >= RoundSpec::MOST_HUMANS && current != Some(Player::Human) {
                choices.remove(0);
            }
            let end = (seat + 1).min(spec.players.len());
            spec.players
                .splice(seat..end, cycle(&choices, &current, steps));
        }
        Field::Level => {
            let seats_all = |id: &String| {
                registry
                    .level(id)
                    .is_ok_and(|it| it.starts().len() >= spec.players.len())
            };
            let choices: Vec<_> = [None]
                .into_iter()
                .chain(ids(Kind::Level).filter(seats_all).map(Some))
                .collect();
            let id = cycle(
                &choices,
                &spec.level.as_ref().map(|level| level.id().to_owned()),
                steps,
            );
            spec.level = id.and_then(|id| registry.level(&id).ok().cloned());
        }
        Field::Board => (spec.level, spec.size) = (None, next_board(spec.size, steps)),
        Field::Difficulty => spec.difficulty = cycle(Difficulty::VARIANTS, &spec.difficulty, steps),
        Field::Food => spec.food = cycle(&FOOD, &spec.food, steps),
        Field::Wrap => spec.wrap ^= true,
        Field::Modifier(id) => {
            if !spec.modifiers.remove(&id) {
                spec.modifiers.insert(id);
            }
        }
    }
    let offered = registry.options(spec);
    spec.options
        .retain(|name, _| offered.iter().any(|it| it.0 == *name));
}

pub(crate) fn explain(world: &World, spec: &RoundSpec, field: &Field) -> String {
    let registry = world.resource::<Registry>();
    match field {
        Field::Start | Field::Mode => registry.help(Kind::Mode, &spec.mode),
        Field::Option(_, option) => {
            registry.phrase(&format!("option-{}-help", option.name()), option.help())
        }
        Field::Player(seat) => match spec.players.get(*seat) {
            Some(Player::Bot(id)) => registry.help(Kind::Bot, id),
            _ => say!("player-help"),
        },
        Field::Address => say!("address-help"),
        Field::Level => say!("level-help"),
        Field::Board => say!("board-help"),
        Field::Difficulty => say!("difficulty-help"),
        Field::Food => say!("food-help"),
        Field::Wrap => say!("wrap-help"),
        Field::Modifier(id) => registry.help(Kind::Modifier, id),
    }
}
