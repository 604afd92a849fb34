//! One game, as the learners in its first seats meet it.

use std::path::Path;

use ecsnake::prelude::*;
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::observation::{Camera, Observation};
use crate::report::Report;
use crate::rules::Rules;
use crate::value_error;

const POINTS_A_FOOD: f64 = 10.0;

/// An index into [`Direction::ALL`].
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Action(u8);

impl Action {
    pub fn new(number: i64) -> PyResult<Self> {
        if (0..4).contains(&number) {
            return Ok(Self(number as u8));
        }
        Err(value_error(format!(
            "an action is 0 (up), 1 (right), 2 (down) or 3 (left), not {number}"
        )))
    }
}

/// A call that changed the episode. A game is a pure function of its spec and its input, so a
/// copy is made by repeating the calls.
#[derive(Clone, Serialize, Deserialize)]
enum Call {
    Steer { seat: usize, action: Action },
    Step,
    Advice { seat: usize, bot: Box<str> },
}

/// An episode so far, as a pickle holds it.
#[derive(Serialize, Deserialize)]
pub struct History {
    spec: RoundSpec,
    calls: Vec<Call>,
}

/// A bot that advises a learner.
struct Teacher {
    bot: String,
    seat: usize,
    pilot: Box<dyn Pilot>,
}

pub struct Episode {
    game: Game,
    is_started: bool,
    /// One for each learner.
    reports: Vec<Report>,
    camera: Camera,
    teachers: Vec<Teacher>,
    calls: Vec<Call>,
    steps: u64,
    steps_since_meal: u64,
}

impl Episode {
    pub fn new(rules: &Rules) -> Self {
        Self {
            game: rules.new_game(),
            is_started: false,
            reports: vec![Report::default(); rules.learners()],
            camera: Camera::default(),
            teachers: Vec::new(),
            calls: Vec::new(),
            steps: 0,
            steps_since_meal: 0,
        }
    }

    pub fn require_start(&self) -> PyResult<()> {
        if self.is_started {
            Ok(())
        } else {
            Err(PyRuntimeError::new_err("call reset first"))
        }
    }

    pub fn report(&self, seat: usize) -> Report {
        self.reports[seat]
    }

    pub fn is_over(&self) -> bool {
        self.reports.iter().all(Report::is_final)
    }

    pub fn reset(&mut self, rules: &Rules, seed: u64) -> PyResult<()> {
        let mut spec = rules.definition.spec.clone();
        spec.seed = seed;
        self.start(spec)
    }

    fn start(&mut self, spec: RoundSpec) -> PyResult<()> {
        // It stays unstarted if the round is refused.
        self.is_started = false;
        self.game.start(spec).map_err(value_error)?;
        self.is_started = true;

        self.camera = Camera::default();
        self.teachers.clear();
        self.calls.clear();
        self.steps = 0;
        self.steps_since_meal = 0;
        for seat in 0..self.reports.len() {
            self.reports[seat] = self.status(seat);
        }
        Ok(())
    }

    pub fn steer(&mut self, seat: usize, action: Action) {
        self.calls.push(Call::Steer { seat, action });
        self.game.steer(seat, Direction::ALL[usize::from(action.0)]);
    }

    /// Makes one move. A learner that has finished stays as it is, and earns nothing more.
    pub fn step(&mut self, rules: &Rules) {
        self.calls.push(Call::Step);
        if !self.is_over() {
            self.game.step();
            self.steps += 1;
            self.steps_since_meal += 1;
        }

        for seat in 0..self.reports.len() {
            let before = self.reports[seat];
            if before.is_final() {
                self.reports[seat].reward = 0.0;
                continue;
            }
            self.reports[seat] = self.judge(rules, seat, before.score);
            if self.reports[seat].score > before.score {
                self.steps_since_meal = 0;
            }
        }
        self.truncate_at_limits(rules);
    }

