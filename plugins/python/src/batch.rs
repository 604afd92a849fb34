//! Many episodes, stepped in one call.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ecsnake::prelude::Direction;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::calls::Actions;
use crate::episode::{Episode, History, direction_of};
use crate::observation::{Observation, ObservationKind};
use crate::report::{Report, vector_info};
use crate::rules::Rules;
use crate::simulator::Opening;
use crate::value_error;

/// Past these, memory would run out, which aborts. A game on the engine takes 0.6 MB besides its cells.
const MOST_EPISODES: usize = 16_384;
const MOST_CELLS: usize = 32_000_000;
/// Starting a thread takes tens of microseconds, so a thread with less to do would slow a step.
const LEAST_WORK_FOR_A_THREAD: Duration = Duration::from_micros(200);

/// As a single environment's step, with an array in each place.
type Steps<'py> = (
    Bound<'py, PyAny>,
    Bound<'py, PyArray1<f64>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyDict>,
);

/// What one episode does in a call.
#[derive(Clone, Copy)]
enum Order<'a> {
    Wait,
    Reset(&'a Arc<Opening>, u64),
    Step(Direction),
}

#[pyclass(module = "ecsnake._native")]
pub struct Batch {
    rules: Py<Rules>,
    episodes: Vec<Episode>,
    most_threads: usize,
    /// How long the last call would have taken on one thread.
    last_work: Duration,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python, rules: Py<Rules>, count: i64, most_threads: usize) -> PyResult<Self> {
        let most = MOST_EPISODES.min(MOST_CELLS / rules.get().layout.cells());
        if !(1..=most as i64).contains(&count) {
            return Err(value_error(format!(
                "num_envs is from 1 to {most} on this board"
            )));
        }

        let episodes = py.detach(|| (0..count).map(|_| Episode::new(rules.get())).collect());
        Ok(Self {
            rules,
            episodes,
            most_threads,
            last_work: Duration::ZERO,
        })
    }

    /// Takes pairs of an episode's index and its seed. The other episodes stay as they are.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<(usize, u64)>,
        position: Option<&str>,
    ) -> PyResult<Steps<'py>> {
        let opening = self.rules.get().opening_at(position)?;
        let mut orders = vec![Order::Wait; self.episodes.len()];
        for (index, seed) in seeds {
            orders[index] = Order::Reset(&opening, seed);
        }
        self.carry_out(py, &orders)
    }

    /// The episodes that `seeds` names are reset, and their actions are not used.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        seeds: Vec<(usize, u64)>,
    ) -> PyResult<Steps<'py>> {
        let mut orders = Vec::with_capacity(self.episodes.len());
        for &number in actions.as_array() {
            orders.push(Order::Step(direction_of(number)?));
        }

        let opening = self.rules.get().opening.clone();
        for (index, seed) in seeds {
            orders[index] = Order::Reset(&opening, seed);
        }
        self.carry_out(py, &orders)
    }

    /// Takes a seed for each episode.
    fn reseed(&mut self, seeds: Vec<u64>) -> PyResult<()> {
        self.episodes.iter().try_for_each(Episode::require_start)?;
        for (episode, seed) in self.episodes.iter_mut().zip(seeds) {
            episode.reseed(seed);
        }
        Ok(())
    }

    fn action_masks(&self) -> PyResult<Vec<[bool; 4]>> {
        self.episodes.iter().try_for_each(Episode::require_start)?;
        Ok(self.reports().iter().map(|report| report.safe).collect())
    }

    /// The planes of each whole board, for rendering.
    fn boards<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        let orders = vec![Order::Wait; self.episodes.len()];
        let shape = self.rules.get().layout.board_shape();
        self.observe_after(py, &orders, shape, |planes| Observation::WholeBoard(planes))
    }

    fn advice(&mut self, py: Python, bot: &str) -> PyResult<Vec<usize>> {
        let episodes = self.episodes.iter_mut();
        py.detach(|| episodes.map(|episode| episode.advice(0, bot)).collect())
    }

    fn save_replay(&self, index: usize, path: PathBuf) -> PyResult<()> {
        match self.episodes.get(index) {
            Some(episode) => episode.save_replay(self.rules.get(), &path),
            None => Err(PyIndexError::new_err(index)),
        }
    }

    fn __deepcopy__(&self, py: Python, _memo: Py<PyAny>) -> PyResult<Self> {
        let episodes = self.episodes.iter();
        let copies = episodes.map(|episode| episode.duplicate(self.rules.get()));
        Ok(Self {
            rules: self.rules.clone_ref(py),
            episodes: copies.collect::<PyResult<_>>()?,
            ..*self
        })
    }

    fn __getnewargs__(&self, py: Python) -> (Py<Rules>, usize, usize) {
        let rules = self.rules.clone_ref(py);
        (rules, self.episodes.len(), self.most_threads)
    }

    fn __getstate__(&self) -> PyResult<String> {
        let histories: PyResult<Vec<_>> = self.episodes.iter().map(Episode::history).collect();
        serde_json::to_string(&histories?).map_err(value_error)
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        let histories: Vec<Option<History>> = serde_json::from_str(state).map_err(value_error)?;
        for (episode, history) in self.episodes.iter_mut().zip(histories) {
            if let Some(history) = history {
                episode.repeat(self.rules.get(), history)?;
            }
        }
        Ok(())
    }
}

