//! `View::is_safe` says what the rules then do.

use ecsnake_battlesnake::BattlesnakePlugin;
use ecsnake_core::prelude::*;

/// A crowded royale, in which hazards soon kill.
fn royale(seed: u64) -> RoundSpec {
    let mut spec = RoundSpec::default();
    spec.mode = "battlesnake".to_owned();
    spec.modifiers.insert("royale".to_owned());
    spec.set_option("shrink-every", 2);
    spec.set_option("hazard-damage", 19 + seed % 30);
    spec.players = vec![Player::Human; 6];
    spec.size = Size::new(7, 7).unwrap();
    spec.wrap = seed.is_multiple_of(3);
    spec.seed = seed;
    spec
}

/// A move, and what the view said of it.
struct Forecast {
    seat: usize,
    direction: Direction,
    is_safe: bool,
    is_clear: bool,
    enters_rival: bool,
}

/// Mostly a safe move, so that games last, and now and then any.
fn choose(view: &View, dice: &mut Stream) -> Forecast {
    let mut ways = Direction::ALL.to_vec();
    ways.retain(|&way| view.is_safe(way) || dice.below(20) == 0);
    let direction = dice.pick(&ways).copied().unwrap_or(Direction::Up);

    let board = view.board();
    let tile = board.tile(board.step(view.me().head(), direction));
    Forecast {
        seat: view.me().seat().index(),
        direction,
        is_safe: view.is_safe(direction),
        is_clear: view.is_clear(direction),
        enters_rival: view.rivals().any(|rival| tile == Tile::Snake(rival.seat())),
    }
}

#[test]
fn a_safe_move_is_survived_unless_heads_meet_and_an_unsafe_one_is_fatal() {
    let mut game = Game::new(BattlesnakePlugin).unwrap();
    let mut dice = Stream::new(0, "ways");
    let mut clear_but_unsafe = 0;
    let mut safe_but_blocked = 0;

    for seed in 0..300 {
        game.start(royale(seed)).unwrap();
        while game.round().outcome().is_none() {
            let living = (0..6).filter(|&seat| game.snake(seat).is_alive());
            let forecasts: Vec<Forecast> = living
                .map(|seat| game.view(seat, |view| choose(view, &mut dice)))
                .collect();
            for forecast in &forecasts {
                game.steer(forecast.seat, forecast.direction);
            }
            game.step();

            for forecast in forecasts {
                let death = game.snake(forecast.seat).death();
                let killer = death.and_then(|death| death.killer);
                let met_a_head = killer.is_some_and(|killer| killer.head_to_head);
                if forecast.is_safe {
                    assert!(death.is_none() || met_a_head, "seed {seed}: {death:?}");
                } else {
                    // A rival that had a choice may have died first, and left the way open.
                    assert!(death.is_some() || forecast.enters_rival, "seed {seed}");
                }
                clear_but_unsafe += u32::from(forecast.is_clear && !forecast.is_safe);
                safe_but_blocked += u32::from(forecast.is_safe && !forecast.is_clear);
            }
        }
    }
    assert!(clear_but_unsafe > 0 && safe_but_blocked > 0);
}
