//! One game, as a learner in its first seat meets it.

use std::path::Path;

use ecsnake::{Games, prelude::*};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::sight::{Camera, FEATURES, PLANES, describe};

const POINTS_A_FOOD: f64 = 10.0;

/// What every episode of an environment shares.
#[pyclass(frozen)]
pub struct Rules {
    template: Game,
    spec: RoundSpec,
    terms: Terms,
    size: Size,
}

#[derive(Clone, Copy, FromPyObject)]
struct Rewards {
    food: f64,
    death: f64,
    win: f64,
    step: f64,
}

#[derive(Clone, Copy)]
struct Terms {
    rewards: Rewards,
    hunger_limit: u64,
}

pub fn refused(reason: impl ToString) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

#[pymethods]
impl Rules {
    #[new]
    fn new(flags: Vec<String>, rewards: Rewards, hunger_limit: Option<u64>) -> PyResult<Self> {
        let (mut template, spec) = ecsnake::headless(&flags).map_err(refused)?;
        // A mode or a level may set the size, and a bot may refuse its seat.
        template.start(spec.clone()).map_err(refused)?;
        let size = template.board().size();
        let hunger_limit = hunger_limit.unwrap_or(2 * size.area() as u64);
        Ok(Self {
            template,
            spec,
            terms: Terms {
                rewards,
                hunger_limit,
            },
            size,
        })
    }

    #[getter]
    pub fn grid_shape(&self) -> (usize, usize, usize) {
        (
            PLANES,
            self.size.height() as usize,
            self.size.width() as usize,
        )
    }

    #[getter]
    fn feature_count(&self) -> usize {
        FEATURES
    }
}

impl Rules {
    pub fn games(&self, count: usize) -> PyResult<Games> {
        Games::new(&self.template, &self.spec, count).map_err(refused)
    }
}

/// Where an observation goes.
pub enum Sight<'a> {
    Grid(&'a mut [u8]),
    Features(&'a mut [f32]),
}

/// All that a step or a reset says, besides the observation.
#[derive(Clone, Copy, Default)]
pub struct Report {
    pub reward: f64,
    pub terminated: bool,
    pub truncated: bool,
    pub score: u32,
    pub length: usize,
    pub cause: Option<Cause>,
    pub safe: [bool; 4],
}

/// What the learner keeps beside its game.
pub struct Episode {
    spec: RoundSpec,
    terms: Terms,
    /// The seeds of later episodes, once there has been a first.
    seeds: Option<Stream>,
    camera: Camera,
    teachers: Vec<(String, Box<dyn Pilot>)>,
    hungry_moves: u64,
    pub report: Report,
}

pub fn direction(action: i64) -> PyResult<Direction> {
    let known = usize::try_from(action)
        .ok()
        .and_then(|index| Direction::ALL.get(index).copied());
    known.ok_or_else(|| {
        refused(format!(
            "an action is 0 (up), 1 (right), 2 (down) or 3 (left), not {action}"
        ))
    })
}

impl Episode {
    pub fn new(rules: &Rules) -> Self {
        Self {
            spec: rules.spec.clone(),
            terms: rules.terms,
            seeds: None,
            camera: Camera::default(),
            teachers: Vec::new(),
            hungry_moves: 0,
            report: Report::default(),
        }
    }

    pub fn require_start(&self) -> PyResult<()> {
        self.seeds
            .as_ref()
            .map(drop)
            .ok_or_else(|| PyRuntimeError::new_err("call reset first"))
    }

    pub fn is_over(&self) -> bool {
        self.report.terminated || self.report.truncated
    }

    /// With no seed, it takes the next of those that follow from the last one given.
    pub fn reset(&mut self, game: &mut Game, seed: Option<u64>) -> PyResult<()> {
        // It stays unstarted if the round is refused.
        let mut seeds = seed
            .map(|seed| Stream::new(seed, "episodes"))
            .or(self.seeds.take());
        self.seeds = None;
        let mut spec = self.spec.clone();
        spec.seed = seed
            .or(seeds.as_mut().map(Stream::bits))
            .ok_or_else(|| refused("reset needs a seed"))?;
        game.start(spec).map_err(refused)?;
        self.teachers.clear();
        (self.seeds, self.camera, self.hungry_moves) = (seeds, Camera::default(), 0);
        self.report = Report {
            score: game.score(0),
            ..Report::default()
        };
        Ok(())
    }

    /// A finished episode stays as it is, and earns nothing more.
    pub fn step(&mut self, game: &mut Game, direction: Direction) {
        if self.is_over() {
            return self.report.reward = 0.0;
        }
        game.steer(0, direction);
        let outcome = if game.step() {
            None
        } else {
            game.round().outcome()
        };
        // A round goes on after a death only if there are others in it.
        let may_be_dead = outcome.is_some() || self.spec.players.len() > 1;
        let cause = may_be_dead
            .then(|| game.snake(0).death())
            .flatten()
            .map(|it| it.cause);
        let score = game.score(0);
        let gain = f64::from(score) - f64::from(self.report.score);
        self.hungry_moves = if gain > 0.0 { 0 } else { self.hungry_moves + 1 };

        let Terms {
            rewards,
            hunger_limit,
        } = self.terms;
        let has_won = outcome
            .and_then(|it| it.winner)
            .is_some_and(|seat| seat.index() == 0);
        let ending = if cause.is_some() {
            rewards.death
        } else {
            f64::from(has_won) * rewards.win
        };
        let terminated = cause.is_some() || outcome.is_some_and(|it| it.ending != Ending::Timeout);
        let truncated = !terminated && (outcome.is_some() || self.hungry_moves >= hunger_limit);
        let reward = rewards.step + rewards.food * gain / POINTS_A_FOOD + ending;
        self.report = Report {
            reward,
            terminated,
            truncated,
            score,
            cause,
            ..self.report
        };
    }

    /// Fills in the observation, and the rest of the report.
    pub fn observe(&mut self, game: &Game, sight: Sight) {
        game.view(0, |view| {
            self.report.length = view.me().length();
            self.report.safe = Direction::ALL.map(|way| view.me().is_alive() && view.is_safe(way));
            match sight {
                Sight::Grid(grid) => self.camera.draw(view, grid),
                Sight::Features(features) => describe(view, self.report.safe, features),
            }
        });
    }

    pub fn advice(&mut self, game: &Game, bot: &str) -> PyResult<usize> {
        self.require_start()?;
        let known = self.teachers.iter().position(|teacher| teacher.0 == bot);
        if known.is_none() {
            self.teachers
                .push((bot.to_owned(), game.pilot(bot, 0).map_err(refused)?));
        }
        let (index, is_over) = (known.unwrap_or(self.teachers.len() - 1), self.is_over());
        let teacher = &mut self.teachers[index].1;
        Ok(game.view(0, |view| {
            if is_over {
                view.me().heading()
            } else {
                teacher.steer(view)
            }
        }) as usize)
    }

    pub fn save_replay(&self, game: &Game, path: &Path) -> PyResult<()> {
        self.require_start()?;
        Ok(ecsnake::write_replay(
            path,
            &game.recording().expect("its turns are kept"),
        )?)
    }
}