    /// A report with no reward and no ending.
    fn status(&self, seat: usize) -> Report {
        self.game.view(seat, |view| Report {
            score: self.game.score(seat),
            length: view.me().length(),
            cause: view.me().death().map(|death| death.cause),
            safe: Direction::ALL.map(|way| view.me().is_alive() && view.is_safe(way)),
            ..Report::default()
        })
    }

    /// What the last move brought a learner.
    fn judge(&self, rules: &Rules, seat: usize, score_before: u32) -> Report {
        let rewards = rules.definition.task.rewards;
        let outcome = self.game.round().outcome();
        let mut report = self.status(seat);

        let points = f64::from(report.score) - f64::from(score_before);
        report.reward = rewards.step + rewards.food * points / POINTS_A_FOOD;
        if report.cause.is_some() {
            report.reward += rewards.death;
        } else if self.game.round().is_won_by(self.game.snake(seat).seat()) {
            report.reward += rewards.win;
        }

        let is_decided = outcome.is_some_and(|outcome| outcome.ending != Ending::Timeout);
        report.terminated = report.cause.is_some() || is_decided;
        report.truncated = !report.terminated && outcome.is_some();
        report
    }

    fn truncate_at_limits(&mut self, rules: &Rules) {
        let is_starved = self.steps_since_meal >= rules.hunger_limit;
        let is_last_step = rules.definition.task.max_episode_steps == Some(self.steps);
        for report in &mut self.reports {
            // Gymnasium's `TimeLimit` truncates the last step even if it also terminates.
            if is_last_step || (is_starved && !report.terminated) {
                report.truncated = true;
            }
        }
    }

    pub fn observe(&mut self, rules: &Rules, seat: usize, observation: Observation) {
        let safe = self.reports[seat].safe;
        self.game.view(seat, |view| {
            self.camera.observe(view, &rules.layout, safe, observation);
        });
    }

    /// The action that this bot would take in a learner's seat.
    pub fn advice(&mut self, seat: usize, bot: &str) -> PyResult<usize> {
        self.require_start()?;
        let is_wanted = |teacher: &Teacher| teacher.seat == seat && teacher.bot == bot;
        let index = match self.teachers.iter().position(is_wanted) {
            Some(index) => index,
            None => {
                let pilot = self.game.pilot(bot, seat).map_err(value_error)?;
                let bot = bot.to_owned();
                self.teachers.push(Teacher { bot, seat, pilot });
                self.teachers.len() - 1
            }
        };

        let bot = bot.into();
        self.calls.push(Call::Advice { seat, bot });
        if self.reports[seat].is_final() {
            return Ok(self.game.snake(seat).heading() as usize);
        }
        let pilot = &mut self.teachers[index].pilot;
        Ok(self.game.view(seat, |view| pilot.steer(view)) as usize)
    }

    pub fn save_replay(&self, path: &Path) -> PyResult<()> {
        self.require_start()?;
        let recording = self.game.recording().expect("its turns are kept");
        Ok(ecsnake::write_replay(path, &recording)?)
    }

    /// `None` before the first reset.
    pub fn history(&self) -> PyResult<Option<History>> {
        if !self.is_started {
            return Ok(None);
        }
        let spec = self.game.round().spec().clone();
        let is_server = |seat| self.game.answers(seat).is_some();
        if (0..spec.players.len()).any(is_server) {
            return Err(PyTypeError::new_err(
                "an episode against a server cannot be copied, since it may not answer the same twice",
            ));
        }
        let calls = self.calls.clone();
        Ok(Some(History { spec, calls }))
    }

    pub fn repeat(&mut self, rules: &Rules, history: History) -> PyResult<()> {
        self.start(history.spec)?;
        for call in history.calls {
            match call {
                Call::Steer { seat, action } => self.steer(seat, action),
                Call::Step => self.step(rules),
                Call::Advice { seat, bot } => {
                    self.advice(seat, &bot)?;
                }
            }
        }
        Ok(())
    }
}
