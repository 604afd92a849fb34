use crate::{assert_fills, game, sizes};

#[test]
fn it_fills_every_board_with_an_even_side() {
    for (width, height) in sizes(9).filter(|(width, height)| width * height % 2 == 0) {
        assert_fills(game().bot("cycle").size(width, height), 2);
    }
}

#[test]
fn it_fills_every_wrapping_board_even_if_each_move_is_a_meal() {
    for (width, height) in sizes(11) {
        let game = game().bot("cycle").size(width, height);
        assert_fills(game.spec(|spec| (spec.wrap, spec.food) = (true, 1000)), 1);
    }
}

#[test]
fn it_refuses_an_odd_by_odd_board_and_says_what_would_do() {
    let reason = game().bot("cycle").size(7, 5).try_start().err().unwrap();
    assert!(
        reason.contains("7x5") && reason.contains("one side even"),
        "{reason}"
    );
}

#[test]
fn it_refuses_walls_and_portals_and_says_where() {
    for picture in ["oo>. \n .#.*", "oo>. \n .%%*"] {
        let reason = game()
            .bot("cycle")
            .picture(picture)
            .try_start()
            .err()
            .unwrap();
        assert!(reason.contains("at 1,1"), "{reason}");
    }
}
