//! The native half of the Python package. It steps the game's own `Tick` schedule.

mod batch;
mod episode;
mod sight;
mod single;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<episode::Rules>()?;
    module.add_class::<single::Single>()?;
    module.add_class::<batch::Batch>()
}
