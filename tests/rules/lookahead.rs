//! Trying moves gives what making them does. `model.rs` compares whole rounds.

use crate::support::*;

const LEVEL: [&str; 6] = [
    "@   #  @", " 1      ", "   #    ", "    #   ", "      1 ", "@  #   @",
];

fn crowd_plugin(app: &mut bevy_app::App) {
    fn scatter_treats(mut commands: Commands) {
        for (points, growth) in [(0, 0), (5, 0), (0, 3)] {
            commands.spawn_on_free_cell("treats", Edible::new(points, growth));
        }
    }
    let mode = Mode::new("crowd", "", "").players(1..=4);
    app.register_mode(mode.on_start(scatter_treats));
}

fn crowded_spec(seed: u64) -> RoundSpec {
    let mut spec = RoundSpec::default();
    spec.mode = "crowd".into();
    spec.seed = seed;
    spec.wrap = seed.is_multiple_of(3);
    spec.food = 6;
    spec.players = vec![Player::Human; 1 + seed as usize % 2];
    spec.level = Some(Level::new("", "", LEVEL).unwrap().into());
    spec
}

fn crowded(seed: u64) -> Game {
    let mut game = Game::new(crowd_plugin).unwrap();
    game.start(crowded_spec(seed)).unwrap();
    game
}

/// Mostly a safe move, so that rounds last, and now and then any.
fn careless_move(view: &View, dice: &mut Stream) -> Direction {
    let mut ways = Direction::ALL.to_vec();
    ways.retain(|&way| view.is_safe(way) || dice.below(12) == 0);
    dice.pick(&ways).copied().unwrap_or(Up)
}

/// Makes the same moves in both, for as long as nobody meets food that fell since the start.
/// Returns the number of deaths that it saw.
fn play_side_by_side(game: &mut Game, mut ahead: Lookahead, dice: &mut Stream) -> usize {
    let seats = 0..game.round().snakes().len();
    let mut deaths = 0;
    while game.round().outcome().is_none() {
        let mut ways = Vec::new();
        for seat in seats.clone() {
            ways.push(game.view(seat, |view| careless_move(view, dice)));
            game.steer(seat, ways[seat]);
        }
        let mut new_food: Vec<Position> = game.board().food().collect();
        new_food.retain(|&cell| ahead.tile(cell) != Tile::Food);

        ahead.step(|snake| ways[snake.seat().index()]);
        game.step();

        let meets_new_food = |seat| new_food.contains(&game.snake(seat).next_cell());
        if seats.clone().any(meets_new_food) {
            break;
        }
        assert_same(game, &ahead);
        deaths += seats
            .clone()
            .filter(|&seat| !game.snake(seat).is_alive())
            .count();
    }
    deaths
}

#[track_caller]
fn assert_same(game: &Game, ahead: &Lookahead) {
    let seed = game.round().spec().seed;
    for seat in 0..game.round().snakes().len() {
        let real = game.snake(seat);
        let predicted = ahead.snake(real.seat());
        let real_fate = real.death().map(|death| death.cause);

        assert_eq!(predicted.fate(), real_fate, "seed {seed}");
        assert_eq!(predicted.head(), real.head(), "seed {seed}");
        assert_eq!(predicted.tail(), real.tail(), "seed {seed}");
        assert_eq!(predicted.length(), real.length(), "seed {seed}");
        assert_eq!(predicted.points(), game.score(seat), "seed {seed}");
    }
    for cell in game.board().size().cells() {
        let tile = game.board().tile(cell);
        if tile != Tile::Food {
            assert_eq!(ahead.tile(cell), tile, "seed {seed}, cell {cell}");
        }
    }
}

#[test]
fn a_lookahead_agrees_with_the_engine_until_new_food_is_eaten() {
    let mut game = crowded(0);
    let mut dice = Stream::new(0, "ways");
    let mut deaths = 0;
    for seed in 0..1500 {
        game.start(crowded_spec(seed)).unwrap();
        let start = game.view(0, |view| view.snapshot());
        deaths += start.view(|view| play_side_by_side(&mut game, view.lookahead(), &mut dice));
    }
    assert!(deaths > 500, "{deaths}");
}

#[test]
fn a_rivals_tail_is_safe_unless_it_could_stay() {
    for (picture, safe) in [("o>bb>.", true), ("o>bb>*", false)] {
        let asks = offering(move |app| {
            let bot = move |view: &View, _| {
                if view.is_safe(Right) == safe {
                    Ok(|_: &View| Right)
                } else {
                    Err(String::new())
                }
            };
            app.register_bot(Bot::new("asks", "", "", bot))
                .register_bot(Bot::new("on", "", "", |_, _| Ok(|_: &View| Right)));
        });
        let mut game = arena()
            .plugin(asks)
            .bot("asks")
            .bot("on")
            .picture(picture)
            .start();
        assert_eq!(game.tick(1).snake().is_alive(), safe);
    }
}

#[test]
fn games_move_between_threads_and_a_restart_is_a_fresh_round() {
    let finish = |mut game: Game| {
        while game.step() {}
        game.recording().unwrap()
    };
    let mut used = crowded(2);
    while used.step() {}
    used.restart(4).unwrap();
    let recording = std::thread::spawn(move || finish(used)).join().unwrap();
    assert_eq!(recording, finish(crowded(4)));
    crowded(0).verify(&recording).unwrap();
}

#[test]
fn under_battlesnakes_moves_a_rivals_tail_is_safe_even_if_it_eats() {
    let bots = offering(|app| {
        let if_safe = |view: &View| if view.is_safe(Right) { Right } else { Down };
        app.register_bot(Bot::new("if-safe", "", "", move |_, _| Ok(if_safe)));
    });
    let round = arena().plugin(bots).bot("if-safe").bot("greedy");
    let mut game = round.picture("o>bb>*").start();
    game.world_mut().resource_mut::<KnownRules>().moves = MoveRules::Battlesnake;

    assert_eq!(game.run_stage(TickSystems::Input).snake().heading(), Right);
}

#[test]
fn a_rollout_with_dice_has_food_of_its_own_and_not_the_real_rounds() {
    let mut game = Game::new(()).unwrap();
    let mut real_food = Vec::new();
    let mut predicted_food = Vec::new();

    for seed in 0..20 {
        let mut spec = RoundSpec::default();
        spec.seed = seed;
        game.start(spec).unwrap();
        let seat = game.snake(0).seat();
        let mut ahead = game.view(0, |view| {
            view.lookahead().with_dice(&mut Stream::new(seed, "food"))
        });

        while game.score(0) == 0 {
            let way = ahead.view(seat, toward_food);
            ahead.step(|_| way);
            game.steer(0, way);
            assert!(game.step());
        }
        assert_eq!((ahead.snake(seat).points(), ahead.outcome()), (10, None));
        real_food.extend(game.board().food());
        ahead.view(seat, |view| predicted_food.extend(view.board().food()));
    }

    assert_eq!(predicted_food.len(), 20);
    let matches = real_food
        .iter()
        .zip(&predicted_food)
        .filter(|(real, predicted)| real == predicted);
    assert!(matches.count() < 2);
}

fn toward_food(view: &View) -> Direction {
    let food = view.board().food().next().unwrap();
    let safe = Direction::ALL.into_iter().filter(|&way| view.is_safe(way));
    safe.min_by_key(|&way| view.me().head().offset(way).distance(food))
        .unwrap()
}