impl Batch {
    fn reports(&self) -> Vec<Report> {
        let episodes = self.episodes.iter();
        episodes.map(|episode| episode.report(0)).collect()
    }

    fn carry_out<'py>(&mut self, py: Python<'py>, orders: &[Order]) -> PyResult<Steps<'py>> {
        let layout = &self.rules.get().layout;
        let shape = layout.shape();
        let observations = if layout.kind == ObservationKind::Features {
            self.observe_after(py, orders, shape, |values| Observation::Features(values))?
                .into_any()
        } else {
            self.observe_after(py, orders, shape, |planes| Observation::Grid(planes))?
                .into_any()
        };

        let reports = self.reports();
        Ok((
            observations,
            PyArray1::from_iter(py, reports.iter().map(|report| report.reward)),
            PyArray1::from_iter(py, reports.iter().map(|report| report.terminated)),
            PyArray1::from_iter(py, reports.iter().map(|report| report.truncated)),
            vector_info(py, &reports)?,
        ))
    }

    /// Gives each episode its order, and stacks what they then show, each in this shape.
    fn observe_after<'py, T: Element>(
        &mut self,
        py: Python<'py>,
        orders: &[Order],
        mut shape: Vec<usize>,
        as_observation: fn(&mut [T]) -> Observation,
    ) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
        let values_each = shape.iter().product();
        shape.insert(0, self.episodes.len());
        let array = PyArrayDyn::zeros(py, shape, false);
        let mut values = array.readwrite();
        let observations = values.as_slice_mut()?.chunks_mut(values_each);

        let jobs = self.episodes.iter_mut().zip(orders).zip(observations);
        let jobs = jobs.map(|((episode, &order), values)| Job {
            episode,
            order,
            observation: as_observation(values),
        });
        let jobs = jobs.collect();

        let useful_threads = self.last_work.div_duration_f64(LEAST_WORK_FOR_A_THREAD) as usize;
        let threads = useful_threads.clamp(1, self.most_threads);
        let rules = self.rules.get();
        self.last_work = py.detach(|| run_on_threads(jobs, rules, threads))?;
        Ok(array)
    }
}

struct Job<'a> {
    episode: &'a mut Episode,
    order: Order<'a>,
    observation: Observation<'a>,
}

/// Returns the time that the threads worked, all told. None outlives the call, so there is nothing
/// to close, and nothing that a forked process would miss.
fn run_on_threads(mut jobs: Vec<Job>, rules: &Rules, threads: usize) -> PyResult<Duration> {
    let share = jobs.len().div_ceil(threads);
    std::thread::scope(|scope| {
        let mut helpers = Vec::new();
        while jobs.len() > share {
            let theirs = jobs.split_off(jobs.len() - share);
            helpers.push(scope.spawn(|| run(theirs, rules)));
        }

        let mut work = run(jobs, rules)?;
        for helper in helpers {
            work += helper.join().expect("a game should not panic")?;
        }
        Ok(work)
    })
}

fn run(jobs: Vec<Job>, rules: &Rules) -> PyResult<Duration> {
    let began = Instant::now();
    for job in jobs {
        match job.order {
            Order::Reset(opening, seed) => job.episode.reset(rules, opening, seed)?,
            Order::Wait => job.episode.require_start()?,
            Order::Step(direction) => {
                job.episode.require_start()?;
                let mut actions = Actions::default();
                actions[0] = Some(direction);
                job.episode.step(rules, actions);
            }
        }
        job.episode.observe(rules, 0, job.observation);
    }
    Ok(began.elapsed())
}
