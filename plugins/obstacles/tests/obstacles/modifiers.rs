use std::collections::BTreeSet;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

use crate::{assert_no_traps, builder, is_walkable, refusal};

fn offer_melee(app: &mut App) {
    let pilot = |view: &View| view.me().heading();
    app.register_mode(Mode::new("melee", "Melee", "Any number of snakes").players(1..=8))
        .register_bot(Bot::new(
            "straight",
            "Straight",
            "Never turns",
            move |_, _| Ok(pilot),
        ));
}

fn seated(snakes: usize) -> Builder {
    let mut game = builder().plugin(offer_melee).mode("melee");
    for _ in 0..snakes {
        game = game.bot("straight");
    }
    game
}

fn on_rows(rows: &[&str]) -> Builder {
    let level = Level::new("drawn", "Drawn", rows.iter().copied()).unwrap();
    builder().spec(|spec| spec.level = Some(level.into()))
}

fn walls(game: &TestGame) -> Vec<Position> {
    game.board()
        .size()
        .cells()
        .filter(|&cell| game.board().tile(cell) == Tile::Wall)
        .collect()
}

#[track_caller]
fn assert_starts_are_clear(game: &TestGame) {
    for seat in 0..game.round().snakes().len() {
        let snake = game.snake_in(seat);
        for (way, moves) in snake.heading().onward().into_iter().zip([3, 2, 2]) {
            let lane = std::iter::successors(Some(snake.head()), |cell| Some(cell.offset(way)));
            let mut lane = lane
                .take(moves + 1)
                .filter(|&cell| game.board().size().contains(cell));
            assert!(
                lane.all(|cell| is_walkable(game.board(), cell)),
                "\n{}",
                game.picture()
            );
        }
    }
}

#[track_caller]
fn assert_symmetric(game: &TestGame) {
    let board = game.board();
    let size = board.size();
    let turned = |cell| size.position(size.area() - 1 - size.index(cell));
    assert!(
        walls(game)
            .into_iter()
            .all(|cell| board.tile(turned(cell)) == Tile::Wall)
    );
    assert!(board.portals().all(|(cell, exit)| exit == turned(cell)));
}

#[test]
fn any_board_that_is_accepted_is_safe_fair_and_has_its_portals() {
    let mut stream = Stream::new(0, "boards");
    let mut with_portals = 0;
    for seed in 0..600 {
        let snakes = [1, 2, 1 + stream.below(8)][stream.below(3)];
        let most = if seed % 4 == 0 { 40 } else { 12 };
        let width = 4 + stream.below(most);
        let height = snakes.max(4) + stream.below(most);
        let wrap = stream.below(2) == 0;
        let board = || {
            seated(snakes)
                .size(width, height)
                .seed(seed)
                .spec(|spec| spec.wrap = wrap)
        };
        let game = match board().with("obstacles").with("portals").try_start() {
            Ok(game) => {
                assert!(game.board().portals().len() >= 2, "\n{}", game.picture());
                with_portals += 1;
                game
            }
            Err(reason) => {
                assert!(reason.contains("no room") && width < 12, "{reason}");
                board().with("obstacles").start()
            }
        };
        assert_no_traps(&game);
        assert_starts_are_clear(&game);
        if snakes > 1 {
            assert_symmetric(&game);
        }
    }
    assert!(with_portals > 300);
}

#[test]
fn the_seed_decides_the_walls() {
    let layout = |seed| walls(&builder().with("obstacles").seed(seed).start());
    assert_eq!(layout(1), layout(1));
    let layouts: BTreeSet<_> = (0..20).map(layout).collect();
    assert_eq!(layouts.len(), 20);
    assert!(layouts.iter().all(|walls| (25..=50).contains(&walls.len())));
}

/// Replays and daily rounds depend on this. If it must change, raise the modifiers' versions.
#[test]
fn a_seed_always_gives_the_same_board() {
    builder()
        .with("obstacles")
        .with("portals")
        .size(20, 12)
        .seed(1)
        .start()
        .assert_board(
            "...............*....
         ....................
         ...............##...
         ....##.........##...
         ....#...............
         ....#..%..........%.
         ....#...oo>.........
         ....................
         ..............##....
         ......#####...##....
         ....................
         ....................",
        );
}

#[test]
fn even_the_smallest_board_gets_an_obstacle() {
    assert_eq!(
        walls(&builder().with("obstacles").size(4, 4).start()),
        [Position::new(1, 1)]
    );
}

#[test]
fn new_portals_do_not_reuse_a_levels_marks() {
    let rows = ["13456789  98765431", "", "", "   @", "", "", "", ""];
    let mut game = on_rows(&rows).with("portals").start();
    let mut marks =
        game.run_system(|labels: Query<&Label>| Vec::from_iter(labels.iter().map(|label| label.0)));
    marks.sort();
    assert_eq!(String::from_iter(marks), "112233445566778899");
}

#[test]
fn portals_are_refused_where_there_is_no_room() {
    assert!(refusal(builder().with("portals").size(4, 4)).contains("4x4 has no room"));
    let beside_a_sealed_hall = ["  @ #       ", "    #", "    #", "    #", "    #"];
    let reason = refusal(on_rows(&beside_a_sealed_hall).with("portals"));
    assert!(reason.contains("level drawn has no room"), "{reason}");
}

#[test]
fn a_large_board_is_furnished_in_proportion() {
    let game = builder()
        .with("obstacles")
        .with("portals")
        .size(300, 300)
        .start();
    assert_no_traps(&game);
    assert!(walls(&game).len() > 300 * 300 / 20);
    assert_eq!(game.board().portals().len(), 18);
}
