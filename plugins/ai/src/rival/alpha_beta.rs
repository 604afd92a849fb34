//! Minimax with alpha-beta pruning, iterative deepening and the history heuristic.
//!
//! Snakes move at the same time, and minimax needs turns. So the search is paranoid: on each turn
//! the opponents are taken to know our move before they choose theirs, and to be against us alone.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use ecsnake_core::prelude::*;

use super::budget::{Budget, MAX_DEPTH, OutOfWork};
use super::evaluation::advantage;
use super::model::{Directions, ME, Model, Moves, SnakeId};
use super::voronoi::Voronoi;
use super::weights::RivalWeights;

/// A best move's history score doubles with each turn searched below it, up to this many.
const MAX_HISTORY_DEPTH: i32 = 16;

/// In a crowd, an opponent whose head is further from ours than this has only one move tried.
const NEAR_OPPONENT: u32 = 12;
/// The usual one, and three others for each opponent.
const MAX_REPLIES: usize = 1 + 3 * (Seat::COUNT - 1);

const WIN: i32 = 1_000_000;
/// Dying together is better than dying alone, and worse than any way of playing on.
const DRAW: i32 = -WIN / 2;
/// To catch us head on, an opponent must guess our move. So this is better than any sure death.
const CAUGHT: i32 = -WIN * 2 / 5;
/// A value this far from 0 is a forced win or loss, which no deeper search would change.
const DECIDED: i32 = WIN * 9 / 10;
const INFINITY: i32 = 2 * WIN;

/// The best move by the deepest search that the budget allows, with `bonuses` added to the
/// values of [`Direction::ALL`]. There is none if every move is fatal.
pub(super) fn best_move(
    model: &mut Model,
    weights: &RivalWeights,
    bonuses: [i32; 4],
    budget: Budget,
) -> Option<Direction> {
    let no_history = vec![[0; 4]; model.cells.len()];
    let snakes = model.snakes.len();
    let mut search = Search {
        model,
        weights,
        voronoi: Voronoi::default(),
        budget,
        depth: 0,
        history: vec![no_history; snakes],
    };

    let mut moves = search.ordered_moves(ME);
    if moves.len() > 1 {
        for depth in 1..=MAX_DEPTH {
            search.depth = depth;
            let Ok(value) = search.put_best_first(&mut moves, bonuses) else {
                break;
            };
            if value.abs() >= DECIDED {
                break;
            }
        }
    }
    moves.first().copied()
}

/// Throughout, `alpha` is the value that we can already get by another line of play, and `beta`
/// the value that the opponents can already hold us to. Only values between them matter.
struct Search<'a> {
    model: &'a mut Model,
    weights: &'a RivalWeights,
    voronoi: Voronoi,
    budget: Budget,
    /// The turns after which a position is valued.
    depth: i32,
    /// By snake, cell and direction, how well that move has done. Trying the likely best move
    /// first lets more of the others be pruned.
    history: Vec<Vec<[u32; 4]>>,
}

