//! The native half of the Python package.

mod batch;
mod calls;
mod episode;
mod observation;
mod report;
mod rules;
mod simulator;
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
