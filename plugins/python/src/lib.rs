//! The native half of the Python package. Each episode is an ordinary [`ecsnake::prelude::Game`].

mod batch;
mod episode;
mod observation;
mod report;
mod rules;
mod single;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<rules::Rules>()?;
    module.add_class::<single::Single>()?;
    module.add_class::<batch::Batch>()
}

fn value_error(reason: impl ToString) -> PyErr {
    PyValueError::new_err(reason.to_string())
}
