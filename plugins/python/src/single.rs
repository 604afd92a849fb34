//! One environment.

use std::path::PathBuf;

use ecsnake::Games;
use ecsnake::prelude::Game;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::{intern, types::PyDict};

use crate::episode::{Episode, Report, Rules, Sight, direction};
use crate::sight::FEATURES;

/// An observation, a reward, whether it terminated, whether it was truncated, and the info.
type Step<'py> = (Bound<'py, PyAny>, f64, bool, bool, Bound<'py, PyDict>);

#[pyclass]
pub struct Single {
    games: Games,
    episode: Episode,
    shape: (usize, usize, usize),
    as_features: bool,
}

#[pymethods]
impl Single {
    #[new]
    fn new(rules: &Rules, as_features: bool) -> PyResult<Self> {
        let (games, episode) = (rules.games(1)?, Episode::new(rules));
        Ok(Self {
            games,
            episode,
            shape: rules.grid_shape(),
            as_features,
        })
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Step<'py>> {
        self.after(py, self.as_features, |episode, game| {
            episode.reset(game, seed)
        })
    }

    fn step<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Step<'py>> {
        let direction = direction(action)?;
        self.after(py, self.as_features, |episode, game| {
            episode
                .require_start()
                .map(|()| episode.step(game, direction))
        })
    }

    fn grid<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(self
            .after(py, false, |episode, _| episode.require_start())?
            .0)
    }

    fn advice(&mut self, py: Python, bot: &str) -> PyResult<usize> {
        py.detach(|| self.episode.advice(self.games.turn_to(0), bot))
    }

    fn save_replay(&mut self, path: PathBuf) -> PyResult<()> {
        self.episode.save_replay(self.games.turn_to(0), &path)
    }
}

impl Single {
    fn after<'py>(
        &mut self,
        py: Python<'py>,
        as_features: bool,
        act: impl FnOnce(&mut Episode, &mut Game) -> PyResult<()> + Send,
    ) -> PyResult<Step<'py>> {
        let (episode, game) = (&mut self.episode, self.games.turn_to(0));
        let play =
            |sight: Sight| py.detach(|| act(episode, game).map(|()| episode.observe(game, sight)));
        let observation = if as_features {
            let mut features = [0.0; FEATURES];
            play(Sight::Features(&mut features))?;
            PyArray1::from_slice(py, &features).into_any()
        } else {
            let grid = PyArray3::zeros(py, self.shape, false);
            play(Sight::Grid(grid.readwrite().as_slice_mut()?))?;
            grid.into_any()
        };
        let Report {
            reward,
            terminated,
            truncated,
            score,
            length,
            cause,
            safe,
        } = self.episode.report;
        let info = PyDict::new(py);
        info.set_item(intern!(py, "score"), score)?;
        info.set_item(intern!(py, "length"), length)?;
        info.set_item(intern!(py, "cause"), cause.map(|cause| cause.to_string()))?;
        info.set_item(
            intern!(py, "action_mask"),
            PyArray1::from_slice(py, &safe.map(i8::from)),
        )?;
        Ok((observation, reward, terminated, truncated, info))
    }
}
