//! What a learner is shown: as much as a player sees, as planes of cells or as a few features.

mod features;
mod framing;
mod planes;
mod sight;

use ecsnake::prelude::*;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::value_error;
use framing::Framing;
use planes::{Plane, WallCache};
use sight::Sight;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ObservationKind {
    Grid,
    /// The grid, enlarged for a convolutional network.
    Image,
    Features,
}

impl FromPyObject<'_, '_> for ObservationKind {
    type Error = PyErr;

    fn extract(name: Borrowed<PyAny>) -> PyResult<Self> {
        match name.extract()? {
            "grid" => Ok(Self::Grid),
            "image" => Ok(Self::Image),
            "features" => Ok(Self::Features),
            other => Err(value_error(format!("there is no observation {other:?}"))),
        }
    }
}

/// Where an observation goes. It must be all zeros.
pub enum Observation<'a> {
    Grid(&'a mut [u8]),
    /// The planes with no window and no enlargement.
    WholeBoard(&'a mut [u8]),
    Features(&'a mut [f32]),
}

/// The shape of an environment's observations.
pub struct Layout {
    pub kind: ObservationKind,
    size: Size,
    planes: Vec<Plane>,
    feature_count: usize,
    /// `None` if the grid is the board as it is.
    framing: Option<Framing>,
}

impl Layout {
    pub fn new(view: &View, kind: ObservationKind, window: Option<usize>) -> Self {
        let size = view.board().size();
        let sight = Sight::of(view);
        Self {
            kind,
            size,
            planes: Plane::of_round(&sight),
            feature_count: features::count(&sight),
            framing: Framing::new(size, window, kind == ObservationKind::Image),
        }
    }

    pub fn shape(&self) -> Vec<usize> {
        match (self.kind, &self.framing) {
            (ObservationKind::Features, _) => vec![self.feature_count],
            (_, Some(framing)) => vec![self.planes.len(), framing.height, framing.width],
            (_, None) => self.board_shape(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn board_shape(&self) -> Vec<usize> {
        let height = self.size.height() as usize;
        let width = self.size.width() as usize;
        vec![self.planes.len(), height, width]
    }

    /// The cells of the board, or of the grid if that has more.
    pub fn cells(&self) -> usize {
        let framed = self.framing.as_ref().map_or(0, Framing::area);
        self.size.area().max(framed)
    }

    pub fn plane_names(&self) -> Vec<&'static str> {
        self.planes.iter().map(|plane| plane.name()).collect()
    }
}

/// Makes one episode's observations.
#[derive(Clone, Default)]
pub struct Camera {
    walls: WallCache,
}

impl Camera {
    pub fn observe(&mut self, view: &View, layout: &Layout, safe: [bool; 4], into: Observation) {
        let sight = Sight::of(view);
        match (into, &layout.framing) {
            (Observation::Features(values), _) => features::describe(&sight, safe, values),
            (Observation::WholeBoard(grid), _) | (Observation::Grid(grid), None) => {
                planes::draw(&sight, &layout.planes, &mut self.walls, grid);
            }
            (Observation::Grid(grid), Some(framing)) => {
                let mut board = vec![0; layout.planes.len() * layout.size.area()];
                planes::draw(&sight, &layout.planes, &mut self.walls, &mut board);
                framing.copy(view, &board, grid);
            }
        }
    }
}
