//! Many environments, stepped in one call.

use std::path::PathBuf;

use ecsnake::Games;
use ecsnake::prelude::Game;
use numpy::{PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::{intern, types::PyDict, types::PyString};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::episode::{Episode, Report, Rules, Sight, direction, refused};
use crate::sight::FEATURES;

/// Past these, memory would run out, which aborts.
const MOST_EPISODES: usize = 16_384;
const MOST_CELLS: usize = 32_000_000;

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// As a single step's, by columns.
type Step<'py> = (
    Bound<'py, PyAny>,
    Column<'py, f64>,
    Column<'py, bool>,
    Column<'py, bool>,
    Bound<'py, PyDict>,
);

/// One thread's games, episodes and observations.
type Lot<'a, T> = (&'a mut Games, (&'a mut [Episode], &'a mut [T]));

#[pyclass]
pub struct Batch {
    episodes: Vec<Episode>,
    /// The games of each thread, which has `share` episodes in a row.
    games: Vec<Games>,
    share: usize,
    shape: (usize, usize, usize),
    as_features: bool,
    /// The threads besides the caller's.
    pool: Option<ThreadPool>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python,
        rules: &Rules,
        as_features: bool,
        count: i64,
        threads: usize,
    ) -> PyResult<Self> {
        let shape = rules.grid_shape();
        let most = MOST_EPISODES.min(MOST_CELLS / (shape.1 * shape.2));
        let count = usize::try_from(count)
            .ok()
            .filter(|count| (1..=most).contains(count));
        let count =
            count.ok_or_else(|| refused(format!("num_envs is from 1 to {most} on this board")))?;
        let share = count.div_ceil(threads);
        let episodes: Vec<_> = (0..count).map(|_| Episode::new(rules)).collect();
        let games = || {
            episodes
                .chunks(share)
                .map(|some| rules.games(some.len()))
                .collect()
        };
        let games = py.detach::<PyResult<Vec<_>>, _>(games)?;
        let pool = (games.len() > 1).then(|| {
            ThreadPoolBuilder::new()
                .num_threads(games.len() - 1)
                .build()
        });
        Ok(Self {
            episodes,
            games,
            share,
            shape,
            as_features,
            pool: pool.transpose().map_err(refused)?,
        })
    }

    fn reset<'py>(&mut self, py: Python<'py>, seeds: Vec<Option<u64>>) -> PyResult<Step<'py>> {
        self.require_one_each("seeds", seeds.len())?;
        self.after(py, self.as_features, |index, episode, game| {
            episode.reset(game, seeds[index])
        })
    }

    /// An episode that ended on the last step is reset on this one.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Step<'py>> {
        let directions = actions
            .as_array()
            .into_iter()
            .map(|&it| direction(it))
            .collect::<PyResult<Vec<_>>>()?;
        self.require_one_each("actions", directions.len())?;
        self.after(py, self.as_features, |index, episode, game| {
            episode.require_start()?;
            if episode.is_over() {
                return episode.reset(game, None);
            }
            episode.step(game, directions[index]);
            Ok(())
        })
    }

    fn grid<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(self
            .after(py, false, |_, episode, _| episode.require_start())?
            .0)
    }

    fn advice(&mut self, py: Python, bot: &str) -> PyResult<Vec<usize>> {
        let indices = 0..self.episodes.len();
        let advise = |index| {
            let (episode, game) = self.turn_to(index)?;
            episode.advice(game, bot)
        };
        py.detach(|| indices.map(advise).collect())
    }

    fn save_replay(&mut self, index: usize, path: PathBuf) -> PyResult<()> {
        self.turn_to(index)
            .and_then(|(episode, game)| episode.save_replay(game, &path))
    }
}

impl Batch {
    fn turn_to(&mut self, index: usize) -> PyResult<(&mut Episode, &mut Game)> {
        let episode = self
            .episodes
            .get_mut(index)
            .ok_or_else(|| PyIndexError::new_err(index))?;
        Ok((
            episode,
            self.games[index / self.share].turn_to(index % self.share),
        ))
    }

