//! What every spec must satisfy, whether it came from a player or from a file.

use super::Registry;
use super::entry::{Kind, SpecError};
use crate::geometry::Size;
use crate::round::purpose::Purpose;
use crate::round::schedules::TickSystems;
use crate::say;
use crate::snake::Snake;
use crate::spec::{Player, RoundSpec};

impl Registry {
    pub(crate) fn check(&self, spec: &RoundSpec, purpose: Purpose) -> Result<(), SpecError> {
        self.check_rules(spec, purpose)?;
        self.check_players(spec, purpose)?;
        self.check_position(spec)
    }

    fn check_position(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        let Some(position) = &spec.position else {
            return Ok(());
        };
        if !self.mode(&spec.mode)?.kind.takes_positions {
            return refuse(say!("position-not-taken", mode = spec.mode));
        }

        let snakes = position.snakes.len();
        let players = spec.players.len();
        if snakes != players {
            return refuse(say!("position-snake-count", snakes, players));
        }
        position
            .check(spec.size, spec.wrap)
            .map_err(SpecError::Refused)
    }

    /// Everything but whether there are seats for the players.
    pub(crate) fn check_rules(&self, spec: &RoundSpec, purpose: Purpose) -> Result<(), SpecError> {
        self.mode(&spec.mode)?;
        for id in &spec.modifiers {
            self.modifier(id)?;
        }

        match spec.bots().find_map(|id| self.bot(id).err()) {
            None => {
                self.check_options(spec)?;
                self.check_seat_options(spec)?;
            }
            // A replay holds a bot's turns, so it needs neither the bot nor its options.
            Some(_) if !purpose.seats_bots() => {}
            Some(unknown_bot) => return Err(unknown_bot),
        }

        self.check_replacements(spec)?;
        check_numbers(spec)
    }

    fn check_options(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        let mut known = Vec::new();
        for option in self.options(spec) {
            if known.contains(&option.name()) {
                return refuse(say!("option-twice", name = format!("{:?}", option.name())));
            }
            option.number_in(spec).map_err(SpecError::Refused)?;
            known.push(option.name());
        }

        let mut given = spec.options.keys();
        let Some(unknown) = given.find(|name| !known.contains(&name.as_str())) else {
            return Ok(());
        };
        let name = format!("{unknown:?}");
        refuse(match self.owner_of_option(unknown) {
            Some((kind, id)) => say!("option-needs", name, kind, id),
            None => say!(
                "unknown-option",
                name,
                count = known.len(),
                known = known.join(", ")
            ),
        })
    }

    fn check_seat_options(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        for (seat, (player, setup)) in spec.players.iter().zip(&spec.seats).enumerate() {
            let Player::Bot(bot) = player else {
                continue;
            };
            let options = self.options_of(Kind::Bot, bot);
            for name in setup.options.keys() {
                let Some(option) = options.iter().find(|option| option.name() == name) else {
                    return refuse(say!("option-not-of-bot", bot, name = format!("{name:?}")));
                };
                option
                    .number_in(&spec.for_seat(seat))
                    .map_err(SpecError::Refused)?;
            }
        }
        Ok(())
    }

    fn check_players(&self, spec: &RoundSpec, purpose: Purpose) -> Result<(), SpecError> {
        let count = spec.players.len();
        let (least, most) = self.players(&spec.mode)?.into_inner();
        let is_allowed_solo = count == 1 && self.allows_solo(&spec.mode);
        if !(least..=most).contains(&count) && !is_allowed_solo {
            let mode = &spec.mode;
            return refuse(say!("snakes-for-mode", mode, least, most, count));
        }

        // A program may steer any number of seats. Only a keyboard runs out of keys.
        if purpose == Purpose::Play && spec.humans() > RoundSpec::MOST_HUMANS {
            return refuse(say!("too-many-people", most = RoundSpec::MOST_HUMANS));
        }

        let size = spec.size;
        match spec.level.as_ref().map(|level| level.starts().len()) {
            Some(starts) if starts < count => refuse(say!("too-few-starts", starts, count)),
            None if count > 1 && !has_room_for(count, size) => {
                refuse(say!("too-few-rows", count, size))
            }
            _ => Ok(()),
        }
    }

    fn check_replacements(&self, spec: &RoundSpec) -> Result<(), SpecError> {
        let rules: Vec<_> = self.rules(spec).collect();
        for stage in TickSystems::ALL {
            let mut replacers = rules
                .iter()
                .filter(|rule| rule.replaced_stages.contains(&stage));
            if let Some(one) = replacers.next()
                && let Some(other) = replacers.next()
            {
                return refuse(say!(
                    "both-replace",
                    one = one.entry.id,
                    other = other.entry.id,
                    stage = format!("{stage:?}")
                ));
            }
        }
        Ok(())
    }
}

/// Each snake starts on a row of its own, but a pair can share the middle row of a wide board.
fn has_room_for(snakes: usize, size: Size) -> bool {
    let width = size.width() as usize;
    let can_share_a_row = snakes.is_multiple_of(2) && width > 2 * Snake::START_LENGTH;
    let rows_needed = snakes - usize::from(can_share_a_row);
    size.height() as usize >= rows_needed && width >= Size::MIN_SIDE
}

fn check_numbers(spec: &RoundSpec) -> Result<(), SpecError> {
    if let Some(level) = &spec.level
        && level.size() != spec.size
    {
        return refuse(say!("size-not-levels"));
    }

    let most_food = *RoundSpec::FOOD.end();
    if spec.food > most_food {
        return refuse(say!("food-range", least = 0, most = most_food));
    }

    if let Some(tick_ms) = spec.tick_ms
        && !RoundSpec::TICK_MS.contains(&tick_ms)
    {
        let (least, most) = RoundSpec::TICK_MS.into_inner();
        return refuse(say!("tick-range", least, most));
    }
    Ok(())
}

fn refuse(reason: String) -> Result<(), SpecError> {
    Err(SpecError::Refused(reason))
}
