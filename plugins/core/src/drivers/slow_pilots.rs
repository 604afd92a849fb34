//! Asking the bots that answer later, between one tick and the next.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_ecs::system::{RunSystemOnce, SystemParam};

use crate::board::Board;
use crate::round::Round;
use crate::snake::Snake;
use crate::steering::controller::Controller;
use crate::steering::known_rules::KnownRules;
use crate::steering::slow::PendingMove;
use crate::steering::view::{View, by_seat};

/// Asks every slow pilot for its next move, and waits until each has answered or had its time.
pub(crate) fn wait_for_slow_pilots(world: &mut World) {
    ask(world, None);
}

/// The same, but only says whether the wait is over. `now` is the time of this frame.
pub(crate) fn poll_slow_pilots(world: &mut World, now: Duration) -> bool {
    ask(world, Some(now))
}

/// Tells each that the round is over, once.
pub(super) fn dismiss_slow_pilots(world: &mut World) {
    let dismiss = |mut pilots: SlowPilots| pilots.for_each(|slow, view| slow.pilot.finish(view));
    if std::mem::take(&mut world.resource_mut::<Round>().has_slow_pilots) {
        world
            .run_system_once(dismiss)
            .expect("there should be a round");
    }
}

fn ask(world: &mut World, now: Option<Duration>) -> bool {
    let round = world.get_resource::<Round>();
    if !round.is_some_and(|round| round.has_slow_pilots && round.goes_on()) {
        return true;
    }
    world
        .run_system_cached_with(ask_all, now)
        .expect("there should be a round")
}

/// All are asked before any is waited for, so that they think at the same time.
fn ask_all(In(now): In<Option<Duration>>, mut pilots: SlowPilots) -> bool {
    pilots.for_each(|slow, view| {
        if view.me().is_alive() {
            slow.ask(view, now.unwrap_or_default());
        }
    });

    let mut all_are_settled = true;
    pilots.for_each(|slow, _| all_are_settled &= slow.is_settled(now));
    all_are_settled
}

#[derive(SystemParam)]
struct SlowPilots<'w, 's> {
    round: Res<'w, Round>,
    board: Res<'w, Board>,
    known_rules: Res<'w, KnownRules>,
    snakes: Query<'w, 's, &'static Snake>,
    players: Query<'w, 's, (&'static Snake, &'static mut Controller)>,
}

impl SlowPilots<'_, '_> {
    /// In seat order, each with what it sees.
    fn for_each(&mut self, mut visit: impl FnMut(&mut PendingMove, &View)) {
        let round = &self.round;
        let all_snakes = by_seat(self.snakes);
        for &entity in round.snakes() {
            if let Ok((snake, mut controller)) = self.players.get_mut(entity)
                && let Some(slow) = controller.pending_move()
            {
                let rules = &self.known_rules;
                let spec = round.spec_for(snake.seat());
                let view = View::new(&self.board, rules, snake, &all_snakes, spec, round.tick());
                visit(slow, &view);
            }
        }
    }
}
