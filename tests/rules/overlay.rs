//! Drawing over the board.

use crate::support::*;

fn lamp(snakes: Query<&Snake>, mut overlay: ResMut<Overlay>) {
    overlay.cover("lamp", Paint::Hidden);
    overlay.show(
        "lamp",
        snakes.iter().map(|snake| (snake.head(), Paint::Clear)),
    );
}

#[test]
fn paint_changes_what_is_seen_and_not_the_round_at_a_cost_in_step_with_the_change() {
    let mut lit = endless().rule("lamp", |rule| rule.on_draw(lamp)).start();
    let mut plain = endless().start();
    let mut changes = host::Changes::default();
    host::take_changes(lit.tick(1).world_mut(), &mut changes);
    host::take_changes(lit.tick(1).world_mut(), &mut changes);
    assert!(changes.cells().unwrap().len() <= 8);
    assert!(lit.seen().starts_with("~~~~>~~~\n~~~~~~~~"));
    assert_eq!(
        host::state_hash(lit.world()),
        host::state_hash(plain.tick(2).world())
    );
    assert!(
        !lit.restart(|spec| {
            spec.food = 1;
            spec.modifiers = [].into();
        })
        .tick(1)
        .seen()
        .contains('~')
    );
}

#[test]
fn an_effect_comes_and_goes_on_time_and_then_needs_no_frame() {
    let mut game = TestGame::from_picture("o>..");
    game.world_mut().resource_mut::<Overlay>().flash(
        at(3, 0),
        Paint::Look("food"),
        ms(100)..ms(300),
    );
    assert_eq!(
        [99, 1, 199, 1].map(|time| game.frame(ms(time)).seen()),
        ["o>..", "o>.*", "o>.*", "o>.."]
    );
    assert_eq!(host::until_next_frame(game.world()), None);
}
