//! Where food lands, and the dice that decide it.

use std::collections::BTreeMap;

use crate::support::*;

#[test]
fn the_chosen_amount_of_food_stays_on_the_board() {
    let mut game = arena().bot("greedy").spec(|spec| spec.food = 7).start();
    for _ in 0..100 {
        assert_eq!(game.tick(1).board().food().len(), 7);
    }
    assert!(game.score() >= 100);
}

#[test]
fn more_food_than_there_is_room_for_fills_the_free_cells() {
    let mut game = TestGame::builder()
        .size(4, 4)
        .spec(|spec| spec.food = 1_000_000)
        .start();
    game.tick(1)
        .assert_board("****\n****\nooo>\n****")
        .assert_invariants();
    assert_eq!(game.ending(), None);
}

#[test]
fn food_that_a_plugin_takes_away_is_replaced() {
    let mut game = TestGame::from_picture("o>..*");
    let food = game.board().entity(at(4, 0)).unwrap();
    game.world_mut().despawn(food);
    assert_eq!(game.tick(1).board().food().len(), 1);
}

#[test]
fn new_food_is_uniform_over_the_free_cells() {
    let mut game = TestGame::from_picture("oo>*#\n....#\n....#");
    let mut landings = BTreeMap::new();
    for _ in 0..9000 {
        let cell = game
            .run_stage(TickSystems::Spawn)
            .board()
            .food()
            .next()
            .unwrap();
        *landings.entry(cell).or_insert(0) += 1;
        let food = game.board().entity(cell).unwrap();
        game.world_mut().despawn(food);
    }
    assert_eq!(landings.len(), 9);
    // Four standard deviations either side of 1000.
    assert!(
        landings.values().all(|count| (880..=1120).contains(count)),
        "{landings:?}"
    );
}

#[test]
fn one_streams_draws_never_shift_anothers() {
    let draw = |mut dice: ResMut<Dice>| {
        dice.stream("other").bits();
    };
    let [mut plain, mut disturbed] = [(); 2].map(|()| arena().bot("greedy").start());
    for _ in 0..100 {
        disturbed.run_system(draw);
        assert_eq!(plain.tick(1).picture(), disturbed.tick(1).picture());
    }
}

/// Saved replays depend on these numbers.
#[test]
fn a_stream_gives_the_same_numbers_in_every_release() {
    let mut stream = Stream::new(42, "food");
    let bits = stream.bits();
    let below = [600, 600, 1_000_000, 1, 0].map(|limit| stream.below(limit));
    let mut order = [0, 1, 2, 3, 4, 5];
    stream.shuffle(&mut order);
    assert_eq!(bits, 13_405_906_769_756_279_965);
    assert_eq!(below, [277, 591, 281_528, 0, 0]);
    assert_eq!(order, [2, 1, 0, 3, 5, 4]);
}
