use std::time::Duration;

use ecsnake_core::prelude::*;
use ecsnake_core::testing::TestGame;

use crate::EffectsPlugin;
use crate::endings::WAVE_STEP;

const SECOND: Duration = Duration::from_secs(1);

/// In the picture, `x` is worth 125 points, which takes two cells to write.
fn start(picture: &str) -> TestGame {
    TestGame::builder()
        .plugin(EffectsPlugin)
        .picture(picture)
        .legend('x', Edible::new(125, 1))
        .start()
}

fn paints(game: &TestGame, x: i32, y: i32) -> Vec<Paint> {
    let overlay = game.world().resource::<Overlay>();
    overlay.paints(Position::new(x, y)).collect()
}

#[test]
fn a_meal_shows_its_points_for_a_moment_and_a_bulge_until_the_tail_passes() {
    let mut game = start("......#...\noo>x......");
    game.tick(1).assert_seen("....+2#...\nooo>......");
    assert_eq!(paints(game.tick(2), 3, 1), [Paint::Bulge]);
    assert_eq!(paints(game.tick(4), 3, 1), []);
    game.assert_seen("......#...\n......ooo>");
}

#[test]
fn points_go_where_there_is_room_for_all_of_them() {
    let mut game = start(".....#..\noo>x....");
    game.tick(1).assert_seen(".+2..#..\nooo>....");
}

#[test]
fn points_go_away_whole_when_a_part_is_covered() {
    let mut game = start("........\noo>x....");
    game.tick(1).assert_seen("....+2..\nooo>....");

    game.world_mut().spawn((Wall, Position::new(5, 0)));
    game.assert_seen(".....#..\nooo>....");
}

#[test]
fn a_crash_sparks_once_and_a_flash_runs_down_the_body() {
    let flash = [Paint::Tint(Role::Danger)];
    let mut game = start(".....\nooo>#");
    game.tick(1).assert_seen("...╲.\nooo>#");
    assert_eq!(paints(&game, 3, 1), flash);
    assert_eq!(paints(&game, 0, 1), []);

    game.advance(WAVE_STEP * 7);
    assert_eq!(paints(&game, 3, 1), []);
    assert_eq!(paints(&game, 0, 1), flash);

    game.advance(SECOND).assert_seen(".....\nooo>#");
    assert_eq!(paints(&game, 0, 1), []);
}

#[test]
fn the_rival_whose_crash_ends_the_round_stays_as_a_ghost() {
    let mut game = start("o>....\n......\n...bb>");
    game.tick(1).advance(SECOND);
    game.assert_seen(".o>...\n......\n...+++");
}

#[test]
fn a_win_shines() {
    let mut game = start("oo>*");
    game.tick(1).advance(SECOND);
    assert_eq!(paints(&game, 0, 0), [Paint::Tint(Role::Prize)]);
}
