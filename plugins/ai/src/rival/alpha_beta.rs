//! Alpha-beta search against the nearest snake, which is assumed to guess each move.

use ecsnake_core::prelude::*;

use super::model::{Arena, FOE, ME};
use super::voronoi::Territory;

/// In a corridor there is little to value, so the depth needs a limit of its own.
const MOST_MOVES_AHEAD: i32 = 40;
/// The work of trying a move. Valuing a position costs one for each cell that it shares out.
const STEP_WORK: usize = 8;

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
    /// For each duellist and spot, how well each move has done. Trying the likely best first lets
    /// more of the others be cut short.
    history: [Vec<[u32; 4]>; 2],
}

impl Duel {
    /// The best move by the deepest search that fits the budget, with `bias` added to the value
    /// of each of [`Direction::ALL`]. There is none if every move is fatal.
    pub fn best_move(
        &mut self,
        arena: &mut Arena,
        bias: [i32; 4],
        budget: usize,
    ) -> Option<Direction> {
        self.budget = budget;
        self.history = [(); 2].map(|()| vec![[0; 4]; arena.ground.len()]);
        let mut ways: Vec<_> = self.moves(arena, ME).collect();
        for horizon in 1..=if ways.len() > 1 { MOST_MOVES_AHEAD } else { 0 } {
            self.horizon = horizon;
            match self.put_best_first(arena, bias, &mut ways) {
                Ok(value) if value.abs() < WIN * 9 / 10 => {}
                _ => break,
            }
        }
        ways.first().copied()
    }

    fn put_best_first(
        &mut self,
        arena: &mut Arena,
        bias: [i32; 4],
        ways: &mut [Direction],
    ) -> Result<i32, OutOfBudget> {
        let mut best = -UNBOUNDED;
        for index in 0..ways.len() {
            let bias = bias[ways[index] as usize];
            let window = Window {
                floor: best - bias,
                ceiling: UNBOUNDED,
            };
            let value = self.worst_reply(arena, ways[index], 1, window)? + bias;
            if value > best {
                best = value;
                ways[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The moves that need not crash, the likely best first.
    fn moves(&self, arena: &Arena, fighter: usize) -> impl Iterator<Item = Direction> + use<> {
        let (merits, behind) = (
            self.history[fighter][arena.fighters[fighter].head],
            arena.fighters[fighter].behind,
        );
        let is_open =
            |&way: &Direction| Some(way) != behind && arena.is_free(arena.landing(fighter, way), 1);
        let mut ways = Direction::ALL.map(|way| Some(way).filter(is_open));
        ways.sort_by_key(|way| std::cmp::Reverse(way.map(|way| merits[way as usize])));
        ways.into_iter().flatten()
    }

    fn credit(&mut self, arena: &Arena, fighter: usize, way: Direction, time: i32) {
        let merit = &mut self.history[fighter][arena.fighters[fighter].head][way as usize];
        *merit = merit.saturating_add(1 << (self.horizon - time).min(16));
    }

    fn spend(&mut self, work: usize) -> Result<(), OutOfBudget> {
        self.budget = self.budget.checked_sub(work).ok_or(OutOfBudget)?;
        Ok(())
    }

    /// The value of the position after `time` moves.
    fn value(&mut self, arena: &mut Arena, time: i32, window: Window) -> Result<i32, OutOfBudget> {
        match [ME, FOE].map(|it| arena.fighters[it].is_alive) {
            [false, false] => return Ok(DRAW + time),
            [false, true] => return Ok(time - WIN),
            [true, false] => return Ok(WIN - time),
            [true, true] if time == self.horizon => {
                let (advantage, work) = self.territory.advantage(arena);
                return self.spend(work).map(|()| advantage);
            }
            [true, true] => {}
        }
        let (time, mut best) = (time + 1, None::<(i32, Direction)>);
        let mut ways = self.moves(arena, ME).peekable();
        for way in ways
            .peek()
            .is_none()
            .then(|| last_move(arena, ME))
            .into_iter()
            .chain(ways)
        {
            let floor = best.map_or(window.floor, |best| best.0.max(window.floor));
            if floor < window.ceiling {
                let value = self.worst_reply(arena, way, time, Window { floor, ..window })?;
                best = best.filter(|best| best.0 >= value).or(Some((value, way)));
            }
        }
        best.into_iter()
            .for_each(|(_, way)| self.credit(arena, ME, way, time));
        Ok(best.map_or(window.floor, |best| best.0))
    }

    fn worst_reply(
        &mut self,
        arena: &mut Arena,
        mine: Direction,
        time: i32,
        window: Window,
    ) -> Result<i32, OutOfBudget> {
        let mut worst = (UNBOUNDED, mine);
        let mut ways = self.moves(arena, FOE).peekable();
        for theirs in ways
            .peek()
            .is_none()
            .then(|| last_move(arena, FOE))
            .into_iter()
            .chain(ways)
        {
            self.spend(STEP_WORK)?;
            let undo = arena.step([mine, theirs]);
            let value = self.value(
                arena,
                time,
                Window {
                    ceiling: window.ceiling.min(worst.0),
                    ..window
                },
            );
            arena.take_back(undo);
            worst = std::cmp::min_by_key(worst, (value?, theirs), |it| it.0);
            if worst.0 <= window.floor {
                break;
            }
        }
        self.credit(arena, FOE, worst.1, time);
        Ok(worst.0)
    }
}

/// With no way out, the other's head is the one thing that a crash can take with it.
fn last_move(arena: &Arena, fighter: usize) -> Direction {
    let ways = Direction::ALL
        .into_iter()
        .filter(|&way| Some(way) != arena.fighters[fighter].behind);
    let meets =
        |&way: &Direction| arena.landing(fighter, way) == arena.fighters[ME + FOE - fighter].head;
    ways.max_by_key(meets).expect("only one way is barred")
}
