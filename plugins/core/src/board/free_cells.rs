//! The set of free cells, which finds its n-th member without a walk over the board.
//!
//! It is a bit set with two levels of counts above it, so a search skips whole groups, then whole
//! runs, then whole words:
//!
//! ```text
//! groups  [        members in 32 runs        ][ ... ]
//! runs    [ members in 32 words ][ ... ][ ... ]
//! words   [ 64 cells, a bit each ][ ... ][ ... ]
//! ```
//!
//! Members count in row order, not in the order that they came free. So where food lands depends
//! only on the board and the dice, never on the order in which systems moved things.

const CELLS_A_WORD: usize = u64::BITS as usize;
const WORDS_A_RUN: usize = 32;
const RUNS_A_GROUP: usize = 32;

#[derive(Clone)]
pub(super) struct FreeCells {
    words: Vec<u64>,
    runs: Vec<u32>,
    /// The largest board has sixteen.
    groups: Vec<u32>,
    len: usize,
    /// The cells that stay out of the set even while they are empty.
    excluded: Vec<bool>,
}

impl FreeCells {
    pub fn all(cells: usize) -> Self {
        let counts = |span: usize| {
            let starts = (0..cells).step_by(span);
            starts.map(move |start| span.min(cells - start) as u32)
        };
        let full_word = |members| u64::MAX >> (u64::BITS - members);
        Self {
            words: counts(CELLS_A_WORD).map(full_word).collect(),
            runs: counts(CELLS_A_WORD * WORDS_A_RUN).collect(),
            groups: counts(CELLS_A_WORD * WORDS_A_RUN * RUNS_A_GROUP).collect(),
            len: cells,
            excluded: vec![false; cells],
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_excluded(&self, cell: usize) -> bool {
        self.excluded[cell]
    }

    /// Removes a cell that was empty.
    pub fn take(&mut self, cell: usize) {
        if !self.excluded[cell] {
            self.flip(cell, -1);
        }
    }

    /// Adds a cell that has become empty.
    pub fn release(&mut self, cell: usize) {
        if !self.excluded[cell] {
            self.flip(cell, 1);
        }
    }

    /// Keeps a cell out of the set even while it is empty, or lets it in again.
    pub fn set_excluded(&mut self, cell: usize, is_excluded: bool, is_empty: bool) {
        if is_empty && is_excluded != self.excluded[cell] {
            self.flip(cell, if is_excluded { -1 } else { 1 });
        }
        self.excluded[cell] = is_excluded;
    }

    /// The member that has `n` others before it.
    pub fn nth(&self, n: usize) -> usize {
        let (group, n) = find_bucket(self.groups.iter().copied(), n as u32);

        let first_run = group * RUNS_A_GROUP;
        let (run, n) = find_bucket(self.runs[first_run..].iter().copied(), n);

        let first_word = (first_run + run) * WORDS_A_RUN;
        let members = self.words[first_word..]
            .iter()
            .map(|word| word.count_ones());
        let (word, n) = find_bucket(members, n);

        let mut bits = self.words[first_word + word];
        for _ in 0..n {
            // This clears the lowest bit that is set.
            bits &= bits - 1;
        }
        (first_word + word) * CELLS_A_WORD + bits.trailing_zeros() as usize
    }

    fn flip(&mut self, cell: usize, change: i32) {
        let word = cell / CELLS_A_WORD;
        let run = word / WORDS_A_RUN;
        let group = run / RUNS_A_GROUP;

        self.words[word] ^= 1 << (cell % CELLS_A_WORD);
        self.runs[run] = self.runs[run].strict_add_signed(change);
        self.groups[group] = self.groups[group].strict_add_signed(change);
        self.len = self.len.strict_add_signed(change as isize);
    }
}

/// Which bucket holds member `n`, and how many members come before it there.
fn find_bucket(buckets: impl Iterator<Item = u32>, mut n: u32) -> (usize, u32) {
    for (index, members) in buckets.enumerate() {
        if n < members {
            return (index, n);
        }
        n -= members;
    }
    panic!("the set has too few members");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Stream;

    #[test]
    fn members_count_in_row_order_across_words_runs_and_groups() {
        let mut stream = Stream::new(1, "test");
        for cells in [1, 63, 64, 65, 2049, 140_000] {
            let mut free = FreeCells::all(cells);
            let (kept, taken): (Vec<_>, Vec<_>) = (0..cells).partition(|_| stream.below(3) == 0);
            for cell in taken {
                free.take(cell);
            }

            let members: Vec<_> = (0..free.len()).map(|n| free.nth(n)).collect();
            assert_eq!(members, kept);
        }
    }

    #[test]
    fn an_excluded_cell_never_comes_free() {
        let mut free = FreeCells::all(2);
        free.set_excluded(0, true, true);
        free.take(0);
        free.release(0);

        assert_eq!(free.len(), 1);
        assert_eq!(free.nth(0), 1);
    }
}
