//! Whole sets of keys, one for each common keyboard.

use strum::VariantArray;

use super::bindings::{Action, Bindings};
use super::key::Key;

/// A keyboard, with steering keys where QWERTY has WASD.
#[derive(Clone, Copy, PartialEq, Eq, Debug, strum::Display, VariantArray)]
pub enum Preset {
    /// WASD.
    #[strum(serialize = "QWERTY")]
    Qwerty,
    /// ZQSD, and X quits.
    #[strum(serialize = "AZERTY")]
    Azerty,
    /// Comma and AOE.
    Dvorak,
    /// WARS, and G plays again.
    Colemak,
    /// 8, 4, 5 or 2, and 6.
    Keypad,
}

impl Preset {
    /// The keys of every action.
    pub fn bindings(self) -> Bindings {
        use Action::{Down, Left, Quit, Restart, Right, Up};
        let changes: &[_] = match self {
            Self::Qwerty => &[],
            Self::Azerty => &[(Up, "zk"), (Left, "qh"), (Quit, "x")],
            Self::Dvorak => &[(Up, ",k"), (Down, "oj"), (Right, "el")],
            Self::Colemak => &[(Down, "rj"), (Right, "sl"), (Restart, "g")],
            Self::Keypad => &[(Up, "8w"), (Left, "4a"), (Down, "52s"), (Right, "6d")],
        };
        let mut bindings = Bindings::default();
        for &(action, keys) in changes {
            bindings.bind(action, keys.chars().map(Key::Char));
        }
        bindings
    }

    /// The preset that has exactly these keys.
    pub fn of(bindings: &Bindings) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|preset| {
            Action::VARIANTS
                .iter()
                .all(|&action| preset.bindings().keys(action) == bindings.keys(action))
        })
    }
}
