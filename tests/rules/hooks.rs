//! The board follows the entities, whatever a plugin does to them.

use crate::support::*;

const CELL: Position = at(2, 0);

/// A game with this in front of the snake.
fn facing(bundle: impl Bundle) -> (TestGame, Entity) {
    let mut game = TestGame::from_picture("o>..");
    let entity = game.world_mut().spawn((bundle, CELL)).id();
    (game, entity)
}

#[track_caller]
fn tile(game: &TestGame) -> Tile {
    game.assert_invariants().board().tile(CELL)
}

#[test]
fn an_entitys_components_say_what_its_tile_is() {
    assert_eq!(tile(&facing(()).0), Tile::Scenery);
    assert_eq!(tile(&facing(Edible::new(0, 1)).0), Tile::Item);
    assert_eq!(tile(&facing(Edible::new(5, 0)).0), Tile::Prize);
    assert_eq!(tile(&facing(Food).0), Tile::Food);
    assert_eq!(tile(&facing((Food, Wall)).0), Tile::Wall);
}

#[test]
fn a_placed_entity_kills_only_while_it_is_a_wall() {
    let (mut game, entity) = facing(());
    game.world_mut().entity_mut(entity).insert(Wall);
    assert_eq!(game.tick(1).cause_of_death(), Some(Cause::Wall));

    let (mut game, entity) = facing(Wall);
    game.world_mut().entity_mut(entity).remove::<Wall>();
    game.tick(1).assert_board(".o>.").assert_invariants();
}

#[test]
fn a_placed_entity_is_eaten_only_while_it_is_edible() {
    let (mut game, entity) = facing(());
    game.world_mut()
        .entity_mut(entity)
        .insert(Edible::new(0, 0))
        .insert(Edible::new(7, 0));
    assert_eq!((tile(&game), game.tick(1).score()), (Tile::Prize, 7));

    let (mut game, entity) = facing(Food);
    game.world_mut().entity_mut(entity).remove::<Edible>();
    assert_eq!((tile(&game), game.tick(1).score()), (Tile::Scenery, 0));
}

#[test]
fn inserting_a_position_moves_an_entity_and_removing_it_frees_the_cell() {
    let (mut game, entity) = facing(Wall);
    game.world_mut().entity_mut(entity).insert(at(3, 0));
    game.assert_board("o>.#");
    game.world_mut().entity_mut(entity).remove::<Position>();
    assert_eq!(game.assert_board("o>..").board().free_cells(), 2);
}

#[test]
fn stacked_entities_show_the_same_in_any_order_and_come_off_one_by_one() {
    let (mut game, wall) = facing(Wall);
    let scenery = game.world_mut().spawn(CELL).id();
    let food = game.world_mut().spawn((Food, CELL)).id();
    for (entity, shown) in [
        (wall, Tile::Wall),
        (food, Tile::Food),
        (scenery, Tile::Scenery),
    ] {
        assert_eq!((tile(&game), game.board().free_cells()), (shown, 1));
        game.world_mut().despawn(entity);
    }
    assert_eq!((tile(&game), game.board().free_cells()), (Tile::Empty, 2));
}

#[test]
fn a_head_eats_everything_edible_in_its_cell_and_leaves_the_scenery() {
    let (mut game, _) = facing(());
    game.world_mut()
        .spawn_batch([(Edible::new(1, 0), CELL), (Edible::new(2, 0), CELL)]);
    assert_eq!(game.tick(1).score(), 3);
    game.command(|commands, snake| commands.shrink(snake, 1))
        .tick(1)
        .assert_board("..+>");
}

#[test]
fn a_portal_stays_open_while_any_entity_in_its_cell_is_one() {
    let mut game = TestGame::from_picture("o>%.%..");
    let [near, _] = Portal::pair(CELL, at(5, 0), '2');
    let newer = game.world_mut().spawn(near).id();
    assert_eq!(game.board().step(at(1, 0), Right), at(6, 0));
    game.world_mut().despawn(newer);
    assert_eq!(game.board().step(at(1, 0), Right), at(5, 0));
}

#[test]
fn a_look_is_drawn_and_joins_the_legend() {
    let gem = Look::new("gem", "Gem", Role::Prize).glyphs("$$", "$$");
    let plugin = offering(move |app| {
        app.register_look(gem.clone());
    });
    let game = arena()
        .plugin(plugin)
        .legend('$', LookId("gem"))
        .picture("o>$$")
        .start();
    game.assert_board("o>$$");
    assert_eq!(
        game.world().resource::<host::LooksInPlay>().0,
        [LookId("gem")]
    );
}

#[test]
fn any_sequence_of_changes_keeps_the_board_in_step() {
    let mut game = TestGame::from_picture("o>..\n....");
    let mut stream = Stream::new(1, "hooks");
    let mut pieces = [(); 6].map(|()| game.world_mut().spawn_empty().id());
    for _ in 0..5000 {
        let cell = at(stream.below(4) as i32, 1);
        let slot = &mut pieces[stream.below(6)];
        let mut piece = game.world_mut().entity_mut(*slot);
        match stream.below(11) {
            0 | 1 => piece.insert(cell),
            2 => piece.insert(Wall),
            3 => piece.insert((Food, cell)),
            4 => piece.insert(Edible::new(stream.below(2) as u32, 1)),
            5 => piece.remove::<Wall>(),
            6 => piece.remove::<Food>(),
            7 => piece.remove::<Edible>(),
            8 => piece.remove::<(Position, Wall)>(),
            9 => piece.clear(),
            _ => {
                piece.despawn();
                *slot = game.world_mut().spawn_empty().id();
                continue;
            }
        };
        let empty = game.assert_invariants().picture().matches('.').count();
        assert_eq!(game.board().free_cells(), empty);
    }
}
