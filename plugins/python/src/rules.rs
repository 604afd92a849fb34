//! What every episode of an environment shares: the round, the rewards and what is observed.

use std::collections::BTreeMap;
use std::sync::Arc;

use ecsnake::headless::{self, RoundRequest};
use ecsnake::prelude::*;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::observation::{Layout, ObservationKind};
use crate::simulator::{Opening, Simulator};
use crate::value_error;

/// Python's `RoundRequest`.
#[derive(FromPyObject)]
struct Request {
    learners: u32,
    mode: Option<String>,
    size: Option<String>,
    level: Option<String>,
    modifiers: Vec<String>,
    opponents: Vec<String>,
    options: BTreeMap<String, String>,
    wrap: bool,
    food: Option<i64>,
    difficulty: Option<String>,
}

/// Python's `Rewards`.
#[derive(Clone, Copy, FromPyObject, Serialize, Deserialize)]
pub struct Rewards {
    pub food: f64,
    pub death: f64,
    pub win: f64,
    pub step: f64,
}

/// Python's `Task`: what the learner is shown, what it earns, and when it is cut short.
#[derive(Clone, FromPyObject, Serialize, Deserialize)]
pub struct Task {
    observation: ObservationKind,
    window: Option<usize>,
    pub rewards: Rewards,
    hunger_limit: Option<u64>,
    pub max_episode_steps: Option<u64>,
}

/// All that a pickle needs. The spec holds any level, so the level's file need not travel too.
#[derive(Clone, Serialize, Deserialize)]
pub struct Definition {
    pub spec: RoundSpec,
    pub task: Task,
    /// As they were given, since a spec leaves out the secret parts of an address.
    opponents: Vec<String>,
}

#[pyclass(frozen, module = "ecsnake._native")]
pub struct Rules {
    pub definition: Definition,
    pub layout: Layout,
    /// The moves with no meal that truncate an episode.
    pub hunger_limit: u64,
    /// How an episode starts, unless it is given a position.
    pub opening: Arc<Opening>,
    template: Game,
}

#[pymethods]
impl Rules {
    #[staticmethod]
    fn of(py: Python, request: Request, task: Task) -> PyResult<Self> {
        let opponents = request.opponents.clone();
        let spec = headless::spec(&request.parse()?).map_err(value_error)?;
        let definition = Definition {
            spec,
            task,
            opponents,
        };
        py.detach(|| Self::from_definition(definition))
    }

    /// For `pickle`, with what `__getnewargs__` gave.
    #[new]
    fn unpickle(py: Python, definition: &str) -> PyResult<Self> {
        let definition = serde_json::from_str(definition).map_err(value_error)?;
        py.detach(|| Self::from_definition(definition))
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        let definition = serde_json::to_string(&self.definition).map_err(value_error)?;
        Ok((definition,))
    }

    /// Rules never change, so copies of an environment share them.
    fn __deepcopy__(this: Py<Self>, _memo: Py<PyAny>) -> Py<Self> {
        this
    }

    #[getter]
    fn observation_shape(&self) -> Vec<usize> {
        self.layout.shape()
    }

    #[getter]
    fn board_shape(&self) -> Vec<usize> {
        self.layout.board_shape()
    }

    #[getter]
    fn is_modelled(&self) -> bool {
        self.opening.is_modelled()
    }

    #[getter]
    fn planes(&self) -> Vec<&'static str> {
        self.layout.plane_names()
    }
}

impl Rules {
    fn from_definition(definition: Definition) -> PyResult<Self> {
        // A mode or a level may set the size, and a bot may refuse its seat.
        let mut template = headless::game(&definition.opponents).map_err(value_error)?;
        let opening = Opening::new(&mut template, definition.spec.clone()).map_err(value_error)?;

        let task = &definition.task;
        let layout = template.view(0, |view| Layout::new(view, task.observation, task.window));
        let cells = template.board().size().area() as u64;
        Ok(Self {
            layout,
            hunger_limit: task.hunger_limit.unwrap_or(2 * cells),
            definition,
            opening: Arc::new(opening),
            template,
        })
    }

    pub fn simulator_for(&self, opening: &Opening) -> Simulator {
        opening.new_model().unwrap_or_else(|| self.new_engine())
    }

    pub fn new_engine(&self) -> Simulator {
        Simulator::Engine(Box::new(Game::beside(self.template.world())))
    }

    /// The usual opening, or else that of a `/move` request, under the request's own rules.
    pub fn opening_at(&self, request: Option<&str>) -> PyResult<Arc<Opening>> {
        let Some(request) = request else {
            return Ok(self.opening.clone());
        };
        let refuse = |reason| value_error(format!("position: {reason}"));
        let mut spec = headless::read_move_request(request).map_err(refuse)?;

        let own = &self.definition.spec;
        let size = self.layout.size();
        if !own.mode.eq_ignore_ascii_case(&spec.mode) || spec.size != size {
            return Err(refuse(format!(
                "it needs an environment with mode='battlesnake' and size='{}'",
                spec.size
            )));
        }
        let snakes = spec.players.len();
        let learners = self.learners();
        let seats = own.players.len();
        if !(learners..=seats).contains(&snakes) {
            return Err(refuse(format!(
                "it has {snakes} snakes, and this environment has {learners} learners and {} opponents",
                seats - learners
            )));
        }

        spec.players = own.players[..snakes].to_vec();
        spec.seats = own.seats.iter().take(snakes).cloned().collect();
        headless::keep_bots_options(&self.template, own, &mut spec);
        self.opening_of(&spec)
    }

    pub fn opening_of(&self, spec: &RoundSpec) -> PyResult<Arc<Opening>> {
        if *spec == self.opening.spec {
            return Ok(self.opening.clone());
        }
        let mut game = Game::beside(self.template.world());
        let opening = Opening::new(&mut game, spec.clone()).map_err(value_error)?;
        Ok(Arc::new(opening))
    }

    /// The learners have the first seats.
    pub fn learners(&self) -> usize {
        self.definition.spec.humans()
    }
}

impl Request {
    fn parse(self) -> PyResult<RoundRequest> {
        let size = self.size.map(|size| size.parse::<Size>());
        Ok(RoundRequest {
            humans: Some(self.learners),
            mode: self.mode,
            size: size.transpose().map_err(value_error)?,
            level: self.level,
            modifiers: self.modifiers,
            bots: self.opponents,
            options: self.options.into_iter().collect(),
            wrap: self.wrap,
            // The game refuses the largest number, in words that give the range.
            food: self.food.map(|food| food.try_into().unwrap_or(u32::MAX)),
            difficulty: self.difficulty.map(parse_difficulty).transpose()?,
            ..RoundRequest::default()
        })
    }
}

fn parse_difficulty(name: String) -> PyResult<Difficulty> {
    name.parse().map_err(|_| {
        value_error(format!(
            "difficulty is 'easy', 'normal' or 'hard', not {name:?}"
        ))
    })
}
