//! One episode at a time, for one learner or for several.

use std::path::PathBuf;

use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::calls::Actions;
use crate::episode::{Episode, direction_of};
use crate::observation::{Observation, ObservationKind};
use crate::rules::Rules;
use crate::value_error;

/// An observation, a reward, whether it terminated, whether it was truncated, and the info.
type Step<'py> = (Bound<'py, PyAny>, f64, bool, bool, Bound<'py, PyDict>);

#[pyclass(module = "ecsnake._native")]
pub struct Single {
    rules: Py<Rules>,
    episode: Episode,
}

#[pymethods]
impl Single {
    #[new]
    fn new(rules: Py<Rules>) -> Self {
        let episode = Episode::new(rules.get());
        Self { rules, episode }
    }

    /// `position` is a `/move` request.
    fn reset(&mut self, py: Python, seed: u64, position: Option<&str>) -> PyResult<()> {
        let rules = self.rules.get();
        py.detach(|| {
            self.episode
                .reset(rules, &rules.opening_at(position)?, seed)
        })
    }

    fn reseed(&mut self, seed: u64) -> PyResult<()> {
        self.episode.require_start()?;
        self.episode.reseed(seed);
        Ok(())
    }

    /// The step of a lone learner.
    fn step<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Step<'py>> {
        self.step_seats(py, vec![(0, action)])?;
        self.observe(py, 0)
    }

    /// Takes pairs of a seat and its action.
    fn step_seats(&mut self, py: Python, actions: Vec<(usize, i64)>) -> PyResult<()> {
        self.episode.require_start()?;
        let mut directions = Actions::default();
        for (seat, number) in actions {
            directions[seat] = Some(direction_of(number)?);
        }
        py.detach(|| self.episode.step(self.rules.get(), directions));
        Ok(())
    }

    /// What the last step or reset brought the learner in this seat.
    fn observe<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<Step<'py>> {
        self.episode.require_start()?;
        let rules = self.rules.get();
        let shape = rules.layout.shape();
        let observation = if rules.layout.kind == ObservationKind::Features {
            let array = PyArrayDyn::zeros(py, shape, false);
            let mut features = array.readwrite();
            let features = Observation::Features(features.as_slice_mut()?);
            self.episode.observe(rules, seat, features);
            array.into_any()
        } else {
            let array = PyArrayDyn::zeros(py, shape, false);
            let mut grid = array.readwrite();
            let grid = Observation::Grid(grid.as_slice_mut()?);
            self.episode.observe(rules, seat, grid);
            array.into_any()
        };

        let report = self.episode.report(seat);
        let info = report.info(py)?;
        Ok((
            observation,
            report.reward,
            report.terminated,
            report.truncated,
            info,
        ))
    }

    fn action_mask(&self) -> PyResult<[bool; 4]> {
        self.episode.require_start()?;
        Ok(self.episode.report(0).safe)
    }

    /// The planes of the whole board, as they look from this seat.
    fn board<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        self.episode.require_start()?;
        let rules = self.rules.get();
        let array = PyArrayDyn::zeros(py, rules.layout.board_shape(), false);
        let mut planes = array.readwrite();
        let planes = Observation::WholeBoard(planes.as_slice_mut()?);
        self.episode.observe(rules, seat, planes);
        Ok(array)
    }

    fn advice(&mut self, py: Python, seat: usize, bot: &str) -> PyResult<usize> {
        py.detach(|| self.episode.advice(seat, bot))
    }

    fn save_replay(&self, path: PathBuf) -> PyResult<()> {
        self.episode.save_replay(self.rules.get(), &path)
    }

    fn __deepcopy__(&self, py: Python, _memo: Py<PyAny>) -> PyResult<Self> {
        Ok(Self {
            rules: self.rules.clone_ref(py),
            episode: self.episode.duplicate(self.rules.get())?,
        })
    }

    fn __getnewargs__(&self, py: Python) -> (Py<Rules>,) {
        (self.rules.clone_ref(py),)
    }

    fn __getstate__(&self) -> PyResult<String> {
        serde_json::to_string(&self.episode.history()?).map_err(value_error)
    }

    fn __setstate__(&mut self, py: Python, state: &str) -> PyResult<()> {
        match serde_json::from_str(state).map_err(value_error)? {
            Some(history) => py.detach(|| self.episode.repeat(self.rules.get(), history)),
            None => Ok(()),
        }
    }
}
