//! What a step tells a learner, besides its observation.

use ecsnake::prelude::*;
use numpy::{PyArray1, PyArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

#[derive(Clone, Copy, Default)]
pub struct Report {
    pub reward: f64,
    pub terminated: bool,
    pub truncated: bool,
    pub score: u32,
    pub length: usize,
    pub cause: Option<Cause>,
    /// For each action, whether the snake survives it.
    pub safe: [bool; 4],
}

impl Report {
    pub fn is_final(&self) -> bool {
        self.terminated || self.truncated
    }

    pub fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let action_mask = PyArray1::from_slice(py, &self.safe.map(i8::from));

        let info = PyDict::new(py);
        info.set_item(intern!(py, "score"), self.score)?;
        info.set_item(intern!(py, "length"), self.length)?;
        info.set_item(intern!(py, "cause"), self.cause_object(py))?;
        info.set_item(intern!(py, "action_mask"), action_mask)?;
        Ok(info)
    }

    fn cause_object(&self, py: Python) -> Py<PyAny> {
        match self.cause {
            Some(cause) => PyString::new(py, &cause.to_string()).into_any().unbind(),
            None => py.None(),
        }
    }
}

/// The same keys as [`Report::info`], each with an array of all the environments' values.
pub fn vector_info<'py>(py: Python<'py>, reports: &[Report]) -> PyResult<Bound<'py, PyDict>> {
    let count = reports.len();
    let scores = reports.iter().map(|report| i64::from(report.score));
    let lengths = reports.iter().map(|report| report.length as i64);
    let causes = reports.iter().map(|report| report.cause_object(py));
    let safe = reports.iter().flat_map(|report| report.safe.map(i8::from));
    let action_masks = PyArray1::from_iter(py, safe).reshape((count, 4))?;

    let info = PyDict::new(py);
    info.set_item(intern!(py, "score"), PyArray1::from_iter(py, scores))?;
    info.set_item(intern!(py, "length"), PyArray1::from_iter(py, lengths))?;
    info.set_item(intern!(py, "cause"), PyArray1::from_iter(py, causes))?;
    info.set_item(intern!(py, "action_mask"), action_masks)?;
    // Gymnasium's masks, which say that every environment has each key.
    for key in ["_score", "_length", "_cause", "_action_mask"] {
        info.set_item(key, PyArray1::from_vec(py, vec![true; count]))?;
    }
    Ok(info)
}