    fn require_one_each(&self, what: &str, given: usize) -> PyResult<()> {
        match self.episodes.len() {
            count if count == given => Ok(()),
            count => Err(refused(format!(
                "there are {given} {what} for {count} environments"
            ))),
        }
    }

    fn after<'py>(
        &mut self,
        py: Python<'py>,
        as_features: bool,
        act: impl Fn(usize, &mut Episode, &mut Game) -> PyResult<()> + Sync,
    ) -> PyResult<Step<'py>> {
        let (count, (planes, height, width)) = (self.episodes.len(), self.shape);
        let observations = if as_features {
            let features = PyArray2::zeros(py, (count, FEATURES), false);
            self.play(
                py,
                features.readwrite().as_slice_mut()?,
                |it| Sight::Features(it),
                act,
            )?;
            features.into_any()
        } else {
            let grids = PyArray4::zeros(py, (count, planes, height, width), false);
            self.play(
                py,
                grids.readwrite().as_slice_mut()?,
                |it| Sight::Grid(it),
                act,
            )?;
            grids.into_any()
        };
        let each = || self.episodes.iter().map(|episode| &episode.report);
        Ok((
            observations,
            PyArray1::from_iter(py, each().map(|it| it.reward)),
            PyArray1::from_iter(py, each().map(|it| it.terminated)),
            PyArray1::from_iter(py, each().map(|it| it.truncated)),
            self.info(py)?,
        ))
    }

    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (count, info) = (self.episodes.len(), PyDict::new(py));
        let each = || self.episodes.iter().map(|episode| &episode.report);
        let cause = |report: &Report| match report.cause {
            Some(cause) => PyString::new(py, &cause.to_string()).into_any().unbind(),
            None => py.None(),
        };
        let scores = PyArray1::from_iter(py, each().map(|it| i64::from(it.score)));
        let lengths = PyArray1::from_iter(py, each().map(|it| it.length as i64));
        let safe = PyArray1::from_iter(py, each().flat_map(|it| it.safe.map(i8::from)));
        info.set_item(intern!(py, "score"), scores)?;
        info.set_item(intern!(py, "length"), lengths)?;
        info.set_item(intern!(py, "action_mask"), safe.reshape((count, 4))?)?;
        info.set_item(
            intern!(py, "cause"),
            PyArray1::from_iter(py, each().map(cause)),
        )?;
        // Gymnasium's masks, which say that every environment has each key.
        for key in ["_score", "_length", "_action_mask", "_cause"] {
            info.set_item(key, PyArray1::from_vec(py, vec![true; count]))?;
        }
        Ok(info)
    }

    fn play<T: Send>(
        &mut self,
        py: Python,
        observations: &mut [T],
        sight: fn(&mut [T]) -> Sight,
        act: impl Fn(usize, &mut Episode, &mut Game) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let (each, share) = (observations.len() / self.episodes.len(), self.share);
        let lots = self
            .episodes
            .chunks_mut(share)
            .zip(observations.chunks_mut(share * each));
        let mut results: Vec<_> = self.games.iter().map(|_| Ok(())).collect();
        let mut lots = self
            .games
            .iter_mut()
            .zip(lots)
            .enumerate()
            .zip(&mut results);
        let play = &|(lot, (games, (episodes, observations))): (usize, Lot<T>)| {
            let pairs = episodes.iter_mut().zip(observations.chunks_mut(each));
            pairs
                .enumerate()
                .try_for_each(|(index, (episode, observation))| {
                    let game = games.turn_to(index);
                    act(lot * share + index, episode, game)
                        .map(|()| episode.observe(game, sight(observation)))
                })
        };
        py.detach(|| match &self.pool {
            None => lots.for_each(|(lot, result)| *result = play(lot)),
            // The caller plays a lot too, since to sleep and be woken takes as long.
            Some(pool) => pool.in_place_scope(|scope| {
                let own = lots.next();
                lots.for_each(|(lot, result)| scope.spawn(move |_| *result = play(lot)));
                own.into_iter()
                    .for_each(|(lot, result)| *result = play(lot));
            }),
        });
        results.into_iter().collect()
    }
}
