//! The set of free cells, which finds its n-th member without a walk over the board.
//!
//! Members count in row order, not in the order that they came free. So where food lands depends
//! only on the board and the dice, never on the order in which systems moved things.

const WORD: usize = u64::BITS as usize;
const FAN_OUT: usize = 32;

#[derive(Clone)]
pub(super) struct FreeCells {
    words: Vec<u64>,
    sealed: Vec<u64>,
    /// Members in each run of `FAN_OUT` words.
    runs: Vec<u32>,
    /// Members in each group of `FAN_OUT` runs. The largest board has sixteen.
    groups: Vec<u32>,
    len: usize,
}

impl FreeCells {
    pub fn all(cells: usize) -> Self {
        let counts = |span: usize| (0..cells).step_by(span).map(move |at| span.min(cells - at));
        let words: Vec<_> = counts(WORD).map(|bits| u64::MAX >> (WORD - bits)).collect();
        Self {
            sealed: vec![0; words.len()],
            words,
            runs: counts(WORD * FAN_OUT).map(|count| count as u32).collect(),
            groups: counts(WORD * FAN_OUT * FAN_OUT)
                .map(|count| count as u32)
                .collect(),
            len: cells,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_sealed(&self, cell: usize) -> bool {
        self.sealed[cell / WORD] & 1 << (cell % WORD) != 0
    }

    /// Removes a member.
    pub fn take(&mut self, cell: usize) {
        self.flip(cell, -1);
    }

    /// Adds a cell that is not a member.
    pub fn release(&mut self, cell: usize) {
        self.flip(cell, 1);
    }

    /// Keeps a cell out of the set even while it is empty, or lets it in again.
    pub fn set_sealed(&mut self, cell: usize, sealed: bool, empty: bool) {
        let (word, bit) = (cell / WORD, 1 << (cell % WORD));
        if sealed == (self.sealed[word] & bit != 0) {
            return;
        }
        // A sealed cell ignores both calls, so only the one that is needed counts.
        if empty {
            self.take(cell);
        }
        self.sealed[word] ^= bit;
        if empty {
            self.release(cell);
        }
    }

    pub fn nth(&self, n: usize) -> usize {
        let mut n = n as u32;
        let group = skip(&mut n, self.groups.iter().copied()) * FAN_OUT;
        let run = (group + skip(&mut n, self.runs[group..].iter().copied())) * FAN_OUT;
        let word = run
            + skip(
                &mut n,
                self.words[run..].iter().map(|word| word.count_ones()),
            );
        let mut bit = 0;
        for half in [32, 16, 8, 4, 2, 1] {
            let below = (self.words[word] >> bit & ((1 << half) - 1)).count_ones();
            if n >= below {
                n -= below;
                bit += half;
            }
        }
        word * WORD + bit
    }

    #[inline]
    fn flip(&mut self, cell: usize, change: i32) {
        let (word, bit) = (cell / WORD, 1 << (cell % WORD));
        if self.sealed[word] & bit == 0 {
            self.words[word] ^= bit;
            let (run, group) = (word / FAN_OUT, word / FAN_OUT / FAN_OUT);
            self.runs[run] = self.runs[run].wrapping_add_signed(change);
            self.groups[group] = self.groups[group].wrapping_add_signed(change);
            self.len = self.len.wrapping_add_signed(change as isize);
        }
    }
}

/// The number of buckets wholly before member `n`, which becomes an index into the next bucket.
fn skip(n: &mut u32, buckets: impl Iterator<Item = u32>) -> usize {
    buckets
        .take_while(|&count| n.checked_sub(count).map(|left| *n = left).is_some())
        .count()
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
            taken.iter().for_each(|&cell| free.take(cell));
            assert_eq!(
                (0..free.len()).map(|n| free.nth(n)).collect::<Vec<_>>(),
                kept
            );
        }
    }

    #[test]
    fn a_sealed_cell_never_comes_free() {
        let mut free = FreeCells::all(2);
        free.set_sealed(0, true, true);
        free.take(0);
        free.release(0);
        assert_eq!((free.len(), free.nth(0)), (1, 1));
    }
}
