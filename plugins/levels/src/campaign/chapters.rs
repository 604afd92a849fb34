//! The campaign, as data.
//!
//! Stages 1 to 14 are mazes that grow harder. After each from the third on comes a `b` stage, which
//! brings in one new rule, or is the duel that ends a chapter. The ending follows 14b, and opens the
//! last chapter, where those rules come together.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::{Terrain, Texture};

use super::stage::{OPTION, Stage};
use super::stars::Measure::{self, Directness, Points, RivalFood};

pub(super) struct Chapter {
    /// The message that names it.
    title: &'static str,
    pub terrain: Terrain,
    pub stages: &'static [Stage],
}

const POINTS_WITH_BONUS: Measure = Points {
    a_meal: 10,
    a_prize: 50,
};
const POINTS_WITH_BOOST: Measure = Points {
    a_meal: 20,
    a_prize: 0,
};

/// Sand, and red rock.
const DESERT: Terrain = Terrain {
    ground: 222,
    chequer: 223,
    wall: 131,
    wall_shadow: 88,
    texture: Texture::Speckles,
    border: 137,
};

/// Flagstones, and dark brick.
const COURTYARD: Terrain = Terrain {
    ground: 251,
    chequer: 252,
    wall: 60,
    wall_shadow: 236,
    texture: Texture::Bricks,
    border: 103,
};

/// Snow, and blue ice.
const GLACIER: Terrain = Terrain {
    ground: 195,
    chequer: 255,
    wall: 73,
    wall_shadow: 23,
    texture: Texture::Streaks,
    border: 67,
};

pub(super) static CHAPTERS: [Chapter; 4] = [
    Chapter {
        title: "chapter-fields",
        terrain: Terrain::MEADOW,
        stages: &[
            Stage::new("1", "garden", 5),
            Stage::new("2", "brackets", 6),
            Stage::new("3", "temple", 7),
            Stage::new("3b", "campaign-orchard", 12)
                .with(&["bonus"])
                .teaching("news-bonus")
                .stars(POINTS_WITH_BONUS, 150, 190),
            Stage::new("4", "crossroads", 8),
            Stage::new("4b", "campaign-globe", 10)
                .wrapping()
                .teaching("news-wrap"),
            Stage::new("5", "twins", 9).teaching("news-portals"),
            Stage::new("5b", "campaign-thorns", 12)
                .with(&["shield"])
                .teaching("news-shield"),
            Stage::new("6", "pinwheel", 10),
            Stage::new("6b", "arena-pillars", 8)
                .against("easy", 12)
                .teaching("news-first-duel")
                .stars(RivalFood, 7, 4),
        ],
    },
    Chapter {
        title: "chapter-road",
        terrain: DESERT,
        stages: &[
            Stage::new("7", "rooms", 11),
            Stage::new("7b", "campaign-speedway", 12)
                .with(&["boost"])
                .teaching("news-boost")
                .stars(POINTS_WITH_BOOST, 160, 210),
            Stage::new("8", "diamond", 12),
            Stage::new("8b", "campaign-warren", 12)
                .with(&["restless"])
                .teaching("news-restless")
                .stars(Directness, 60, 80),
            Stage::new("9", "slalom", 13),
            Stage::new("9b", "campaign-hourglass", 14)
                .within_moves(300)
                .teaching("news-clock"),
            Stage::new("10", "islands", 14),
            Stage::new("10b", "arena-ring", 10)
                .against("medium", 14)
                .teaching("news-second-duel")
                .stars(RivalFood, 10, 7),
        ],
    },
    Chapter {
        title: "chapter-citadel",
        terrain: COURTYARD,
        stages: &[
            Stage::new("11", "keep", 15),
            Stage::new("11b", "campaign-marsh", 14)
                .with(&["fog"])
                .teaching("news-fog")
                .stars(Directness, 60, 80),
            Stage::new("12", "city", 16),
            Stage::new("12b", "campaign-trap", 25)
                .on_open_board(22, 16)
                .with(&["closing"])
                .teaching("news-closing")
                .stars(Directness, 55, 75),
            Stage::new("13", "spiral", 17),
            Stage::new("13b", "campaign-cellar", 12)
                .longer_by(37)
                .teaching("news-long")
                .stars(Directness, 40, 60),
            Stage::new("14", "labyrinth", 18),
            Stage::new("14b", "campaign-throne", 15)
                .against("hard", 10)
                .teaching("news-last-duel")
                .stars(RivalFood, 4, 2),
        ],
    },
    Chapter {
        title: "chapter-summit",
        terrain: GLACIER,
        stages: &[
            Stage::new("15", "campaign-floes", 22)
                .wrapping()
                .with(&["restless"])
                .longer_by(52)
                .teaching("news-floes")
                .stars(Directness, 40, 55),
            Stage::new("16", "campaign-crevasse", 20)
                .within_moves(520)
                .longer_by(42)
                .teaching("news-crevasse")
                .stars(Directness, 50, 65),
            Stage::new("17", "campaign-whiteout", 22)
                .with(&["fog", "shield"])
                .longer_by(47)
                .teaching("news-whiteout")
                .stars(Directness, 45, 60),
            Stage::new("18", "campaign-avalanche", 18)
                .on_open_board(20, 16)
                .with(&["bonus", "closing"])
                .longer_by(32)
                .teaching("news-avalanche")
                .stars(POINTS_WITH_BONUS, 240, 290),
            Stage::new("19", "campaign-switchbacks", 22)
                .with(&["boost", "restless"])
                .longer_by(42)
                .teaching("news-switchbacks")
                .stars(POINTS_WITH_BOOST, 300, 380),
            Stage::new("20", "campaign-peak", 10)
                .against("hard", 18)
                .longer_by(27)
                .teaching("news-peak")
                .stars(RivalFood, 13, 9),
        ],
    },
];

impl Chapter {
    pub fn title(&self) -> String {
        say!(self.title)
    }

    /// Where a stage stands among its own, if it is one of them.
    pub fn place_of(&self, stage: &Stage) -> Option<usize> {
        let is_it = |own: &Stage| own.number == stage.number;
        self.stages.iter().position(is_it)
    }
}

/// The ending follows this stage, and is told again after the last.
pub(super) const THRONE: &str = "14b";

/// Every stage, in the order of play.
pub(super) fn stages() -> impl DoubleEndedIterator<Item = &'static Stage> {
    CHAPTERS.iter().flat_map(|chapter| chapter.stages)
}

/// The stage that a spec's option names, if it names one.
pub(super) fn stage_of(spec: &RoundSpec) -> Option<&'static Stage> {
    let text = spec.option(OPTION)?.trim();
    let number = text.trim_start_matches(['+', '0']);
    stages().find(|stage| stage.number.eq_ignore_ascii_case(number))
}

pub(super) fn stage_after(stage: &Stage) -> Option<&'static Stage> {
    stages()
        .skip_while(|other| other.number != stage.number)
        .nth(1)
}

pub(super) fn stage_before(stage: &Stage) -> Option<&'static Stage> {
    stages()
        .take_while(|other| other.number != stage.number)
        .last()
}
