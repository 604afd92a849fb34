use ecsnake_core::testing::Builder;

use crate::{assert_fills, game, sizes};

fn cycle() -> Builder {
    game().bot("cycle")
}

#[test]
fn it_fills_every_board_with_an_even_side() {
    for (width, height) in sizes(9).filter(|(width, height)| width * height % 2 == 0) {
        assert_fills(cycle().size(width, height), 2);
    }
}

#[test]
fn it_fills_every_wrapping_board_even_if_each_move_is_a_meal() {
    for (width, height) in sizes(11) {
        let round = cycle().size(width, height).wrap();
        assert_fills(round.spec(|spec| spec.food = 1000), 1);
    }
}

#[test]
fn it_refuses_an_odd_by_odd_board_and_says_what_would_do() {
    let reason = cycle().size(7, 5).try_start().err().unwrap();

    assert!(reason.contains("7x5"), "{reason}");
    assert!(reason.contains("one side even"), "{reason}");
}

#[test]
fn it_refuses_walls_and_portals_and_says_where() {
    let wall = "oo>.
                .#.*";
    let portals = "oo>.
                   .%%*";
    for picture in [wall, portals] {
        let reason = cycle().picture(picture).try_start().err().unwrap();
        assert!(reason.contains("at 1,1"), "{reason}");
    }
}
