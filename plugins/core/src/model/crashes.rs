//! Who dies on a move, in the model.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::lookahead::Lookahead;
use crate::board::Tile;
use crate::snake::Snake;
use crate::snake::outcome::{Cause, Death, Killer};
use crate::snake::resolve::{Move, killer, resolve};
use crate::spec::seat::Seat;
use crate::steering::known_rules::MoveRules;

type BySeat<T> = ArrayVec<T, { Seat::COUNT }>;

impl Lookahead {
    /// Everyone is judged against the board as it was before anyone died.
    pub(super) fn kill_crashed(&mut self) {
        let mut deaths = BySeat::new();
        let mut remaining = BySeat::new();
        for snake in self.living() {
            match self.early_death(snake) {
                Some(death) => deaths.push((snake.seat, death)),
                None => remaining.push(snake),
            }
        }

        let move_of = |snake: &&Snake| Move::of(snake, Some(snake.next_cell()), &self.board);
        let moves: BySeat<Move> = remaining.iter().map(move_of).collect();
        for (snake, its_move) in remaining.iter().zip(&moves) {
            let death = match self.rules.moves {
                MoveRules::Core => self.crash_under_core_rules(snake, its_move, &moves),
                MoveRules::Battlesnake => self.crash_in_battlesnake(snake, &remaining),
            };
            deaths.extend(death.map(|death| (snake.seat, death)));
        }
        drop(remaining);

        for (seat, death) in deaths {
            self.kill(seat, death);
        }
    }

    /// A snake that dies so is in nobody's way.
    fn early_death(&self, snake: &Snake) -> Option<Death> {
        let health = self
            .rules
            .health
            .and_then(|health| snake.gauge(health.gauge));
        if health == Some(0) {
            let is_in_hazard = self.rules.hazards.contains_key(&snake.next_cell());
            let cause = if is_in_hazard {
                Cause::HAZARD
            } else {
                Cause::STARVED
            };
            return Some(Death {
                at: snake.head(),
                ..self.crash(snake, cause, None)
            });
        }

        let hits_wall = matches!(
            self.board.tile(snake.next_cell()),
            Tile::Wall | Tile::Portal
        );
        let is_battlesnake = self.rules.moves == MoveRules::Battlesnake;
        (is_battlesnake && hits_wall).then(|| self.crash(snake, Cause::Wall, None))
    }

    fn crash_under_core_rules(&self, snake: &Snake, mine: &Move, moves: &[Move]) -> Option<Death> {
        let cause = resolve(mine, moves, |cell| self.board.tile(cell))?;
        let killer = killer(mine, moves, self.board.tile(snake.next_cell()));
        Some(self.crash(snake, cause, killer))
    }

    fn crash_in_battlesnake(&self, snake: &Snake, snakes: &[&Snake]) -> Option<Death> {
        let to = snake.next_cell();
        let tile = self.board.tile(to);
        if let Some(owner) = snakes.iter().find(|other| tile == Tile::Snake(other.seat))
            && (to != owner.tail() || owner.growing > 0)
        {
            return Some(if owner.seat == snake.seat {
                self.crash(snake, Cause::OwnBody, None)
            } else {
                self.crash(snake, Cause::Snake, Some(Killer::body(owner.seat)))
            });
        }

        let full_length = |snake: &Snake| snake.length() + snake.growing as usize;
        let longest = snakes
            .iter()
            .filter(|other| other.seat != snake.seat && other.next_cell() == to)
            .min_by_key(|other| Reverse(full_length(other)))?;
        let loses = full_length(longest) >= full_length(snake);
        loses.then(|| self.crash(snake, Cause::Snake, Some(Killer::head(longest.seat))))
    }

    fn crash(&self, snake: &Snake, cause: Cause, killer: Option<Killer>) -> Death {
        Death {
            cause,
            at: snake.next_cell(),
            tick: self.ticks,
            killer,
        }
    }

    /// As in play, a lone snake stays on the board.
    fn kill(&mut self, seat: Seat, death: Death) {
        let has_rivals = self.snakes.len() > 1;
        let snake = &mut self.snakes[seat.index()].snake;
        snake.death = Some(death);
        if has_rivals {
            for part in &snake.body {
                self.board.remove(part.cell, part.segment);
            }
        }
    }
}
