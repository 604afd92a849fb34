//! The model plays the very rounds that the engine does, food included.

use std::collections::BTreeSet;

use ecsnake::BundledPlugins;
use ecsnake::headless::{ModelGame, model, read_move_request};
use ecsnake_battlesnake::move_request;

use crate::support::*;

const SPECS: u64 = 60;
const SEEDS_A_SPEC: u64 = 4;
const MOST_MOVES: usize = 250;
const BOTS: [&str; 3] = ["random", "easy", "greedy"];
/// With portals, a dead end, and cells that nothing can reach.
const LEVEL: [&str; 7] = [
    "@   #  @", " 1      ", "   #  ##", "    # # ", "@     ##", "   # #1 ", "@  # #  ",
];

/// What the compared rounds came to, to show that they were worth comparing.
#[derive(Default)]
struct Seen {
    causes: BTreeSet<String>,
    endings: Vec<Ending>,
}

fn one_in(count: usize, dice: &mut Stream) -> bool {
    dice.below(count) == 0
}

fn players(count: usize, dice: &mut Stream) -> Vec<Player> {
    let player = |_| match dice.below(2 * BOTS.len()) {
        index if index < BOTS.len() => Player::Bot(BOTS[index].to_owned()),
        _ => Player::Human,
    };
    (0..count).map(player).collect()
}

fn under_core_rules(dice: &mut Stream) -> RoundSpec {
    let snakes = 1 + dice.below(4);
    let mut spec = RoundSpec::default();
    spec.mode = if snakes == 1 { "classic" } else { "versus" }.to_owned();
    spec.players = players(snakes, dice);
    spec.size = Size::new(4 + dice.below(5), 4 + dice.below(3)).unwrap();
    spec.wrap = one_in(3, dice);
    spec.food = 1 + dice.below(12) as u32;
    if one_in(3, dice) {
        spec.level = Some(Level::new("", "", LEVEL).unwrap().into());
    }
    if one_in(5, dice) {
        spec.modifiers.insert("fog".to_owned());
    }
    spec
}

fn under_battlesnakes_rules(dice: &mut Stream) -> RoundSpec {
    let mut spec = RoundSpec::default();
    spec.mode = "battlesnake".to_owned();
    spec.players = players(1 + dice.below(8), dice);
    spec.size = Size::new(7 + dice.below(2), 7 + dice.below(2)).unwrap();
    spec.wrap = one_in(3, dice);
    spec.set_option("food-chance", [0, 15, 100][dice.below(3)]);
    spec.set_option("minimum-food", [0, 1, 40][dice.below(3)]);
    if one_in(2, dice) {
        spec.modifiers.insert("royale".to_owned());
        spec.set_option("shrink-every", 1 + dice.below(12));
        spec.set_option("hazard-damage", 1 + dice.below(40));
    }
    spec
}

/// All that a view shows.
fn describe(view: &View) -> String {
    let board = view.board();
    let tiles = Vec::from_iter(
        board
            .size()
            .cells()
            .map(|cell| (board.tile(cell), board.meal(cell))),
    );
    let safe = Direction::ALL.map(|way| view.me().is_alive() && view.is_safe(way));

    let mut text = format!(
        "{} {} {safe:?} {tiles:?} {:?}",
        view.ticks(),
        board.free_cells(),
        view.known_rules()
    );
    for snake in view.snakes() {
        let cells = Vec::from_iter(snake.cells());
        let state = (
            snake.heading(),
            snake.growing(),
            snake.moves(),
            view.health(snake),
        );
        text += &format!("\n{cells:?} {state:?} {:?}", snake.death());
    }
    text
}

/// Mostly a safe move, now and then any, and now and then none.
fn steer_people(game: &mut Game, model: &mut ModelGame, dice: &mut Stream) {
    for seat in 0..game.round().snakes().len() {
        let mut ways = Direction::ALL.to_vec();
        if !one_in(40, dice) {
            ways.retain(|&way| game.view(seat, |view| view.is_safe(way)));
        }
        let is_a_person = game.round().spec().players[seat] == Player::Human;
        if is_a_person && let Some(&way) = dice.pick(&ways) {
            game.steer(seat, way);
            model.steer(seat, way);
        }
    }
}

