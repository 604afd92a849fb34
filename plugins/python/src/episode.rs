//! One game, as the learners in its first seats meet it.

use std::path::Path;
use std::sync::Arc;

use ecsnake::prelude::*;
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::calls::{Actions, Call, Calls};
use crate::observation::{Camera, Observation};
use crate::report::Report;
use crate::rules::Rules;
use crate::simulator::{Opening, Simulator};
use crate::value_error;

const POINTS_A_FOOD: f64 = 10.0;

pub fn direction_of(action: i64) -> PyResult<Direction> {
    let direction = usize::try_from(action)
        .ok()
        .and_then(|index| Direction::ALL.get(index));
    direction.copied().ok_or_else(|| {
        value_error(format!(
            "an action is 0 (up), 1 (right), 2 (down) or 3 (left), not {action}"
        ))
    })
}

/// An episode so far, as a pickle holds it.
#[derive(Serialize, Deserialize)]
pub struct History {
    spec: RoundSpec,
    seed: u64,
    /// Each one's bot and seat.
    teachers: Vec<(String, usize)>,
    calls: Vec<Call>,
}

/// A bot that advises a learner.
struct Teacher {
    bot: String,
    seat: usize,
    pilot: Box<dyn Pilot>,
}

pub struct Episode {
    game: Simulator,
    opening: Arc<Opening>,
    /// There is none before the first reset.
    seed: Option<u64>,
    /// One for each learner.
    reports: Vec<Report>,
    camera: Camera,
    teachers: Vec<Teacher>,
    calls: Calls,
    steps: u64,
    steps_since_meal: u64,
}

impl Episode {
    pub fn new(rules: &Rules) -> Self {
        Self::for_opening(rules, &rules.opening)
    }

    fn for_opening(rules: &Rules, opening: &Arc<Opening>) -> Self {
        Self::on(rules.simulator_for(opening), opening.clone(), rules)
    }

    fn on(game: Simulator, opening: Arc<Opening>, rules: &Rules) -> Self {
        Self {
            game,
            opening,
            seed: None,
            reports: vec![Report::default(); rules.learners()],
            camera: Camera::default(),
            teachers: Vec::new(),
            calls: Calls::default(),
            steps: 0,
            steps_since_meal: 0,
        }
    }

    pub fn require_start(&self) -> PyResult<()> {
        match self.seed {
            Some(_) => Ok(()),
            None => Err(PyRuntimeError::new_err("call reset first")),
        }
    }

    pub fn report(&self, seat: usize) -> Report {
        self.reports[seat]
    }

    pub fn is_over(&self) -> bool {
        self.reports.iter().all(Report::is_final)
    }

    pub fn reset(&mut self, rules: &Rules, opening: &Arc<Opening>, seed: u64) -> PyResult<()> {
        if !Arc::ptr_eq(&self.opening, opening) {
            *self = Self::for_opening(rules, opening);
        }
        // It stays unstarted if the round is refused.
        self.seed = None;
        self.game.start(opening, seed).map_err(value_error)?;
        self.seed = Some(seed);

        // The model's walls are the same for every seed.
        if matches!(self.game, Simulator::Engine(_)) {
            self.camera = Camera::default();
        }
        self.teachers.clear();
        self.calls.clear();
        self.steps = 0;
        self.steps_since_meal = 0;
        for seat in 0..self.reports.len() {
            self.reports[seat] = self.status(seat);
        }
        Ok(())
    }

    pub fn reseed(&mut self, seed: u64) {
        self.calls.push(Call::Reseed { seed });
        self.game.reseed(seed);
    }

