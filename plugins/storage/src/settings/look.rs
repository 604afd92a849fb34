//! The choice of how snakes are drawn.

/// How snakes are drawn.
#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Debug,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum SnakeLook {
    /// A banded body whose coils can be followed.
    #[default]
    Lively,
    /// Whole cells in one colour, in half the bytes.
    Solid,
}