impl Search<'_> {
    /// Returns the best move's value. The last depth's best is tried first, so even if the work
    /// runs out half way, only a move that has proved better takes its place.
    fn put_best_first(&mut self, moves: &mut Moves, bonuses: [i32; 4]) -> Result<i32, OutOfWork> {
        let mut best_value = -INFINITY;
        for index in 0..moves.len() {
            let direction = moves[index];
            let bonus = bonuses[direction as usize];
            let value = self.minimise(direction, 1, best_value - bonus, INFINITY)? + bonus;
            if value > best_value {
                best_value = value;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best_value)
    }

    /// The value of our best move on this turn.
    fn maximise(&mut self, turn: i32, mut alpha: i32, beta: i32) -> Result<i32, OutOfWork> {
        let moves = self.moves_to_try(ME);
        let mut best_move = moves[0];
        let mut best_value = -INFINITY;

        for direction in moves {
            let value = self.minimise(direction, turn, alpha, beta)?;
            if value > best_value {
                best_value = value;
                best_move = direction;
            }
            alpha = alpha.max(value);
            if alpha >= beta {
                break;
            }
        }

        self.add_to_history(ME, best_move, turn);
        Ok(best_value)
    }

    /// The value of our move on this turn, if the opponents make their best reply.
    fn minimise(
        &mut self,
        our_move: Direction,
        turn: i32,
        alpha: i32,
        mut beta: i32,
    ) -> Result<i32, OutOfWork> {
        let is_open = self.model.is_open(ME, our_move);
        let replies = self.replies_to(our_move);
        let mut best_reply = replies[0];
        let mut lowest_value = INFINITY;

        for reply in replies {
            self.budget.spend_on_turn()?;
            let played = self.model.play(reply);
            let value = if self.weights.takes_risks && is_open && self.is_caught() {
                Ok(CAUGHT + turn)
            } else {
                self.value_after(turn, alpha, beta)
            };
            self.model.undo(&played);

            let value = value?;
            if value < lowest_value {
                lowest_value = value;
                best_reply = reply;
            }
            beta = beta.min(value);
            if alpha >= beta {
                break;
            }
        }

        for opponent in self.model.opponents() {
            self.add_to_history(opponent, best_reply[opponent], turn);
        }
        Ok(lowest_value)
    }

    /// After an open move, whether an opponent has killed us and some opponent lives on.
    fn is_caught(&self) -> bool {
        let me = &self.model.snakes[ME];
        let has_starved = me.health <= 0;
        !me.is_alive && !has_starved && self.model.living_opponents().next().is_some()
    }

    /// The value of the position after a turn. An early win and a late death are the better.
    fn value_after(&mut self, turn: i32, alpha: i32, beta: i32) -> Result<i32, OutOfWork> {
        let am_alive = self.model.snakes[ME].is_alive;
        let is_opponent_alive = self.model.living_opponents().next().is_some();

        match (am_alive, is_opponent_alive) {
            (false, false) => Ok(DRAW + turn),
            (false, true) => Ok(-WIN + turn),
            (true, false) => Ok(WIN - turn),
            (true, true) if turn < self.depth => self.maximise(turn + 1, alpha, beta),
            (true, true) => self.evaluate(),
        }
    }

    fn evaluate(&mut self) -> Result<i32, OutOfWork> {
        let shares = self.voronoi.split(self.model);
        self.budget.spend(self.voronoi.cells_visited())?;
        Ok(advantage(self.model, &shares, self.weights))
    }

    /// The moves that need not crash, the likely best first.
    fn ordered_moves(&self, snake: SnakeId) -> Moves {
        let scores = self.history[snake][self.model.snakes[snake].head];
        let mut moves = self.model.open_moves(snake);
        moves.sort_by_key(|&direction| Reverse(scores[direction as usize]));
        moves
    }

    /// Every mix of the opponents' moves would be too many. So, as in Best-Reply Search Plus, each
    /// makes its likely best move, and only one at a time tries another.
    fn replies_to(&self, our_move: Direction) -> ArrayVec<Directions, MAX_REPLIES> {
        let is_duel = self.model.living_opponents().count() == 1;
        let mut usual = [our_move; Seat::COUNT];
        let mut other_moves = ArrayVec::<_, MAX_REPLIES>::new();
        for opponent in self.model.living_opponents() {
            let moves = self.moves_to_try(opponent);
            usual[opponent] = moves[0];
            if is_duel || self.model.distance(opponent, ME) <= NEAR_OPPONENT {
                other_moves.extend(moves[1..].iter().map(|&direction| (opponent, direction)));
            }
        }

        let mut replies = ArrayVec::new();
        replies.push(usual);
        for (opponent, direction) in other_moves {
            let mut reply = usual;
            reply[opponent] = direction;
            replies.push(reply);
        }
        replies
    }

    /// The open moves, or else one crash: into the other's head if it can, which may kill both.
    fn moves_to_try(&self, snake: SnakeId) -> Moves {
        let mut moves = self.ordered_moves(snake);
        if moves.is_empty() {
            let other = if snake == ME {
                self.model.opponents().start
            } else {
                ME
            };
            let other_head = self.model.snakes[other].head;
            let crash = self
                .model
                .legal_moves(snake)
                .max_by_key(|&direction| self.model.next_cell(snake, direction) == other_head)
                .expect("only one direction is backward");
            moves.push(crash);
        }
        moves
    }

    fn add_to_history(&mut self, snake: SnakeId, best_move: Direction, turn: i32) {
        let head = self.model.snakes[snake].head;
        let turns_below = (self.depth - turn).min(MAX_HISTORY_DEPTH);
        let score = &mut self.history[snake][head][best_move as usize];
        *score = score.saturating_add(1 << turns_below);
    }
}