    /// Makes one move. A learner that has finished stays as it is, and earns nothing more.
    pub fn step(&mut self, rules: &Rules, actions: Actions) {
        self.calls.push(Call::Step(actions));
        if !self.is_over() {
            for (seat, action) in actions.into_iter().enumerate().take(self.reports.len()) {
                if let Some(direction) = action {
                    self.game.steer(seat, direction);
                }
            }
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
        let outcome = self.game.outcome();
        let mut report = self.status(seat);

        let points = f64::from(report.score) - f64::from(score_before);
        report.reward = rewards.step + rewards.food * points / POINTS_A_FOOD;
        if report.cause.is_some() {
            report.reward += rewards.death;
        } else if outcome
            .and_then(|outcome| outcome.winner)
            .is_some_and(|winner| self.is_ally(seat, winner))
        {
            report.reward += rewards.win;
        }

        let is_decided = outcome.is_some_and(|outcome| outcome.ending != Ending::Timeout);
        report.terminated = report.cause.is_some() || is_decided;
        report.truncated = !report.terminated && outcome.is_some();
        report
    }

    fn is_ally(&self, seat: usize, other: Seat) -> bool {
        self.game
            .view(seat, |view| view.spec().are_allies(view.me().seat(), other))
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

        self.calls.push(Call::Advice { teacher: index });
        if self.reports[seat].is_final() {
            return Ok(self.game.view(seat, |view| view.me().heading()) as usize);
        }
        let pilot = &mut self.teachers[index].pilot;
        Ok(self.game.view(seat, |view| pilot.steer(view)) as usize)
    }

    /// Only the engine records, so it plays an episode of the model's again.
    pub fn save_replay(&self, rules: &Rules, path: &Path) -> PyResult<()> {
        self.require_start()?;
        if let Simulator::Engine(game) = &self.game {
            let recording = game.recording().expect("its turns are kept");
            return Ok(ecsnake::write_replay(path, &recording)?);
        }

        let mut history = self.history()?.expect("it has started");
        history
            .calls
            .retain(|call| !matches!(call, Call::Advice { .. }));
        let mut on_engine = Self::on(rules.new_engine(), self.opening.clone(), rules);
        on_engine.repeat_from(rules, &self.opening, history)?;
        on_engine.save_replay(rules, path)
    }

    /// An equal episode. One that cannot be copied as it stands is played again.
    pub fn duplicate(&self, rules: &Rules) -> PyResult<Self> {
        if let Some(copy) = self.copy() {
            return Ok(copy);
        }
        let mut copy = Self::for_opening(rules, &self.opening);
        if let Some(history) = self.history()? {
            copy.repeat_from(rules, &self.opening, history)?;
        }
        Ok(copy)
    }

    fn copy(&self) -> Option<Self> {
        let mut teachers = Vec::new();
        for teacher in &self.teachers {
            teachers.push(Teacher {
                bot: teacher.bot.clone(),
                seat: teacher.seat,
                pilot: teacher.pilot.duplicate()?,
            });
        }
        Some(Self {
            game: self.game.duplicate()?,
            opening: self.opening.clone(),
            reports: self.reports.clone(),
            camera: self.camera.clone(),
            teachers,
            calls: self.calls.clone(),
            ..*self
        })
    }

    /// `None` before the first reset.
    pub fn history(&self) -> PyResult<Option<History>> {
        let Some(seed) = self.seed else {
            return Ok(None);
        };
        if self.game.has_server() {
            return Err(PyTypeError::new_err(
                "an episode against a server cannot be copied, since it may not answer the same twice",
            ));
        }

        let teachers = self.teachers.iter();
        Ok(Some(History {
            spec: self.opening.spec.clone(),
            seed,
            teachers: teachers
                .map(|teacher| (teacher.bot.clone(), teacher.seat))
                .collect(),
            calls: self.calls.to_vec(),
        }))
    }

    pub fn repeat(&mut self, rules: &Rules, history: History) -> PyResult<()> {
        let opening = rules.opening_of(&history.spec)?;
        self.repeat_from(rules, &opening, history)
    }

    fn repeat_from(
        &mut self,
        rules: &Rules,
        opening: &Arc<Opening>,
        history: History,
    ) -> PyResult<()> {
        self.reset(rules, opening, history.seed)?;
        for call in history.calls {
            match call {
                Call::Step(actions) => self.step(rules, actions),
                Call::Reseed { seed } => self.reseed(seed),
                Call::Advice { teacher } => {
                    let (bot, seat) = &history.teachers[teacher];
                    self.advice(*seat, bot)?;
                }
            }
        }
        Ok(())
    }
}
