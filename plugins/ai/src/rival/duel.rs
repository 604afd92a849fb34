//! Alpha-beta search against the nearest snake, which is assumed to guess each move.

use std::cmp::Ordering;

use ecsnake_core::prelude::*;

use super::arena::{Arena, FOE, ME, Spot};
use super::territory::Territory;

/// The work allowed for one decision: each position valued costs the size of the arena.
const BUDGET: usize = 40_000;
/// In a corridor there is little to value, so the depth needs a limit of its own.
const MOST_MOVES_AHEAD: i32 = 8;

const WIN: i32 = 1_000_000;
/// Dying together is better than dying alone, and worse than any way of playing on.
const DRAW: i32 = -WIN / 2;
const UNBOUNDED: i32 = 2 * WIN;

/// The search stopped half way, so what it had found at this depth means nothing.
struct OutOfBudget;

/// The values that can still change the choice: above `floor` and below `ceiling`.
#[derive(Clone, Copy)]
struct Window {
    floor: i32,
    ceiling: i32,
}

#[derive(Default)]
pub(super) struct Duel {
    territory: Territory,
    budget: usize,
    horizon: i32,
}

impl Duel {
    /// The best move by the deepest search that fits the budget, with `bias` added to the value
    /// of each of [`Direction::ALL`]. There is none if every move is fatal.
    pub fn best_move(&mut self, arena: &mut Arena, bias: [i32; 4]) -> Option<Direction> {
        self.budget = BUDGET;
        let mut best = None;
        for horizon in 1..=MOST_MOVES_AHEAD {
            self.horizon = horizon;
            match self.choose(arena, bias, best) {
                Ok(choice) => best = choice,
                Err(OutOfBudget) => break,
            }
        }
        best
    }

    fn choose(
        &mut self,
        arena: &mut Arena,
        bias: [i32; 4],
        favourite: Option<Direction>,
    ) -> Result<Option<Direction>, OutOfBudget> {
        // Trying the likely best first lets more of the others be cut short.
        let others = Direction::ALL.into_iter().filter(|&direction| Some(direction) != favourite);
        let (mut best, mut best_value) = (None, -UNBOUNDED);
        for direction in favourite.into_iter().chain(others) {
            let Some(to) = arena.landing(ME, direction, 1) else { continue };
            let bias = bias[direction as usize];
            let window = Window { floor: best_value - bias, ceiling: UNBOUNDED };
            let value = self.worst_reply(arena, (direction, to), 1, window)? + bias;
            if value > best_value {
                (best, best_value) = (Some(direction), value);
            }
        }
        Ok(best)
    }

    /// The value of the position after `time` moves.
    fn value(&mut self, arena: &mut Arena, time: i32, window: Window) -> Result<i32, OutOfBudget> {
        if time == self.horizon {
            self.budget = self.budget.checked_sub(arena.ground.len()).ok_or(OutOfBudget)?;
            return Ok(self.territory.advantage(arena, time));
        }
        let time = time + 1;
        let mut best = time - WIN;
        for direction in Direction::ALL {
            if best < window.ceiling
                && let Some(to) = arena.landing(ME, direction, time)
            {
                let window = Window { floor: window.floor.max(best), ..window };
                best = best.max(self.worst_reply(arena, (direction, to), time, window)?);
            }
        }
        Ok(best)
    }

    fn worst_reply(
        &mut self,
        arena: &mut Arena,
        (my_direction, mine): (Direction, Spot),
        time: i32,
        window: Window,
    ) -> Result<i32, OutOfBudget> {
        let mut worst = WIN - time;
        for direction in Direction::ALL {
            let Some(theirs) = arena.landing(FOE, direction, time) else { continue };
            let value = if theirs == mine {
                match arena.fighters[ME].length.cmp(&arena.fighters[FOE].length) {
                    Ordering::Greater => WIN - time,
                    Ordering::Equal => DRAW,
                    Ordering::Less => time - WIN,
                }
            } else {
                let my_move = arena.advance(ME, my_direction, mine, time);
                let their_move = arena.advance(FOE, direction, theirs, time);
                let value = if !arena.was_vacated(&my_move, time) {
                    Ok(time - WIN)
                } else {
                    self.value(arena, time, Window { ceiling: window.ceiling.min(worst), ..window })
                };
                arena.take_back(their_move);
                arena.take_back(my_move);
                value?
            };
            worst = worst.min(value);
            if worst <= window.floor {
                break;
            }
        }
        Ok(worst)
    }
}
