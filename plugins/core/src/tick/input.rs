//! Input: keys, a bot or a replay gives each snake at most one turn, and a stroke of each action.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::input::action::KeyPhase;
use crate::player::controller::Controller;
use crate::player::view::View;
use crate::round::Round;
use crate::round::tempo::Tempo;
use crate::seat::Seat;
use crate::snake::Snake;

pub(super) fn take_turns(
    mut round: ResMut<Round>,
    tempo: Res<Tempo>,
    board: Res<Board>,
    mut players: Query<(&mut Snake, &mut Controller)>,
) {
    // Where a plugin's system might run before this one, the driver has counted the tick already.
    if !round.counted {
        round.count_tick(tempo.step());
    }
    round.counted = false;
    let round = &*round;
    let (tick, seats) = (round.tick(), round.snakes().len());
    let mut snakes = [None; Seat::COUNT];
    let mut controllers = [const { None }; Seat::COUNT];
    players.iter_mut().for_each(|(snake, controller)| {
        let seat = snake.seat.index();
        snakes[seat] = Some(&*snake.into_inner());
        controllers[seat] = Some(controller.into_inner());
    });
    // Everyone chooses before anyone turns, so that no bot sees another's move.
    let mut wishes = [None; Seat::COUNT];
    for seat in 0..seats {
        if let (Some(me), Some(controller)) = (
            snakes[seat].filter(|it| it.is_alive()),
            &mut controllers[seat],
        ) {
            let view = View::new(&board, me, &snakes, round.spec(), tick.saturating_sub(1));
            wishes[seat] = controller.choose(&view, tick, round.own_turning);
        }
    }
    for (snake, controller) in &mut players {
        let (snake, controller) = (snake.into_inner(), controller.into_inner());
        snake.wish = wishes[snake.seat.index()];
        snake.heading = snake
            .wish
            .filter(|_| !round.own_turning)
            .unwrap_or(snake.heading);
        for (button, channel) in snake.buttons.iter_mut().zip(&mut controller.channels) {
            button.stroke = channel.chosen.take();
            button.held = button
                .stroke
                .map_or(button.held, |stroke| stroke == KeyPhase::Press);
        }
    }
}
