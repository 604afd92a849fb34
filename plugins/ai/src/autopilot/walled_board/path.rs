//! A path of free cells, and the ways to change it that keep its ends.

use std::ops::Deref;

use super::graph::{Cell, Roads};

const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Default)]
pub(super) struct Route {
    cells: Vec<Cell>,
    /// For each cell of the board, its index in `cells`.
    places: Vec<u32>,
}

impl Deref for Route {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells
    }
}

/// Cutting out the cells before `to`, and putting them back as a detour further on.
struct Shortcut {
    to: usize,
    /// The detour comes after this index.
    after: usize,
    /// Where in the cut it begins, and whether it goes round it forward.
    first: usize,
    forward: bool,
}

impl Route {
    pub fn new(area: usize, cells: Vec<Cell>) -> Self {
        let mut route = Self {
            cells,
            places: vec![NOWHERE; area],
        };
        route.number_from(0);
        route
    }

    pub fn place(&self, cell: Cell) -> Option<usize> {
        Some(self.places[cell])
            .filter(|&place| place != NOWHERE)
            .map(|place| place as usize)
    }

    pub fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    pub fn push(&mut self, cell: Cell) {
        self.places[cell] = self.cells.len() as u32;
        self.cells.push(cell);
    }

    pub fn pop(&mut self) {
        self.cells
            .pop()
            .into_iter()
            .for_each(|cell| self.places[cell] = NOWHERE);
    }

    pub fn drop_first(&mut self) {
        self.places[self.cells.remove(0)] = NOWHERE;
        self.number_from(0);
    }

    pub fn reverse_from(&mut self, first: usize) {
        self.cells[first..].reverse();
        self.number_from(first);
    }

    fn number_from(&mut self, first: usize) {
        for (place, &cell) in self.cells.iter().enumerate().skip(first) {
            self.places[cell] = place as u32;
        }
    }

    /// Bulges out into each pair of unused cells that lies alongside, until there is none.
    pub fn stretch(&mut self, roads: &Roads, is_open: impl Fn(Cell) -> bool) {
        let mut ahead: Vec<_> = self.cells.drain(1..).rev().collect();
        while let Some(&next) = ahead.last() {
            let is_unused = |cell: &Cell| self.places[*cell] == NOWHERE && is_open(*cell);
            let bulge = roads
                .neighbours(self.end())
                .filter(is_unused)
                .find_map(|out| {
                    let mut back = roads.neighbours(out).filter(is_unused);
                    back.find(|&back| roads.joins(back, next))
                        .map(|back| [back, out])
                });
            match bulge {
                Some(pair) => {
                    pair.iter().for_each(|&cell| self.places[cell] = 0);
                    ahead.extend(pair);
                }
                None => ahead.pop().into_iter().for_each(|cell| self.push(cell)),
            }
        }
    }

    /// Takes the first step that brings the cell at index `goal` nearest, and still visits all.
    pub fn cut_toward(&mut self, roads: &Roads, goal: usize) {
        let landings = roads
            .neighbours(self[0])
            .filter_map(|cell| self.place(cell));
        // What is cut out must close into a loop, so that it can be entered anywhere.
        let closes =
            |&to: &usize| to > 2 && to + 1 < self.len() && roads.joins(self[1], self[to - 1]);
        let cuts = landings
            .filter(closes)
            .flat_map(|to| self.shortcuts(roads, to));
        let best = cuts.map(|cut| (cut.moves(goal), cut)).min_by_key(|it| it.0);
        if let Some((
            _,
            Shortcut {
                to,
                after,
                first,
                forward,
            },
        )) = best.filter(|it| it.0 < goal)
        {
            let detour = &mut self.cells[1..to];
            detour.rotate_left(first - 1);
            if !forward {
                detour[1..].reverse();
            }
            self.cells[1..=after].rotate_left(to - 1);
            self.number_from(1);
        }
    }

    /// Wherever the loop before `to` runs beside the rest of the route.
    fn shortcuts<'a>(&'a self, roads: &'a Roads, to: usize) -> impl Iterator<Item = Shortcut> + 'a {
        (1..to).flat_map(move |first| {
            let beside = roads
                .neighbours(self[first])
                .filter_map(|cell| self.place(cell));
            beside
                .filter(move |after| (to..self.len() - 1).contains(after))
                .flat_map(move |after| {
                    let before = if first == 1 { to - 1 } else { first - 1 };
                    let behind = if first == to - 1 { 1 } else { first + 1 };
                    [(before, true), (behind, false)]
                        .into_iter()
                        .filter(move |&(last, _)| roads.joins(self[last], self[after + 1]))
                        .map(move |(_, forward)| Shortcut {
                            to,
                            after,
                            first,
                            forward,
                        })
                })
        })
    }
}

impl Shortcut {
    /// The index that a cell would have afterwards.
    fn moves(&self, index: usize) -> usize {
        let cut = self.to - 1;
        if index > self.after {
            index
        } else if index >= self.to {
            index - cut
        } else {
            let onward = if self.forward {
                cut + index - self.first
            } else {
                cut + self.first - index
            };
            self.after - cut + 1 + onward % cut
        }
    }
}
