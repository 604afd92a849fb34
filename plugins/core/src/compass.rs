//! The eight ways that an arrow can point.

/// A way across the board, straight or diagonal. North is up.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[allow(missing_docs)]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Compass {
    /// Clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The way that points most nearly at a cell this far to the right and downward.
    pub fn toward(right: i32, down: i32) -> Self {
        let clockwise_from_north = f64::from(right).atan2(-f64::from(down));
        let eighths = (clockwise_from_north / std::f64::consts::FRAC_PI_4).round() as i32;
        Self::ALL[eighths.rem_euclid(8) as usize]
    }

    /// An arrow in two ASCII characters.
    pub fn ascii(self) -> [char; 2] {
        match self {
            Self::North => ['/', '\\'],
            Self::NorthEast => ['^', '>'],
            Self::East => ['-', '>'],
            Self::SouthEast => ['v', '>'],
            Self::South => ['\\', '/'],
            Self::SouthWest => ['<', 'v'],
            Self::West => ['<', '-'],
            Self::NorthWest => ['<', '^'],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_points_the_nearest_of_eight_ways() {
        let clockwise = [
            (1, -9),
            (7, -9),
            (9, 2),
            (5, 5),
            (0, 3),
            (-4, 6),
            (-9, -3),
            (-1, -1),
        ];
        let ways = clockwise.map(|(right, down)| Compass::toward(right, down));
        assert_eq!(ways, Compass::ALL);
    }
}
