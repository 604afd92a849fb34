//! Rounds that share a world play as they would in worlds of their own.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::host::Games;
use ecsnake_core::prelude::*;

fn plugin(app: &mut App) {
    let rock = |mut commands: Commands| commands.spawn_on_free_cell("rock", Wall);
    app.register_modifier(Modifier::new("rock", "", "").on_start(rock));
}

fn specs() -> [RoundSpec; 4] {
    let mut specs = [(); 4].map(|()| RoundSpec::default());
    specs
        .iter_mut()
        .for_each(|spec| (spec.size, spec.food) = (Size::new(5, 4).unwrap(), 4));
    specs[1].wrap = true;
    specs[2].level = Some(
        Level::new("a", "", ["1    ", "  @  ", " #   ", "    1"])
            .unwrap()
            .into(),
    );
    specs[3].modifiers.insert("rock".to_owned());
    specs
}

#[test]
fn each_of_many_games_is_the_game_that_it_would_be_alone() {
    let mut dice = Stream::new(0, "games");
    for spec in specs() {
        let mut alone = [(); 3].map(|()| Game::new(plugin).unwrap());
        alone
            .iter_mut()
            .for_each(|game| game.start(spec.clone()).unwrap());
        let mut games = Games::new(&alone[0], &spec, alone.len()).unwrap();
        for seed in 0..3000 {
            let (index, way) = (dice.below(alone.len()), Direction::ALL[dice.below(4)]);
            let [one, other] = [&mut alone[index], games.turn_to(index)].map(|game| {
                game.steer(0, way);
                let recording = (game.step(), game.recording());
                if !recording.0 {
                    game.restart(seed).unwrap();
                }
                recording
            });
            assert_eq!(one, other);
        }
        let pieces = |game: &mut Game| {
            game.world_mut()
                .query::<&Position>()
                .iter(game.world())
                .count()
        };
        let shares = spec.modifiers.is_empty();
        let expected: usize = alone
            .iter_mut()
            .take(if shares { 3 } else { 1 })
            .map(pieces)
            .sum();
        assert_eq!(pieces(games.turn_to(0)), expected);
    }
}

#[test]
fn playing_out_is_stepping_to_the_end() {
    let mut spec = RoundSpec::default();
    spec.wrap = true;
    let [mut stepped, mut played] = [(); 2].map(|()| Game::new(plugin).unwrap());
    for game in [&mut stepped, &mut played] {
        game.limit_moves(700);
        game.start(spec.clone()).unwrap();
    }
    while stepped.step() {}
    played.play_out();
    assert_eq!(
        (played.round().tick(), played.recording()),
        (700, stepped.recording())
    );
}
