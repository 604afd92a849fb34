//! Bots that answer later.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::support::*;

/// Leaves each question for the test to answer.
#[derive(Clone, Default)]
struct Desk(Arc<Mutex<Vec<Reply>>>);

const PATIENCE: Duration = Duration::from_secs(600);

impl SlowPilot for Desk {
    fn ask(&mut self, _: &View, reply: Reply) {
        self.0.lock().unwrap().push(reply);
    }

    fn patience(&self) -> Duration {
        PATIENCE
    }

    fn otherwise(&mut self, _: &View) -> Direction {
        Down
    }
}

impl Desk {
    fn seated(&self) -> Builder {
        let desk = self.clone();
        arena().bot("desk").plugin(offering(move |app| {
            let desk = desk.clone();
            app.register_bot(Bot::slow("desk", "", "", move |_, _| Ok(desk.clone())));
        }))
    }

    fn take(&self) -> Vec<Reply> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

#[test]
fn the_tick_waits_for_the_answer_while_keys_still_work() {
    let desk = Desk::default();
    let mut game = desk.seated().start();
    assert_eq!(game.advance(ms(900)).press('p').state(), GameState::Paused);
    assert_eq!(game.press('n').press('p').advance(ms(200)).ticks(), 0);
    desk.take().remove(0).send(Up);
    assert_eq!(game.advance(ms(5)).snake().head(), at(15, 9));
    game.assert_replays();
    assert_eq!(desk.take().len(), 1, "a replay asks nobody");
}

#[test]
fn no_answer_in_time_and_none_at_all_give_the_fallback() {
    let desk = Desk::default();
    let mut game = desk.seated().start();
    assert_eq!(game.frame(ms(1)).frame(PATIENCE).snake().head(), at(15, 11));
    let late = desk.take().remove(0);
    late.send(Left);
    assert_eq!(game.tick(1).snake().head(), at(15, 12));
}

#[test]
fn all_are_asked_before_any_is_waited_for() {
    let desk = Desk::default();
    desk.seated()
        .mode("melee")
        .bot("desk")
        .start()
        .advance(ms(1));
    assert_eq!(desk.take().len(), 2);
}
