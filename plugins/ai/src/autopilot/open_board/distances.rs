//! Breadth-first estimates of time along the streets: out from the head, and back from the food.

use std::ops::ControlFlow;

use super::body::Body;
use super::one_way_grid::{Cell, Conduct, Streets};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Open,
    Body,
    /// Part of the body, with the flood at its door.
    Awaited,
    /// The tail has left it, but the flood has not come.
    Vacated,
    Reached,
}

/// How soon the head could be at each cell, if it could wait for the body to get out of the way.
#[derive(Default)]
pub(super) struct Flood {
    marks: Vec<Mark>,
    queue: Vec<u32>,
}

impl Flood {
    /// The first cell reached that is `wanted`, and the moves to it.
    pub fn nearest(
        &mut self,
        streets: &Streets,
        body: &[Cell],
        wanted: impl Fn(Cell) -> bool,
    ) -> Option<(Cell, i32)> {
        let stop_if_wanted = |cell, time, _| match wanted(cell) {
            true => ControlFlow::Break((cell, time)),
            false => ControlFlow::Continue(()),
        };
        self.spread(streets, body, stop_if_wanted)
    }

    /// The mean moves to a cell that is now free, which is where the next food will be.
    pub fn mean_time(&mut self, streets: &Streets, body: &[Cell]) -> f32 {
        let free = streets.places().saturating_sub(body.len());
        let (mut left, mut total) = (free, 0);
        self.spread(streets, body, |_, time, mark| {
            if mark == Mark::Open {
                left -= 1;
                total += i64::from(time);
            }
            if left == 0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        total as f32 / free.max(1) as f32
    }

    /// Whether cells that are free now lead from the head to the tail, whatever the signs say.
    pub fn joins_tail(&mut self, streets: &Streets, body: &[Cell]) -> bool {
        self.start(streets, body);
        let mut next = 0;
        while let Some(&cell) = self.queue.get(next) {
            next += 1;
            for other in streets.beside(cell as Cell) {
                if other == body[0] {
                    return true;
                } else if self.marks[other] == Mark::Open {
                    self.marks[other] = Mark::Reached;
                    self.queue.push(other as u32);
                }
            }
        }
        false
    }

    fn start(&mut self, streets: &Streets, body: &[Cell]) {
        self.marks.clear();
        self.marks.resize(streets.size().area(), Mark::Open);
        for &cell in body {
            self.marks[cell] = Mark::Body;
        }
        self.queue.clear();
        self.queue.push(body[body.len() - 1] as u32);
    }

    /// Reports each cell as it is reached, with the time and what it was until then.
    fn spread<T>(
        &mut self,
        streets: &Streets,
        body: &[Cell],
        mut report: impl FnMut(Cell, i32, Mark) -> ControlFlow<T>,
    ) -> Option<T> {
        self.start(streets, body);
        let Self { marks, queue } = self;
        let (mut leaving, mut next, mut time) = (body.iter(), 0, 0);
        while next < queue.len() || leaving.len() > 0 {
            time += 1;
            let front = next..queue.len();
            next = front.end;
            let mut knock = |cell: Cell, marks: &mut [Mark], queue: &mut Vec<u32>| {
                match marks[cell] {
                    mark @ (Mark::Open | Mark::Vacated) => {
                        marks[cell] = Mark::Reached;
                        queue.push(cell as u32);
                        return report(cell, time, mark).break_value();
                    }
                    Mark::Body => marks[cell] = Mark::Awaited,
                    Mark::Awaited | Mark::Reached => {}
                }
                None
            };
            if let Some(&tail) = leaving.next()
                && std::mem::replace(&mut marks[tail], Mark::Vacated) == Mark::Awaited
                && let Some(found) = knock(tail, marks, queue)
            {
                return Some(found);
            }
            for index in front {
                for exit in streets.exits(queue[index] as Cell) {
                    if let Some(found) = knock(exit, marks, queue) {
                        return Some(found);
                    }
                }
            }
        }
        None
    }
}

/// The moves from each cell to the food.
#[derive(Default)]
pub(super) struct Distances {
    moves: Vec<i32>,
    /// Stands for every cell that was not reached.
    beyond: i32,
    queue: Vec<u32>,
}

impl Distances {
    /// Counts only the ways that the body will have cleared in time for a meal by `deadline`.
    pub fn measure(
        &mut self,
        streets: &Streets,
        body: &Body,
        food: Cell,
        deadline: i32,
        conduct: Conduct,
    ) {
        let ways = if conduct == Conduct::Roaming { 4 } else { 2 };
        self.moves.clear();
        self.moves.resize(streets.size().area(), i32::MAX);
        self.moves[food] = 0;
        self.queue.clear();
        self.queue.push(food as u32);
        let mut next = 0;
        while let Some(&cell) = self.queue.get(next) {
            next += 1;
            self.beyond = self.moves[cell as Cell] + 1;
            for &entrance in &streets.beside(cell as Cell)[..ways] {
                if self.moves[entrance] == i32::MAX {
                    self.moves[entrance] = self.beyond;
                    if body.free_at(entrance) + self.beyond <= deadline {
                        self.queue.push(entrance as u32);
                    }
                }
            }
        }
    }

    pub fn to_food(&self, cell: Cell) -> i32 {
        self.moves[cell].min(self.beyond)
    }
}