fn compare_round(game: &mut Game, model: &mut ModelGame, dice: &mut Stream, seen: &mut Seen) {
    let seats = 0..game.round().snakes().len();
    for _ in 0..MOST_MOVES {
        let spec = game.round().spec();
        assert_eq!(model.view(0, describe), game.view(0, describe), "{spec:?}");
        assert_eq!(model.outcome(), game.round().outcome(), "{spec:?}");
        assert!(
            seats
                .clone()
                .all(|seat| model.score(seat) == game.score(seat))
        );
        if model.outcome().is_some() {
            break;
        }

        if one_in(30, dice) {
            let seed = dice.bits();
            game.reseed(seed);
            model.reseed(seed);
            *model = model.duplicate().unwrap();
        }
        steer_people(game, model, dice);
        game.step();
        model.step();
    }

    let deaths = seats.filter_map(|seat| game.snake(seat).death());
    seen.causes
        .extend(deaths.map(|death| death.cause.to_string()));
    seen.endings
        .extend(model.outcome().map(|outcome| outcome.ending));
}

fn compare_rounds(mut draw_spec: impl FnMut(&mut Stream) -> RoundSpec) -> Seen {
    let mut game = Game::new(BundledPlugins::default()).unwrap();
    let mut dice = Stream::new(0, "model");
    let mut seen = Seen::default();

    for _ in 0..SPECS {
        // Some boards have too few rows for their snakes.
        while game.start(draw_spec(&mut dice)).is_err() {}
        let mut model = model(&game).unwrap();
        for _ in 0..SEEDS_A_SPEC {
            let seed = dice.bits();
            game.restart(seed).unwrap();
            model.restart(seed).unwrap();
            compare_round(&mut game, &mut model, &mut dice, &mut seen);
        }

        let recording = game.recording().unwrap();
        assert_eq!(game.verify(&recording), Ok(()));
    }
    seen
}

#[test]
fn it_plays_the_engines_rounds_under_the_core_rules() {
    let seen = compare_rounds(under_core_rules);

    assert_eq!(Vec::from_iter(seen.causes), ["self", "snake", "wall"]);
    for ending in [Ending::Won, Ending::Died, Ending::Filled] {
        assert!(seen.endings.contains(&ending), "{ending:?}");
    }
}

#[test]
fn it_plays_the_engines_rounds_of_battlesnake() {
    let seen = compare_rounds(under_battlesnakes_rules);

    assert_eq!(
        Vec::from_iter(seen.causes),
        ["hazard", "self", "snake", "starved", "wall"]
    );
}

#[test]
fn both_go_on_from_any_request_as_from_the_game_that_sent_it() {
    let mut source = Game::new(BundledPlugins::default()).unwrap();
    let mut copy = Game::new(BundledPlugins::default()).unwrap();
    let request_of = |game: &Game| String::from_utf8(game.view(0, move_request).unwrap()).unwrap();

    let from_a_request = |dice: &mut Stream| loop {
        let mut spec = under_battlesnakes_rules(dice);
        spec.players.fill(Player::Bot("greedy".to_owned()));
        if source.start(spec).is_err() {
            continue;
        }
        let goes_on = (0..dice.below(30)).all(|_| source.step());
        if !goes_on || !source.snake(0).is_alive() {
            continue;
        }

        let spec = read_move_request(&request_of(&source)).unwrap();
        copy.start(spec.clone()).unwrap();
        assert_eq!(
            copy.view(0, describe_position),
            source.view(0, describe_position)
        );
        break spec;
    };
    assert!(compare_rounds(from_a_request).causes.contains("hazard"));
}

/// What a request holds.
fn describe_position(view: &View) -> String {
    let food = Vec::from_iter(view.board().food());
    let mut text = format!("{} {food:?} {:?}", view.ticks(), view.known_rules());
    for snake in view.snakes().filter(|snake| snake.is_alive()) {
        let cells = Vec::from_iter(snake.cells());
        text += &format!(
            "\n{cells:?} {:?}",
            (snake.heading(), snake.growing(), view.health(snake))
        );
    }
    text
}

#[test]
fn a_round_with_any_other_rule_has_no_model() {
    let mut game = Game::new(BundledPlugins::default()).unwrap();
    for (mode, modifier) in [("blitz", None), ("classic", Some("bonus"))] {
        let mut spec = RoundSpec::default();
        spec.mode = mode.to_owned();
        spec.modifiers.extend(modifier.map(str::to_owned));
        game.start(spec).unwrap();
        assert!(model(&game).is_none(), "{mode}");
    }
}
