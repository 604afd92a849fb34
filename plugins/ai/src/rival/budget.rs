//! Limits a search by its work and not by the clock, so that it plays the same on any machine.

/// In a corridor there is little work to do, so the depth needs a limit of its own.
pub(super) const MAX_DEPTH: i32 = 40;
/// One unit of work is one cell of a Voronoi split.
const WORK_PER_EFFORT: usize = 1000;
/// The work of playing a turn on the model.
const WORK_PER_TURN: usize = 8;

/// The work that is left for one move's search.
pub(super) struct Budget(usize);

pub(super) struct OutOfWork;

impl Budget {
    pub fn for_effort(effort: u32) -> Self {
        Self(WORK_PER_EFFORT * effort as usize)
    }

    pub fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        self.0 = self.0.checked_sub(work).ok_or(OutOfWork)?;
        Ok(())
    }

    pub fn spend_on_turn(&mut self) -> Result<(), OutOfWork> {
        self.spend(WORK_PER_TURN)
    }
}
