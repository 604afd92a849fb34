//! What is wrong with a drawing, by the game's own judgement.

use std::collections::BTreeSet;

use ecsnake_core::prelude::*;

use super::grid::{LevelGrid, Piece};

#[derive(Default)]
pub(super) struct Flaws {
    /// The open cells that no snake could get to.
    pub unreachable: BTreeSet<Position>,
    /// Those that it could not get out of.
    pub dead_ends: BTreeSet<Position>,
}

/// Sets each drawing up as a real round, so that its flaws are what play would find.
pub(super) struct FlawFinder {
    game: Game,
    checked: Option<LevelGrid>,
    pub flaws: Flaws,
}

impl FlawFinder {
    pub fn new() -> Self {
        Self {
            game: Game::new(()).expect("with no plugins, none is at fault"),
            checked: None,
            flaws: Flaws::default(),
        }
    }

    /// Brings the flaws up to date. A grid that cannot be played at all has none.
    pub fn check(&mut self, grid: &LevelGrid) {
        if self.checked.as_ref() != Some(grid) {
            self.flaws = self.find(grid).unwrap_or_default();
            self.checked = Some(grid.clone());
        }
    }

    fn find(&mut self, grid: &LevelGrid) -> Option<Flaws> {
        let level = grid.without_unpaired_portals().to_level("").ok()?;
        let starts = level.starts().to_vec();
        let mut spec = RoundSpec::default();
        spec.level = Some(level.into());
        self.game.start(spec).ok()?;

        let board = self.game.board();
        let size = board.size();
        let reached = board.reachable(starts);
        let open = || {
            size.cells()
                .filter(|&cell| grid.get(cell) == Some(Piece::Open))
        };
        Some(Flaws {
            unreachable: open().filter(|&cell| !reached[size.index(cell)]).collect(),
            dead_ends: open().filter(|&cell| board.is_dead_end(cell)).collect(),
        })
    }
}
