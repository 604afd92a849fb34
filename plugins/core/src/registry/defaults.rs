//! Gives a spec the defaults of the number options, since it cannot reach the registry itself.
//!
//! A rule's numbers are written into each new spec. These are for the rest: a bot's, those of a
//! rule that the round lacks, and those that a rule has gained since a replay was recorded.

use super::Registry;
use super::bot::Bot;
use super::option::RuleOption;
use crate::spec::{Player, RoundSpec};

impl Registry {
    pub(crate) fn give_defaults(&self, spec: &mut RoundSpec) {
        let of_modes = self.modes.items().flat_map(|mode| &mode.common.options);
        let modifiers = self.modifiers.items();
        let of_modifiers = modifiers.flat_map(|modifier| &modifier.options);
        let of_bots = self.bots.items().flat_map(|bot| &bot.options);
        set_defaults(spec, of_modes.chain(of_modifiers).chain(of_bots));

        // Two plugins may use one name. The one that is in the round counts.
        set_defaults(spec, self.options(spec));
    }

    /// The spec as each seat's bot sees it. A person's seat may be lent to the stand-in.
    pub(crate) fn seat_specs(&self, spec: &RoundSpec) -> Vec<RoundSpec> {
        let mut specs = Vec::new();
        for (seat, player) in spec.players.iter().enumerate() {
            let bot = match player {
                Player::Bot(id) => self.bot(id).ok(),
                Player::Human | Player::Rule => self.stand_in(),
            };
            specs.push(match bot {
                Some(bot) => bot.spec_in_seat(spec, seat),
                None => spec.for_seat(seat),
            });
        }
        specs
    }
}

impl Bot {
    pub(super) fn spec_in_seat(&self, spec: &RoundSpec, seat: usize) -> RoundSpec {
        let mut spec = spec.for_seat(seat);
        set_defaults(&mut spec, &self.options);
        spec
    }
}

fn set_defaults<'a>(spec: &mut RoundSpec, options: impl IntoIterator<Item = &'a RuleOption>) {
    for option in options {
        if let Some(default) = option.default_number() {
            spec.defaults.0.insert(option.name(), default);
        }
    }
}
