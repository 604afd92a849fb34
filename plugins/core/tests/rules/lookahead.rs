//! Trying moves gives what making them does.

use crate::support::*;

const LEVEL: [&str; 6] = [
    "@   #  @", " 1      ", "   #    ", "    #   ", "      1 ", "@  #   @",
];

fn crowded(seed: u64) -> Game {
    let treats = |mut commands: Commands| {
        [(0, 0), (5, 0), (0, 3)]
            .into_iter()
            .for_each(|(points, growth)| {
                commands.spawn_on_free_cell("treats", Edible::new(points, growth))
            });
    };
    let plugin = offering(move |app| {
        _ = app.register_mode(Mode::new("crowd", "", "").players(1..=4).on_start(treats))
    });
    let (mut game, mut spec) = (Game::new(plugin).unwrap(), RoundSpec::default());
    (spec.mode, spec.seed, spec.wrap, spec.food) =
        ("crowd".into(), seed, seed.is_multiple_of(3), 6);
    spec.players = vec![Player::Human; 1 + seed as usize % 2];
    spec.level = Some(Level::new("", "", LEVEL).unwrap().into());
    game.start(spec).unwrap();
    game
}

#[test]
fn a_lookahead_agrees_with_the_engine_until_new_food_is_eaten() {
    let (mut game, mut dice, mut deaths) = (crowded(0), Stream::new(0, "ways"), 0);
    for seed in 0..1500 {
        let mut spec = game.round().spec().clone();
        (spec.seed, spec.wrap, spec.players) = (
            seed,
            seed % 3 == 0,
            vec![Player::Human; 1 + seed as usize % 2],
        );
        game.start(spec).unwrap();
        game.view(0, |view| view.snapshot()).view(|view| {
            let mut ahead = view.lookahead();
            while game.round().outcome().is_none() {
                let ways: Vec<_> = (0..view.snakes().count())
                    .map(|seat| {
                        game.view(seat, |now| {
                            let safe: Vec<_> = Direction::ALL
                                .into_iter()
                                .filter(|&way| now.is_safe(way) || dice.below(12) == 0)
                                .collect();
                            dice.pick(&safe).copied().unwrap_or(Up)
                        })
                    })
                    .collect();
                ways.iter()
                    .enumerate()
                    .for_each(|(seat, &way)| game.steer(seat, way));
                let was_food: Vec<_> = game
                    .board()
                    .food()
                    .filter(|&cell| ahead.tile(cell) != Tile::Food)
                    .collect();
                ahead.step(|snake| ways[snake.seat().index()]);
                game.step();
                if (0..ways.len()).any(|seat| was_food.contains(&game.snake(seat).next_cell())) {
                    break;
                }
                for (real, seat) in (0..ways.len()).map(|seat| (game.snake(seat), seat)) {
                    let tried = ahead.snake(real.seat());
                    let fate = real.death().map(|death| death.cause);
                    assert_eq!(
                        (
                            tried.fate(),
                            tried.head(),
                            tried.tail(),
                            tried.length(),
                            tried.points()
                        ),
                        (
                            fate,
                            real.head(),
                            real.tail(),
                            real.length(),
                            game.score(seat)
                        ),
                        "seed {seed}"
                    );
                    deaths += usize::from(fate.is_some());
                }
                let mut cells = game
                    .board()
                    .size()
                    .cells()
                    .filter(|&cell| game.board().tile(cell) != Tile::Food);
                assert_eq!(
                    cells.find(|&cell| ahead.tile(cell) != game.board().tile(cell)),
                    None,
                    "seed {seed}"
                );
            }
        });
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
