//! A seed gives the same game in every release, and on 32 bits as on 64. These are the lengths of
//! released games.

use crate::{PILLAR, autopilot_on, battlesnake, game, game_lengths};

#[test]
fn each_bot_plays_the_released_games_alone() {
    let released = [
        ("random", [7, 8, 15]),
        ("cycle", [1323, 1680, 1494]),
        ("easy", [178, 136, 192]),
        ("greedy", [1233, 1045, 1235]),
        ("autopilot", [564, 625, 601]),
    ];
    for (bot, lengths) in released {
        assert_eq!(game_lengths(game().bot(bot).size(10, 8)), lengths, "{bot}");
    }
}

#[test]
fn the_autopilot_plays_the_released_games_on_an_odd_board() {
    let round = game().bot("autopilot").size(9, 9);
    assert_eq!(game_lengths(round), [768, 740, 918]);
}

#[test]
fn the_autopilot_plays_the_released_games_among_walls() {
    assert_eq!(game_lengths(autopilot_on(&PILLAR)), [327, 360, 400]);
}

#[test]
fn the_rival_plays_the_released_games_of_battlesnake() {
    assert_eq!(game_lengths(battlesnake(&["rival"; 2])), [435, 518, 457]);
}

/// Its search meets cells that it cannot reach, whose distance is the most that 32 bits hold.
#[test]
fn the_autopilot_plays_the_released_games_where_its_body_cuts_cells_off() {
    let rows = [
        "          ",
        "   @   #  ",
        "  #    #  ",
        "  #       ",
        "     ##   ",
        "          ",
        "          ",
    ];
    assert_eq!(game_lengths(autopilot_on(&rows)), [2560, 773, 584]);
}
