//! Seeded random rounds, checked after every tick.

use crate::support::*;

/// Uses each command at random, and litters the board with things to eat, avoid and pass over.
fn meddle(round: Res<Round>, mut dice: ResMut<Dice>, mut commands: Commands) {
    let stream = dice.stream("meddle");
    let &snake = stream.pick(round.snakes()).unwrap();
    match stream.below(150) {
        0..4 => commands.grow(snake, 2),
        4..8 => commands.shrink(snake, 2),
        8..10 => commands.spawn_on_free_cell("meddle", Edible::new(3, 0)),
        10..12 => commands.spawn_on_free_cell("meddle", ()),
        12 => commands.spawn_on_free_cell("meddle", Wall),
        13 if round.tick() > 50 => commands.kill(snake, Cause::Other("whim")),
        _ => {}
    }
}

fn meddling(rule: Modifier) -> Modifier {
    use TickSystems::{Growth, Input, Judge, Spawn};
    [Input, Growth, Spawn, Judge]
        .into_iter()
        .fold(rule, |rule, stage| rule.on_tick(stage, meddle))
}

fn tunnels(rule: Modifier) -> Modifier {
    rule.on_start(
        |board: Res<Board>, mut dice: ResMut<Dice>, mut commands: Commands| {
            if let [Some(one), Some(other)] =
                [(); 2].map(|()| board.random_free_cell(dice.stream("t")))
                && one != other
            {
                commands.spawn_batch(Portal::pair(one, other, '1'));
            }
        },
    )
}

fn random_round(seed: u64) -> TestGame {
    let mut stream = Stream::new(seed, "round");
    let snakes = *stream.pick(&[1, 1, 1, 2, 3, 8]).unwrap();
    let mut builder = arena()
        .seed(seed)
        .size(4 + stream.below(9), snakes.max(4) + stream.below(5));
    builder = builder.mode(if snakes > 1 { "melee" } else { "classic" });
    for _ in 0..snakes {
        builder = builder.bot(stream.pick(&["greedy", "wanderer"]).unwrap());
    }
    for (id, rule) in [("meddling", meddling as fn(_) -> _), ("tunnels", tunnels)] {
        if stream.below(2) == 0 {
            builder = builder.rule(id, rule);
        }
    }
    let wrap = stream.below(2) == 0;
    let food = 1 + stream.below(4) as u32;
    builder
        .spec(|spec| {
            spec.wrap = wrap;
            spec.food = food;
        })
        .start()
}

#[test]
fn bodies_stay_whole_the_board_stays_in_step_and_every_round_replays() {
    let mut ticks = 0;
    for seed in 0..150 {
        let mut game = random_round(seed);
        while game.ending().is_none() && game.ticks() < 150 {
            game.tick(1).assert_invariants();
        }
        ticks += game.ticks();
        game.assert_replays();
    }
    assert!(
        ticks > 5000,
        "the rounds were too short to show much: {ticks} ticks"
    );
}

#[test]
fn random_keys_and_frames_give_a_round_that_replays() {
    let keys: Vec<_> = "wasdwasdpn+-"
        .chars()
        .map(Key::Char)
        .chain([Key::Tab])
        .collect();
    for seed in 0..30 {
        let mut game = arena().size(8, 6).wrap().seed(seed).start();
        let mut stream = Stream::new(seed, "keys");
        for _ in 0..200 {
            game.press(*stream.pick(&keys).unwrap())
                .frame(ms(stream.below(400) as u64));
            game.assert_invariants();
            assert_eq!(game.score() as usize, 10 * (game.snake().length() - 3));
        }
        game.assert_replays();
    }
}
