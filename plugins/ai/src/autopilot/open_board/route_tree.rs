//! The routes that a beam search has in hand, as a tree that grows one move at a time.

use ecsnake_core::prelude::*;

use super::one_way_grid::Cell;
use super::pockets::{Visit, is_on_rim};

const NONE: u32 = u32::MAX;

/// The end of a route.
#[derive(Clone, Copy)]
pub(super) struct Tip {
    /// The node that it came from.
    pub parent: usize,
    pub visit: Visit,
    pub cost: f32,
    /// The cost, with a guess at what is still to come.
    pub promise: f32,
}

#[derive(Clone, Copy)]
struct Node {
    visit: Visit,
    parent: u32,
    /// The last node of this route that lies on the rim.
    on_rim: u32,
    cost: f32,
}

pub(super) struct Trails {
    size: Size,
    nodes: Vec<Node>,
    /// The first node of the newest layer.
    newest: usize,
    /// For each node of that layer, `stride` words with a bit set for each cell of its route.
    sets: Vec<u64>,
    spare_sets: Vec<u64>,
    stride: usize,
    /// Each cell's bit. They are handed out as cells are met, so a huge board has small sets.
    bits: Vec<u32>,
    cells_met: Vec<Cell>,
}

impl Trails {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            nodes: Vec::new(),
            newest: 0,
            sets: Vec::new(),
            spare_sets: Vec::new(),
            stride: 0,
            bits: vec![NONE; size.area()],
            cells_met: Vec::new(),
        }
    }

    /// Forgets all routes but an empty one at the head.
    pub fn restart(&mut self, head: Visit) {
        for cell in self.cells_met.drain(..) {
            self.bits[cell] = NONE;
        }
        self.nodes.clear();
        self.nodes.push(Node {
            visit: head,
            parent: NONE,
            on_rim: NONE,
            cost: 0.0,
        });
        (self.newest, self.stride) = (0, 0);
    }

    /// The number of nodes in all layers.
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// The routes that end in the newest layer.
    pub fn newest(&self) -> impl Iterator<Item = Trail<'_>> {
        (self.newest..self.nodes.len()).map(|node| Trail {
            trails: self,
            node,
            set: self.set(node),
        })
    }

    /// Adds a layer, whose tips each extend a route of the one before.
    pub fn grow(&mut self, tips: &[Tip]) {
        for tip in tips {
            if self.bits[tip.visit.cell] == NONE {
                self.bits[tip.visit.cell] = self.cells_met.len() as u32;
                self.cells_met.push(tip.visit.cell);
            }
        }
        let (newest, stride) = (self.nodes.len(), self.cells_met.len().div_ceil(64));
        let mut sets = std::mem::take(&mut self.spare_sets);
        sets.clear();
        for &Tip {
            parent,
            visit,
            cost,
            ..
        } in tips
        {
            let (start, bit) = (sets.len(), self.bits[visit.cell] as usize);
            sets.extend_from_slice(self.set(parent));
            sets.resize(start + stride, 0);
            sets[start + bit / 64] |= 1 << (bit % 64);
            let on_rim = match is_on_rim(self.size, self.size.position(visit.cell)) {
                true => self.nodes.len() as u32,
                false => self.nodes[parent].on_rim,
            };
            self.nodes.push(Node {
                visit,
                parent: parent as u32,
                on_rim,
                cost,
            });
        }
        self.spare_sets = std::mem::replace(&mut self.sets, sets);
        (self.newest, self.stride) = (newest, stride);
    }

    /// The cells of a route, from the first step on.
    pub fn route(&self, tip: &Tip) -> Vec<Cell> {
        let mut route: Vec<_> = self.back_from(tip.parent).map(|visit| visit.cell).collect();
        route.pop();
        route.reverse();
        route.push(tip.visit.cell);
        route
    }

    fn back_from(&self, node: usize) -> impl Iterator<Item = Visit> {
        let parent = |node: &&Node| self.nodes.get(node.parent as usize);
        std::iter::successors(self.nodes.get(node), parent).map(|node| node.visit)
    }

    fn set(&self, node: usize) -> &[u64] {
        &self.sets[(node - self.newest) * self.stride..][..self.stride]
    }
}

/// One route of the newest layer.
#[derive(Clone, Copy)]
pub(super) struct Trail<'a> {
    trails: &'a Trails,
    pub node: usize,
    set: &'a [u64],
}

impl Trail<'_> {
    pub fn end(self) -> Visit {
        self.trails.nodes[self.node].visit
    }

    pub fn cost(self) -> f32 {
        self.trails.nodes[self.node].cost
    }

    pub fn contains(self, cell: Cell) -> bool {
        let bit = self.trails.bits[cell] as usize;
        self.set
            .get(bit / 64)
            .is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    /// The route's last visit to any of these cells.
    pub fn last_among(self, cells: &[Cell]) -> Option<Visit> {
        if !cells.iter().any(|&cell| self.contains(cell)) {
            return None;
        }
        self.trails
            .back_from(self.node)
            .find(|visit| cells.contains(&visit.cell))
    }

    pub fn last_on_rim(self) -> Option<Visit> {
        let nodes = &self.trails.nodes;
        nodes
            .get(nodes[self.node].on_rim as usize)
            .map(|node| node.visit)
    }
}
