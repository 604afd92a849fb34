//! Values a position by the cells that each head can reach before any other.

use std::cmp::Reverse;

use ecsnake_core::prelude::*;

use super::arena::{Arena, FOE, Fighter, ME, NOBODY, OUTSIDE, Rules};

// The worth of each thing, fitted by self-play under Battlesnake's rules.
const CELL: i32 = 4;
const SEGMENT: i32 = 80;
/// Each side of a cell that is against a wall, where a snake has fewer ways out.
const WALLED_SIDE: i32 = -2;
/// Each cell that a snake lacks to stretch out in, if it can follow no tail.
const MISSING_CELL: i32 = -20;
/// Being first to a meal, less one for each move to it.
const MEAL: i32 = 20;
/// A snake that would reach its meal with less health than this is worse off.
const COMFORTABLE_HEALTH: i32 = 30;
/// The moves to a meal, for a snake that is first to none.
const FAR_MEAL: i32 = 15;
/// No snake needs more room than this, as the arena may hold little more.
const MOST_ROOM: i32 = 100;

/// One fighter's share of the arena.
#[derive(Clone, Copy, Default)]
struct Share {
    cells: i32,
    walled_sides: i32,
    reaches_a_tail: bool,
    nearest_meal: Option<i32>,
}

impl Share {
    fn worth(self, fighter: &Fighter, rules: Rules) -> i32 {
        let room = if self.reaches_a_tail { 0 } else { fighter.full_length().min(MOST_ROOM) };
        let spare_health = fighter.health - self.nearest_meal.unwrap_or(FAR_MEAL);
        let hunger = match rules {
            Rules::Battlesnake => (COMFORTABLE_HEALTH - spare_health).max(0).pow(2) / 2,
            Rules::Core => 0,
        };
        CELL * self.cells
            + SEGMENT * fighter.full_length()
            + WALLED_SIDE * self.walled_sides
            + MISSING_CELL * (room - self.cells).max(0)
            + self.nearest_meal.map_or(0, |moves| (MEAL - moves).max(0))
            - hunger
    }
}

#[derive(Default)]
pub(super) struct Territory {
    claimed: Vec<bool>,
    /// Each claim in the order made: the spot and the fighter.
    claims: Vec<(u16, u8)>,
}

impl Territory {
    /// By how much the steered snake stands better than its foe, and the cells that were counted.
    pub fn advantage(&mut self, arena: &Arena) -> (i32, usize) {
        let shares = self.share_out(arena);
        let worth = |fighter: usize| shares[fighter].worth(&arena.fighters[fighter], arena.rules);
        (worth(ME) - worth(FOE), self.claims.len())
    }

    fn share_out(&mut self, arena: &Arena) -> [Share; Seat::COUNT] {
        self.claimed.clear();
        self.claimed.resize(arena.ground.len(), false);
        self.claims.clear();
        self.claims
            .extend(arena.fighters.iter().zip(0..).map(|(it, index)| (it.head as u16, index)));
        // Whoever spreads first takes the tied cells: the longer, or else the other snake.
        self.claims.sort_unstable_by_key(|&(_, it)| {
            Reverse((arena.fighters[usize::from(it)].full_length(), it))
        });

        let (mut shares, mut tails) = ([Share::default(); Seat::COUNT], [0; NOBODY + 1]);
        let (mut next, mut moves) = (0, 0);
        while next < self.claims.len() {
            moves += 1;
            tails
                .iter_mut()
                .zip(&arena.fighters)
                .for_each(|(tail, it)| *tail = it.tail_after(moves));
            for index in std::mem::replace(&mut next, self.claims.len())..next {
                let (from, fighter) = self.claims[index];
                let share = &mut shares[usize::from(fighter)];
                for spot in arena.ground[usize::from(from)].neighbours {
                    let (ground, claimed) =
                        (&arena.ground[usize::from(spot)], &mut self.claimed[usize::from(spot)]);
                    share.walled_sides += i32::from(usize::from(spot) == OUTSIDE);
                    if !*claimed && ground.segment < tails[usize::from(ground.owner)] {
                        *claimed = true;
                        self.claims.push((spot, fighter));
                        share.cells += 1;
                        share.reaches_a_tail |= usize::from(ground.owner) != NOBODY;
                        if ground.is_meal {
                            share.nearest_meal.get_or_insert(moves);
                        }
                    }
                }
            }
        }
        shares
    }
}
