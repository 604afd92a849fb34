//! The `teams` modifier: the seats are dealt into teams in turn.

use bevy_app::App;
use ecsnake_core::prelude::*;

const ID: &str = "teams";
const COUNT: &str = "teams";

pub(crate) fn plugin(app: &mut App) {
    let count = RuleOption::new(COUNT, "How many teams there are").number(2..=4, 2);
    let help = "The seats take sides in turn. A team has one colour, and wins together";
    app.register_modifier(
        Modifier::new(ID, "Teams", help)
            .option(count)
            .prepare(deal_seats),
    );
}

fn deal_seats(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    let teams = spec.number(COUNT) as usize;
    let snakes = spec.players.len();
    // Otherwise the larger team would win by its size.
    if snakes < 2 * teams || !snakes.is_multiple_of(teams) {
        return Err(say!("teams-need-equal-sides", teams, snakes));
    }

    spec.seats.resize_with(snakes, SeatSetup::default);
    for (seat, setup) in spec.seats.iter_mut().enumerate() {
        setup.team = Some((seat % teams) as u8);
    }
    Ok(())
}
