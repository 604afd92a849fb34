//! What a snake's length, health and share of the ground are worth.
//!
//! The values are fitted to duels with itself under Battlesnake's rules, by stochastic search (SPSA).

use super::model::{Arena, FOE, Fighter, Ground, ME, NOBODY, Rules};

/// A worth in an empty arena, and in one that the duellists half fill. Between, it is blended.
struct Worth(f32, f32);

const CELL: Worth = Worth(2.0, 6.0);
/// More for a cell that is a [few moves](NEAR) away, since those are the ways out.
const NEAR_CELL: Worth = Worth(5.7, -0.3);
/// More for a cell that is [many](FAR) away, since those are the room to last in.
const FAR_CELL: Worth = Worth(2.0, 6.0);
/// Each cell that a snake lacks to stretch out in, if it can follow no tail.
const MISSING_CELL: Worth = Worth(-25.0, -25.0);
const TAIL_IN_REACH: Worth = Worth(20.0, 20.0);
/// Each segment by which it is the longer.
const SEGMENT: Worth = Worth(185.0, 155.0);
/// More for each of the first [few](SAFE_LEAD) of those.
const LEAD: Worth = Worth(48.0, 48.0);
/// Each meal that it is first to.
const MEAL: Worth = Worth(46.0, 46.0);
/// Each move by which the nearest of those is [within sight](MEAL_IN_SIGHT).
const MEAL_NEARNESS: Worth = Worth(4.5, 0.5);
const HEALTH: Worth = Worth(0.2, 1.0);
/// The square of the health that it would [lack](COMFORTABLE_HEALTH) on reaching its meal.
const HUNGER: Worth = Worth(-0.4, -0.4);

const NEAR: i32 = 3;
const FAR: i32 = 12;
const SAFE_LEAD: i32 = 4;
const MEAL_IN_SIGHT: i32 = 20;
const COMFORTABLE_HEALTH: i32 = 38;
/// No snake needs more room than this, as the arena may hold little more.
const MOST_ROOM: i32 = 100;
/// A greater lead in length would be worth as much as a win.
const MOST_LEAD: i32 = 2000;
/// The fit says nothing of an arena that is fuller than this.
const MOST_FILL: f32 = 0.6;

/// The part of the arena that one fighter can reach first.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    cells: i32,
    near_cells: i32,
    far_cells: i32,
    meals: i32,
    nearest_meal: Option<i32>,
    reaches_a_tail: bool,
}

impl Share {
    /// Adds a cell that is so many moves away. The nearest must come first.
    pub fn add(&mut self, ground: &Ground, moves: i32) {
        self.cells += 1;
        self.near_cells += i32::from(moves <= NEAR);
        self.far_cells += i32::from(moves > FAR);
        self.reaches_a_tail |= usize::from(ground.owner) != NOBODY;
        if ground.is_meal {
            self.meals += 1;
            self.nearest_meal.get_or_insert(moves);
        }
    }

    fn worth(self, fighter: &Fighter, other: &Fighter, arena: &Arena) -> f32 {
        let length = fighter.full_length();
        let room = if self.reaches_a_tail {
            0
        } else {
            length.min(MOST_ROOM)
        };
        let spare_health = fighter.health - self.nearest_meal.unwrap_or(FAR);
        let hunger = match arena.rules {
            Rules::Battlesnake => (COMFORTABLE_HEALTH - spare_health).max(0).pow(2),
            Rules::Core => 0,
        };
        let counts = [
            (CELL, self.cells),
            (NEAR_CELL, self.near_cells),
            (FAR_CELL, self.far_cells),
            (MISSING_CELL, (room - self.cells).max(0)),
            (TAIL_IN_REACH, self.reaches_a_tail.into()),
            (SEGMENT, (length - other.full_length()).clamp(0, MOST_LEAD)),
            (LEAD, (length - other.full_length()).clamp(0, SAFE_LEAD)),
            (MEAL, self.meals),
            (
                MEAL_NEARNESS,
                self.nearest_meal
                    .map_or(0, |moves| (MEAL_IN_SIGHT - moves).max(0)),
            ),
            (HEALTH, fighter.health),
            (HUNGER, hunger),
        ];
        let fill = (fighter.length + other.length) as f32 / arena.ground.len() as f32;
        let blend = |Worth(empty, half)| empty + (half - empty) * 2.0 * fill.min(MOST_FILL);
        counts
            .into_iter()
            .map(|(worth, count)| blend(worth) * count as f32)
            .sum()
    }
}

/// By how much the steered snake stands better than its foe.
pub(super) fn advantage(shares: &[Share], arena: &Arena) -> i32 {
    let (me, foe) = (&arena.fighters[ME], &arena.fighters[FOE]);
    (shares[ME].worth(me, foe, arena) - shares[FOE].worth(foe, me, arena)) as i32
}
