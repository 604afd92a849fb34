//! The grid that is being edited, and its undo history.
//!
//! The history holds changes and not copies, so its memory follows the cells that were changed.

use ecsnake_core::prelude::*;

use super::grid::{GridSize, LevelGrid, Piece};

pub(super) struct Drawing {
    grid: LevelGrid,
    /// The changes since the last [`Self::finish_step`].
    current: Step,
    undo: Vec<Step>,
    redo: Vec<Step>,
}

/// What one press of U takes back, such as a whole stroke of the pen.
type Step = Vec<Change>;

/// One part of the grid, and the value that it does not have now.
enum Change {
    Cell(Position, Piece),
    Size(GridSize),
    Title(String),
}

impl Change {
    /// Makes the change, and returns the one that takes it back.
    fn apply(self, grid: &mut LevelGrid) -> Self {
        match self {
            Self::Cell(cell, piece) => {
                let before = grid.get(cell).unwrap_or(Piece::Open);
                grid.set(cell, piece);
                Self::Cell(cell, before)
            }
            Self::Size(size) => {
                let before = grid.size();
                grid.resize(size);
                Self::Size(before)
            }
            Self::Title(title) => Self::Title(std::mem::replace(&mut grid.title, title)),
        }
    }
}

impl Drawing {
    pub fn new(grid: LevelGrid) -> Self {
        Self {
            grid,
            current: Step::new(),
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    pub fn grid(&self) -> &LevelGrid {
        &self.grid
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: Position, piece: Piece) {
        if self.grid.get(cell).is_some_and(|before| before != piece) {
            self.make(Change::Cell(cell, piece));
        }
    }

    pub fn resize(&mut self, size: GridSize) {
        if size == self.grid.size() {
            return;
        }
        // What is cut off is erased first, so that undoing draws it again.
        for cell in self.grid.size().cells() {
            if !size.contains(cell) {
                self.set(cell, Piece::Open);
            }
        }
        self.make(Change::Size(size));
    }

    pub fn rename(&mut self, title: &str) {
        if title != self.grid.title {
            self.make(Change::Title(title.to_owned()));
        }
    }

    /// Changes whatever differs from another grid.
    pub fn copy_from(&mut self, other: &LevelGrid) {
        self.rename(&other.title);
        self.resize(other.size());
        for cell in other.size().cells() {
            self.set(cell, other.get(cell).unwrap_or(Piece::Open));
        }
    }

    /// Makes the changes since the last call one step to undo, if there were any.
    pub fn finish_step(&mut self) {
        if !self.current.is_empty() {
            self.undo.push(std::mem::take(&mut self.current));
        }
    }

    pub fn undo(&mut self) {
        self.finish_step();
        if let Some(step) = self.undo.pop() {
            self.redo.push(apply_backward(step, &mut self.grid));
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.redo.pop() {
            self.undo.push(apply_backward(step, &mut self.grid));
        }
    }

    fn make(&mut self, change: Change) {
        self.current.push(change.apply(&mut self.grid));
        self.redo.clear();
    }
}

/// Makes a step's changes from the last to the first, and returns the step that takes them back.
fn apply_backward(step: Step, grid: &mut LevelGrid) -> Step {
    let changes = step.into_iter().rev();
    changes.map(|change| change.apply(grid)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(side: i32) -> GridSize {
        GridSize {
            width: side,
            height: side,
        }
    }

    #[test]
    fn the_history_holds_one_change_for_each_cell_that_changed() {
        let mut grid = LevelGrid::blank("Large");
        grid.resize(square(198));
        let mut drawing = Drawing::new(grid);

        for cell in square(100).cells() {
            for _ in 0..2 {
                drawing.set(cell, Piece::Wall);
                drawing.finish_step();
            }
        }
        assert_eq!(drawing.undo.len(), 10_000);
        assert_eq!(drawing.undo.iter().flatten().count(), 10_000);
    }

    #[test]
    fn undo_and_redo_pass_through_every_grid_that_there_was() {
        let mut stream = Stream::new(0, "edits");
        let mut drawing = Drawing::new(LevelGrid::blank("First"));
        let mut grids = vec![drawing.grid().clone()];

        for step in 0..300 {
            for _ in 0..stream.below(6) {
                let x = stream.below(10) as i32;
                let y = stream.below(10) as i32;
                match stream.below(10) {
                    0 => drawing.resize(square(1 + x)),
                    1 => drawing.rename(&format!("Step {step}")),
                    2 => drawing.set(Position::new(x, y), Piece::Start),
                    _ => drawing.set(Position::new(x, y), Piece::Wall),
                }
            }
            drawing.finish_step();
            if drawing.undo.len() == grids.len() {
                grids.push(drawing.grid().clone());
            }
        }
        assert!(grids.len() > 100);

        for grid in grids.iter().rev() {
            assert_eq!(drawing.grid(), grid);
            drawing.undo();
        }
        for grid in &grids {
            assert_eq!(drawing.grid(), grid);
            drawing.redo();
        }
    }
}
