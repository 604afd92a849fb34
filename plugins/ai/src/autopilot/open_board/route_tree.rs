//! The routes of a beam search, as a tree whose root is the head. Each layer is one move deeper.

use ecsnake_core::prelude::*;
use fixedbitset::FixedBitSet;

use super::pockets::{Visit, is_on_edge};
use crate::grid::Cell;

/// An index into [`RouteTree::nodes`].
type NodeId = usize;

/// One more step for a route of the newest layer.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub parent: NodeId,
    pub visit: Visit,
    /// Of the whole route, with this step.
    pub cost: f32,
    /// The cost, and a guess at what is still to come.
    pub estimate: f32,
}

#[derive(Clone)]
struct Node {
    parent: Option<NodeId>,
    visit: Visit,
    cost: f32,
    /// The last step of this route that lies on the edge of the board.
    last_on_edge: Option<NodeId>,
}

#[derive(Clone)]
pub(super) struct RouteTree {
    size: Size,
    /// Layer after layer.
    nodes: Vec<Node>,
    newest_layer_start: NodeId,
    /// For each node of the newest layer, the set of cells that its route has entered.
    entered: Vec<FixedBitSet>,
    /// The sets of the layer before, whose memory the next layer uses again.
    previously_entered: Vec<FixedBitSet>,
    /// Each cell's bit in those sets. Bits are handed out as cells are met, so the sets are no
    /// larger on a large board.
    bit_of: Vec<Option<u32>>,
    cells_met: Vec<Cell>,
}

impl RouteTree {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            nodes: Vec::new(),
            newest_layer_start: 0,
            entered: Vec::new(),
            previously_entered: Vec::new(),
            bit_of: vec![None; size.area()],
            cells_met: Vec::new(),
        }
    }

    /// Forgets all routes but an empty one at the head.
    pub fn restart(&mut self, head: Visit) {
        for cell in self.cells_met.drain(..) {
            self.bit_of[cell] = None;
        }

        self.nodes.clear();
        self.nodes.push(Node {
            parent: None,
            visit: head,
            cost: 0.0,
            last_on_edge: None,
        });
        self.newest_layer_start = 0;
        self.entered = vec![FixedBitSet::new()];
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The routes that end in the newest layer.
    pub fn newest_routes(&self) -> impl Iterator<Item = Route<'_>> {
        let ids = self.newest_layer_start..self.nodes.len();
        ids.zip(&self.entered).map(|(id, entered)| Route {
            tree: self,
            id,
            entered,
        })
    }

    pub fn add_layer(&mut self, steps: &[Step]) {
        let parent_layer_start = self.newest_layer_start;
        self.newest_layer_start = self.nodes.len();
        std::mem::swap(&mut self.entered, &mut self.previously_entered);
        if self.entered.len() < steps.len() {
            self.entered.resize(steps.len(), FixedBitSet::new());
        }

        for (index, step) in steps.iter().enumerate() {
            let bit = self.assign_bit(step.visit.cell);
            let entered = &mut self.entered[index];
            entered.clone_from(&self.previously_entered[step.parent - parent_layer_start]);
            entered.grow_and_insert(bit as usize);

            let last_on_edge = if is_on_edge(self.size, step.visit.cell) {
                Some(self.nodes.len())
            } else {
                self.nodes[step.parent].last_on_edge
            };
            self.nodes.push(Node {
                parent: Some(step.parent),
                visit: step.visit,
                cost: step.cost,
                last_on_edge,
            });
        }
    }

    /// The cells that a route enters, from its first step to this one.
    pub fn cells_up_to(&self, step: &Step) -> Vec<Cell> {
        let mut cells = vec![step.visit.cell];
        cells.extend(self.visits_back_from(step.parent).map(|visit| visit.cell));
        // The head is already at the root.
        cells.pop();
        cells.reverse();
        cells
    }

    fn assign_bit(&mut self, cell: Cell) -> u32 {
        if let Some(bit) = self.bit_of[cell] {
            return bit;
        }
        let bit = self.cells_met.len() as u32;
        self.bit_of[cell] = Some(bit);
        self.cells_met.push(cell);
        bit
    }

    fn visits_back_from(&self, id: NodeId) -> impl Iterator<Item = Visit> {
        let ancestors = std::iter::successors(Some(id), |&id| self.nodes[id].parent);
        ancestors.map(|id| self.nodes[id].visit)
    }
}

/// One route of the newest layer.
#[derive(Clone, Copy)]
pub(super) struct Route<'a> {
    tree: &'a RouteTree,
    pub id: NodeId,
    entered: &'a FixedBitSet,
}

impl Route<'_> {
    pub fn end(self) -> Visit {
        self.tree.nodes[self.id].visit
    }

    pub fn cost(self) -> f32 {
        self.tree.nodes[self.id].cost
    }

    pub fn has_entered(self, cell: Cell) -> bool {
        self.tree.bit_of[cell].is_some_and(|bit| self.entered.contains(bit as usize))
    }

    /// The route's latest visit to any of these cells.
    pub fn last_among(self, cells: &[Cell]) -> Option<Visit> {
        if !cells.iter().any(|&cell| self.has_entered(cell)) {
            return None;
        }
        self.tree
            .visits_back_from(self.id)
            .find(|visit| cells.contains(&visit.cell))
    }

    /// The route's latest visit to the edge of the board.
    pub fn last_on_edge(self) -> Option<Visit> {
        let id = self.tree.nodes[self.id].last_on_edge?;
        Some(self.tree.nodes[id].visit)
    }
}
