//! Shares the arena out: each cell goes to the head that can reach it before any other.

use std::cmp::Reverse;

use ecsnake_core::prelude::*;

use super::evaluation::{Share, advantage};
use super::model::{Arena, NOBODY};

#[derive(Default)]
pub(super) struct Territory {
    claimed: Vec<bool>,
    /// Each claim in the order made: the spot and the fighter.
    claims: Vec<(u16, u8)>,
}

impl Territory {
    /// By how much the steered snake stands better than its foe, and the cells that were counted.
    pub fn advantage(&mut self, arena: &Arena) -> (i32, usize) {
        (advantage(&self.share_out(arena), arena), self.claims.len())
    }

    fn share_out(&mut self, arena: &Arena) -> [Share; Seat::COUNT] {
        self.claimed.clear();
        self.claimed.resize(arena.ground.len(), false);
        self.claims.clear();
        self.claims.extend(
            arena
                .fighters
                .iter()
                .zip(0..)
                .map(|(it, index)| (it.head as u16, index)),
        );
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
                    let (ground, claimed) = (
                        &arena.ground[usize::from(spot)],
                        &mut self.claimed[usize::from(spot)],
                    );
                    if !*claimed && ground.segment < tails[usize::from(ground.owner)] {
                        *claimed = true;
                        self.claims.push((spot, fighter));
                        share.add(ground, moves);
                    }
                }
            }
        }
        shares
    }
}
